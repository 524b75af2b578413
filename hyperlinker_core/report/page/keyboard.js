// The shortcuts, and the record that they act on.

const drawnRecords = () => [...document.querySelectorAll(".record")];
const hiddenRest = (list) => list.querySelector(":scope > .more:not([hidden])");

// Goes to the first record that is wanted, from `current` on. It draws as many as that takes.
function goToNext(current, isWanted) {
  for (const list of document.querySelectorAll(".records")) {
    if (current && !list.contains(current)) continue;
    const body = list.querySelector(".record").parentNode;
    const start = current ? [...body.children].indexOf(current) + 1 : 0;
    const index = list.records.findIndex((record, at) => at >= start && isWanted(record));
    current = null;
    if (index < 0) continue;
    while (!body.children[index]) hiddenRest(list).click();
    moveTo(body.children[index]);
    return true;
  }
  return false;
}

function step(current, forwards) {
  const records = drawnRecords();
  const inSight = () => records.find((record) => record.getBoundingClientRect().top >= 0);
  if (current && forwards) return goToNext(current, () => true);
  const next = current ? records[records.indexOf(current) - 1] : inSight();
  if (next) moveTo(next);
}

function goToUnanswered(current) {
  const isOpen = (record) => "candidates" in record && !isAnswered(record);
  if (searchBox.value || shownSection() !== "review") {
    searchBox.value = "";
    history.pushState(null, "", "#review");
    showMain();
    current = null;
  }
  if (!goToNext(current, isOpen) && !goToNext(null, isOpen)) tell("Every question is answered.");
}

// The tab's history keeps the current record, for `returnToRecord` after a reload.
const nameOf = ({ text, url, page, message }) => JSON.stringify([text, url, page, message]);

document.addEventListener("focusin", ({ target }) => {
  const name = target.closest(".record")?.dataset.name;
  if (name && name !== history.state?.name) history.replaceState({ name }, "");
});

function returnToRecord() {
  const name = history.state?.name;
  if (name) goToNext(null, (record) => nameOf(record) === name);
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("select")) return;
  const current = event.target.closest(".record");
  if (event.target.matches("[type=search], [type=text]")) {
    if (event.key === "Enter") current ? moveTo(current) : goToNext(null, () => true);
    return;
  }
  const answer = current?.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (event.key === "j" || event.key === "k") step(current, event.key === "j");
  else if (event.key === "u") goToUnanswered(current);
  else if (event.key === "/") searchBox.focus();
  else if (event.key === "c") copyPins();
  else if (event.key === "w") save();
  else if (answer?.type === "text") answer.focus();
  else if (answer) answer.click();
  else return;
  event.preventDefault();
});
