"""The addresses that an entry may mean, each with its evidence."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from hyperlinker_core.linking.addresses import is_own, page_key, url_key
from hyperlinker_core.linking.index.address_book import AddressBook, State
from hyperlinker_core.linking.index.dictionary import Claim
from hyperlinker_core.linking.index.settled import not_overruled, pinning_sites
from hyperlinker_core.names.parsing import Kind
from hyperlinker_core.names.spelling import fold
from hyperlinker_core.records import Origin
from hyperlinker_core.report.wording import counted

_NAMING = {
    Origin.TITLE: "the page's title",
    Origin.ALIAS: "one of the page's aliases",
    Origin.GLOSSARY: "a term of the glossary",
    Origin.IMPORT: "in an imported list",
}
DECLARED = (Origin.ALIAS, Origin.GLOSSARY, Origin.IMPORT)

_LANGUAGE = r"(?:en|cs|cz|sk|pl|sr|hr|de|fr|es|it|nl|pt|ru|uk|ja|zh)(?:[-_][a-z]{2})?"
# The parts of a URL that choose how a page is shown, not which page it is.
_EDITION = re.compile(
    rf"^(?:{_LANGUAGE}|m)\.(?=[^/.]+\.)|(?<=\w)/(?:{_LANGUAGE}|latest|stable)(?=[/?]|$)"
    r"|[?&](?:lang|hl|locale|originalsubdomain|ref|usp)=[^&]*"
)
# These codes also stand for human resources, IT, computer science and the like.
_DEPARTMENT = re.compile(r"(?:^|(?<=/))(?:cs|es|hr|it|pl|pt|sr|uk)(?=[./?]|$)")


@dataclass(slots=True, eq=False)
class Target:
    """An address that an entry may mean, in its commonest spelling, with the claims for it."""

    address: str
    claims: list[Claim]
    origins: frozenset[Origin]
    linking_pages: list[str]
    state: State
    is_declared: bool
    """Someone wrote this name down in order to have it linked."""

    @property
    def links(self) -> int:
        """How many pages link it with this text."""
        return len(self.linking_pages)

    @property
    def bears_name(self) -> bool:
        """The page itself, or a list, says that this is its name."""
        return not self.origins.isdisjoint(_NAMING)

    @property
    def is_weak(self) -> bool:
        """It is known only from e-mail, `nofollow` or `sponsored` links."""
        return self.origins == {Origin.WEAK_LINK}

    @property
    def evidence(self) -> str:
        """What speaks for it, for the report."""
        if Origin.IMPORT in self.origins and (sites := pinning_sites(self.claims)):
            return f"pinned on {', '.join(sites)}"
        reasons = [reason for origin, reason in _NAMING.items() if origin in self.origins]
        if pages := self.linking_pages:
            named = ", ".join(pages[:2]) + (", …" if pages[2:] else "")
            reasons.append(f"linked on {counted(len(pages), 'page')} ({named})")
        return "; ".join(reasons)


def gather_targets(claims: Iterable[Claim], address_book: AddressBook) -> list[Target]:
    """Group an entry's claims by the address that they lead to now, the likeliest target first."""
    located = []
    for claim in claims:
        imported = not claim.page.path
        if stored := address_book.from_source(claim.link.url, claim.source, imported):
            located.append((address_book.follow(stored).address, claim))
    by_page: defaultdict[str, list[tuple[str, Claim]]] = defaultdict(list)
    for address, claim in not_overruled(located, address_book):
        by_page[_subject_key(address)].append((address, claim))
    targets = [
        _target(group, address_book)
        for editions in by_page.values()
        for page in _split_by_department(editions)
        for group in _split_by_fragment(page)
    ]
    return sorted(_with_mended_links(targets), key=_likeliest_first)


def _with_mended_links(targets: list[Target]) -> list[Target]:
    """Count a broken link as a link to the entry's one live page.

    Update mode repoints it there, and the next run must then decide as this one does.
    """
    live = [target for target in targets if target.state is State.LIVE]
    heirs = [t for t in live if t.bears_name and is_own(t.address)] or live
    if len(heirs) == 1:
        for broken in (target for target in targets if target.state is State.MISSING):
            heirs[0].linking_pages = sorted({*heirs[0].linking_pages, *broken.linking_pages})
            heirs[0].claims += (c for c in broken.claims if c.link.origin not in _NAMING)
    return targets


def _subject_key(address: str) -> str:
    """A key that is equal for editions of one page, such as `/en/latest/x` and `/de/stable/x`."""
    key = page_key(address)
    return key if is_own(address) else _EDITION.sub("", fold(key).replace("–", "-"))


def _split_by_department(editions: list[tuple[str, Claim]]) -> list[list[tuple[str, Claim]]]:
    """`/hr/novak` and `/it/novak` are two pages, unless an edition such as `/en/novak` exists."""
    if len(editions) == 1:
        return [editions]
    by_department = defaultdict(list)
    for address, claim in editions:
        found = _DEPARTMENT.search(page_key(address))
        if not found or "wikipedia.org" in address:
            return [editions]
        by_department[found[0]].append((address, claim))
    return list(by_department.values())


def _split_by_fragment(page: list[tuple[str, Claim]]) -> list[list[tuple[str, Claim]]]:
    """Links to one page are one target, but for `staff#ada` and `staff#bob`, or `app#/route`.

    Two entries of a glossary, such as `Node (cluster)` and `Node (graph)`, are two targets too.
    """
    senses = {url_key(address) for address, claim in page if claim.link.origin is Origin.GLOSSARY}
    is_list = all("#" in address and claim.name.kind == Kind.PERSON for address, claim in page)
    is_app = any("#/" in address or "#!" in address for address, _ in page)
    if not (is_list or is_app or len(senses) > 1):
        return [page]
    by_fragment = defaultdict(list)
    for address, claim in page:
        by_fragment[url_key(address)].append((address, claim))
    return list(by_fragment.values())


def _target(group: list[tuple[str, Claim]], address_book: AddressBook) -> Target:
    bearers = [address for address, claim in group if claim.link.origin in _NAMING]
    spellings = Counter(bearers or [address for address, _ in group])
    whole = [each for each in spellings if not address_book.lacks_fragment(each)] or spellings
    address = min(whole, key=lambda a: (-spellings[a], "#" in a, a[:5] != "https", len(a), a))
    claims = [claim for _, claim in group]
    linking = {
        claim.page.path if claim.source.name == address_book.own.name else _foreign_page(claim)
        for claim in claims
        if claim.link.origin not in _NAMING
    }
    origins = frozenset(claim.link.origin for claim in claims)
    is_declared = not origins.isdisjoint(DECLARED) or any(claim.link.kind for claim in claims)
    state = address_book.state_for_new_link(address, on_purpose=Origin.IMPORT in origins)
    return Target(address, claims, origins, sorted(linking), state, is_declared)


def _foreign_page(claim: Claim) -> str:
    path = claim.page.path
    return path if "://" in path else f"{claim.source.name}: {path}"


def _likeliest_first(target: Target) -> tuple[bool, bool, bool, int, str]:
    own_name = target.bears_name and is_own(target.address)
    return not own_name, target.is_weak, not target.bears_name, -target.links, target.address
