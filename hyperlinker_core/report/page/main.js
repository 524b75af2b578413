// The sections, and the keyboard.

const { lockCommand } = document.querySelector("main").dataset;

// The sections, by their keys in the report. A section with `columns` is drawn as a table.
// A section with no rows shows its `empty` text, or is hidden if it has none.
const SECTIONS = {
  review: {
    title: "Review",
    about: "The questions whose answers put most links right come first.",
    empty: "Nothing is left to decide.",
    draw: questionCard,
  },
  changes: {
    title: "Changes",
    about: `How this build differs from the lock. \`${lockCommand}\` accepts the changes.`,
    columns: ["Change", "Text", "Target"],
    draw: changeRow,
  },
  linked: {
    title: "Linked",
    about: "The links that were added, one row for each name and target.",
    empty: "No link was added.",
    columns: ["Text", "Target", "Reject"],
    draw: linkedRow,
  },
  updated: {
    title: "Updated",
    about: "Your own links whose address was changed.",
    columns: ["Link", "Address"],
    draw: updatedRow,
  },
  warnings: {
    title: "Warnings",
    about: "Things that you may want to mend.",
    columns: ["Kind", "Message"],
    draw: warningRow,
  },
  orphans: {
    title: "Orphans",
    about: "No other page’s prose links to these pages.",
    empty: "Every page is linked from another.",
    columns: ["Title", "Page"],
    draw: orphanRow,
  },
};
const sectionKeys = Object.keys(SECTIONS).filter(
  (key) => report[key].length || SECTIONS[key].empty,
);

const searchBox = document.querySelector("#search");

function recordList(key, records, matches = () => true) {
  const { columns, draw } = SECTIONS[key];
  const body = element(columns ? "tbody" : "div");
  const more = inBatches(body, records, (record) => draw(record, matches));
  if (!columns) return styled("div", "records", body, more);
  const head = element("tr", {}, ...columns.map((name) => element("th", { scope: "col" }, name)));
  return styled("div", "records", styled("table", key, element("thead", {}, head), body), more);
}

function sectionContent(key) {
  const { title, about, empty } = SECTIONS[key];
  const heading = styled("h2", "unseen", title);
  if (!report[key].length) return [heading, styled("p", "nothing", empty)];
  const tools = styled("div", "tools", styled("p", "note", message(about)));
  if (key === "review") tools.append(progress(report.review));
  return [heading, tools, recordList(key, report[key])];
}

// The section with the best match comes first.
function searchResults() {
  const { find, matches } = searchFor(searchBox.value);
  const sections = sectionKeys
    .map((key) => ({ key, ...find(report[key]) }))
    .filter(({ found }) => found.length)
    .sort((a, b) => a.best - b.best);
  if (!sections.length) return [styled("p", "nothing", "Nothing matches.")];
  return sections.flatMap(({ key, found }) => [
    styled("h2", "found", SECTIONS[key].title, " ", styled("span", "count", number(found.length))),
    recordList(key, found, matches),
  ]);
}

function showMain() {
  const asked = location.hash.slice(1);
  const key = sectionKeys.includes(asked)
    ? asked
    : (sectionKeys.find((key) => report[key].length) ?? "linked");
  const isSearch = Boolean(searchBox.value.trim());
  for (const link of document.querySelectorAll("nav a"))
    link.ariaCurrent = !isSearch && link.hash === `#${key}` ? "page" : null;
  document.querySelector("main").replaceChildren(...(isSearch ? searchResults() : sectionContent(key)));
}

function step(current, forwards) {
  const more = current?.closest(".records").querySelector(":scope > .more:not([hidden])");
  if (forwards && more && !current.nextElementSibling) return more.click();
  const records = [...document.querySelectorAll(".record")];
  const next = records[current ? records.indexOf(current) + (forwards ? 1 : -1) : 0];
  if (next) moveTo(next);
}

async function save() {
  if (server && chosen.size) tell(await savePins());
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("select")) return;
  const current = event.target.closest(".record");
  if (event.target.matches("[type=search], [type=text]")) {
    // Leaving an address's field makes the choice.
    if (event.key === "Enter") current ? moveTo(current) : step(null, true);
    return;
  }
  const answer = current?.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (event.key === "j" || event.key === "k") step(current, event.key === "j");
  else if (event.key === "/") searchBox.focus();
  else if (event.key === "c") copyPins();
  else if (event.key === "w") save();
  else if (answer?.type === "text") answer.focus();
  else if (answer) answer.click();
  else return;
  event.preventDefault();
}

function endSearch() {
  if (!searchBox.value) return;
  searchBox.value = "";
  showMain();
}

function sectionLink(key) {
  const count = key === "linked" ? report.links_added : report[key].length;
  return element(
    "a",
    { href: `#${key}`, onclick: endSearch },
    SECTIONS[key].title,
    " ",
    styled("span", "count", number(count)),
  );
}

document.querySelector("#summary").textContent =
  `${counted(report.links_added, "link")} added, ` +
  `${number(report.pages_changed)} of ${counted(report.pages_read, "page")} changed.`;
document.querySelector("nav").append(...sectionKeys.map(sectionLink));
document.querySelector("#copy").onclick = copyPins;
document.querySelector("#clear").onclick = () => {
  if (chosen.size === 1 || confirm(`Clear ${counted(chosen.size, "pin")}?`))
    choose("", [...chosen.values()]);
};
document.querySelector("#save").onclick = save;
document.querySelector(server ? "#save" : "#copy").classList.add("primary");
for (const node of document.querySelectorAll(server ? ".on-disk" : ".served")) node.remove();
searchBox.oninput = showMain;
addEventListener("hashchange", showMain);
document.addEventListener("keydown", onKey);
dropSettledChoices([...report.review, ...report.linked]);
showMain();
