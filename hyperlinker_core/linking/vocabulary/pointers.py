"""Phrases that point to a page without a link, as in `see the export guide`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from hyperlinker_core.linking.addresses import page_address
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.vocabulary.page_names import file_name
from hyperlinker_core.linking.vocabulary.phrases import stems_of, vocabulary_of
from hyperlinker_core.names.languages import language_for
from hyperlinker_core.plumbing.text_marks import BREAK
from hyperlinker_core.records import Link, Origin

_MAX_WORDS = 4
# More pages than this fit a phrase only by chance.
_MAX_PAGES = 3
_WORDS_BEFORE = re.compile(rf"(?:[\w.+-]*\w[^\S{BREAK}]){{1,{_MAX_WORDS + 1}}}$")


class PageWords(NamedTuple):
    """The stems by which a phrase may mean a page."""

    names: list[list[str]]
    """Of its title, its label and its file's name."""
    folders: list[str]


def pointing_phrases(document: Document) -> Iterator[str]:
    """`export guide` and `lockfile export guide`, for `see the lockfile export guide`."""
    if not (kinds := _kinds_of_page(document.language)):
        return
    text, vocabulary = document.prose.text, vocabulary_of(document.language)
    for kind in kinds.finditer(text):
        before = _WORDS_BEFORE.search(text[max(0, kind.start() - 80) : kind.start(1)])
        words = before[0].split() if before else []
        for first in reversed(range(max(0, len(words) - _MAX_WORDS), len(words))):
            if vocabulary.is_function_word(words[first]):
                break
            # Without an article, `Linux guide` may be the end of any longer phrase.
            if first and words[first - 1].lower() in ("the", "our", "see"):
                yield " ".join([*words[first:], kind[1]])


@cache
def _kinds_of_page(language: str) -> re.Pattern[str] | None:
    words = sorted(language_for(language).listed["pointed to"])
    # `IGNORECASE`, or a `\b` at the start, would make the search four times as slow.
    spellings = (each for word in words for each in (word, word.title(), word.upper()))
    return re.compile(rf"\s({'|'.join(spellings)})\b") if words else None


def page_words(document: Document) -> PageWords:
    """What `resolve_pointers` needs to know of a page."""
    language, path = language_for(document.language), document.page.path
    label = document.prose.head_title.partition(" - ")[0]
    names = (document.title, document.prose.title, label, file_name(path)) if document.title else ()
    stems = [sorted(stems_of(name.replace("_", " "), language)) for name in dict.fromkeys(names)]
    return PageWords(stems, sorted(stems_of(path.rpartition("/")[0].replace("_", " "), language)))


def resolve_pointers(
    phrases: Iterable[str], pages: dict[str, PageWords], language: str
) -> Iterator[Link]:
    """The pages that each phrase fits best. `pages` are by their paths."""
    rules = language_for(language)
    idle = stems_of(" ".join(rules.listed["kinds of page"]), rules)
    by_stem = defaultdict(set)
    for path, page in pages.items():
        for stem in (stem for name in page.names for stem in name):
            by_stem[stem].add(path)
    for phrase in phrases:
        subject, _, kind = phrase.rpartition(" ")
        wanted = stems_of(subject, rules)
        fitting = set.intersection(*(by_stem[stem] for stem in wanted)) if wanted else set()
        if not fitting:
            continue
        of_kind = stems_of(kind, rules)
        ranks = {path: _rank(wanted, of_kind, pages[path], idle) for path in sorted(fitting)}
        best = min(ranks.values())
        paths = [path for path, rank in ranks.items() if rank == best]
        # `the GitHub documentation` is seldom the site's own page `GitHub Issues`.
        for path in paths if len(paths) <= _MAX_PAGES and not best[0] else ():
            yield Link(phrase, page_address(path), Origin.POINTER)


def _rank(
    wanted: frozenset[str], kind: frozenset[str], page: PageWords, idle: frozenset[str]
) -> tuple[int, bool]:
    """How many more words the page's name has. Among equals, a `guide` is rather in `guides/`."""
    names = [set(name) for name in page.names]
    further = min((len(name - wanted - idle) for name in names if wanted <= name), default=9)
    return further, kind.isdisjoint(page.folders) and all(map(kind.isdisjoint, names))
