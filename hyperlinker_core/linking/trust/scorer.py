"""Describes a link by its features, and scores it."""

from itertools import chain

from hyperlinker_core.linking.addresses import is_own
from hyperlinker_core.linking.index.dictionary import Entry
from hyperlinker_core.linking.index.targets import Target
from hyperlinker_core.linking.mentions.mention import Mention
from hyperlinker_core.linking.trust.context_features import CONTEXT_FEATURES
from hyperlinker_core.linking.trust.evidence import Evidence
from hyperlinker_core.linking.trust.features import Levels
from hyperlinker_core.linking.trust.model import Score
from hyperlinker_core.linking.trust.proposal import Occasion, Proposal, Wording
from hyperlinker_core.linking.trust.standpoint import Standpoint
from hyperlinker_core.linking.trust.target_features import TARGET_FEATURES
from hyperlinker_core.linking.trust.text_features import TEXT_FEATURES
from hyperlinker_core.linking.trust.vocabulary_features import VOCABULARY_FEATURES
from hyperlinker_core.linking.trust.wording_features import WORDING_FEATURES
from hyperlinker_core.records import Origin

_OF_A_PROPOSAL = (TEXT_FEATURES, TARGET_FEATURES, VOCABULARY_FEATURES)
FEATURES = tuple(chain(*_OF_A_PROPOSAL, WORDING_FEATURES, CONTEXT_FEATURES))

_OF_ANY_WORDS = frozenset(chain(TARGET_FEATURES, CONTEXT_FEATURES))
_BY_NAME = {each.name: each for each in FEATURES}
_REFERENCE, _SAME_WORDS = _BY_NAME["points_to_page"], _BY_NAME["same_words"]


def is_reference(levels: Levels) -> bool:
    """Whether the sentence says that the words are a page's name, as `see Monitoring` does."""
    return any(feature is _REFERENCE for feature, _ in levels)


def together(shared: Levels, own: Levels) -> Levels:
    """An entry's features and a mention's. In a reference, it is no fault that words are common."""
    if is_reference(own):
        return tuple(pair for pair in shared + own if pair[0] in _OF_ANY_WORDS)
    return shared + own


class Scorer:
    """Scores the links of one site. Each target of each entry is measured once."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._model = evidence, evidence.model
        self._proposals: dict[Target, Proposal] = {}
        self._wordings: dict[Wording, Levels] = {}
        self._scores: dict[Target, Score] = {}

    def levels(self, entry: Entry, target: Target) -> Levels:
        """The features that all of an entry's links to a target share."""
        proposal = self.proposal(entry, target)
        return tuple(chain.from_iterable(each.levels(proposal) for each in _OF_A_PROPOSAL))

    def levels_at(
        self, entry: Entry, target: Target, mention: Mention, page_path: str, standpoint: Standpoint
    ) -> Levels:
        """The features that one mention adds to those."""
        proposal = self.proposal(entry, target)
        wording = Wording(proposal, mention.text, mention.starts_sentence, bool(mention.base_form))
        if (levels := self._wordings.get(wording)) is None:
            levels = self._wordings[wording] = WORDING_FEATURES.levels(wording)
        return levels + CONTEXT_FEATURES.levels(Occasion(proposal, mention, page_path, standpoint))

    def score(self, entry: Entry, target: Target) -> Score:
        """The score of a link on a typical mention."""
        if target not in self._scores:
            scores = [self._model.score(self.levels(entry, target))]
            scores += (self.score(entry, each) for each in self._introduced_by(entry, target))
            self._scores[target] = max(scores, key=lambda score: score.points)
        return self._scores[target]

    def _introduced_by(self, entry: Entry, target: Target) -> list[Target]:
        """The site's page `Zoom` links zoom.us, so it is as good a target for `Zoom`."""
        path = self.proposal(entry, target).own_page
        if not path or Origin.TITLE not in target.origins:
            return []
        return [
            each
            for each in self._evidence.targets(entry)
            if path in each.linking_pages and not is_own(each.address)
        ]

    def score_with(self, entry: Entry, target: Target, levels: Levels) -> Score:
        """The score of a link on a mention that has these features."""
        typical = self.score(entry, target)
        if is_reference(levels):
            return self._model.score(together(typical.levels, levels))
        return self._model.adjusted(typical, levels)

    def in_best_surroundings(self, entry: Entry, target: Target) -> Score:
        """The score of a typical mention among the target's own words."""
        return self.score_with(entry, target, ((_SAME_WORDS, len(_SAME_WORDS.steps)),))

    def proposal(self, entry: Entry, target: Target) -> Proposal:
        """The facts about a link from an entry to a target."""
        if target not in self._proposals:
            self._proposals[target] = Proposal(entry, target, self._evidence)
        return self._proposals[target]
