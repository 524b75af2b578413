"""What another site has settled about a name takes the place of all else that it says about it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from hyperlinker_core.linking.addresses import url_key
from hyperlinker_core.linking.harvest.shared_pins import PINS_PAGE
from hyperlinker_core.linking.index.address_book import AddressBook, State
from hyperlinker_core.linking.index.dictionary import Claim, Entry
from hyperlinker_core.records import Origin

Located = tuple[str, Claim]
"""A claim, after the address that it leads to now."""


def not_overruled(located: Sequence[Located], book: AddressBook) -> list[Located]:
    """An entry's claims, without those that their own site has decided against."""
    by_site = defaultdict(list)
    for address, claim in located:
        if claim.source.name != book.own.name and claim.page.path:
            by_site[claim.source.name].append((address, claim))
    overruled = {id(claim) for claims in by_site.values() for claim in _overruled(claims, book)}
    return [(address, claim) for address, claim in located if id(claim) not in overruled]


def is_passed_over(person: Entry, short_forms: Sequence[Entry]) -> bool:
    """Whether only those sites know Jiří Novák whose pins say whom `J. Novák` means."""
    if not short_forms or person.pins:
        return False
    claims = (claim for entry in short_forms for claim in entry.claims)
    sites = {claim.source.name for claim in claims if claim.page.path == PINS_PAGE}
    return all(claim.source.name in sites for claim in person.claims)


def pinning_sites(claims: Iterable[Claim]) -> list[str]:
    """The other sites whose pins are among some claims."""
    sources = (claim.source for claim in claims if claim.page.path == PINS_PAGE)
    return sorted({source.site_url or source.name for source in sources})


def _overruled(claims: Sequence[Located], book: AddressBook) -> Iterator[Claim]:
    """Of one site's claims, a pin comes first, and then a glossary's term or an alias."""
    pins = [(address, claim) for address, claim in claims if claim.page.path == PINS_PAGE]
    # The page may have been hidden since, by a site that knows nothing of this pin.
    yield from (claim for address, claim in pins if book.state(address) is State.WITHHELD)
    declared = (Origin.GLOSSARY, Origin.ALIAS)
    if settled := pins or [each for each in claims if each[1].link.origin in declared]:
        addresses = {url_key(address) for address, _ in settled}
        # `doc. Jan Novák` may be someone else than the `Jan Novák` who was settled.
        titles = {frozenset[str](), *(_titles(claim) for _, claim in settled)}
        for address, claim in claims:
            if url_key(address) not in addresses and _titles(claim) in titles:
                yield claim


def _titles(claim: Claim) -> frozenset[str]:
    return claim.name.person.titles if claim.name.person else frozenset()
