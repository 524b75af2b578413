// The pins that the author has chosen, and the saved ones that they have taken back.
// They are shared by all tabs, and outlive them.

const dataOf = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "null");

// `hyperlinker review --browser` adds this element to the pages that it serves.
const server = dataOf("hyperlinker-server");

const STORAGE_KEY = `hyperlinker ${server?.project ?? location.pathname}`;
const TIME_KEY = `${STORAGE_KEY} time`;

let savedDecisions, savedBySubject; // what the pins file holds already
let chosen = new Map(); // by subject
let takenBack = new Set();
let changedAt = 0;

const savedOn = (pin) => savedBySubject.get(subject(pin)) ?? [];
const keptOn = (pin) => savedOn(pin).findLast((each) => !takenBack.has(each));
const answerOn = (pin) => chosen.get(subject(pin)) ?? keptOn(pin);
const isChosen = (pin) => answerOn(pin) === pin;
const unsavedCount = () => chosen.size + takenBack.size;

// Some pins, with whatever answers the author has given in their place.
const withAnswers = (pins) => [...pins, ...pins.flatMap(savedOn)];

// The later pin wins, so a pin for one page must follow one that lists it among others.
function chosenPins() {
  const isForOnePage = (pin) => /^ {2}pages: [^[]/m.test(pin);
  return [...chosen.values()].sort((a, b) => isForOnePage(a) - isForOnePage(b));
}

// As they are stored and sent.
const unsavedChoices = () => [...chosenPins(), ...[...takenBack].map((remove) => ({ remove }))];

// Only the pins file settles a choice. A report may lack its question, as after a partial build.
function setChoices(choices) {
  const isOpen = (pin) => ANSWER_LINE.test(pin) && savedOn(pin).at(-1) !== pin;
  chosen = new Map(choices.filter(isOpen).map((pin) => [subject(pin), pin]));
  const removals = choices.map((choice) => choice.remove).filter(Boolean);
  takenBack = new Set(removals.filter((pin) => savedOn(pin).includes(pin)));
}

function setSaved(decisions) {
  savedDecisions = decisions;
  savedBySubject = new Map();
  for (const { pin } of decisions) savedBySubject.set(subject(pin), [...savedOn(pin), pin]);
  setChoices(unsavedChoices());
}

function readStorage() {
  try {
    setChoices(JSON.parse(localStorage.getItem(STORAGE_KEY)) ?? []);
    changedAt = Number(localStorage.getItem(TIME_KEY));
  } catch {
    // Storage is off, or holds something else.
  }
}

// The server has a copy too, since the browser's own is out of reach from another port.
function storeChoices() {
  changedAt = Math.max(Date.now(), changedAt + 1);
  const choices = unsavedChoices();
  try {
    localStorage.setItem(TIME_KEY, changedAt);
    localStorage.setItem(STORAGE_KEY, JSON.stringify(choices));
  } catch {
    // Storage may be off or full.
  }
  const body = JSON.stringify({ time: changedAt, choices });
  if (server) fetch(server.unsavedUrl, { method: "POST", body }).catch(() => {});
}

function loadChoices(decisions) {
  setSaved(decisions);
  readStorage();
  if (server?.unsaved.time > changedAt) {
    changedAt = server.unsaved.time;
    setChoices(server.unsaved.choices);
  }
  // What is settled must not come back when its pin is later removed.
  if (changedAt || unsavedCount()) storeChoices();
}

// Chooses `pin` and withdraws its `alternatives`. An empty `pin` only withdraws them.
// Only the server can take back one that is saved.
function choose(pin, alternatives) {
  for (const other of alternatives) {
    chosen.delete(subject(other));
    if (server && savedOn(other).includes(other)) takenBack.add(other);
  }
  if (pin) {
    // Saving a pin replaces the others on its subject.
    for (const other of savedOn(pin)) takenBack.delete(other);
    chosen.delete(subject(pin));
    if (!isChosen(pin)) chosen.set(subject(pin), pin);
  }
  storeChoices();
  showChoices();
}

addEventListener("storage", ({ key }) => {
  if (key !== STORAGE_KEY) return;
  readStorage();
  showChoices();
});

// Tells the other tabs what the pins file holds now.
const savings = server && new BroadcastChannel(STORAGE_KEY);
savings?.addEventListener("message", ({ data }) => {
  setSaved(data);
  showSaved();
});

let saving = null;

// Writes the choices into the pins file, and returns what to tell the author.
// A second click joins the first.
function savePins() {
  return (saving ??= sendChoices().finally(() => (saving = null)));
}

async function sendChoices() {
  const [pins, removed] = [chosenPins(), takenBack.size];
  let decisions;
  try {
    const body = JSON.stringify(unsavedChoices());
    const response = await fetch(server.saveUrl, { method: "POST", body });
    if (!response.ok) return `Not saved: ${await response.text()}`;
    decisions = await response.json();
  } catch {
    return "Not saved: hyperlinker review has stopped. Start it again; your choices are kept.";
  }
  for (const pin of pins) if (isChosen(pin)) chosen.delete(subject(pin));
  setSaved(decisions);
  savings.postMessage(decisions);
  storeChoices();
  showSaved();
  const done = [
    pins.length && `${counted(pins.length, "pin")} saved`,
    removed && `${counted(removed, "pin")} removed`,
  ];
  return `${done.filter(Boolean).join(", ")}. Build again to apply.`;
}
