"""The globs that name pages in `exclude` and in a pin's `pages`. Their `*` also matches `/`."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import Generic, TypeVar

Item = TypeVar("Item")

# Authors also name a source file from the project's root.
_SOURCE_ROOTS = ("", "docs/", "content/")
_WILDCARD = re.compile(r"[*?]")


class PageGlobs(Generic[Item]):
    """Globs that each stand for an item. Thousands of them cost a page no more than a few.

    A glob is filed under the plain text at its two ends: `news/*.html` under `news/` and `.html`.
    Only those whose ends a page's name has are tried.
    """

    def __init__(self, globs: Iterable[tuple[str, Item]]) -> None:
        self._exact: defaultdict[str, list[Item]] = defaultdict(list)
        self._by_ends: defaultdict[tuple[str, str], list[tuple[str, Item]]] = defaultdict(list)
        for written, item in globs:
            glob = _composed(written).removeprefix("./").lstrip("/")
            start, *rest = _WILDCARD.split(glob)
            if rest:
                # `[2024]` is far likelier to be part of a file's name than a class of characters.
                self._by_ends[start, rest[-1]].append((glob.replace("[", "[[]"), item))
            else:
                self._exact[glob].append(item)
        self._end_lengths = {(len(start), len(end)) for start, end in self._by_ends}

    def matching(self, path: str, source: str | None) -> Iterator[Item]:
        """The items whose glob names a page by its output path, its folder or its source file.

        They come in no fixed order, and may come more than once.
        """
        folder = f"/{path}".removesuffix("/index.html")[1:]
        sources = (f"{root}{source}" for root in _SOURCE_ROOTS if source)
        for name in map(_composed, (path, folder, f"{folder}/", *sources)):
            yield from self._exact.get(name, ())
            for start, end in self._end_lengths:
                for glob, item in self._by_ends.get((name[:start], name[len(name) - end :]), ()):
                    if fnmatchcase(name, glob):
                        yield item


def matches_page(globs: Iterable[str], path: str, source: str | None) -> bool:
    """Whether any glob names a page. For a list that never changes, such as `exclude`."""
    globs = tuple(globs)
    return bool(globs) and any(_filed(globs).matching(path, source))


@lru_cache(maxsize=8)
def _filed(globs: tuple[str, ...]) -> PageGlobs[bool]:
    return PageGlobs((glob, True) for glob in globs)


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
