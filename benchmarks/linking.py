"""The linker against its baselines. Each function yields lines of figures."""

import shutil
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from markdown import Markdown
from markdown.extensions.abbr import AbbrExtension

from benchmarks import corpus
from benchmarks.timing import ROUNDS, compare, first_run, hyperlinker_run, python, timed
from hyperlinker_core.linking.index.dictionary import Dictionary
from hyperlinker_core.names.languages import language_for
from hyperlinker_core.names.matcher import Matcher
from hyperlinker_core.names.vocabulary import ordinary_words
from hyperlinker_core.names.words import Words
from hyperlinker_core.records import Link, Origin, PageRecord, Source
from hyperlinker_core.store import open_store

SOUP = """
import pathlib, sys, bs4
for page in pathlib.Path(sys.argv[1]).rglob("*.html"):
    str(bs4.BeautifulSoup(page.read_bytes().decode(errors="replace"), "html.parser"))
"""


def against_soup(folder: Path, site: Path | None) -> Iterator[str]:
    """A whole run against only parsing and serialising, and then with the cache."""
    plain = site.resolve() if site else folder / "plain"
    if not site:
        corpus.write_site(plain, 1000)
    result = compare(
        lambda: python(folder, "-c", SOUP, plain).clock, lambda: first_run(folder, plain).clock
    )
    yield f"BeautifulSoup {result.first:.1f} s, hyperlinker {result.second:.1f} s"
    yield f"times as fast: {result.ratio(1)}"
    database = folder / ".hyperlinker/links.db"
    before = database.stat().st_mtime_ns, database.read_bytes()
    again = median(_run_on_new_build(folder, plain) for _ in range(ROUNDS))
    written = before != (database.stat().st_mtime_ns, database.read_bytes())
    yield f"on the same site built again: {again:.1f} s, {result.first / again:.1f} times as fast"
    yield f"{'a' if written else 'no'} database write"


def _run_on_new_build(folder: Path, plain: Path) -> float:
    shutil.rmtree(folder / "site")
    shutil.copytree(plain, folder / "site", ignore_dangling_symlinks=True)
    return hyperlinker_run(folder).clock


def against_abbr(folder: Path) -> Iterator[str]:
    """500 pages and 10,000 pins, against what `abbr` adds with the same terms as its glossary."""
    terms = corpus.names(10_000)
    writer = corpus.Writer(terms)
    pages = [[writer.paragraph() for _ in range(corpus.PARAGRAPHS)] for _ in range(500)]
    for number, paragraphs in enumerate(pages):
        corpus.write_page(folder / "plain", number, f"Page {number}", paragraphs)
    pins = (f"- text: {term}\n  url: https://example.org/{n}\n" for n, term in enumerate(terms))
    (folder / "hyperlinker.pins.yml").write_text("".join(pins), "utf-8")

    def render(markdown: Markdown) -> float:
        start = time.process_time()
        for paragraphs in pages:
            markdown.reset().convert("\n\n".join(paragraphs))
        return time.process_time() - start

    def added_by_abbr() -> float:
        abbr = AbbrExtension(glossary=dict.fromkeys(terms, "a term"))
        return render(Markdown(extensions=[abbr])) - render(Markdown())

    result = compare(lambda: first_run(folder, folder / "plain").seconds, added_by_abbr)
    yield f"abbr adds {result.second:.1f} s, hyperlinker run takes {result.first:.1f} s"
    yield f"share of abbr's time: {result.ratio(3)}"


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
            contents, [], language=english, is_ordinary=ordinary.__contains__, titles=True
        )
        return Matcher([*dictionary.entry_of], dictionary.vocabulary("en"))

    loading, matcher = timed(load)
    return loading, timed(lambda: [matcher.find(Words(text), set()) for text in texts])[0]


def by_pages(folder: Path) -> Iterator[str]:
    """A site ten times as large, with ten times the names."""
    megabytes: dict[int, float] = {}

    def seconds(count: int) -> float:
        cost = first_run(folder, folder / str(count))
        megabytes[count] = max(cost.megabytes, megabytes.get(count, 0))
        return cost.seconds

    for count in (1000, 10_000):
        corpus.write_site(folder / str(count), count)
    result = compare(lambda: seconds(10_000), lambda: seconds(1000))
    yield f"1,000 pages: {result.second:.1f} s, {megabytes[1000]:.0f} MB"
    yield f"10,000 pages: {result.first:.1f} s, {megabytes[10_000]:.0f} MB"
    yield f"times the time: {result.ratio(1)}"
