// The rows of the tables. `matches` tells whether a text holds what the author searched for.

const row = (...cells) =>
  styled("tr", "record", ...cells.map((cell) => element("td", {}, ...cell)));

function linkedRow(linked, matches) {
  const { text, url, reason, by_majority, mentions, never_pin, score } = linked;
  const found = mentions.filter((mention) => matches(`${text} ${url} ${searchable(mention)}`));
  const shown = found.length ? found : mentions;
  const pages = byPage(shown);
  const draw = (onPage) =>
    pageItem(
      onPage,
      takesPages(never_pin) && checkbox(pinForPage(never_pin, pageName(onPage[0])), "Not on this page"),
    );
  const count = shown.length < mentions.length ? `${number(shown.length)} of ` : "";
  const where =
    pages.length === 1 ? (shown[0].source ?? shown[0].page) : counted(pages.length, "page");
  const list = pageList(`${count}${counted(mentions.length, "link")} on ${where}`, pages, draw);
  const reject = never_pin && checkbox(never_pin, "Never");
  if (reject)
    Object.assign(reject.firstChild, { ariaLabel: `Never link “${text}”` }).dataset.key = "n";
  return row(
    [shown.length > 0 && openingSentence(shown[0]), list, spellings(linked), furtherLinks("Rejecting it", linked.links_instead)],
    [
      styled("div", "destination", ...target(url, text)),
      styled(
        "p",
        "note",
        by_majority && styled("span", "badge", "by majority"),
        likelihood(score),
        message(reason),
      ),
    ],
    [reject],
  );
}

// How many rows have each spelling. A pin on one that two rows share would change both.
const rowsOfSpelling = new Map();
for (const { mentions } of report.linked)
  for (const text of new Set(mentions.map((mention) => mention.text)))
    rowsOfSpelling.set(text, (rowsOfSpelling.get(text) ?? 0) + 1);

// Offers to reject one of a row's spellings, and keep the others.
function spellings({ mentions, never_pin }) {
  const counts = new Map();
  for (const { text } of mentions) counts.set(text, (counts.get(text) ?? 0) + 1);
  if (counts.size < 2) return null;
  const draw = ([text, count]) =>
    styled(
      "li",
      "where",
      element("span", { dir: "auto" }, `${text} (${number(count)})`),
      rowsOfSpelling.get(text) === 1 && checkbox(neverSpelling(never_pin, text), "Not this spelling"),
    );
  return pageList(counted(counts.size, "spelling"), [...counts], draw);
}

// The pins file as it is now, and what the last build read in other files. The latest come first.
function decisionsNow() {
  const elsewhere = server ? report.decisions.filter(({ file }) => file !== server.file) : [];
  return [...elsewhere, ...(server ? savedDecisions : report.decisions)].reverse();
}

function decisionRow(decision) {
  const { text, url, pages, by, file, line, pin, reason, offered } = decision;
  const canChange = server && file === server.file;
  const neverPin = pinWithUrl(pin, "");
  const answer = url ? target(url, text) : [element("strong", {}, "Never linked")];
  const only = [
    pages.length && `on ${pages.join(", ")}`,
    pin.includes("\n  exact: true\n") && "in this spelling",
    !takesPages(pin) && "has moved",
  ];
  // The author overrules a model with a pin of their own, so that needs no server.
  const linkTo = (other) => checkbox(pinWithUrl(pin, other), `Link it to ${readable(other)}`);
  const others = (offered ?? []).filter((other) => other !== url).map(linkTo);
  const changes = (canChange || by === "model") &&
    subject(pin) !== pin && [
      ...others,
      addressField([pin]),
      url && takesPages(pin) && checkbox(neverPin, "Never link it"),
    ];
  return row(
    [
      element("p", { className: "sentence", dir: "auto" }, text),
      styled("p", "note", only.filter(Boolean).join("; ")),
      by !== "author" && styled("span", "badge", by),
      reason && element("p", { className: "note", dir: "auto" }, reason),
      styled("span", "place", `${file}:${line}`),
    ],
    [styled("div", "destination", ...answer), ...(changes || [])],
    [canChange && removal(decision)],
  );
}

function removal({ text, pin }) {
  const input = element("input", { type: "checkbox", ariaLabel: `Remove the pin for “${text}”` });
  input.dataset.key = "s";
  const show = () => (input.checked = takenBack.has(pin));
  control(input, show, () => choose(input.checked ? "" : pin, [pin]));
  return styled("label", "reject remove", input, "Remove");
}

function updatedRow(link) {
  return row(
    [styled("p", "sentence", link.text), place(link)],
    [
      element("del", { className: "address", title: link.old }, readable(link.old)),
      address(link.new),
      styled("p", "note", message(link.reason)),
    ],
  );
}

const warningRow = (warning) =>
  row([styled("span", "badge", warning.kind)], [message(warning.message)]);
const orphanRow = (orphan) => row([styled("p", "sentence", orphan.title)], [place(orphan)]);

function changeRow({ change, text, url, old_url, pages, mentions }) {
  const draw = (onPage) => pageItem(onPage);
  return row(
    [styled("span", "badge", change)],
    [
      styled("p", "sentence", text),
      pages.length
        ? pageList(counted(pages.length, "page"), byPage(mentions), draw)
        : styled("p", "note", "Its words were deleted, or are now your own link."),
    ],
    [
      old_url && element("del", { className: "address", title: old_url }, readable(old_url)),
      url && styled("div", "destination", ...target(url, text)),
    ],
  );
}
