"""Picks the mentions that get a link, where a page could have several to one target."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import NamedTuple

from hyperlinker_core.linking.addresses import is_own, page_key, url_key
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.plan.deciders import Decider
from hyperlinker_core.linking.plan.model import Verdict
from hyperlinker_core.linking.trust.decisions import Action, Decision

_REPEAT = "its target is linked already, within what `once_per` names"
_OWN_PAGE = "a page is not linked to itself"
_UNLINKED = (Action.SILENCE, Action.DROP)
_START = attrgetter("start")


class PageLink(NamedTuple):
    """A link that a page has, and where it stands in the text."""

    offset: int
    address: str
    text: str


def place_links(
    document: Document,
    verdicts: Iterable[Verdict],
    authors_links: Iterable[PageLink],
    decider: Decider,
) -> list[Verdict]:
    """The verdicts in reading order, with those dropped that the page has no room for."""
    glossaries, settings = decider.index.glossaries, decider.settings
    scopes, prose = _Scopes(document, settings.once_per), document.prose
    for offset, address, text in authors_links:
        for key in (url_key(address), page_key(address), glossaries.target_key(address, text)):
            scopes.note(offset, key)
    in_order = sorted(verdicts, key=_START)
    if prose.out_of_sight:
        # A mention in a closed `details` or the like gets the link only if none in sight takes it.
        in_order.sort(key=lambda verdict: not prose.is_in_sight(verdict.start))
    placed, here = [], document.key
    for verdict in in_order:
        start, end, label, decision, thing, reach = verdict
        if decision.action in _UNLINKED:
            placed.append(verdict)
            continue
        address, is_link = decision.options[0].address, decision.action is Action.LINK
        key = glossaries.target_key(address, thing)
        objection = _objection(verdict, document, here, decider)
        if not objection and len(decision.options) == 1 and scopes.has(start, key):
            objection = _REPEAT
        if objection:
            decision = Decision(
                Action.DROP,
                objection,
                decision.options,
                pin=decision.pin,
                is_repeat=is_link and objection == _REPEAT,
                # A pin to another page would still link a mention of this page's own name.
                is_final=objection != _OWN_PAGE,
            )
        elif is_link and decider.holds_back(thing, address):
            reason = f"{decision.reason}; held back until the lock has it"
            decision = decision._replace(reason=reason, is_held=True)
        elif is_link:
            scopes.note(start, key)
        is_same = decision is verdict.decision
        placed.append(verdict if is_same else Verdict(start, end, label, decision, thing, reach))
    return sorted(placed, key=_START)


def _objection(verdict: Verdict, document: Document, here: str, decider: Decider) -> str:
    """Why a mention gets no link, whatever other links the page has. `here` is the page's key."""
    glossaries, options = decider.index.glossaries, verdict.decision.options
    for each in options:
        if page_key(each.address) == here and not glossaries.may_link_within(
            document, verdict.start, each.address, verdict.thing
        ):
            return _OWN_PAGE
    if glossaries.is_in_term(document, verdict.start):
        return "it is a part of a glossary's term"
    if not decider.settings.external and not any(is_own(each.address) for each in options):
        return "its target is on another site, and `external` is false"
    return ""


class _Scopes:
    """The targets that each page, section or block has a link to."""

    def __init__(self, document: Document, once_per: str) -> None:
        prose = document.prose
        by_name: dict[str, Callable[[int], int]] = {
            "section": prose.section_at,
            "block": prose.block_at,
            "mention": lambda offset: offset,
        }
        self._scope_at = by_name.get(once_per, lambda _: 0)
        self._linked: set[tuple[int, str]] = set()

    def note(self, offset: int, key: str) -> None:
        self._linked.add((self._scope_at(offset), key))

    def has(self, offset: int, key: str) -> bool:
        return (self._scope_at(offset), key) in self._linked
