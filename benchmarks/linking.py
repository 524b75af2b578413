"""The linker against its baselines. Each function yields lines of figures."""

import shutil
import time
from collections.abc import Iterator
from pathlib import Path

from markdown import Markdown
from markdown.extensions.abbr import AbbrExtension

from benchmarks import corpus
from benchmarks.timing import hyperlinker_run, python, timed
from hyperlinker_core.linking.dictionary import Dictionary
from hyperlinker_core.names.languages import language_for
from hyperlinker_core.names.matcher import Matcher
from hyperlinker_core.names.vocabulary import ordinary_words
from hyperlinker_core.names.words import Words
from hyperlinker_core.records import Link, Origin, PageRecord, Source
from hyperlinker_core.store import open_store

ROUNDS = 3  # one short run is at the mercy of the machine's other work
SOUP = """
import pathlib, bs4
for page in pathlib.Path("site").rglob("*.html"):
    str(bs4.BeautifulSoup(page.read_bytes().decode(errors="replace"), "html.parser"))
"""


def against_soup(folder: Path, site: Path | None) -> Iterator[str]:
    """A whole run against only parsing and serialising, and then a run that changes nothing."""
    plain = site or folder / "plain"
    if not site:
        corpus.write_site(plain, 1000)
    pairs = []
    for _ in range(ROUNDS):
        for leftover in ("site", ".hyperlinker"):
            shutil.rmtree(folder / leftover, ignore_errors=True)
        shutil.copytree(plain, folder / "site", ignore_dangling_symlinks=True)
        pairs.append((python(folder, "-c", SOUP).seconds, hyperlinker_run(folder).seconds))
    pairs.sort(key=lambda pair: pair[0] / pair[1])
    (soup, ours), ratios = pairs[ROUNDS // 2], [soup / ours for soup, ours in pairs]
    yield (
        f"BeautifulSoup {soup:.1f} s, hyperlinker {ours:.1f} s: {soup / ours:.1f} times as fast "
        f"(the median of {ROUNDS} rounds, from {ratios[0]:.1f} to {ratios[-1]:.1f})"
    )
    database = folder / ".hyperlinker/links.db"
    before = database.stat().st_mtime_ns, database.read_bytes()
    again = hyperlinker_run(folder).seconds
    written = before != (database.stat().st_mtime_ns, database.read_bytes())
    yield f"a second run {again:.1f} s: {'a' if written else 'no'} database write"


def against_abbr(folder: Path) -> Iterator[str]:
    """500 pages and 10,000 pins, against what `abbr` adds with the same terms as its glossary."""
    terms = corpus.names(10_000)
    writer = corpus.Writer(terms)
    pages = [[writer.paragraph() for _ in range(corpus.PARAGRAPHS)] for _ in range(500)]
    for number, paragraphs in enumerate(pages):
        corpus.write_page(folder / "site", number, f"Page {number}", paragraphs)
    pins = (f"- text: {term}\n  url: https://example.org/{n}\n" for n, term in enumerate(terms))
    (folder / "hyperlinker.pins.yml").write_text("".join(pins), "utf-8")

    def render(markdown: Markdown) -> float:
        start = time.process_time()
        for paragraphs in pages:
            markdown.reset().convert("\n\n".join(paragraphs))
        return time.process_time() - start

    abbr = AbbrExtension(glossary=dict.fromkeys(terms, "a term"))
    added = render(Markdown(extensions=[abbr])) - render(Markdown())
    ours = hyperlinker_run(folder).seconds
    yield f"abbr adds {added:.1f} s, hyperlinker run takes {ours:.1f} s: {ours / added:.2f} of it"


def by_entries(folder: Path) -> Iterator[str]:
    """The same text against a small and a large database."""
    writer = corpus.Writer(corpus.names(1000))
    texts = [" ".join(writer.paragraph() for _ in range(corpus.PARAGRAPHS)) for _ in range(1000)]
    seconds = {}
    for count in (1000, 100_000):
        loading, seconds[count] = _load_and_match(str(folder / f"{count}.db"), count, texts)
        yield f"{count:,} entries: load {loading:.2f} s, match 1,000 pages {seconds[count]:.2f} s"
    yield f"matching is {seconds[100_000] / seconds[1000]:.2f} times as slow"


def _load_and_match(database: str, count: int, texts: list[str]) -> tuple[float, float]:
    english, ordinary = language_for("en"), ordinary_words(texts)
    known = enumerate(corpus.names(count))
    links = sorted(Link(name, f"https://example.org/{n}", Origin.IMPORT) for n, name in known)
    with open_store(database, writable=True) as store:
        store.save(Source("list", pages={"": PageRecord("", tuple(links))}))

    def load() -> Matcher:
        with open_store(database) as store:
            contents = store.load()
        dictionary = Dictionary(
            contents, [], language=english, ordinary_words=ordinary, titles=True
        )
        return dictionary.matcher(english)

    loading, matcher = timed(load)
    return loading, timed(lambda: [matcher.find(Words(text), set()) for text in texts])[0]


def by_pages(folder: Path) -> Iterator[str]:
    """A site ten times as large, with ten times the names."""
    costs = {}
    for count in (1000, 10_000):
        corpus.write_site(folder / str(count) / "site", count)
        costs[count] = cost = hyperlinker_run(folder / str(count))
        yield f"{count:,} pages: {cost.seconds:.1f} s, {cost.megabytes:.0f} MB"
    yield f"{costs[10_000].seconds / costs[1000].seconds:.1f} times the time"
