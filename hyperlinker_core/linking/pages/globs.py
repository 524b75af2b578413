"""The globs that name pages in `exclude` and in a pin's `pages`. Their `*` also matches `/`."""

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
    # `[2024]` is far likelier to be part of a file's name than a class of characters.
    return _composed(glob).removeprefix("./").lstrip("/").replace("[", "[[]")


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
