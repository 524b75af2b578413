"""Patterns of pages, in which `*` also crosses `/`."""

import unicodedata
from collections.abc import Iterable
from fnmatch import fnmatchcase

# Authors also name a source file from the project's root.
_SOURCE_ROOTS = ("", "docs/", "content/")


def matches_page(globs: Iterable[str], path: str, source: str | None) -> bool:
    """Whether any glob names a page by its output path, its folder or its source file."""
    folder = f"/{path}".removesuffix("/index.html")[1:]
    names = [path, folder, f"{folder}/", *(f"{root}{source}" for root in _SOURCE_ROOTS if source)]
    return any(fnmatchcase(_composed(name), _pattern(glob)) for glob in globs for name in names)


def _pattern(glob: str) -> str:
    # Brackets are common in file names, and character classes in globs of pages are not.
    return _composed(glob).removeprefix("./").lstrip("/").replace("[", "[[]")


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
