"""Which of the author's links are stale, and where they should lead."""

from collections.abc import Callable, Iterator
from typing import NamedTuple
from urllib.parse import unquote

from hyperlinker_core.linking.addresses import is_mail, is_own, page_key, split_own
from hyperlinker_core.linking.harvest.link_texts import clean
from hyperlinker_core.linking.index.address_book import State
from hyperlinker_core.linking.mentions.finder import Occurrence
from hyperlinker_core.linking.pages.document import Document, notice_about
from hyperlinker_core.linking.pins.reader import TextPin
from hyperlinker_core.linking.plan.choose import Chooser, by_span
from hyperlinker_core.linking.trust.decisions import Action, Decision, Option
from hyperlinker_core.linking.trust.evidence import Evidence
from hyperlinker_core.markup import Anchor
from hyperlinker_core.names.matches import SURNAME_ONLY
from hyperlinker_core.report.model import Notice


class Revision(NamedTuple):
    """A stale link. The decision is to link its new address, or to ask which that is."""

    anchor: Anchor
    old: str
    decision: Decision


class Updater:
    """Applies the three rules of docs/updating.md."""

    def __init__(
        self,
        evidence: Evidence,
        ids_of: Callable[[str], set[str] | None],
        warnings: list[Notice],
        *,
        harvests: bool,
    ) -> None:
        """`ids_of` gives the fragments of a file of the site, if it is a page that we may read."""
        self._evidence, self._places, self._ids_of = evidence, evidence.places, ids_of
        self._warnings, self._harvests = warnings, harvests

    def revise(
        self,
        document: Document,
        links: list[tuple[Anchor, str]],
        occurrences: list[Occurrence],
        chooser: Chooser,
    ) -> Iterator[Revision]:
        """The stale ones among a page's links and their addresses."""
        named = {
            (rivals[0].match.start, " ".join(rivals[0].text.split())): rivals
            for rivals in by_span(each for each in occurrences if not each.free)
        }
        for anchor, old in links:
            written = document.prose.text[anchor.start : anchor.end]
            text = clean(written)
            start = anchor.start + max(written.find(text.partition(" ")[0]), 0)
            rivals = named.get((start, text), [])
            if self._is_unplaced(anchor, old):
                continue
            if decision := self._decide(document, old, rivals, chooser):
                yield Revision(anchor, old, self._with_fragment(decision, document, old))

    def _is_unplaced(self, anchor: Anchor, old: str) -> bool:
        """Without a `site_url`, `/lab/a.html` may be our `a.html`, served under `/lab/`."""
        places = self._places
        if places.own.site_url or not (anchor.href.startswith("/") and is_own(old)):
            return False
        if places.state(old) is not State.MISSING or places.follow(old).reason:
            return False
        below = places.addresses.of_pin(old[1:].partition("/")[2])
        return below is not None and places.state(below) is State.LIVE

    def _decide(
        self, document: Document, old: str, rivals: list[Occurrence], chooser: Chooser
    ) -> Decision | None:
        journey = self._places.follow(old)
        if journey.loops:
            self._warn("move-loop", document, old, "moves in a circle; remove one of the moves")
            return None
        state = self._places.state(journey.address)
        by_text = self._by_text(journey.address, state, rivals, chooser) if rivals else None
        if by_text:
            return by_text
        if journey.reason and state is State.LIVE:
            return Decision(Action.LINK, journey.reason, (Option(journey.address, journey.reason),))
        if journey.reason:
            new = self._places.addresses.shown(journey.address)
            self._warn("broken-link", document, old, f"has moved to `{new}`, which {state.value}")
        elif state is State.MISSING:
            self._warn("broken-link", document, old, "does not exist; mend it, or pin its move")
        return None

    def _by_text(
        self, address: str, state: State, rivals: list[Occurrence], chooser: Chooser
    ) -> Decision | None:
        """Rules 2 and 3: the link's text names something that lives elsewhere."""
        occurrence, decision = chooser.choose(rivals)
        known = self._evidence.targets(occurrence.entry)
        if state is State.MISSING and decision.action in (Action.SUGGEST, Action.DROP):
            # `Setup` is too plain to link on sight, but a broken link to it means that page.
            pages = [t for t in known if t.bears_name and t.state is State.LIVE]
            options = tuple(Option(target.address, target.evidence) for target in pages)
            action = Action.ASK if options[1:] else Action.LINK
            decision = Decision(action, "the page's title", options) if options else decision
        if decision.action not in (Action.LINK, Action.ASK):
            return None
        if page_key(address) in (page_key(option.address) for option in decision.options):
            return None
        if state is State.MISSING:
            return decision._replace(reason=f"the old page does not exist; {decision.reason}")
        if occurrence.match.distance & SURNAME_ONLY:
            return None  # too little to overrule a link that works
        if isinstance(decision.pin, TextPin) and decision.pin.update:
            return decision._replace(reason=f"{decision.reason}, with `update: true`")
        # An e-mail address is not an old spelling of a web page, nor the other way round.
        if any(is_mail(option.address) != is_mail(address) for option in decision.options):
            return None
        if not self._harvests and page_key(address) not in (page_key(t.address) for t in known):
            return decision._replace(reason=f"the database knows it elsewhere; {decision.reason}")
        return None

    def _with_fragment(self, decision: Decision, document: Document, old: str) -> Decision:
        """Keep the old fragment where it still applies."""
        fragment = old.partition("#")[2]
        if decision.action is not Action.LINK or not fragment:
            return decision
        address, evidence = decision.options[0]
        page, _, new_fragment = address.partition("#")
        if new_fragment and new_fragment != fragment:
            return decision
        ids = self._ids_of(split_own(page)[0]) if is_own(page) else None
        if ids is not None and ids.isdisjoint((fragment, unquote(fragment))):
            shown = self._places.addresses.shown(page)
            self._warn("missing-fragment", document, old, f"lost `#{fragment}`: `{shown}` has none")
            address = page
        else:
            address = f"{page}#{fragment}"
        return decision._replace(options=(Option(address, evidence),))

    def _warn(self, kind: str, document: Document, old: str, problem: str) -> None:
        shown = self._places.addresses.shown(old)
        self._warnings.append(notice_about(document.page, kind, f"`{shown}` {problem}"))
