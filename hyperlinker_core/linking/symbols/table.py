"""Looks up the symbols that a name may mean, and groups them by where they lead."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from hyperlinker_core.linking.addresses import is_own, page_key, url_key, url_parts
from hyperlinker_core.linking.index.address_book import AddressBook, State
from hyperlinker_core.linking.symbols.sources import Source, Symbol, letters
from hyperlinker_core.linking.symbols.spelling import Spelling

# Among so many symbols, nearly any word is the name of one.
LARGE_API = 1000

_Parts = tuple[str, ...]


class SymbolTable:
    """All known symbols, by each way in which code may name them."""

    def __init__(self, symbols: Iterable[Symbol], book: AddressBook, site_name: str) -> None:
        self._book = book
        self.site_names = {*map(letters, (site_name, *re.split("[./]", book.own.site_url)))} - {""}
        self._by_ending: defaultdict[_Parts, list[Symbol]] = defaultdict(list)
        self._by_export: defaultdict[_Parts, list[Symbol]] = defaultdict(list)
        self._headings: defaultdict[_Parts, defaultdict[str, list[Symbol]]]
        self._headings = defaultdict(lambda: defaultdict(list))
        """By their parts, and then by the name of their page."""
        self._api_sizes = Counter[str]()
        for symbol in symbols:
            self._file(symbol)
            self._api_sizes[url_parts(symbol.address).host] += symbol.source is not Source.LINK

    def _file(self, symbol: Symbol) -> None:
        parts = symbol.spelling.parts
        for first in range(len(parts)):
            self._by_ending[parts[first:]].append(symbol)
        # A package offers `httpx._client.Client` as `httpx.Client`.
        if parts[1:] and parts[-1][0].isupper() and all(map(str.islower, parts[1:-1])):
            self._by_export[parts[0], parts[-1]].append(symbol)
        if symbol.source is Source.HEADING:
            page = letters(PurePosixPath(page_key(symbol.address)).stem)
            self._headings[parts][page].append(symbol)

    def is_in_large_api(self, symbol: Symbol) -> bool:
        """Whether the symbol's site documents as much as a language's standard library does."""
        return self._api_sizes[url_parts(symbol.address).host] >= LARGE_API

    def is_site(self, word: str) -> bool:
        """Whether a word or a package is the site's name or its end: `kit` for "Orb Kit"."""
        return any(name.endswith(letters(word)) for name in self.site_names)

    def meanings(self, code: Spelling, language: str) -> list[list[Symbol]]:
        """One list of symbols for each live address, with the best known symbol first."""
        book = self._book
        moved = (s._replace(address=book.follow(s.address).address) for s in self._fitting(code))
        live = [each for each in moved if book.state_for_new_link(each.address) is State.LIVE]
        if not live:
            return []
        wanted = set(book.in_language([each.address for each in live], language))
        return _by_address(_preferred([each for each in live if each.address in wanted]))

    def _fitting(self, code: Spelling) -> list[Symbol]:
        ending = self._by_ending.get(code.parts, [])
        if not code.is_qualified:
            return [s for s in ending if s.source is not Source.LIST or s.spelling == code]
        whole = [each for each in ending if each.spelling.parts == code.parts]
        if any(each.source is not Source.LINK for each in whole):
            return whole
        if code.may_be_file_or_host:
            # `example.com` is not short for an author's link on `time.example.com`.
            ending = whole + [s for s in ending if s.source not in (Source.LINK, Source.LIST)]
        exported = (s for s in self._by_export.get(code.parts, ()) if not self.is_in_large_api(s))
        return ending or [*exported, *self._headings_of(code)]

    def _headings_of(self, code: Spelling) -> Iterator[Symbol]:
        """`routers.Simple` is the heading `Simple`, if the page or the site is `routers`."""
        for first in range(1, len(code.parts)):
            *packages, owner = map(letters, code.parts[:first])
            by_page = self._headings.get(code.parts[first:])
            if by_page and (not packages or self.is_site(packages[0])):
                for page in by_page if owner in self.site_names else (owner, f"{owner}s"):
                    yield from by_page.get(page, ())


def _preferred(symbols: list[Symbol]) -> list[Symbol]:
    """A list is the author's own word. And a site's own `Client` is not the one that it imports."""
    if listed := [each for each in symbols if each.source is Source.LIST]:
        return listed
    if any(is_own(each.address) and each.source is not Source.LINK for each in symbols):
        return [s for s in symbols if s.source is not Source.INVENTORY or is_own(s.address)]
    return symbols


def _by_address(symbols: list[Symbol]) -> list[list[Symbol]]:
    """A link to the page that documents a symbol means that symbol, whatever its fragment."""
    groups: dict[str, list[Symbol]] = {}
    first_on_page: dict[str, list[Symbol]] = {}
    ranks = list(Source)
    for each in sorted(symbols, key=lambda s: (ranks.index(s.source), "#" not in s.address, s[1])):
        page, key = page_key(each.address), url_key(each.address)
        is_vague = each.source is Source.LINK and key not in groups and page in first_on_page
        if is_vague and (key == page or first_on_page[page][0].source is not Source.LINK):
            first_on_page[page].append(each)
        else:
            groups.setdefault(key, []).append(each)
            first_on_page.setdefault(page, groups[key])
    return list(groups.values())
