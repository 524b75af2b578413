// The review queue: a card for each question, and how far the author has come.

const SAMPLE_MENTIONS = 3;
let cardCount = 0;

const placeKey = ({ page, offset, context }) => `${page} ${offset} ${context}`;
const linkedPlaces = new Set(report.linked.flatMap(({ mentions }) => mentions.map(placeKey)));

const pinsOf = ({ candidates, never_pin }) =>
  [...candidates.map(({ pin }) => pin), never_pin].filter(Boolean);

function isAnswered(question) {
  const pins = pinsOf(question);
  const hasPagePin = (mention) => pins.some((pin) => answerOn(pinForPage(pin, pageName(mention))));
  return pins.some(answerOn) || question.mentions.every(hasPagePin);
}

function progress(questions) {
  const bar = element("progress", { max: questions.length, ariaLabel: "Questions answered" });
  const figures = styled("span", "note");
  const mentionsOf = (some) => some.reduce((sum, { mentions }) => sum + mentions.length, 0);
  function show() {
    const answered = questions.filter(isAnswered);
    bar.value = answered.length;
    figures.textContent =
      `${number(answered.length)} of ${number(questions.length)} answered, settling ` +
      `${number(mentionsOf(answered))} of ${counted(mentionsOf(questions), "mention")}`;
  }
  return control(styled("div", "progress", bar, figures), show);
}

function questionCard(question) {
  const pages = byPage(question.mentions);
  const spread = `${counted(question.mentions.length, "mention")} on ${counted(pages.length, "page")}`;
  const links = question.mentions.filter((mention) => linkedPlaces.has(placeKey(mention))).length;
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
      styled("span", "note", links && styled("span", "badge", `${number(links)} linked`), spread),
    ),
    styled("p", "note", message(question.reason)),
    styled("ul", "mentions", ...shown.map((mention) => pageItem([mention]))),
    answers(question, links),
    pageList(perPage ? "Choose page by page" : "Every mention", pages, draw),
  );
}

// The sentences of one page. Each of them opens the page at its own place.
function pageItem(mentions, choice) {
  const where = styled("div", "where", place(mentions[0]), choice);
  return element("li", {}, ...mentions.map(openingSentence), where);
}

function openingSentence(mention) {
  const href = pageHref(mention.page, textFragment(mention));
  return sentence(mention, opener(href, { tabIndex: -1 }, mention.text));
}

function answers(question, links) {
  const { text, candidates, never_pin, links_instead } = question;
  const group = `question-${cardCount++}`;
  const pins = pinsOf(question);
  function keyed(className, key, input, ...label) {
    input.dataset.key = key;
    const hint = key.length === 1 && element("kbd", { ariaHidden: "true" }, key);
    return styled("label", className, input, element("span", {}, ...label), hint);
  }
  const answer = (className, key, pin, ...label) =>
    keyed(className, key, radio(group, pin, pins), ...label);
  function candidate({ url, evidence, pin, score, also_links }, index) {
    const note = styled("span", "note", likelihood(score), message(evidence));
    return answer("target", `${index + 1}`, pin, ...target(url, text), note, furtherLinks("It", also_links));
  }
  const never = links ? `Never link it, and remove ${counted(links, "link")}` : "Never link it";
  return element(
    "fieldset",
    { ariaLabel: `Where “${text}” links` },
    ...candidates.map(candidate),
    candidates.length && addressField(pins),
    never_pin && answer("never", "n", never_pin, never, furtherLinks("It", links_instead)),
    answer("skip", "s", "", "Skip for now"),
  );
}

// Says what an answer may link beyond the mentions that are listed with it.
function furtherLinks(answer, repeats) {
  const names = [...new Set(repeats.map(({ text }) => `“${text}”`))].join(", ");
  const summary = `${answer} may also link ${names} on ${counted(byPage(repeats).length, "page")}`;
  const draw = (repeat) => element("li", {}, `${repeat.text}: `, place(repeat));
  return repeats.length && pageList(summary, repeats, draw);
}

function pageMenu({ candidates, never_pin }, mention) {
  const options = [
    ...candidates.map(({ url, pin }) => ({ name: readable(url), pin })),
    { name: "No link on this page", pin: never_pin },
  ]
    .filter(({ pin }) => takesPages(pin))
    .map(({ name, pin }) => ({ name, pin: pinForPage(pin, pageName(mention)) }));
  return menu(`On ${pageName(mention)}`, [{ name: "As above", pin: "" }, ...options]);
}
