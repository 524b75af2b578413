"""The files of a built site."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from hyperlinker_core.linking.addresses import PAGE_SUFFIXES
from hyperlinker_core.markup import decode, element_ids, plainly_has_id, strip_added
from hyperlinker_core.markup.limits import MAX_LINKED_PAGE_BYTES, MAX_PAGE_BYTES
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.plumbing.files import TEMPORARY_NAME, TooLarge, read_bytes

_BAD_IN_A_NAME = re.compile("[\\0-\\x1f\\x7f\\ud800-\\udfff]")


def is_valid_name(path: str) -> bool:
    """Whether a path is text: no control character, and no byte that is not UTF-8."""
    return not _BAD_IN_A_NAME.search(path)


class SiteFiles:
    """Finds files by their paths from the site's root.

    An accented letter may be one character or two, as macOS saves it. Either finds the file.
    If a folder has a name in both spellings, the one with single characters hides the other.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.unreadable: set[str] = set()
        """The folders that we were not allowed to list."""
        self.removed: set[str] = set()
        """The old files of removed pages, which `find` does not find."""
        self._listings: dict[str, dict[str, os.DirEntry[str]]] = {}
        self._hidden: dict[str, list[os.DirEntry[str]]] = {}
        self._ids: dict[str, set[str]] = {}
        self._outside: dict[str, bool] = {"": False}

    def _listing(self, folder: str) -> dict[str, os.DirEntry[str]]:
        if folder not in self._listings:
            self._listings[folder] = self._list(folder)
        return self._listings[folder]

    def _list(self, folder: str) -> dict[str, os.DirEntry[str]]:
        listing: dict[str, os.DirEntry[str]] = {}
        try:
            with os.scandir(f"{self.folder}/{folder}") as entries:
                for entry in entries:
                    name = unicodedata.normalize("NFC", entry.name)
                    if (other := listing.setdefault(name, entry)) is not entry:
                        listing[name], hidden = sorted(
                            (entry, other), key=lambda each: (len(each.name), each.name)
                        )
                        self._hidden.setdefault(folder, []).append(hidden)
        except PermissionError:
            self.unreadable.add(folder)
        except (OSError, ValueError):
            pass
        return listing

    def find(self, path: str) -> str | None:
        """The path of a file as the disk spells it. Case matters, as it does on most servers."""
        found = ""
        *folders, name = unicodedata.normalize("NFC", path).split("/")
        for folder in folders:
            if not (entry := self._listing(found).get(folder)):
                return None
            found += f"{entry.name}/"
        entry = self._listing(found).get(name)
        if not entry or found + entry.name in self.removed:
            return None
        try:
            return found + entry.name if entry.is_file() else None
        except OSError:  # a symbolic link that leads in a circle, or into a closed folder
            return None

    @cached_property
    def html(self) -> list[str]:
        """Every page, in order."""
        return sorted(path for path in self._paths() if path.lower().endswith(PAGE_SUFFIXES))

    def temporary_files(self) -> list[Path]:
        """The files that a run is writing at this moment, or was writing when it was killed."""
        paths = (path for path in self._paths() if path.endswith(".tmp"))
        return [self.folder / path for path in paths if TEMPORARY_NAME.fullmatch(Path(path).name)]

    def _paths(self) -> Iterator[str]:
        """Every file and symbolic link. Hidden folders and links to folders are not entered."""
        folders = [""]
        while folders:
            folder = folders.pop()
            for entry in (*self._listing(folder).values(), *self._hidden.get(folder, ())):
                if entry.is_dir(follow_symlinks=False):
                    folders += [] if entry.name.startswith(".") else [f"{folder}{entry.name}/"]
                elif entry.is_symlink() or entry.is_file():
                    yield folder + entry.name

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
        if not path.isascii() and self._is_hidden(path):
            problem = "another name differs from it only in how its accents are encoded"
            raise HyperlinkerError(f"{problem}; remove or rename one of them")
        with suppress(TooLarge):
            data = read_bytes(self.folder / path, MAX_LINKED_PAGE_BYTES)
            if len(data) <= MAX_PAGE_BYTES or _size_without_our_links(data) <= MAX_PAGE_BYTES:
                return data
        problem = f"it is larger than the limit of {MAX_PAGE_BYTES // 1_000_000} MB"
        raise HyperlinkerError(f"{problem}; split it, or list it under `exclude`")

    def lacks_id(self, place: tuple[str, str]) -> bool:
        """Whether a page has no element that a fragment names. False if we cannot tell."""
        path, fragment = place
        if path not in self._ids:
            try:
                data = self.read_page(path)
                if plainly_has_id(data, fragment):
                    return False
                self._ids[path] = element_ids(decode(data)[0])
            except HyperlinkerError:  # reported when the page was read
                return False
        return self._ids[path].isdisjoint((fragment, unquote(fragment)))

    def _is_hidden(self, path: str) -> bool:
        folder = ""
        for name in path.split("/"):
            self._listing(folder)
            if any(entry.name == name for entry in self._hidden.get(folder, ())):
                return True
            folder += f"{name}/"
        return False


def _size_without_our_links(data: bytes) -> int:
    markup, encoding = decode(data)
    return len(encoding.encode(strip_added(markup)))
