// Runs in each page of the built site under `review --browser`. It highlights the added links,
// and offers to reject each where it stands. The site's styles do not reach into its shadow tree.

const panel = element("div", { className: "panel", hidden: true, role: "group" });
const status = element("span", { role: "status" });
const saveButton = element("button", { type: "button", className: "primary" }, "Save");
const reportLink = element("a", { href: server.reportUrl }, "Report");
const host = element("hyperlinker-review");
host.attachShadow({ mode: "open" }).append(
  element("style", {}, server.style),
  panel,
  styled("div", "bar", status, saveButton, reportLink),
);

// Only the added links get `data-rejected`, which is "true" or "false".
const HIGHLIGHT = `
  a[data-rejected].hyperlinker { background: #fdeeb3 !important; color: #14685f !important; border-radius: 3px; }
  a[data-rejected="true"].hyperlinker { background: #f6dcd8 !important; text-decoration: line-through !important; }`;
const MARGIN = 8;

const spelling = (text) => text.replaceAll("\u00ad", "").replace(/\s+/g, " ").trim();

// An author may use our class too. This repeats `_is_our_link` of markup/own_anchors.py, but allows
// further attributes, since a theme's script may have added some, such as `target`.
const mayBeOurs = (link) => link.className === "hyperlinker" || "hyperlinker" in link.dataset;

// One text may have two rows on a page only if its two pins differ, and then either will do.
const rows = new Map();
for (const link of document.querySelectorAll("a.hyperlinker")) {
  const text = spelling(link.textContent);
  const row = server.rows.find(({ spellings }) => spellings.some((s) => spelling(s) === text));
  if (row && mayBeOurs(link)) rows.set(link, row);
}

function rejections({ never_pin, page, links, pages }) {
  return [
    { label: "Not on this page", pin: pinForPage(never_pin, page) },
    { label: `Never (${counted(links, "link")} on ${counted(pages, "page")})`, pin: never_pin },
  ];
}

let shownLink = null;

function showPanel(link) {
  const row = rows.get((shownLink = link));
  function button({ label, pin }) {
    const node = element("button", { type: "button" }, label);
    node.setAttribute("aria-pressed", isChosen(pin));
    node.onclick = () => {
      choose(isChosen(pin) ? "" : pin, [pin]);
      node.setAttribute("aria-pressed", isChosen(pin));
    };
    return node;
  }
  panel.ariaLabel = `Reject the link on “${row.text}”`;
  panel.replaceChildren(
    element("p", {}, element("strong", {}, row.text), ` → ${row.url}`),
    styled("p", "note", row.reason),
    styled("p", "note", row.instead && `Rejecting it ${row.instead}.`),
    ...rejections(row).map(button),
  );
  panel.hidden = false;
  placePanel();
}

// The panel follows its link, and closes when the link is out of sight.
function placePanel() {
  if (panel.hidden) return;
  const box = shownLink.getBoundingClientRect();
  panel.hidden = box.bottom < 0 || box.top > innerHeight;
  const room = document.documentElement.clientWidth - panel.offsetWidth - MARGIN;
  const fitsBelow = box.bottom + panel.offsetHeight < innerHeight;
  panel.style.left = `${Math.max(MARGIN, Math.min(box.left, room))}px`;
  panel.style.top = `${fitsBelow ? box.bottom : box.top - panel.offsetHeight}px`;
}

function showChoices() {
  for (const [link, row] of rows)
    link.dataset.rejected = rejections(row).some(({ pin }) => isChosen(pin));
  const added = `${counted(rows.size, "added link")}${rows.size ? ": click one to reject it" : ""}`;
  status.textContent = unsavedCount() ? `${counted(unsavedCount(), "choice")} to save` : added;
  saveButton.hidden = !unsavedCount();
}

function showSaved() {
  panel.hidden = true;
  showChoices();
}

// The first click on an added link opens its panel, and a second one follows the link.
function onClick(event) {
  if (event.target === host) return;
  const link = event.target.closest("a[href]");
  const opens = rows.has(link) && (panel.hidden || link !== shownLink);
  panel.hidden = true;
  // A theme that swaps pages in place would leave us with the last page's rows.
  if (link) event.stopPropagation();
  if (!opens || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  showPanel(link);
  panel.querySelector("button").focus({ preventScroll: true });
}

addEventListener("click", onClick, true);
addEventListener("scroll", placePanel, true); // also that of a box inside the page
addEventListener("resize", placePanel);
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || panel.hidden) return;
  panel.hidden = true;
  shownLink.focus();
});
saveButton.onclick = async () => {
  if (unsavedCount()) status.textContent = await savePins();
};
document.head.append(element("style", {}, HIGHLIGHT));
document.body.append(host);
loadChoices(server.decisions);
showChoices();
