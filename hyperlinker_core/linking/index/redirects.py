"""Follows an address that has moved to where it is now."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple
from urllib.parse import unquote

from hyperlinker_core.linking.addresses import (
    SiteAddresses,
    has_scheme,
    is_own,
    page_key,
    path_under,
    tail_of,
    url_key,
    url_parts,
)
from hyperlinker_core.linking.pins.model import MovePin
from hyperlinker_core.records import Check, Health, Move

MAX_HOPS = 50


class Destination(NamedTuple):
    """Where an address is now."""

    address: str
    reason: str = ""
    """Why we think that it has moved; empty if it has not."""
    loops: bool = False
    pins: tuple[int, ...] = ()
    """The numbers of the `moved` pins on the way."""


class _Step(NamedTuple):
    new: str
    reason: str
    pin: MovePin | None = None


class _Wildcard(NamedTuple):
    """A `moved` pin that ends in `*`, with the prefix that it leads to."""

    new: str
    pin: MovePin


class Redirects:
    """All known moves. A pin beats a harvested move, which beats a redirect that `check` saw."""

    def __init__(
        self,
        addresses: SiteAddresses,
        recorded: Iterable[Move],
        pinned: Iterable[tuple[Move, MovePin]],
        wildcards: Iterable[MovePin],
        checks: Mapping[str, Check],
    ) -> None:
        """Of two moves from one address, the later wins."""
        self._addresses, self._checks = addresses, checks
        self._exact = {url_key(move.old): _Step(move.new, move.reason) for move in recorded}
        self._exact |= {
            url_key(move.old): _Step(move.new, move.reason, pin) for move, pin in pinned
        }
        self._wildcards: defaultdict[str, list[_Wildcard]] = defaultdict(list)
        """By the old prefix without its scheme, the later pin first."""
        for pin in sorted(wildcards, key=lambda pin: -pin.number):
            old = _without_scheme(self._prefix(pin.moved))
            self._wildcards[old].append(_Wildcard(self._prefix(pin.url), pin))
        self._prefix_lengths = sorted(set(map(len, self._wildcards)), reverse=True)

    def follow(self, address: str) -> Destination:
        """The end of a chain of moves. In a loop, the address stays as it is."""
        if not (self._exact or self._wildcards or self._checks):
            return Destination(address)
        current, seen = address, {url_key(address)}
        reasons: list[str] = []
        pins: tuple[int, ...] = ()
        while (step := self._step(current)) and step.new != current:
            pins += (step.pin.number,) if step.pin else ()
            respelled = url_key(step.new) == url_key(current)  # as from http to https
            if len(reasons) == MAX_HOPS or (url_key(step.new) in seen and not respelled):
                return Destination(address, loops=True, pins=pins)
            current = step.new
            seen.add(url_key(current))
            reasons.append(step.reason)
        return Destination(current, "; ".join(dict.fromkeys(reasons)), pins=pins)

    def _step(self, address: str) -> _Step | None:
        page, sign, fragment = address.partition("#")
        if self._exact and fragment and (move := self._exact.get(url_key(address))):
            return move
        move = self._whole_page(page)
        if move and "#" not in move.new:
            return move._replace(new=move.new + sign + fragment)
        return move

    def _whole_page(self, page: str) -> _Step | None:
        exact = self._exact.get(page_key(page)) if self._exact else None
        path, sign, query = page.partition("?")
        if not exact and query and is_own(page) and (move := self._exact.get(page_key(path))):
            exact = move._replace(new=move.new if "?" in move.new else move.new + sign + query)
        if exact and exact.pin:
            return exact
        if moved := self._by_wildcard(page) or exact:
            return moved
        check = self._checks.get(page)
        if check and check.health == Health.MOVED:
            new = self._addresses.localise(check.moved_to)
            return _Step(new, "it redirects there for good") if new else None
        return None

    def _by_wildcard(self, page: str) -> _Step | None:
        spelled = _without_scheme(self._addresses.shown(page)) if self._wildcards else ""
        for old_prefix, (new, pin) in self._wildcards_over(spelled):
            new_prefix = _without_scheme(new)
            # With a move from `/docs/*` to `/docs/v1/*`, `/docs/v1/a` has already arrived.
            if len(new_prefix) > len(old_prefix) and spelled.startswith(new_prefix):
                continue
            rest = spelled[len(old_prefix) :]
            if not is_own(page):  # as it was written, since decoding can lose a `%2F`
                rest = _tail_as_written(page, rest)
            moved = new + rest if pin.url.endswith("*") else new
            if address := self._addresses.of_pin(moved):
                return _Step(address, pin.reason, pin)
        return None

    def _wildcards_over(self, spelled: str) -> Iterator[tuple[str, _Wildcard]]:
        """The pins whose old prefix an address has, longest first. `/a` counts as `/a/` too."""
        with_slash = f"{spelled}/"
        for length in self._prefix_lengths:
            if length <= len(with_slash):
                for wildcard in self._wildcards.get(prefix := with_slash[:length], ()):
                    yield prefix, wildcard

    def _prefix(self, url: str) -> str:
        """A pin's prefix, from the site's root if it lies in the site."""
        url, site_url = url.removesuffix("*"), self._addresses.site_url
        if site_url and (inside := path_under(url, site_url)):
            return f"/{''.join(inside)}"
        return url if has_scheme(url) else unquote(f"/{url.lstrip('/')}")


def _without_scheme(url: str) -> str:
    host, path, query, fragment = url_parts(url)
    path = unquote(path) if host else path  # our own are decoded already
    return host + path + tail_of(query, fragment)


def _tail_as_written(url: str, decoded: str) -> str:
    """The end of a URL that reads as `decoded` once its path is decoded."""
    query = url_parts(url)[2]
    for start in range(len(url) - len(decoded), -1, -1):
        path, sign, _ = url[start:].partition("?")
        if url[start:] == decoded or unquote(path) + sign + query == decoded:
            return url[start:]
    return decoded
