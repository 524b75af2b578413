// Searches the records of every section, ignoring case and accents.

const folded = (text) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/\s+/g, " ").trim();

// All the text of a record. Pins are left out, or a search for "text" would match every record.
// So are the other names that an answer may link.
function searchable(value) {
  if (typeof value === "string") return value;
  if (!value || typeof value !== "object") return "";
  const texts = Object.entries(value).map(([key, inner]) =>
    /pin$|^also_links$|^links_instead$/.test(key) ? "" : searchable(inner),
  );
  if (value.url) texts.push(readable(value.url), ownPage(value.url)?.title ?? "");
  return texts.join(" ") + (value.by_majority ? " by majority" : "");
}

const searchTexts = new Map();

function searchText(record) {
  if (!searchTexts.has(record)) searchTexts.set(record, folded(searchable(record)));
  return searchTexts.get(record);
}

// How well a record fits the query. The results are shown in this order, whatever their sections.
const FITS = ["with this name", "with it in the name", "with it elsewhere"];
const FIT_OF_RANK = [0, 1, 1, 2, 2];

// `matches` tells whether a text has every word of the query. `find` gives the records that do,
// in one list for each of `FITS`.
function searchFor(query) {
  const phrase = folded(query);
  const holdsWords = (text) => phrase.split(" ").every((word) => text.includes(word));
  function rank(record) {
    const own = folded(record.text ?? record.title ?? "");
    const all = searchText(record);
    return [own === phrase, own.includes(phrase), holdsWords(own), all.includes(phrase), true].indexOf(true);
  }
  function find(records) {
    const found = records.filter((record) => holdsWords(searchText(record)));
    const ranks = new Map(found.map((record) => [record, rank(record)]));
    found.sort((a, b) => ranks.get(a) - ranks.get(b));
    const fit = (record) => FIT_OF_RANK[ranks.get(record)];
    return FITS.map((_, index) => found.filter((record) => fit(record) === index));
  }
  return { find, matches: (text) => holdsWords(folded(text)) };
}
