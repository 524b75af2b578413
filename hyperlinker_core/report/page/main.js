// The sections, their search, and the keyboard.

const report = JSON.parse(document.querySelector("#report").textContent);

// The sections, by their keys in the report. A section with `columns` is drawn as a table.
// A section with no rows shows its `empty` text, or is hidden if it has none.
const SECTIONS = {
  ambiguous: {
    title: "Ambiguous",
    about: "Several targets fit, so these stay unlinked until you choose.",
    empty: "Nothing is ambiguous.",
    draw: questionCard,
  },
  suggested: {
    title: "Suggested",
    about: "Likely links, held back because the evidence is weak.",
    empty: "There are no suggestions.",
    draw: questionCard,
  },
  linked: {
    title: "Linked",
    about: "The links that were added, one row for each text and target.",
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

const searchTexts = new Map();

function searchText(record) {
  if (!searchTexts.has(record)) searchTexts.set(record, folded(searchable(record)));
  return searchTexts.get(record);
}

function results(key, query) {
  const { columns, draw } = SECTIONS[key];
  const words = folded(query).split(/\s+/).filter(Boolean);
  const holdsWords = (text) => words.every((word) => text.includes(word));
  const matches = (text) => !words.length || holdsWords(folded(text));
  const records = words.length
    ? report[key].filter((record) => holdsWords(searchText(record)))
    : report[key];
  // Records whose own text matches come before those that match only in a sentence or a path.
  if (words.length) records.sort((a, b) => matches(b.text ?? "") - matches(a.text ?? ""));
  const status = words.length ? `${number(records.length)} of ${number(report[key].length)}` : "";
  if (!records.length) return { status, nodes: [styled("p", "nothing", "Nothing matches.")] };
  const body = element(columns ? "tbody" : "div");
  const more = inBatches(body, records, (record) => draw(record, matches));
  if (!columns) return { status, nodes: [body, more] };
  const head = element("tr", {}, ...columns.map((name) => element("th", { scope: "col" }, name)));
  return { status, nodes: [styled("table", key, element("thead", {}, head), body), more] };
}

function sectionContent(key) {
  const { title, about, empty } = SECTIONS[key];
  const heading = styled("h2", "unseen", title);
  if (!report[key].length) return [heading, styled("p", "nothing", empty)];
  const search = element("input", {
    type: "search",
    placeholder: "Search",
    ariaLabel: `Search ${title}`,
  });
  const found = element("span", { className: "note", role: "status" });
  const list = element("div");
  search.oninput = () => {
    const { status, nodes } = results(key, search.value);
    found.textContent = status;
    list.replaceChildren(...nodes);
  };
  search.oninput();
  return [heading, styled("div", "tools", styled("p", "note", about), found, search), list];
}

function showSection() {
  const asked = location.hash.slice(1);
  const key = sectionKeys.includes(asked)
    ? asked
    : (sectionKeys.find((key) => report[key].length) ?? "linked");
  for (const link of document.querySelectorAll("nav a"))
    link.ariaCurrent = link.hash === `#${key}` ? "page" : null;
  document.querySelector("main").replaceChildren(...sectionContent(key));
}

function step(current, forwards) {
  const next = forwards ? current?.nextElementSibling : current?.previousElementSibling;
  const more = document.querySelector("main > div > .more:not([hidden])");
  const target = current ? next : document.querySelector(".record");
  if (target) moveTo(target);
  else if (forwards) more?.click();
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("select")) return;
  if (event.target.matches("[type=search]")) {
    if (event.key === "Enter") step(null, true);
    return;
  }
  const current = event.target.closest(".record");
  const answer = current?.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (event.key === "j" || event.key === "k") step(current, event.key === "j");
  else if (event.key === "/") document.querySelector("[type=search]")?.focus();
  else if (event.key === "c") copyPins();
  else if (answer) answer.click();
  else return;
  event.preventDefault();
}

function sectionLink(key) {
  const count = key === "linked" ? report.links_added : report[key].length;
  return element(
    "a",
    { href: `#${key}` },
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
addEventListener("hashchange", showSection);
document.addEventListener("keydown", onKey);
restoreChoices([...report.ambiguous, ...report.suggested, ...report.linked]);
showSection();
showChoices();
