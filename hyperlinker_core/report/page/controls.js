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
  return control(input, show, () => choose(pin, withAnswers(alternatives)));
}

function checkbox(pin, ...label) {
  const input = element("input", { type: "checkbox" });
  const isFixed = () => !server && keptOn(pin) === pin && isChosen(pin);
  const show = () => Object.assign(input, { checked: isChosen(pin), disabled: isFixed() });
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

const tell = (text) => (document.querySelector("#pins-status").textContent = text);

function showChoices() {
  const box = document.querySelector("#pins");
  const removals = [...takenBack].map((pin) => `Remove:\n${pin}`.replace(/^(?=.)/gm, "# "));
  const count = unsavedCount();
  box.value = [...chosenPins(), ...removals].join("");
  box.scrollTop = box.scrollHeight;
  tell("");
  document.querySelector("#pins-count").textContent = count ? number(count) : "";
  document.querySelector("aside").classList.toggle("empty", !count);
  for (const button of document.querySelectorAll("aside button")) button.disabled = !count;
  for (const node of document.querySelectorAll(".control")) node.show();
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
