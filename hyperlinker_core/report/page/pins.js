// Spells pins as linking/pins/writer.py does. A test checks that the two agree.

const PAGES_LINE = /^ {2}pages: .*\n/m;
const ANSWER_LINE = /^ {2}(?:url|link): (.*)\n/m;
const RESERVED_WORD = /^(?:true|false|yes|no|on|off|y|n|null)$/i;
const UNPRINTABLE = /(?! )[\p{C}\p{Z}]/gu;

function scalar(text) {
  const isPlain =
    /^[\p{L}/]/u.test(text) &&
    !/: | #|[ :]$/.test(text) &&
    text.search(UNPRINTABLE) < 0 &&
    !RESERVED_WORD.test(text);
  if (isPlain) return text;
  const escaped = (character) => {
    const code = character.codePointAt(0).toString(16);
    return code.length > 4 ? `\\U${code.padStart(8, "0")}` : `\\u${code.padStart(4, "0")}`;
  };
  return JSON.stringify(text).replace(UNPRINTABLE, escaped);
}

// What a pin is about: all of it but its answer. Two pins with one subject contradict each other.
// Two people may have one name, so the address is part of what a person's pin is about.
const subject = (pin) => (pin.includes("\n  kind: person\n") ? pin : pin.replace(ANSWER_LINE, ""));
const isNever = (pin) => pin.includes("\n  link: false\n");
const takesPages = (pin) => pin.startsWith("- text:");
const pagesLine = (pin) => pin.match(PAGES_LINE)?.[0] ?? "";

const pinForPage = (pin, page) =>
  `${pin.replace(PAGES_LINE, "")}  pages: ${scalar(page.replace(/[*\p{Cs}]/gu, "?"))}\n`;

// Without an address it says never.
const pinWithUrl = (pin, url) =>
  pin.replace(ANSWER_LINE, () => (url ? `  url: ${scalar(url)}\n` : "  link: false\n"));

const neverSpelling = (neverPin, spelling) =>
  `- text: ${scalar(spelling)}\n  exact: true\n  link: false\n${pagesLine(neverPin)}`;

const urlOf = (pin) => pin.match(ANSWER_LINE)[1].replace(/^"(.*)"$/, "$1");
