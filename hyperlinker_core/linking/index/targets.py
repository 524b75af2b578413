"""The addresses that an entry may mean, each with its evidence."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from urllib.parse import unquote

from hyperlinker_core.linking.addresses import is_own, page_key, url_key
from hyperlinker_core.linking.index.address_book import AddressBook, State
from hyperlinker_core.linking.index.dictionary import Claim
from hyperlinker_core.linking.index.settled import not_overruled, pinning_sites
from hyperlinker_core.linking.vocabulary.commonness import share_of_manuals
from hyperlinker_core.names.languages.frequencies import frequency_in
from hyperlinker_core.names.parsing import Kind
from hyperlinker_core.names.spelling import fold
from hyperlinker_core.records import GUESSED_ORIGINS, Origin
from hyperlinker_core.report.wording import counted

_NAMING = {
    Origin.TITLE: "the page's title",
    Origin.ALIAS: "one of the page's aliases",
    Origin.GLOSSARY: "a term of the glossary",
    Origin.IMPORT: "in an imported list",
}
_GUESSES = {
    Origin.LABEL: "the page's other title",
    Origin.SHORT_TITLE: "the page's title, without its ending",
    Origin.FILE_NAME: "the name of the page's file",
    Origin.TOPIC: "a part of the page's title",
    Origin.SECTION: "a heading there",
    Origin.BARE_HEADING: "a heading there",
    Origin.TERM: "a term that is defined there",
    Origin.DEFINITION: "explained there",
    Origin.SPELT_OUT: "spelt out there",
    Origin.FIRST_USE: "spelt out there",
    Origin.POINTER: "the page of this name",
}
_LINKS = (Origin.LINK, Origin.WEAK_LINK)

# A word of this frequency, such as `view`, has an everyday sense beside the one that a glossary
# gives it. `lease` has less. So has `patch`, but a quarter of all manuals use that in some sense.
_EVERYDAY = 4.5
_MANY_MANUALS = 25

_WORD = re.compile(r"[^\W\d_]{3,}")
_LANGUAGE = r"(?:en|cs|cz|sk|pl|sr|hr|de|fr|es|it|nl|pt|ru|uk|ja|zh)(?:[-_][a-z]{2})?"
# The parts of a URL that choose how a page is shown, not which page it is.
_EDITION = re.compile(
    rf"^(?:{_LANGUAGE}|m)\.(?=[^/.]+\.)|(?<=\w)/(?:{_LANGUAGE}|latest|stable)(?=[/?]|$)"
    r"|[?&](?:lang|hl|locale|originalsubdomain|ref|usp)=[^&]*"
)
# These codes also stand for human resources, IT, computer science and the like.
_DEPARTMENT = re.compile(r"(?:^|(?<=/))(?:cs|es|hr|it|pl|pt|sr|uk)(?=[./?]|$)")


@dataclass(eq=False)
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
    def is_guessed(self) -> bool:
        """It is known only from the site's vocabulary."""
        return self.origins <= GUESSED_ORIGINS

    @property
    def is_weak(self) -> bool:
        """It is known only from e-mail, `nofollow` or `sponsored` links."""
        return self.origins == {Origin.WEAK_LINK}

    @cached_property
    def evidence(self) -> str:
        """What speaks for it, for the report."""
        if Origin.IMPORT in self.origins and (sites := pinning_sites(self.claims)):
            return f"pinned on {', '.join(sites)}"
        reasons = [reason for origin, reason in _NAMING.items() if origin in self.origins]
        guesses = (reason for origin, reason in _GUESSES.items() if origin in self.origins)
        reasons = reasons or [*islice(guesses, 1)]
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
    """Count a broken link as a link to the entry's one live page, which its author meant."""
    live = [t for t in targets if t.state is State.LIVE and not t.is_guessed]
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
    linked = [address for address, claim in group if claim.link.origin in _LINKS]
    claims = [claim for _, claim in group]
    origins = frozenset(claim.link.origin for claim in claims)
    if spellings := Counter(bearers or linked):
        whole = [each for each in spellings if not address_book.lacks_fragment(each)] or spellings
        address = min(whole, key=lambda a: (-spellings[a], "#" in a, a[:5] != "https", len(a), a))
        state = address_book.state_for_new_link(address, on_purpose=Origin.IMPORT in origins)
        is_lone = not bearers and spellings[address] == 1 and claims[0].name.kind != Kind.PERSON
        if is_lone and _cites_a_part(claims[0].link.text, address):
            address = address.partition("#")[0]
    else:
        # Of guesses, the page as a whole comes first, and then its first section, which is there.
        address = min((address for address, _ in group), key=lambda address: "#" in address)
        state = address_book.state(address)
    linking = {
        claim.page.path if claim.source.name == address_book.own.name else _foreign_page(claim)
        for claim in claims
        if claim.link.origin in _LINKS
    }
    is_declared = any(_is_declared(claim, address_book) for claim in claims)
    return Target(address, claims, origins, sorted(linking), state, is_declared)


def _cites_a_part(text: str, address: str) -> bool:
    """`G-Code commands` names our `g-codes.html`, though one sentence was about its `#probe`."""
    page, _, fragment = address.partition("#")
    if not (fragment and is_own(address)):
        return False
    words, in_page, in_fragment = (
        {word[:4] for word in _WORD.findall(fold(unquote(each)))} for each in (text, page, fragment)
    )
    return bool(words) and words.isdisjoint(in_fragment) and 2 * len(words & in_page) >= len(words)


def _is_declared(claim: Claim, book: AddressBook) -> bool:
    """Whether a name was written down to be linked, and needs no score.

    Whoever marks a glossary or imports an inventory does not go through its words one by one.
    """
    link, language = claim.link, claim.page.language or "en"
    if link.origin is Origin.GLOSSARY and claim.page.path not in book.scoped_glossaries:
        is_word = " " not in link.text and not link.text.isupper()
        is_shop_talk = share_of_manuals([link.text]) >= _MANY_MANUALS
        return not (is_word and frequency_in(link.text, language) + is_shop_talk / 2 >= _EVERYDAY)
    if link.origin is Origin.IMPORT and claim.source.name.endswith(".inv"):
        return any(frequency_in(word, language) < _EVERYDAY - 1 for word in link.text.split())
    return bool(link.kind) or link.origin in (Origin.ALIAS, Origin.GLOSSARY, Origin.IMPORT)


def _foreign_page(claim: Claim) -> str:
    path = claim.page.path
    return path if "://" in path else f"{claim.source.name}: {path}"


def _likeliest_first(target: Target) -> tuple[bool, bool, bool, bool, int, str]:
    own_name = target.bears_name and is_own(target.address)
    return (
        not own_name,
        target.is_guessed,
        target.is_weak,
        not target.bears_name,
        -target.links,
        target.address,
    )
