"""All who have a say in what a mention means."""

from hyperlinker_core.linking.index.address_book import Places
from hyperlinker_core.linking.index.dictionary import Dictionary
from hyperlinker_core.linking.mentions.statistics import Usage
from hyperlinker_core.linking.plan.pinned_texts import Pinning
from hyperlinker_core.linking.trust.entry_rules import EntryJudge
from hyperlinker_core.linking.trust.evidence import Evidence
from hyperlinker_core.linking.trust.mention_rules import MentionJudge


class Judges:
    """The pins speak first; where they are silent, the harvest is judged on its evidence."""

    def __init__(self, dictionary: Dictionary, places: Places, usage: Usage) -> None:
        self.pins = Pinning(places)
        self.evidence = Evidence(dictionary, places, usage)
        self.entries = EntryJudge(self.evidence, usage.site_name)
        self.mentions = MentionJudge(self.evidence)
