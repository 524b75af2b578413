"""All who have a say in what a mention means."""

from hyperlinker_core.linking.dictionary import Dictionary
from hyperlinker_core.linking.pinning import Pinning
from hyperlinker_core.linking.places import Places
from hyperlinker_core.linking.trust.entries import EntryJudge
from hyperlinker_core.linking.trust.evidence import Evidence
from hyperlinker_core.linking.trust.mentions import MentionJudge
from hyperlinker_core.linking.usage import Usage


class Judges:
    """The pins speak first; where they are silent, the harvest is judged on its evidence."""

    def __init__(self, dictionary: Dictionary, places: Places, usage: Usage) -> None:
        self.pins = Pinning(places)
        self.evidence = Evidence(dictionary, places, usage)
        self.entries = EntryJudge(self.evidence, usage.site_name)
        self.mentions = MentionJudge(self.evidence)
