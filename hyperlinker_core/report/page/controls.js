// The controls that choose pins, and the box that shows them.

// `show` sets the control's state from the choices. It runs now, and again after every choice.
function control(node, show, onchange) {
  node.classList.add("control");
  show();
  return Object.assign(node, { show, onchange });
}

function radio(name, pin, alternatives) {
  const input = element("input", { type: "radio", name });
  const show = () => (input.checked = pin ? isChosen(pin) : !alternatives.some(answerOn));
  return control(input, show, () => choose(pin, alternatives));
}

function checkbox(pin, ...label) {
  const input = element("input", { type: "checkbox" });
  const show = () => Object.assign(input, { checked: isChosen(pin), disabled: isSaved(pin) });
  control(input, show, () => choose(input.checked ? pin : "", [pin]));
  return styled("label", "reject", input, ...label);
}

function menu(label, options) {
  const select = element("select", { ariaLabel: label });
  select.append(...options.map(({ name, pin }) => new Option(name, pin)));
  const pins = options.map(({ pin }) => pin).filter(Boolean);
  const show = () => (select.value = pins.find(isChosen) ?? "");
  return control(select, show, () => choose(select.value, pins));
}

// Takes an address of the author's own. `offered` are the question's pins, a target's first.
function addressField(offered) {
  const input = element("input", {
    type: "text",
    placeholder: "Another address: /page/ or https://…",
    ariaLabel: "Another address",
    spellcheck: false,
  });
  function show() {
    const pin = answerOn(offered[0]);
    const isOwn = Boolean(pin) && !offered.includes(pin) && !isNever(pin);
    input.classList.toggle("given", isOwn);
    if (isOwn || input.validity.valid) input.value = isOwn ? urlOf(pin) : "";
  }
  return control(input, show, () => {
    const url = input.value.trim();
    const isValid = !url || isAddress(url);
    input.setCustomValidity(isValid ? "" : "Start with https://, or with / for this site.");
    if (isValid) choose(url && pinWithUrl(offered[0], url), offered);
    else input.reportValidity();
  });
}

const tell = (text) => (document.querySelector("#pins-status").textContent = text);

function showChoices() {
  const box = document.querySelector("#pins");
  box.value = chosenPins().join("");
  box.scrollTop = box.scrollHeight;
  tell("");
  document.querySelector("#pins-count").textContent = chosen.size ? number(chosen.size) : "";
  document.querySelector("aside").classList.toggle("empty", !chosen.size);
  for (const button of document.querySelectorAll("aside button")) button.disabled = !chosen.size;
  for (const node of document.querySelectorAll(".control")) node.show();
}

// A build may have rewritten the report since the choices were made. What it no longer offers
// has been settled.
function dropSettledChoices(records) {
  const key = (pin) => isNever(pin) + subject(pin);
  const offered = new Set();
  for (const { candidates = [], never_pin, mentions } of chosen.size ? records : []) {
    for (const pin of [...candidates.map((candidate) => candidate.pin), never_pin]) {
      offered.add(key(pin));
      for (const { page } of mentions) offered.add(key(pinForPage(pin, page)));
    }
    for (const { text } of mentions) offered.add(key(neverSpelling(never_pin, text)));
  }
  const settled = [...chosen.values()].filter((pin) => isSaved(pin) || !offered.has(key(pin)));
  choose("", settled);
}

async function copyPins() {
  if (!chosen.size) return;
  const box = document.querySelector("#pins");
  try {
    await navigator.clipboard.writeText(box.value);
    tell(`${number(chosen.size)} copied`);
  } catch {
    box.focus();
    box.select();
    tell("Selected: press Ctrl+C");
  }
}
