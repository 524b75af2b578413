"""Gives each mention of a name its verdict.

A site says `Linux` a thousand times, in a few ways. So a ruling is made once, and holds for every
mention that reads alike on a page with the same `_page_facts`, if the words round it have the same
`Kinship` with its targets.
"""

from collections.abc import Hashable, Iterator

from hyperlinker_core.linking.mentions.mention import READING, Mention, PageMentions, may_revive
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.plan.answered import is_for_model
from hyperlinker_core.linking.plan.choose import Choice, Chooser, by_span
from hyperlinker_core.linking.plan.deciders import Decider
from hyperlinker_core.linking.plan.model import Ruling, Verdict
from hyperlinker_core.linking.plan.pinned_reach import reach_of
from hyperlinker_core.linking.plan.things import base_form
from hyperlinker_core.linking.trust.decisions import Action
from hyperlinker_core.names.matches import SHORTENED, SURNAME_FIRST, UNSURE
from hyperlinker_core.plumbing.memo import Memo

# On a large site, few mentions read alike, and all their rulings would fill the memory.
_MAX_KNOWN = 20_000


class Rulings:
    """The rulings for one page. `with_dropped` also weighs the mentions that have no chance."""

    def __init__(
        self, document: Document, chooser: Chooser, decider: Decider, with_dropped: bool
    ) -> None:
        self._document, self._chooser, self._decider = document, chooser, decider
        self._with_dropped = with_dropped
        self._linked_here = decider.entries_linked_on(document.page.path)

    def verdicts(self, mentions: PageMentions) -> Iterator[tuple[Mention, Verdict]]:
        """One for each range of words that may get a link, now or through a pin."""
        known, free = self._decider.rulings, [each for each in mentions if each.free]
        if len(known) > _MAX_KNOWN:
            known.clear()
            self._decider.mentions.rescores.clear()
        entries = {each.entry for each in free}
        hopeless = {*filter(self._is_hopeless, entries)}
        facts, kinships = Memo(self._page_facts), self._chooser.kinships
        for rivals in by_span(free):
            if hopeless and all(
                m.entry in hopeless and not (m.titled or may_revive(m)) for m in rivals
            ):
                continue
            key: tuple[Hashable, ...] = ()
            for each in rivals:
                key += each[READING], facts[each.entry], kinships(each)
            try:
                ruling = known[key]
            except KeyError:
                ruling = known[key] = self._rule(rivals)
            if ruling:
                mention = rivals[ruling.chosen]
                yield mention, Verdict(mention.start, mention.end, *ruling[1:])

    def _is_hopeless(self, key: str) -> bool:
        """Whether an entry is dropped so surely that no author and no model is asked about it."""
        decider, entry = self._decider, self._decider.index.dictionary.entries[key]
        if self._with_dropped or entry.pins or decider.evidence.tally(entry).stands_out:
            return False
        decision = decider.entries.judge(entry, (), self._document.language)
        is_narrow = decider.keeps_narrow_drops and is_for_model(decision)
        return decision.action is Action.DROP and not is_narrow

    def _page_facts(self, key: str) -> Hashable:
        """All that the rules know of this page. A rule that reads more must add it here."""
        document, entry = self._document, self._decider.index.dictionary.entries[key]
        return (
            document.language,
            document.page.path if key in self._linked_here else "",
            self._chooser.standpoint(entry),
            tuple(self._decider.pins.on_page(entry, document.page)) if entry.pins else (),
            self._with_dropped,
        )

    def _rule(self, rivals: list[Mention]) -> Ruling | None:
        document, decider = self._document, self._decider
        likely = [m for m in rivals if self._with_dropped or decider.has_chance(m, document)]
        if likely:
            choice = self._chooser.choose(likely)
        else:
            # Where it stands out, such an entry may be in question, and a yes would link it here.
            entry = decider.entry_of(rivals[0])
            choice = Choice(rivals[0], entry, decider.entries.judge(entry, (), document.language))
            if not (decider.evidence.tally(entry).stands_out or is_for_model(choice.decision)):
                return None
        label = _label(choice)
        reach = reach_of(choice, label, likely or rivals, decider)
        is_asked = choice.decision.action is Action.SUGGEST and choice.decision.doubts_form
        if is_asked and choice.mention.distance >= SHORTENED and label not in reach.texts:
            # The pin that the question would offer could not link it.
            dropped = choice.decision.demoted(Action.DROP, "it is part of a longer name")
            choice = choice._replace(decision=dropped)
        chosen, thing = rivals.index(choice.mention), _thing(choice, label)
        if open_as := self._open_as(choice, label, thing):
            reach = reach._replace(open_as=open_as)
        return Ruling(chosen, label, choice.decision, thing, reach)

    def _open_as(self, choice: Choice, label: str, thing: str) -> str:
        """A model is asked about a doubtful form, such as a bare surname, apart from its name."""
        mention, entry, decision = choice
        if not is_for_model(decision):
            return ""
        if decision.action is Action.LINK:
            return thing
        named = self._chooser.standpoint(entry).names_in_full
        sure = self._decider.as_if_sure(mention, decision, self._document, named)
        return "" if sure.action is Action.DROP else label if sure.doubts_form else thing


def _thing(choice: Choice, label: str) -> str:
    """Titles may tell namesakes apart, and a doubt about a form is not settled by another form."""
    mention, entry, decision = choice
    has_namesake = mention.titled and len(entry.names) > 1 and decision.action is Action.ASK
    return label if decision.doubts_form or has_namesake else base_form(entry)


def _label(choice: Choice) -> str:
    """The text of the pin that would settle this mention and its inflections, and no more."""
    mention, entry, _ = choice
    shortened = mention.distance >= SHORTENED
    if not shortened and mention.titled:
        return mention.name.text
    if not shortened:
        return base_form(entry)
    # A pin in the guessed order, `Kestrel Bo`, would not find `Bo Kestrel`.
    is_turned = mention.distance & UNSURE and mention.distance & SURNAME_FIRST
    if mention.titled or not mention.base_form or (is_turned and "," not in mention.text):
        return " ".join(mention.text.split())
    # In capitals, a surname would read as an acronym.
    return mention.base_form.title() if mention.base_form.isupper() else mention.base_form
