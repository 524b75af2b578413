"""What a watch looks for, and its matches on one page."""

import hashlib
import re
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.graphs.concordance import Finder
from hyperlinker_core.graphs.graph_files import read_graph
from hyperlinker_core.markup import Prose, scan
from hyperlinker_core.store.watches import Sighting
from hyperlinker_core.web.contexts import fingerprint
from hyperlinker_core.web.pages import FetchedPage

MAX_SHOWN_MATCH = 500

# The scanner leaves these elements out, since no link belongs there. News may stand there all the
# same: in a list of headlines, a press release, or a page that is one great form.
_UNLINKABLE = "form|nav|pre"
_UNLINKABLE_TAG = re.compile(rf"<(/?)({_UNLINKABLE})(?=[\s/>])", re.IGNORECASE)
_UNLINKABLE_IN_SELECTOR = re.compile(
    rf"\[[^\]]*\]|(?<![^\s,>+~(])({_UNLINKABLE})(?![\w-])", re.IGNORECASE
)


class News(NamedTuple):
    """What a search found on one page, or in one feed."""

    sightings: dict[str, Sighting]
    """The first match for each fingerprint."""
    has_content: bool
    """False if the `content` selector fits nothing on the page."""


class Search:
    """Some names, a query or a graph, with a watch's settings for them."""

    def __init__(
        self,
        *,
        texts: Sequence[str],
        kind: str,
        query: str | None,
        graph: Path | None,
        dictionaries: Sequence[Path],
        language: str | None,
        content: str | None,
        context: int,
    ) -> None:
        self._finders = [Finder(text=text, kind=kind) for text in texts] or [
            Finder(query=query, graph=graph, dictionaries=dictionaries)
        ]
        self._language, self._context, self.content = language, context, content
        self.warnings = [warning for finder in self._finders for warning in finder.warnings]
        transitions = read_graph(graph).edges if graph else None  # with its subgraphs'
        files = [(file, file.stat().st_mtime_ns, file.stat().st_size) for file in dictionaries]
        facts = version("hyperlinker"), texts, kind, query, transitions, files, language, content
        self.signature = hashlib.sha256(ascii(facts).encode()).hexdigest()[:32]
        """Changes with anything that could find more in a page that has not changed."""

    def news(self, page: FetchedPage) -> News:
        """Search a feed's items, a page's `content`, or else the whole page with its sidebars."""
        found: dict[str, Sighting] = {}
        if page.feed is None:
            prose = _prose(page.source, self.content)
            self._add_matches(found, prose, page.url, prose.language)
            return News(found, prose.found)
        for item in page.feed:
            self._add_matches(found, _prose(item.html, None), item.url, item.language)
        return News(found, has_content=True)

    def _add_matches(
        self, found: dict[str, Sighting], prose: Prose, url: str, language: str
    ) -> None:
        hits = [
            hit
            for finder in self._finders
            for hit in finder.hits(prose, self._language or language, self._context)
        ]
        covered = -1
        for hit in sorted(hits, key=lambda hit: (hit.start, -hit.end)):
            if hit.end <= covered:  # `Petrić` inside `Boris Petrić` is no second match
                continue
            covered = hit.end
            key = fingerprint(prose, hit.start, hit.end)
            text = hit.text[:MAX_SHOWN_MATCH] + "…" * (len(hit.text) > MAX_SHOWN_MATCH)
            found.setdefault(key, Sighting(key, url, hit.left, text, hit.right))


def _prose(html: str, content: str | None) -> Prose:
    """Scan a page, after renaming its unlinkable elements to a kind that the scanner reads."""
    if not content:
        html = _UNLINKABLE_TAG.sub(r"<\1div", html)
        return scan(html, region=(0, len(html)))
    # `<nav>` becomes `<center data-was=nav>`, and so does `nav` in the selector. A `div` would
    # not do here, since the selector may name that.
    html = _UNLINKABLE_TAG.sub(lambda tag: f"<{tag[1]}center data-was={tag[2].lower()} ", html)
    selector = _UNLINKABLE_IN_SELECTOR.sub(
        lambda part: f"center[data-was={part[1].lower()}]" if part[1] else part[0], content
    )
    return scan(html, content=selector)
