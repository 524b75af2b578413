"""The files of a built site."""

import os
import re
import unicodedata
from functools import cached_property
from pathlib import Path

from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.files import read_bytes
from hyperlinker_core.linking.addresses import PAGE_SUFFIXES
from hyperlinker_core.markup import MAX_PAGE_BYTES

_BAD_IN_A_NAME = re.compile("[\\0-\\x1f\\x7f\\ud800-\\udfff]")


def is_valid_name(path: str) -> bool:
    """Whether a path is text: no control character, and no byte that is not UTF-8."""
    return not _BAD_IN_A_NAME.search(path)


class SiteFiles:
    """Finds files by their paths from the site's root.

    An accented letter may be one character or two, as macOS saves it. Either finds the file.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.unreadable: set[str] = set()
        """The folders that we were not allowed to list."""
        self._listings: dict[str, dict[str, os.DirEntry[str]]] = {}
        self._outside: dict[str, bool] = {"": False}

    def _listing(self, folder: str) -> dict[str, os.DirEntry[str]]:
        if folder not in self._listings:
            self._listings[folder] = self._list(folder)
        return self._listings[folder]

    def _list(self, folder: str) -> dict[str, os.DirEntry[str]]:
        try:
            with os.scandir(f"{self.folder}/{folder}") as entries:
                return {unicodedata.normalize("NFC", entry.name): entry for entry in entries}
        except PermissionError:
            self.unreadable.add(folder)
        except (OSError, ValueError):
            pass
        return {}

    def find(self, path: str) -> str | None:
        """The path of a file as the disk spells it. Case matters, as it does on most servers."""
        found = ""
        *folders, name = unicodedata.normalize("NFC", path).split("/")
        for folder in folders:
            if not (entry := self._listing(found).get(folder)):
                return None
            found += f"{entry.name}/"
        entry = self._listing(found).get(name)
        return found + entry.name if entry and entry.is_file() else None

    @cached_property
    def html(self) -> list[str]:
        """Every page, in order. Hidden folders and links to folders are not entered."""
        pages, folders = [], [""]
        while folders:
            folder = folders.pop()
            for entry in self._listing(folder).values():
                if entry.is_dir(follow_symlinks=False):
                    folders += [] if entry.name.startswith(".") else [f"{folder}{entry.name}/"]
                elif entry.name.lower().endswith(PAGE_SUFFIXES) and (
                    entry.is_file() or entry.is_symlink()
                ):
                    pages.append(folder + entry.name)
        return sorted(pages)

    def is_link(self, path: str) -> bool:
        """Whether a file is a symbolic link, or lies outside the site behind one."""
        folder, _, name = path.rpartition("/")
        entry = self._listing(folder and f"{folder}/").get(unicodedata.normalize("NFC", name))
        return bool(entry and entry.is_symlink()) or self._leads_outside(folder)

    def _leads_outside(self, folder: str) -> bool:
        if folder not in self._outside:
            self._outside[folder] = self.is_link(folder) and not (
                (self.folder / folder).resolve().is_relative_to(self.folder.resolve())
            )
        return self._outside[folder]

    def read_page(self, path: str) -> bytes:
        """The content of a page. It is an error if we could not safely write the page back."""
        if not is_valid_name(path):
            raise HyperlinkerError("its name is not valid UTF-8 text; rename it")
        if self.is_link(path):
            raise HyperlinkerError("it is a symbolic link; put a copy in its place to link it")
        return read_bytes(self.folder / path, MAX_PAGE_BYTES)
