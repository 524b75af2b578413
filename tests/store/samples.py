"""Invented contents, and a look at the tables from outside."""

from contextlib import closing

from hyperlinker_core.records import Check, Contents, Health, Link, Move, Origin, PageRecord, Source
from hyperlinker_core.store import open_store
from hyperlinker_core.store.opening import connect
from hyperlinker_core.store.store import Backup
from hyperlinker_core.store.watches import Sighting, WatchedPage, WatchRecord, WatchRun


def source(name, pages, **details):
    """A source from {path: {text: url}}."""
    records = {
        path: PageRecord(path, tuple(sorted(Link(*link, Origin.LINK) for link in links.items())))
        for path, links in pages.items()
    }
    return Source(name, pages=records, **details)


def save(database, *sources):
    with open_store(database, writable=True) as store:
        return [store.save(each) for each in sources]


def load(database):
    with open_store(database) as store:
        return store.load()


def back_up(database):
    with open_store(database) as store:
        return store.back_up()


def sql(database, *statements):
    """Run statements, and return the rows of the last."""
    with closing(connect(database, True)) as opened, opened.writing() as connection:
        for statement in statements:
            result = connection.exec_driver_sql(
                statement, execution_options={"no_parameters": True}
            )
        return [tuple(row) for row in result] if result.returns_rows else []


STAFF = PageRecord(
    "lidé/index.html",
    (
        Link("Dynamické systémy", "/kurzy/ds/index.html#obsah", Origin.GLOSSARY),
        Link("Honza", "/lidé/index.html", Origin.ALIAS, "person"),
        Link("Lidé", "/lidé/index.html", Origin.TITLE),
        Link("RFC", "https://rfc.example.org/", Origin.WEAK_LINK),
        Link("ing. Jan Novák, Ph.D.", "https://example.org/novak", Origin.LINK),
    ),
    title="Lidé",
    language="cs",
    source_file="lidé.md",
)
DEPARTMENT = Source(
    "department",
    "https://example.org/dept/",
    {"draft.html": PageRecord("draft.html", linkable=False), STAFF.path: STAFF},
    (Move("/staff/index.html", "/lidé/index.html", "kept its title"),),
    directory_urls=False,
    complete=True,
)
PEOPLE = Source(
    "people.csv",
    pages={"": PageRecord("", (Link("Борис Петрић", "mailto:b@example.org", Origin.IMPORT),))},
)
CHECKS = (
    Check("https://example.org/alive", Health.ALIVE, "200", 1_700_000_000),
    Check("https://example.org/dead", Health.DEAD, "404", 1_700_000_001),
    Check("https://example.org/old", Health.MOVED, "301", 5_000_000_000, "https://example.org/new"),
    Check("https://example.org/slow", Health.UNKNOWN, "timeout", 1_700_000_002),
)
NEWS = WatchRecord(
    "news",
    WatchRun(1_700_000_003, 12, 2, "one page timed out"),
    ("first", "second"),
    (
        WatchedPage(
            "https://news.example.org/",
            '"v1"',
            "Tue, 14 Nov 2023 22:13:20 GMT",
            ("https://news.example.org/b", "https://news.example.org/a"),
            "Boris Petrić",
        ),
    ),
    (Sighting("waiting", "https://news.example.org/a", "Today ", "B. Petrić", " spoke."),),
)
EVERYTHING = Backup(
    Contents({"department": DEPARTMENT, "people.csv": PEOPLE}, {c.url: c for c in CHECKS}), (NEWS,)
)
