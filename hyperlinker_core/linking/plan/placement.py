"""Picks the mentions that get a link, where a page could have several to one target."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from hyperlinker_core.linking.addresses import is_own, page_key, url_key
from hyperlinker_core.linking.index.glossaries import Glossaries
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.plan.deciders import Decider
from hyperlinker_core.linking.plan.model import Verdict
from hyperlinker_core.linking.trust.decisions import Action
from hyperlinker_core.settings import Settings

_REPEAT = "its target is linked already, within what `once_per` names"
_OWN_PAGE = "a page is not linked to itself"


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
    placed = []
    # A mention in a closed `details` or the like gets the link only if none in sight takes it.
    for verdict in sorted(verdicts, key=lambda v: (not prose.is_in_sight(v.start), v.start)):
        start, _, _, decision, thing = verdict
        if decision.action not in (Action.SILENCE, Action.DROP):
            keys = [glossaries.target_key(option.address, thing) for option in decision.options]
            objection = _objection(verdict, document, glossaries, settings)
            if not objection and len(keys) == 1 and scopes.has(start, keys[0]):
                objection = _REPEAT
            if objection:
                # A pin to another page would still link a mention of this page's own name.
                is_final = objection != _OWN_PAGE
                is_repeat = objection == _REPEAT and decision.action is Action.LINK
                decision = decision.demoted(Action.DROP, objection)
                decision = decision._replace(is_final=is_final, is_repeat=is_repeat)
            elif decision.action is Action.LINK:
                if decider.holds_back(thing, decision.options[0].address):
                    reason = f"{decision.reason}; held back until the lock has it"
                    decision = decision._replace(reason=reason, is_held=True)
                else:
                    scopes.note(start, keys[0])
        placed.append(verdict._replace(decision=decision))
    return sorted(placed, key=lambda verdict: verdict.start)


def _objection(
    verdict: Verdict, document: Document, glossaries: Glossaries, settings: Settings
) -> str:
    """Why a mention gets no link, whatever other links the page has."""
    addresses, here = [option.address for option in verdict.decision.options], document.key
    for address in addresses:
        if page_key(address) == here and not glossaries.may_link_within(
            document, verdict.start, address, verdict.thing
        ):
            return _OWN_PAGE
    if glossaries.is_in_term(document, verdict.start):
        return "it is a part of a glossary's term"
    if not settings.external and not any(map(is_own, addresses)):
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
