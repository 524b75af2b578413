"""The files of a site that is not written yet, as a rehearsal guesses them."""

import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from hyperlinker_core.linking.pages.files import SiteFiles
from hyperlinker_core.site import Page


class GuessedFiles(SiteFiles):
    """Each page is its body in the barest theme. Of the other files, only the paths are known."""

    def __init__(
        self, folder: Path, pages: Iterable[Page], other_paths: Iterable[str], language: str
    ) -> None:
        """`language` is the one that the theme will name."""
        super().__init__(folder)
        self._bodies = {page.path: page.body or "" for page in pages}
        paths = (*other_paths, *self._bodies)
        self._spellings = {unicodedata.normalize("NFC", path): path for path in paths}
        self._opening = f'<html lang="{language}"><meta charset="utf-8"><body>'

    def find(self, path: str) -> str | None:
        return self._spellings.get(unicodedata.normalize("NFC", path))

    def _paths(self) -> Iterator[str]:
        return iter(self._spellings.values())

    def is_link(self, path: str) -> bool:
        return False

    def read_page(self, path: str) -> bytes:
        return (self._opening + self._bodies.get(path, "")).encode(errors="replace")
