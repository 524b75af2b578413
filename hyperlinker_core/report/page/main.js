// The sections.

const { lockCommand, reviewCommand } = document.querySelector("main").dataset;
const lockAdvice = lockCommand
  ? `\`${lockCommand}\` accepts the changes.`
  : "Mend the warnings first, since they cost links.";

loadChoices(server?.decisions ?? report.decisions.filter(({ by }) => by === "author"));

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
    about: `How this build differs from the lock. ${lockAdvice}`,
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
  decisions: {
    title: "Decisions",
    about: server
      ? "What has been decided, the latest first. Remove or change a pin, and save."
      : `What has been decided, the latest first. \`${reviewCommand} --browser\` can remove or change a pin.`,
    empty: "Nothing has been decided yet.",
    columns: ["Text", "Decision", ...(server ? ["Take back"] : [])],
    draw: decisionRow,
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
const recordsOf = (key) => (key === "decisions" ? decisionsNow() : report[key]);
const sectionKeys = Object.keys(SECTIONS).filter(
  (key) => recordsOf(key).length || SECTIONS[key].empty,
);

const searchBox = document.querySelector("#search");

function recordList(key, records, matches = () => true) {
  const { columns, draw } = SECTIONS[key];
  const body = element(columns ? "tbody" : "div");
  const more = inBatches(body, records, (record) => {
    const node = draw(record, matches);
    node.dataset.name = nameOf(record);
    return node;
  });
  const names = columns?.map((name) => element("th", { scope: "col" }, name));
  const table = names && styled("table", key, element("thead", {}, element("tr", {}, ...names)), body);
  return element("div", { className: "records", records }, table ?? body, more);
}

function sectionContent(key) {
  const { title, about, empty } = SECTIONS[key];
  const heading = styled("h2", "unseen", title);
  if (!recordsOf(key).length) return [heading, styled("p", "nothing", empty)];
  const tools = styled("div", "tools", styled("p", "note", message(about)));
  if (key === "review") tools.append(progress(report.review));
  return [heading, tools, recordList(key, recordsOf(key))];
}

function searchResults() {
  const { find, matches } = searchFor(searchBox.value);
  const sections = sectionKeys.map((key) => [key, find(recordsOf(key))]);
  function group(key, found, fit) {
    const count = styled("span", "count", `${number(found.length)} ${fit}`);
    return [styled("h2", "found", SECTIONS[key].title, " ", count), recordList(key, found, matches)];
  }
  const groups = FITS.flatMap((fit, index) =>
    sections.flatMap(([key, found]) => (found[index].length ? group(key, found[index], fit) : [])),
  );
  return groups.length ? groups : [styled("p", "nothing", "Nothing matches.")];
}

function shownSection() {
  const asked = location.hash.slice(1);
  if (sectionKeys.includes(asked)) return asked;
  return sectionKeys.find((key) => recordsOf(key).length) ?? "linked";
}

function showMain() {
  const key = shownSection();
  const isSearch = Boolean(searchBox.value.trim());
  for (const link of document.querySelectorAll("nav a"))
    link.ariaCurrent = !isSearch && link.hash === `#${key}` ? "page" : null;
  document.querySelector("main").replaceChildren(...(isSearch ? searchResults() : sectionContent(key)));
}

// The pins file has changed, and with it the list of decisions.
function showSaved() {
  document.querySelector("nav [href='#decisions'] .count").textContent = number(decisionsNow().length);
  if (shownSection() === "decisions" || document.querySelector("table.decisions")) {
    showMain();
    returnToRecord();
  }
  showChoices();
}

async function save() {
  if (server && unsavedCount()) tell(await savePins());
}

function endSearch() {
  if (!searchBox.value) return;
  searchBox.value = "";
  showMain();
}

function sectionLink(key) {
  const count = key === "linked" ? report.links_added : recordsOf(key).length;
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
  `${number(report.pages_changed)} of ${counted(report.pages_read, "page")} changed.` +
  (report.has_lock && !report.changes.length ? " The build matches the lock." : "");
document.querySelector("nav").append(...sectionKeys.map(sectionLink));
document.querySelector("#copy").onclick = copyPins;
document.querySelector("#clear").onclick = () => {
  if (unsavedCount() > 1 && !confirm(`Clear ${counted(unsavedCount(), "choice")}?`)) return;
  setChoices([]);
  choose("", []);
};
document.querySelector("#save").onclick = save;
document.querySelector(server ? "#save" : "#copy").classList.add("primary");
for (const node of document.querySelectorAll(server ? ".on-disk" : ".served")) node.remove();
searchBox.oninput = showMain;
addEventListener("hashchange", showMain);
showMain();
showChoices();
returnToRecord();
