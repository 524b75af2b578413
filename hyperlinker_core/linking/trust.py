"""Whether a harvested text is a name worth linking. Every signal is in this file."""

from functools import cache

from hyperlinker_core.linking.aboutness import About, about
from hyperlinker_core.linking.addresses import is_own, page_key
from hyperlinker_core.linking.decisions import Action, Decision, Option
from hyperlinker_core.linking.dictionary import Dictionary, Entry
from hyperlinker_core.linking.occurrences import Occurrence
from hyperlinker_core.linking.places import Places, State
from hyperlinker_core.linking.targets import Target, gather_targets
from hyperlinker_core.linking.usage import Usage
from hyperlinker_core.names.languages import Language
from hyperlinker_core.names.matches import INITIAL_EXPANDED, SURNAME_ONLY
from hyperlinker_core.names.parsing import Name

MAX_CANDIDATES = 5


class Trust:
    def __init__(
        self, dictionary: Dictionary, places: Places, usage: Usage, site_name: str
    ) -> None:
        self._dictionary, self._places, self._usage = dictionary, places, usage
        self.judge = cache(self._judge)
        self.targets = cache(self._targets)

    def _targets(self, entry: Entry) -> list[Target]:
        return gather_targets(entry.claims, self._places)

    def is_named_by(self, entry: Entry, path: str) -> bool:
        return any(
            t.bears_name and self._places.record(t.address) is self._places.own.pages.get(path)
            for t in self.targets(entry)
        )

    def linked_from(self, entry: Entry, path: str) -> set[str]:
        return {page_key(t.address) for t in self.targets(entry) if path in t.linking_pages}

    def _judge(self, entry: Entry, titled: tuple[Name, ...], language: Language) -> Decision:
        live = [t for t in self.targets(entry) if t.state is State.LIVE]
        if not live:
            return Decision(Action.DROP, "no target")
        options = tuple(Option(t.address, t.evidence) for t in live)
        if len(live) > 1 and not live[0].bears_name:
            return Decision(Action.ASK, "several", options)
        return Decision(Action.LINK, "x", options[:1])

    def review(
        self, occurrence: Occurrence, decision: Decision, named: bool, language: Language
    ) -> Decision:
        if occurrence.match.distance & INITIAL_EXPANDED:
            return decision.demoted(Action.DROP, "x")
        return decision
