"""What a watch looks for, and its matches on one page."""

import hashlib
import re
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from hyperlinker_core.graphs.concordance import Finder
from hyperlinker_core.graphs.graph_files import read_graph
from hyperlinker_core.markup import scan
from hyperlinker_core.store.watches import Sighting
from hyperlinker_core.web.contexts import fingerprint
from hyperlinker_core.web.pages import FetchedPage

MAX_SHOWN_MATCH = 500

# The scanner leaves these out, since no link belongs there. News may stand there all the same:
# in a list of headlines, a press release, or a page that is one great form.
_UNLINKABLE_TAG = re.compile(r"(</?)(?:form|nav|pre)(?=[\s/>])", re.IGNORECASE)


class Search:
    """A name, a query or a graph, with a watch's settings for it."""

    def __init__(
        self,
        *,
        text: str | None,
        kind: str,
        query: str | None,
        graph: Path | None,
        dictionaries: Sequence[Path],
        language: str | None,
        context: int,
    ) -> None:
        self._finder = Finder(
            text=text, kind=kind, query=query, graph=graph, dictionaries=dictionaries
        )
        self._language, self._context = language, context
        self.warnings = self._finder.warnings
        transitions = read_graph(graph).edges if graph else None  # with its subgraphs'
        files = [(file, file.stat().st_mtime_ns, file.stat().st_size) for file in dictionaries]
        facts = version("hyperlinker"), text, kind, query, transitions, files, language
        self.signature = hashlib.sha256(ascii(facts).encode()).hexdigest()[:32]
        """Changes with anything that could find more in a page that has not changed."""

    def sightings(self, page: FetchedPage) -> dict[str, Sighting]:
        """The matches in the whole page, sidebars too: the first for each fingerprint."""
        source = _UNLINKABLE_TAG.sub(r"\1div", page.source)
        prose = scan(source, region=(0, len(source)))
        found: dict[str, Sighting] = {}
        for hit in self._finder.hits(prose, self._language or prose.language, self._context):
            key = fingerprint(prose, hit.start, hit.end)
            text = hit.text[:MAX_SHOWN_MATCH] + "…" * (len(hit.text) > MAX_SHOWN_MATCH)
            found.setdefault(key, Sighting(key, page.url, hit.left, text, hit.right))
        return found
