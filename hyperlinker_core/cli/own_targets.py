"""Checks an address that the author gives in `review`, and finds pages and headings by words."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.linking.addresses import PAGE_SUFFIXES, find_page, has_scheme
from hyperlinker_core.markup import decode, element_ids
from hyperlinker_core.names.spelling import fold
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.report.html_view import read_targets
from hyperlinker_core.report.preview import last_site

# The review and the generators' previews serve the site there, and no reader can reach it.
_THIS_MACHINE = re.compile(
    r"https?://(?:127\.0\.0\.1|0\.0\.0\.0|localhost|\[::1\])(?::\d+)?(?:/|$)", re.IGNORECASE
)
_TEXT_FRAGMENT = re.compile(r"#?:~:.*")


class Place(NamedTuple):
    """A page or a heading."""

    url: str
    title: str
    pin_url: str


class OwnTargets:
    """The site of the last report."""

    def __init__(self, settings: Settings) -> None:
        targets = read_targets(settings.report_folder)
        self._pages, self._sub_path = targets.pages, targets.sub_path
        self._folder = last_site(settings.report_folder)
        self._by_path = {page.path: page for page in self._pages}
        self._by_source = {page.source: page.path for page in self._pages if page.source}

    def search(self, words: str) -> list[Place]:
        """The places that have all the words, those that have them in a short title first."""

        def holds(text: str) -> bool:
            return all(word in fold(text) for word in fold(words).split())

        found = (place for place in self._places() if holds(f"{place.url} {place.title}"))
        return sorted(found, key=lambda place: (not holds(place.title), len(place.title)))

    def checked(self, url: str) -> str:
        """An address as a pin should have it. Raises if it is on this site and leads nowhere."""
        if local := _THIS_MACHINE.match(url):
            url = _TEXT_FRAGMENT.sub("", f"/{url[local.end() :]}")
        if has_scheme(url) or url.endswith("*") or not self._pages:
            return url
        for spelling in (url, "/" + url.removeprefix(self._sub_path)):
            if file := self._file_at(re.split("[?#]", spelling)[0]):
                if self._lacks(file, spelling.partition("#")[2]):
                    break
                return spelling
        near = get_close_matches(unquote(url), [place.url for place in self._places()], n=1)
        remedy = f"did you mean `{near[0]}`?" if near else "type words of its title to find it"
        raise HyperlinkerError(f"the site has nothing at `{url}`; {remedy}")

    def _places(self) -> Iterator[Place]:
        for page in self._pages:
            pin_url = page.pin_url or page.url
            if page.title:
                yield Place(page.url, page.title, pin_url)
            for fragment, text in page.headings.items():
                if text != page.title:
                    title = f"{page.title} › {text}"
                    yield Place(f"{page.url}#{fragment}", title, f"{pin_url}#{fragment}")

    def _file_at(self, path: str) -> str | None:
        name = unquote(path).removeprefix("./").removeprefix("/")
        # Authors also name a source from the project's root, with `docs/` before it.
        source = self._by_source.get(name) or self._by_source.get(name.partition("/")[2])
        stem = re.sub(r"(?:(?<![^/])(?:index|README))?\.(?:md|rst)$", "", name)
        return source or self._find(name) or self._find(find_page(stem, self._find))

    def _find(self, name: str) -> str | None:
        if name.lower().endswith(PAGE_SUFFIXES):
            return name if name in self._by_path else None
        is_file = self._folder and ".." not in name.split("/") and _is_file(self._folder / name)
        return name if is_file else None

    def _lacks(self, file: str, fragment: str) -> bool:
        """False if we cannot tell. Browsers know `#top`, and `#/` and `#!` are for scripts."""
        page, fragment = self._by_path.get(file), unquote(fragment.partition(":~:")[0])
        if (
            not (page and self._folder)
            or fragment[:1] in "/!"
            or fragment in ("top", *page.headings)
        ):
            return False
        built = self._folder / file
        return _is_file(built) and fragment not in element_ids(decode(built.read_bytes())[0])


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # the name is too long
        return False
