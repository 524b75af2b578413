"""The signals of trust, each worked out once."""

from collections.abc import Callable

from hyperlinker_core.caching import remembering
from hyperlinker_core.linking.index.address_book import Places
from hyperlinker_core.linking.index.dictionary import Dictionary, Entry
from hyperlinker_core.linking.index.targets import Target, gather_targets
from hyperlinker_core.linking.mentions.finder import Tally
from hyperlinker_core.linking.mentions.statistics import Usage
from hyperlinker_core.linking.trust.address_match import About, Subject
from hyperlinker_core.linking.trust.text_style import Style, style_of
from hyperlinker_core.names.vocabulary import Vocabulary


class Evidence:
    """What is known about the entries. Only those that a page mentions are ever looked at."""

    def __init__(self, dictionary: Dictionary, places: Places, usage: Usage) -> None:
        self.places: Places = places
        self._dictionary, self._usage = dictionary, usage
        self.targets: Callable[[Entry], list[Target]] = remembering(self._targets)
        self.style: Callable[[Entry], Style] = remembering(self._style)
        self.about: Callable[[Entry, Target], About] = remembering(self._about)

    def tally(self, entry: Entry) -> Tally:
        """How the site's running text writes an entry."""
        return self._usage.tallies.get(entry.key) or Tally()

    def vocabulary(self, entry: Entry) -> Vocabulary:
        """The ordinary words of the entry's language."""
        return self._dictionary.vocabulary(entry.language)

    def _targets(self, entry: Entry) -> list[Target]:
        return gather_targets(entry.claims, self.places)

    def _style(self, entry: Entry) -> Style:
        return style_of(entry, self.tally(entry), self.vocabulary(entry))

    def _about(self, entry: Entry, target: Target) -> About:
        if target.bears_name:
            return About.NAMED
        record, vocabulary = self.places.record(target.address), self.vocabulary(entry)
        title = record.title if record else ""
        texts = dict.fromkeys(n.person.plain if n.person else n.text for n in entry.names)
        return min(Subject(text, vocabulary).about(target.address, title) for text in texts)
