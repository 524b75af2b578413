"""Decides what an entry means at a mention: by a pin if there is one, and else by trust."""

from collections import defaultdict
from collections.abc import Hashable, Sequence, Set

from hyperlinker_core.linking.index.build import Index
from hyperlinker_core.linking.index.dictionary import Entry
from hyperlinker_core.linking.index.targets import Target
from hyperlinker_core.linking.mentions.mention import Mention, may_revive
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pins.answers import AnswerBook
from hyperlinker_core.linking.plan.accepted import AcceptedLinks
from hyperlinker_core.linking.plan.code import CodeDecider
from hyperlinker_core.linking.plan.model import Ruling
from hyperlinker_core.linking.plan.pinned_texts import PinnedTexts
from hyperlinker_core.linking.symbols.rules import Symbols
from hyperlinker_core.linking.symbols.sources import KnownSymbols
from hyperlinker_core.linking.trust.decisions import Action, Decision
from hyperlinker_core.linking.trust.entry_rules import EntryJudge
from hyperlinker_core.linking.trust.evidence import Evidence
from hyperlinker_core.linking.trust.mention_rules import MentionJudge
from hyperlinker_core.linking.trust.scorer import Scorer
from hyperlinker_core.linking.trust.standpoint import Standpoint
from hyperlinker_core.names.parsing import Name


class Decider:
    """One for the whole site. Its answers do not depend on the order of the questions."""

    def __init__(self, index: Index, known_symbols: KnownSymbols | None) -> None:
        knowledge, book = index.knowledge, index.address_book
        self.index, self.settings = index, knowledge.settings
        self.accepted = AcceptedLinks(knowledge.lock or (), index)
        self.names = [*index.dictionary.entry_of]
        """In the order by which packed mentions number them."""
        self.pins = PinnedTexts(book)
        self.answers = AnswerBook(index.pins.answers)
        self.keeps_narrow_drops = bool(index.pins.answers)
        """A model may link what the score has only just dropped. Without one, that is no use."""
        symbols = known_symbols and Symbols(known_symbols, book, knowledge.site_name)
        self.code = CodeDecider(symbols, index, self.pins) if symbols else None
        self._entries_on: defaultdict[str, set[str]] = defaultdict(set)
        for key, entry in index.dictionary.entries.items():
            for claim in entry.claims:
                self._entries_on[claim.page.path].add(key)
        self.forget_decisions()

    def forget_decisions(self) -> None:
        """Drop what is cached about each entry. On a large site, that makes room for the report."""
        self.evidence = Evidence(self.index)
        self.scorer = Scorer(self.evidence)
        self.entries = EntryJudge(self.evidence, self.scorer)
        self.mentions = MentionJudge(self.evidence, self.scorer, self.entries)
        self.rulings: dict[Hashable, Ruling | None] = {}
        """Filled by `rulings.py`."""

    def holds_back(self, thing: str, address: str) -> bool:
        """Whether a link must wait until the lock has it."""
        return self.settings.lock_mode == "hold" and self.accepted.lacks(thing, address)

    def entry_of(self, mention: Mention) -> Entry:
        """The entry that a mention names."""
        return self.index.dictionary.entries[mention.entry]

    def entries_linked_on(self, path: str) -> Set[str]:
        """The keys of the entries that were harvested from a page."""
        return self._entries_on.get(path, frozenset())

    def targets(self, entry: Entry) -> list[Target]:
        """The addresses that an entry may mean, the likeliest first."""
        return self.evidence.targets(entry)

    def has_chance(self, mention: Mention, document: Document) -> bool:
        """False for the many mentions of entries that are dropped wherever they stand."""
        entry = self.entry_of(mention)
        if may_revive(mention) or mention.titled or self.pins.on_page(entry, document.page):
            return True
        return self.entries.judge(entry, (), document.language).action is not Action.DROP

    def decide_entry(
        self, mention: Mention, titled: Sequence[Name], document: Document
    ) -> Decision:
        """What a mention's entry means on its page. `titled`: the names whose titles it has."""
        entry = self.entry_of(mention)
        pinned = self.pins.decide(entry, mention.text, titled, document) if entry.pins else None
        return pinned or self.entries.judge(entry, tuple(titled), document.language)

    def as_if_sure(
        self, mention: Mention, decision: Decision, document: Document, named: bool
    ) -> Decision:
        """What the rules on a single mention would say if the entry's meaning were settled."""
        link = Decision(Action.LINK, decision.reason, decision.options[:1])
        entry = self.entry_of(mention)
        return self.mentions.held_back(mention, entry, link, document.language, named)

    def review_mention(
        self, mention: Mention, decision: Decision, document: Document, standpoint: Standpoint
    ) -> Decision:
        """The entry's decision at one mention."""
        return self.mentions.review(mention, self.entry_of(mention), decision, document, standpoint)
