// The rows of the tables. `matches` tells whether a text holds what the author searched for.

const row = (...cells) =>
  styled("tr", "record", ...cells.map((cell) => element("td", {}, ...cell)));

function linkedRow(linked, matches) {
  const { text, url, reason, by_majority, mentions, never_pin } = linked;
  const found = mentions.filter((mention) => matches(`${text} ${url} ${searchable(mention)}`));
  const shown = found.length ? found : mentions;
  const pages = byPage(shown);
  const draw = (onPage) =>
    pageItem(
      onPage,
      takesPages(never_pin) && checkbox(pinForPage(never_pin, onPage[0].page), "Not on this page"),
    );
  const count = shown.length < mentions.length ? `${number(shown.length)} of ` : "";
  const where =
    pages.length === 1 ? (shown[0].source ?? shown[0].page) : counted(pages.length, "page");
  const list = pageList(`${count}${counted(mentions.length, "link")} on ${where}`, pages, draw);
  const reject = never_pin && checkbox(never_pin, "Never");
  if (reject)
    Object.assign(reject.firstChild, { ariaLabel: `Never link “${text}”` }).dataset.key = "n";
  return row(
    [shown.length > 0 && sentence(shown[0]), list],
    [
      address(url),
      styled("p", "note", by_majority && styled("span", "badge", "by majority"), message(reason)),
    ],
    [reject],
  );
}

function updatedRow(link) {
  return row(
    [styled("p", "sentence", link.text), place(link)],
    [
      element("del", { className: "address" }, link.old),
      address(link.new),
      styled("p", "note", message(link.reason)),
    ],
  );
}

const warningRow = (warning) =>
  row([styled("span", "badge", warning.kind)], [message(warning.message)]);
const orphanRow = (orphan) => row([styled("p", "sentence", orphan.title)], [place(orphan)]);

// All the text of a record. Pins are left out, or a search for "text" would match every record.
function searchable(value) {
  if (typeof value === "string") return value;
  if (!value || typeof value !== "object") return "";
  const texts = Object.entries(value).map(([key, inner]) =>
    key.endsWith("pin") ? "" : searchable(inner),
  );
  return texts.join(" ") + (value.by_majority ? " by majority" : "");
}
