"""The database as `list` shows it: one row for each text and address of a source."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from hyperlinker_core.linking.addresses import public_url
from hyperlinker_core.names.parsing import parse_name
from hyperlinker_core.records import Link, Source
from hyperlinker_core.store.texts import Guess


class Entry(NamedTuple):
    """One row of `list`. The fields are the keys of `list --format json`."""

    text: str
    url: str
    source: str
    kind: str
    parts: list[dict[str, str]]
    origins: list[str]
    pages: list[str]


def list_entries(sources: Iterable[Source], guesses: Mapping[str, Guess]) -> list[Entry]:
    """The rows, sorted by their texts."""
    entries = (entry for source in sources for entry in _entries(source, guesses))
    return sorted(entries, key=lambda entry: (entry.text.casefold(), entry[:3]))


def _entries(source: Source, guesses: Mapping[str, Guess]) -> Iterator[Entry]:
    places: defaultdict[tuple[str, str], list[tuple[str, Link]]] = defaultdict(list)
    for page in source.pages.values():
        for link in page.links:
            places[link.text, link.url].append((page.path, link))
    for (text, url), found in places.items():
        declared = max(link.kind for _, link in found)
        kind, parts = guesses[text] if text in guesses and not declared else _read(text, declared)
        yield Entry(
            text,
            public_url(url, source) or url,
            source.name,
            kind,
            [{"word": word, "role": role} for word, role in parts],
            sorted({link.origin for _, link in found}),
            sorted({path for path, _ in found if path}),
        )


def _read(text: str, declared: str) -> Guess:
    name = parse_name(text, declared)
    return Guess(name.kind, tuple(name.parts))
