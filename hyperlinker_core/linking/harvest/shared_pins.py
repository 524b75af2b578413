"""Where a source keeps the pins that its site shares: as the links of one more page.

That page is for the other sites alone. A site reads its pins from their file, so that one which
it removes is gone at once.
"""

from collections.abc import Set
from dataclasses import replace

from hyperlinker_core.records import Contents, PageRecord, Source

PINS_PAGE = "#pins"


def without_pins(contents: Contents) -> Contents:
    """The contents with real pages only."""
    sources = dict(contents.sources)
    for name, source in contents.sources.items():
        if PINS_PAGE in source.pages:
            pages = {path: page for path, page in source.pages.items() if path != PINS_PAGE}
            sources[name] = replace(source, pages=pages)
    return replace(contents, sources=sources)


def with_pins(source: Source, pins: PageRecord | None) -> Source:
    """A source with its page of pins, if there are any."""
    if not (pins and pins.links):
        return source
    return replace(source, pages={**source.pages, PINS_PAGE: pins})


def with_pins_of(others: Set[str], contents: Contents, stored: Contents) -> Contents:
    """Give the sources with these names their stored pins back."""
    sources = dict(contents.sources)
    for name in others:
        sources[name] = with_pins(sources[name], stored.sources[name].pages.get(PINS_PAGE))
    return replace(contents, sources=sources)
