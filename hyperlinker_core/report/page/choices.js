// The pins that the author has chosen. They are shared by all tabs, and outlive them.

// `hyperlinker review --browser` adds this element to the pages that it serves.
const server = JSON.parse(document.querySelector("#hyperlinker-server")?.textContent ?? "null");

const STORAGE_KEY = `hyperlinker ${server?.project ?? location.pathname}`;

const bySubject = (pins) => new Map(pins.map((pin) => [subject(pin), pin]));
const saved = bySubject(server?.saved ?? []); // in the pins file already
let chosen = bySubject(storedPins());

const answerOn = (pin) => chosen.get(subject(pin)) ?? saved.get(subject(pin));
const isChosen = (pin) => answerOn(pin) === pin;
const isSaved = (pin) => saved.get(subject(pin)) === pin;

// The later pin wins, so a pin for one page must follow one that lists it among others.
function chosenPins() {
  const isForOnePage = (pin) => /^ {2}pages: [^[]/m.test(pin);
  return [...chosen.values()].sort((a, b) => isForOnePage(a) - isForOnePage(b));
}

function storedPins() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY)).filter((pin) => ANSWER_LINE.test(pin));
  } catch {
    return [];
  }
}

// Chooses `pin` and withdraws its `alternatives`. An empty `pin` only withdraws them.
function choose(pin, alternatives) {
  for (const other of alternatives) chosen.delete(subject(other));
  if (pin && isSaved(pin)) chosen.delete(subject(pin));
  else if (pin) chosen.set(subject(pin), pin);
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify([...chosen.values()]));
  } catch {
    // Storage may be off or full; the choices then last until the page is reloaded.
  }
  showChoices();
}

addEventListener("storage", ({ key }) => {
  if (key !== STORAGE_KEY) return;
  chosen = bySubject(storedPins());
  showChoices();
});

// Tells the other tabs what this one has saved, so that they go on showing those answers.
const savings = server && new BroadcastChannel(STORAGE_KEY);
savings?.addEventListener("message", ({ data }) => {
  for (const pin of data) saved.set(subject(pin), pin);
  showChoices();
});

// Appends the choices to the pins file, and returns what to tell the author.
async function savePins() {
  const pins = chosenPins();
  let response;
  try {
    response = await fetch(server.saveUrl, { method: "POST", body: JSON.stringify(pins) });
  } catch {
    return "Not saved: hyperlinker review has stopped. Copy the pins from the report.";
  }
  if (!response.ok) return `Not saved: ${await response.text()}`;
  for (const pin of pins) saved.set(subject(pin), pin);
  savings.postMessage(pins);
  choose("", pins.filter(isChosen));
  return `${counted(pins.length, "pin")} saved. Build again to apply.`;
}
