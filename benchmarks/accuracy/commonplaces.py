"""Counts which words and pairs of words many software manuals use, and writes the list.

The manuals are Debian's, and none of them is a labelled site.
"""

import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from benchmarks.accuracy.sites import debian_package
from hyperlinker_core import Settings, Site
from hyperlinker_core.linking.pages.listing import list_pages
from hyperlinker_core.linking.vocabulary.commonness import COMMONPLACES, pair_keys, word_key
from hyperlinker_core.stages.reading import read_pages
from hyperlinker_core.state.cache import Cache

PACKAGES = Path(__file__).with_name("manuals.txt").read_text("utf-8").split()
SHARES = (3, 6, 12, 25, 50, 75)

HEADER = """\
# Words, and pairs of words, that many software manuals use outside their code.
# [12] heads those that at least 12% of {count} manuals use.
# Written by `python -m benchmarks.accuracy commonplaces`.
"""

_PHRASE = re.compile(r"[A-Za-z][A-Za-z0-9]*(?:[ -][A-Za-z][A-Za-z0-9]*)*")
# Sphinx's listings of source code and its index are no prose.
_SETTINGS = Settings(exclude=["*_modules/*", "*genindex*"])


def write_commonplaces(work: Path) -> None:
    """Fetch the manuals into `work`, and count."""
    manuals: Counter[str] = Counter()
    for package in PACKAGES:
        uses = Counter(_keys(debian_package(package, work)))
        # A word that stands once may be a slip, or the name of someone in a change log.
        manuals.update(key for key, count in uses.items() if count > 1 or "-" in key)
    by_share = defaultdict(list)
    for key, count in sorted(manuals.items()):
        if reached := [share for share in SHARES if 100 * count >= share * len(PACKAGES)]:
            by_share[reached[-1]].append(key)
    sections = (
        f"[{share}]\n{textwrap.fill(' '.join(by_share[share]), 100, break_on_hyphens=False)}\n"
        for share in reversed(SHARES)
    )
    COMMONPLACES.write_text("\n".join([HEADER.format(count=len(PACKAGES)), *sections]), "utf-8")


def _keys(folder: Path) -> Iterator[str]:
    listing = list_pages(Site(folder), _SETTINGS)
    read = read_pages(listing.pages, listing.files, _SETTINGS, Cache(None))
    for document in (reading.document for reading in read if reading.document):
        text, edges = document.prose.text, [0, *document.prose.code.edges, None]
        for start, end in zip(edges[::2], edges[1::2], strict=True):
            for phrase in _PHRASE.findall(re.sub(r"[ \n]+", " ", text[start:end])):
                words = re.split("[ -]", phrase)
                yield from map(word_key, words)
                yield from pair_keys(words)
