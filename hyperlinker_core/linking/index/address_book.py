"""What is known about an address: which site it is on, whether it exists, and where it went."""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Iterator
from enum import Enum

from hyperlinker_core.linking.addresses import (
    PAGE_SUFFIXES,
    SiteAddresses,
    find_page,
    is_mail,
    is_own,
    own_address,
    path_under,
    public_url,
    split_own,
    url_parts,
)
from hyperlinker_core.linking.index.knowledge import Knowledge
from hyperlinker_core.linking.index.redirects import Destination, Redirects
from hyperlinker_core.linking.pins.model import MovePin, Pins
from hyperlinker_core.plumbing.memo import Memo
from hyperlinker_core.records import Health, Move, PageRecord, Source

_SIGNS_OF_A_URL = frozenset(":?#%")


class State(Enum):
    """Whether an address may get new links, and if not, why."""

    LIVE = "is live"
    MISSING = "does not exist"
    WITHHELD = "is not a public page"
    DEAD = "was dead when last checked"
    NO_FRAGMENT = "names a fragment that its page lacks"

    @property
    def warning_kind(self) -> str:
        """That of the warning about a pin that leads to such an address."""
        kinds = {State.DEAD: "dead-target", State.NO_FRAGMENT: "missing-fragment"}
        return kinds.get(self, "missing-target")


