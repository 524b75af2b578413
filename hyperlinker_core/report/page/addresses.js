// The field for an address of the author's own, which offers the site's pages and headings.

const MAX_PLACES = 7;
const THIS_MACHINE = /^https?:\/\/(?:127\.0\.0\.1|0\.0\.0\.0|localhost|\[::1\])(?::\d+)?(?:\/|$)/i;
let fieldCount = 0;
let sitePlaces = null;

// `example.org/a` would be taken for a path of this site, which is seldom what was meant.
const isAddress = (url) =>
  /^(?:(?:https?|ftp):\/\/[^\s/?#\\]|mailto:\S|\/(?!\/)|[^:]+\.(?:md|rst)(?:#|$))/i.test(url);

function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

// An address that was copied from this machine's copy of the site, as a path from its root.
function withoutThisMachine(url) {
  const root = new URL(siteRoot || "/", location.href).href;
  const start = url.startsWith(root) ? root : url.match(THIS_MACHINE)?.[0];
  return start ? `/${url.slice(start.length).replace(/#?:~:.*/, "")}` : url;
}

function pageAt(url) {
  const name = decoded(url.split(/[?#]/)[0]).replace(/^\.?\//, "");
  const stem = name.replace(/(?:(?<![^/])(?:index|README))?\.(?:md|rst)$/, "");
  const folder = stem.replace(/[^/]$/, "$&/");
  const paths = [stem, `${folder}index.html`, `${folder}index.htm`, `${stem}.html`];
  const sources = [name, name.replace(/^[^/]*\//, "")].filter(Boolean);
  return site.pages.find(({ path, source }) => paths.includes(path) || sources.includes(source));
}

// What the author typed, as the `url` of a pin or as a `problem`. A `doubt` does not stop it.
// Only the pages and their headings are known here; the server checks the rest when it saves.
function checkedAddress(typed) {
  let url = withoutThisMachine(typed);
  if (!isAddress(url) && !site.pages.some(({ pin_url }) => pin_url === url.split("#")[0]))
    return { problem: "Pick a page, or start with https://, or with / for this site." };
  if (/^\w+:/.test(url) || !site.pages.length) return { url };
  if (!pageAt(url) && url.startsWith(site.sub_path))
    url = `/${url.slice(site.sub_path.length)}`;
  const page = pageAt(url);
  const isOtherFile = /\.(?!(?:html?|md|rst)$)[a-z]\w*$/i.test(url.split(/[?#]/)[0]);
  if (!page) return isOtherFile ? { url } : { problem: `The site has no page at ${url}` };
  const fragment = decoded(url.split("#")[1] ?? "");
  const isKnown = !fragment || Object.hasOwn(page.headings, fragment);
  return { url, doubt: isKnown ? "" : `No heading on that page has the id “${fragment}”.` };
}

// The pages and headings that have every word, those that have them in a short title first.
function placesFor(typed) {
  sitePlaces ??= site.pages
    .flatMap(({ url, pin_url, title, headings }) => [
      { url, pinUrl: pin_url, title },
      ...Object.entries(headings)
        .filter(([, text]) => text !== title)
        .map(([id, text]) => ({ url: `${url}#${id}`, pinUrl: `${pin_url}#${id}`, title: `${title} › ${text}` })),
    ])
    .filter(({ title }) => title)
    .map((place) => ({ ...place, name: folded(place.title), path: folded(place.url) }))
    .sort((a, b) => a.title.length - b.title.length);
  const wanted = folded(decoded(withoutThisMachine(typed))).split(" ");
  const holds = (text) => wanted.every((word) => text.includes(word));
  const found = sitePlaces.filter(({ name, path }) => holds(`${name} ${path}`));
  found.sort((a, b) => holds(b.name) - holds(a.name));
  return typed ? found.slice(0, MAX_PLACES) : [];
}

// `offered` are the pins that the other controls choose, a target's first.
function addressField(offered) {
  const list = element("ul", { id: `places-${fieldCount++}`, role: "listbox", hidden: true });
  const note = element("span", { className: "problem", role: "alert" });
  const input = element("input", {
    type: "text",
    role: "combobox",
    placeholder: "Another address, or words of a page’s title or heading",
    ariaLabel: "Another address",
    ariaExpanded: "false",
    spellcheck: false,
  });
  input.setAttribute("aria-controls", list.id);
  input.dataset.key = "a";
  let places = [];
  let active = -1;

  function offer(found, first = -1) {
    [places, active] = [found, first];
    const option = ({ url, title }, index) =>
      element(
        "li",
        { id: `${list.id}-${index}`, role: "option", ariaSelected: `${index === active}` },
        element("span", { dir: "auto" }, title),
        styled("span", "address", readable(url)),
      );
    list.replaceChildren(...places.map(option));
    list.hidden = !places.length;
    input.ariaExpanded = `${!list.hidden}`;
    input.setAttribute("aria-activedescendant", list.children[active]?.id ?? "");
  }
  function accept(typed = input.value.trim()) {
    const { url = "", problem = "", doubt = "" } = typed ? checkedAddress(typed) : {};
    offer([]);
    input.setCustomValidity(problem);
    if (url) choose(pinWithUrl(offered[0], url), offered);
    else if (!problem && input.classList.contains("given")) choose("", [answerOn(offered[0])]);
    note.textContent = problem || doubt;
  }
  function show() {
    const pin = answerOn(offered[0]);
    const isOwn = Boolean(pin) && !offered.includes(pin) && !isNever(pin);
    input.classList.toggle("given", isOwn);
    if (!list.hidden || !input.validity.valid) return; // the author is still typing
    input.value = isOwn ? urlOf(pin) : "";
    if (!isOwn) note.textContent = "";
  }

  input.oninput = () => {
    const typed = input.value.trim();
    note.textContent = "";
    offer(placesFor(typed), isAddress(withoutThisMachine(typed)) ? -1 : 0);
  };
  input.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && places.length) offer(places, (active + step + places.length) % places.length);
    else if (event.key === "Escape") offer([]);
    else if (event.key === "Enter") accept(places[active]?.pinUrl);
    else return;
    event.preventDefault();
    if (!input.validity.valid) event.stopPropagation(); // the focus stays, to correct it
  };
  input.onblur = () => offer([]);
  list.onmousedown = (event) => event.preventDefault(); // the field keeps the focus
  list.onclick = ({ target }) => accept(places[[...list.children].indexOf(target.closest("li"))]?.pinUrl);
  control(input, show, () => accept());
  const field = styled("label", "own", input, element("kbd", { ariaHidden: "true" }, "a"));
  return styled("div", "own-address", field, list, note);
}
