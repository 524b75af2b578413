// Building blocks. The site's text enters the page only through `element`, as text nodes.

const BATCH = 50;
const CONTEXT_CHARACTERS = 120;

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

const styled = (tag, className, ...children) => element(tag, { className }, ...children);
const number = (count) => count.toLocaleString("en");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

// Shows one of our messages, with what it has between backticks as code.
function message(text) {
  const parts = text.split(/`([^`]+)`/);
  return element("span", {}, ...parts.map((part, i) => (i % 2 ? element("code", {}, part) : part)));
}

// The characters before and after a mention. Offsets count code points, not UTF-16 units.
function aroundMention({ context, offset, text }) {
  const characters = [...context];
  return [characters.slice(0, offset), characters.slice(offset + [...text].length)];
}

// `words` stands for the mention's text.
function sentence(mention, words) {
  const [before, after] = aroundMention(mention);
  const opening = before.slice(-CONTEXT_CHARACTERS).join("");
  const closing = after.slice(0, CONTEXT_CHARACTERS).join("");
  return element(
    "p",
    { className: "sentence", dir: "auto" },
    before.length > CONTEXT_CHARACTERS ? `…${opening.replace(/^\S*\s/, "")}` : opening,
    element("mark", {}, words),
    after.length > CONTEXT_CHARACTERS ? `${closing.replace(/\s\S*$/, "")}…` : closing,
  );
}

function byPage(mentions) {
  const pages = new Map();
  for (const mention of mentions) {
    if (!pages.has(mention.page)) pages.set(mention.page, []);
    pages.get(mention.page).push(mention);
  }
  return [...pages.values()];
}

// Draws the first records into `container`, and returns the button that draws the next ones.
function inBatches(container, records, draw) {
  const button = element("button", { type: "button", className: "more" });
  function drawNext() {
    const start = container.children.length;
    container.append(...records.slice(start, start + BATCH).map(draw));
    const left = records.length - container.children.length;
    button.textContent = `Show ${Math.min(left, BATCH)} more of ${number(left)}`;
    button.hidden = !left;
    return container.children[start];
  }
  button.onclick = () => moveTo(drawNext());
  drawNext();
  return button;
}

function moveTo(node) {
  node.tabIndex = -1;
  node.focus({ preventScroll: true });
  node.scrollIntoView({ block: "nearest" });
}

// A list of pages that is drawn when it is first opened.
function pageList(summary, pages, draw) {
  const details = element("details", {}, element("summary", {}, summary));
  const list = styled("ul", "mentions");
  const fill = () => details.append(list, inBatches(list, pages, draw));
  details.addEventListener("toggle", fill, { once: true });
  return details;
}