class AddressBook:
    """Addresses as one site sees them. `own` is that site as it is now."""

    def __init__(
        self,
        knowledge: Knowledge,
        addresses: SiteAddresses,
        lacks_id: Callable[[tuple[str, str]], bool],
    ) -> None:
        own, contents, pins = knowledge.own, knowledge.contents, knowledge.pins
        self.own, self.addresses, self._lacks_id = own, addresses, lacks_id
        self.scoped_glossaries = knowledge.glossary_pages
        self._states: dict[str, State] = {}
        self._checks = contents.checks
        others = [source for source in contents.sources.values() if source.name != own.name]
        # These list all their pages. Where one lies inside another, as /docs/ does in /, the
        # inner one knows best, and so comes first.
        self._other_sites = sorted(
            (s for s in others if s.complete and s.site_url and s.site_url != own.site_url),
            key=lambda source: (-len(source.site_url), source.name),
        )
        self._by_source_file = defaultdict(list)
        # The source knows only the public pages, and a partial build only its own.
        source_files = {page.path: page.source_file for page in own.pages.values()}
        source_files |= knowledge.source_files
        for path, source_file in sorted(source_files.items()):
            self._by_source_file[source_file].append(own_address(path))
        recorded = [move for source in (*others, own) for move in self._moves_of(source)]
        wildcards = [pin for pin in pins.moves if pin.moved.endswith("*")]
        pinned = self._pinned_moves(pins)
        redirects = Redirects(addresses, recorded, pinned, wildcards, contents.checks)
        self.follow: Callable[[str], Destination] = Memo(redirects.follow).__getitem__
        """Where an address is now."""

    def _moves_of(self, source: Source) -> Iterator[Move]:
        for old, new, reason in source.moves:
            here, there = self.from_source(old, source), self.from_source(new, source)
            # Another source's memory of our own pages is older than ours.
            if here and there and (source is self.own or not is_own(here)):
                yield Move(here, there, reason)

    def _pinned_moves(self, pins: Pins) -> Iterator[tuple[Move, MovePin]]:
        for pin in pins.moves:
            if not pin.moved.endswith("*"):
                for old in self.of_pin(pin.moved):
                    for new in self.of_pin(pin.url)[:1]:
                        yield Move(old, new, pin.reason), pin

    def from_source(self, url: str, source: Source, imported: bool = False) -> str | None:
        """A stored address as this site would store it; None if it cannot be reached from here."""
        if is_own(url) and imported:
            address = self.addresses.of_pin(url)
        elif is_own(url) and source.name == self.own.name:
            address = url
        else:
            full = public_url(url, source)
            address = self.addresses.localise(full) if full else None
        return self.nested(address) if address else None

    def nested(self, address: str) -> str:
        """The address itself, or its full URL if it belongs to another site inside ours."""
        if self._other_sites and is_own(address) and (full := public_url(address, self.own)):
            site = self._site_of(full)
            if site and len(site[0].site_url) > len(self.own.site_url):
                return full
        return address

    def of_pin(self, url: str) -> list[str]:
        """The addresses of a pin's `url`. One source file may be published in several languages."""
        is_full = is_mail(url) or "://" in url.partition("#")[0]
        return self._of_url(url) if is_full else self._of_path(url)

    def url_for_pin(self, address: str) -> str:
        """An address as a new pin spells it: by its source, which outlasts a change of URLs."""
        page, sign, fragment = address.partition("#")
        record = self.own.pages.get(split_own(page).path) if is_own(page) else None
        source = record.source_file if record else ""
        # A source cannot name one of its several pages, or an address with a query.
        if source and _SIGNS_OF_A_URL.isdisjoint(source) and self._of_path(source) == [page]:
            return source + sign + fragment
        return self.addresses.shown(address)

    def _of_path(self, url: str) -> list[str]:
        file, sign, fragment = url.partition("#")
        file = file.removeprefix("./").removeprefix("/")
        # Authors also name it from the project's root, with `docs/` or `content/` before it.
        for name in filter(None, (file, file.partition("/")[2])):
            if pages := self._by_source_file.get(name):
                return [page + sign + fragment for page in pages]
        stem, suffix = posixpath.splitext(file)
        if suffix in (".md", ".rst") and not self.addresses.find_file(file):
            folder, name = posixpath.split(stem)
            url = (f"{folder}/" if name in ("index", "README") else stem) + sign + fragment
        return self._of_url(url)

    def _of_url(self, url: str) -> list[str]:
        address = self.addresses.of_pin(url)
        return [self.nested(address)] if address else []

    def record(self, address: str) -> PageRecord | None:
        """The page at an address, if one of the sites has it."""
        if is_own(address):
            return self.own.record(split_own(address).path)
        site = self._site_of(address)
        return site[0].record(site[1]) if site else None

    def in_language(self, addresses: list[str], code: str) -> list[str]:
        """The addresses without our pages in other languages, if one page is in this language."""
        if len(addresses) == 1:
            return addresses
        records = {a: self.record(a) for a in addresses if is_own(a)}
        languages = {a: record.language for a, record in records.items() if record}
        if code not in languages.values():
            return addresses
        return [address for address in addresses if (languages.get(address) or code) == code]

    def _site_of(self, url: str) -> tuple[Source, str] | None:
        """The other site that a URL lies in, and the file that it means there."""
        for source in self._other_sites:
            if found := path_under(url, source.site_url):
                return source, _file_in(source, found.path)
        return None

    def state(self, address: str) -> State:
        """Whether an address may get new links."""
        if address not in self._states:
            self._states[address] = self._state(address)
        return self._states[address]

    def state_for_new_link(self, address: str, on_purpose: bool = True) -> State:
        """As `state`, and a fragment of one of our pages must exist too.

        A pin or an import names its address `on_purpose`, and may lead to a page that is withheld.
        """
        state = self.state(address)
        state = State.LIVE if on_purpose and state is State.WITHHELD else state
        return State.NO_FRAGMENT if state is State.LIVE and self.lacks_fragment(address) else state

    def lacks_fragment(self, address: str) -> bool:
        """Whether an address leads to one of our pages, and to no place on it."""
        fragment = address.partition("#")[2].partition(":~:")[0]  # the rest is a text to highlight
        # Every browser knows `#top`, and `#/` and `#!` are for a script to read.
        if (
            not is_own(address)
            or fragment.lower() in ("", "top")
            or fragment.startswith(("/", "!"))
        ):
            return False
        # Only of a page whose prose was read do we know that it is HTML, and ours.
        record = self.own.pages.get(path := split_own(address).path)
        return bool(record and record.language) and self._lacks_id((path, fragment))

    def _state(self, address: str) -> State:
        if is_own(address) and not self.addresses.find_file(split_own(address).path):
            return State.MISSING
        if record := self.record(address):
            return State.LIVE if record.linkable else State.WITHHELD
        if is_own(address):
            return State.LIVE
        # A source lists its pages, and says nothing about its other files.
        suffix = posixpath.splitext(url_parts(address).path)[1].lower()
        if suffix in ("", *PAGE_SUFFIXES) and self._site_of(address):
            return State.MISSING
        check = self._checks.get(address.partition("#")[0])
        return State.DEAD if check and check.health == Health.DEAD else State.LIVE


def _file_in(source: Source, path: str) -> str:
    return find_page(path, lambda file: file if source.record(file) else None)
