// The card of an ambiguity or a suggestion.

const SAMPLE_MENTIONS = 3;
let cardCount = 0;

function questionCard(question) {
  const pages = byPage(question.mentions);
  const spread = `${counted(question.mentions.length, "mention")} on ${counted(pages.length, "page")}`;
  const samples = new Set([...pages.map(([first]) => first), ...question.mentions]);
  const shown = [...samples].slice(0, SAMPLE_MENTIONS);
  const perPage = question.candidates.some(({ pin }) => takesPages(pin));
  const draw = (mentions) => pageItem(mentions, perPage && pageMenu(question, mentions[0]));
  return styled(
    "article",
    "record",
    styled(
      "div",
      "heading",
      element("h3", { dir: "auto" }, question.text),
      styled("span", "note", spread),
    ),
    styled("p", "note", message(question.reason)),
    styled("ul", "mentions", ...shown.map((mention) => pageItem([mention]))),
    answers(question),
    pageList(perPage ? "Choose page by page" : "Every mention", pages, draw),
  );
}

function pageItem(mentions, choice) {
  return element(
    "li",
    {},
    ...mentions.map(sentence),
    styled("div", "where", place(mentions[0]), choice),
  );
}

function answers({ text, candidates, never_pin }) {
  const group = `question-${cardCount++}`;
  const pins = [...candidates.map(({ pin }) => pin), never_pin].filter(Boolean);
  function answer(className, key, pin, ...label) {
    const input = radio(group, pin, pins);
    input.dataset.key = key;
    const hint = key.length === 1 && element("kbd", { ariaHidden: "true" }, key);
    return styled("label", className, input, element("span", {}, ...label), hint);
  }
  const target = ({ url, evidence, pin }, index) =>
    answer("target", `${index + 1}`, pin, address(url), styled("span", "note", message(evidence)));
  return element(
    "fieldset",
    { ariaLabel: `Where “${text}” links` },
    ...candidates.map(target),
    never_pin && answer("never", "n", never_pin, "Never link it"),
    answer("skip", "s", "", "Skip for now"),
  );
}

function pageMenu({ candidates, never_pin }, { page }) {
  const options = [
    ...candidates.map(({ url, pin }) => ({ name: url, pin })),
    { name: "No link on this page", pin: never_pin },
  ]
    .filter(({ pin }) => takesPages(pin))
    .map(({ name, pin }) => ({ name, pin: pinForPage(pin, page) }));
  return menu(`On ${page}`, [{ name: "As above", pin: "" }, ...options]);
}
