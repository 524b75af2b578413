// Links from the report to the built site's pages, and to other sites.

const ADDRESS_CHARACTERS = 72;

const report = dataOf("report");
const site = dataOf("site");
const siteRoot = server ? "/" : site.root;

// How a pin names a mention's page. This repeats `page_name` of report/queue.py.
const sharedSources = new Set(report.shared_sources);
const pageName = ({ page, source }) => (source && !sharedSources.has(source) ? source : page);

const encoded = (text) => encodeURIComponent(text.replace(/\p{Cs}/gu, "\ufffd"));

// Opens in another tab. Without a `href` it is plain text.
const opener = (href, properties, ...children) =>
  href
    ? element("a", { href, target: "_blank", rel: "noreferrer", ...properties }, ...children)
    : element("span", properties, ...children);

const pageHref = (path, tail = "") =>
  siteRoot && siteRoot + path.split("/").map(encoded).join("/") + tail;

// A text fragment makes the browser scroll to the mention and mark it. Two words on each side
// tell it from the page's other mentions.
function textFragment(mention) {
  const [before, after] = aroundMention(mention).map((characters) => characters.join(""));
  const words = (text) => text.split(" ").filter(Boolean);
  const prefix = words(before.split("…").at(-1)).slice(-2).join(" ");
  const suffix = words(after.split("…")[0]).slice(0, 2).join(" ");
  const term = (text) => encoded(text).replaceAll("-", "%2D");
  return `#:~:text=${prefix && `${term(prefix)}-,`}${term(mention.text)}${suffix && `,-${term(suffix)}`}`;
}

function place(record) {
  const href = pageHref(record.page, "context" in record ? textFragment(record) : "");
  return opener(href, { className: "place" }, record.source ?? record.page);
}

// Decoded, and shortened in the middle. Characters that would hide or reorder text stay encoded.
function readable(url) {
  let decoded = url;
  try {
    decoded = decodeURI(url).replace(UNPRINTABLE, encoded);
  } catch {
    // It is not UTF-8.
  }
  const characters = [...decoded];
  if (characters.length <= ADDRESS_CHARACTERS) return decoded;
  const half = ADDRESS_CHARACTERS / 2;
  return `${characters.slice(0, half).join("")}…${characters.slice(1 - half).join("")}`;
}

const valueAt = (object, key) => (Object.hasOwn(object, key) ? object[key] : null);
const ownPage = (url) => valueAt(site.named, url);

// Only http(s) addresses and the site's pages open. A scheme such as `javascript:` could run code.
function address(url) {
  const page = ownPage(url);
  const fragment = url.replace(/^[^#]*/, "");
  const href = page ? pageHref(page.path, fragment) : /^https?:\/\//i.test(url) && url;
  return opener(href, { className: "address", title: url }, readable(url));
}

// An address, with its title and what it says about `text` if it is on the site.
function target(url, text) {
  const page = ownPage(url);
  const opening = page && (valueAt(page.definitions, text) ?? page.opening);
  return [
    page?.title && element("strong", { dir: "auto" }, page.title),
    address(url),
    opening && element("span", { className: "opening", dir: "auto" }, opening),
  ];
}

// `likelihood` repeats report/wording.py.
function likelihood(score) {
  const percent = Math.min(99, Math.max(1, Math.round(score * 100)));
  return score < 1 && styled("span", "score", `${percent}% likely to be right`);
}
