// The pins that the author has chosen, and the controls that choose them.

const STORAGE_KEY = `hyperlinker ${location.pathname}`;
const PAGES_LINE = /^ {2}pages: .*\n/m;

// A pin's subject is its first line and its `pages`. Only one pin is kept for each subject,
// so two controls for the same text and page cannot give pins that contradict each other.
const chosen = new Map();
const subject = (pin) => pin.slice(0, pin.indexOf("\n")) + (pin.match(PAGES_LINE) ?? "");
const isChosen = (pin) => chosen.get(subject(pin)) === pin;

// `takesPages` and `pinForPage` repeat linking/pins/writer.py. A test checks that they agree.
const takesPages = (pin) => pin.startsWith("- text:") && !PAGES_LINE.test(pin);

function pinForPage(pin, page) {
  const glob = page.replace(/[*\p{Cs}]/gu, "?");
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const quoted = JSON.stringify(glob).replace(/[\p{Cc}\u2028\u2029\ufeff\ufffe\uffff]/gu, escaped);
  return `${pin}  pages: ${/^\p{L}[\p{L}\p{N}_./-]*\.html?$/u.test(glob) ? glob : quoted}\n`;
}

// Chooses `pin` and withdraws its `alternatives`. An empty `pin` only withdraws them.
function choose(pin, alternatives) {
  for (const other of alternatives) chosen.delete(subject(other));
  if (pin) chosen.set(subject(pin), pin);
  showChoices();
}

// `show` sets the control's state from `chosen`. It runs now, and again after every choice.
function control(node, show, onchange) {
  node.classList.add("control");
  show();
  return Object.assign(node, { show, onchange });
}

function radio(name, pin, alternatives) {
  const input = element("input", { type: "radio", name });
  const show = () => (input.checked = pin ? isChosen(pin) : !alternatives.some(isChosen));
  return control(input, show, () => choose(pin, alternatives));
}

function checkbox(pin, label) {
  const input = element("input", { type: "checkbox" });
  const show = () => (input.checked = isChosen(pin));
  control(input, show, () => choose(input.checked ? pin : "", [pin]));
  return styled("label", "reject", input, label);
}

function menu(label, options) {
  const select = element("select", { ariaLabel: label });
  select.append(...options.map(({ name, pin }) => new Option(name, pin)));
  const pins = options.map(({ pin }) => pin).filter(Boolean);
  const show = () => (select.value = pins.find(isChosen) ?? "");
  return control(select, show, () => choose(select.value, pins));
}

function showChoices() {
  const pins = [...chosen.values()];
  const box = document.querySelector("#pins");
  box.value = pins.join("");
  box.scrollTop = box.scrollHeight;
  document.querySelector("#pins-status").textContent = pins.length ? number(pins.length) : "";
  document.querySelector("aside").classList.toggle("empty", !pins.length);
  for (const button of document.querySelectorAll("aside button")) button.disabled = !pins.length;
  for (const node of document.querySelectorAll(".control")) node.show();
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(pins));
  } catch {
    // Storage may be off or full; the choices then last until the page is reloaded.
  }
}

// After a reload, brings back the stored choices. A build may have rewritten the report
// meanwhile, so pins that it no longer offers are dropped.
function restoreChoices(records) {
  let stored;
  try {
    stored = JSON.parse(sessionStorage.getItem(STORAGE_KEY)) ?? [];
  } catch {
    return;
  }
  const wanted = new Set(stored.map((pin) => pin.replace(PAGES_LINE, "")));
  const offered = new Set();
  for (const { candidates = [], never_pin, mentions } of records) {
    for (const pin of [...candidates.map((candidate) => candidate.pin), never_pin]) {
      offered.add(pin);
      if (wanted.has(pin)) for (const { page } of mentions) offered.add(pinForPage(pin, page));
    }
  }
  for (const pin of stored) if (offered.has(pin)) chosen.set(subject(pin), pin);
}

async function copyPins() {
  if (!chosen.size) return;
  const box = document.querySelector("#pins");
  const status = document.querySelector("#pins-status");
  try {
    await navigator.clipboard.writeText(box.value);
    status.textContent = `${number(chosen.size)} copied`;
  } catch {
    box.focus();
    box.select();
    status.textContent = "selected: press Ctrl+C";
  }
}
