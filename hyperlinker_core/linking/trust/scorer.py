"""Describes a link by its features, and scores it."""

from hyperlinker_core.linking.index.dictionary import Entry
from hyperlinker_core.linking.index.targets import Target
from hyperlinker_core.linking.mentions.mention import Mention
from hyperlinker_core.linking.trust.context_features import CONTEXT_FEATURES
from hyperlinker_core.linking.trust.evidence import Evidence
from hyperlinker_core.linking.trust.features import Levels
from hyperlinker_core.linking.trust.model import Score, points_for
from hyperlinker_core.linking.trust.proposal import Occasion, Proposal, Wording
from hyperlinker_core.linking.trust.target_features import TARGET_FEATURES
from hyperlinker_core.linking.trust.text_features import TEXT_FEATURES
from hyperlinker_core.linking.trust.wording_features import WORDING_FEATURES
from hyperlinker_core.names.matches import SHORTENED

FEATURES = (*TEXT_FEATURES, *TARGET_FEATURES, *WORDING_FEATURES, *CONTEXT_FEATURES)

# The labelled sites have no courses, so the model takes `/courses/48213` for a ticket.
_POINTS_IN_CATALOGUE = points_for(0.75)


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
        return TEXT_FEATURES.levels(proposal) + TARGET_FEATURES.levels(proposal)

    def levels_at(self, entry: Entry, target: Target, mention: Mention, page_path: str) -> Levels:
        """The features that one mention adds to those."""
        proposal, is_short = self.proposal(entry, target), mention.distance >= SHORTENED
        wording = Wording(
            proposal, mention.text, mention.starts_sentence, bool(mention.base_form), is_short
        )
        if (levels := self._wordings.get(wording)) is None:
            levels = self._wordings[wording] = WORDING_FEATURES.levels(wording)
        return levels + CONTEXT_FEATURES.levels(Occasion(proposal, mention, page_path))

    def score(self, entry: Entry, target: Target) -> Score:
        """The score of a link on a typical mention."""
        if target not in self._scores:
            score = self._model.score(self.levels(entry, target))
            if self._evidence.is_catalogued(entry, target):
                score = score._replace(points=max(score.points, _POINTS_IN_CATALOGUE))
            self._scores[target] = score
        return self._scores[target]

    def score_with(self, entry: Entry, target: Target, levels: Levels) -> Score:
        """The score of a link on a mention that has these features."""
        return self._model.adjusted(self.score(entry, target), levels)

    def proposal(self, entry: Entry, target: Target) -> Proposal:
        """The facts about a link from an entry to a target."""
        if target not in self._proposals:
            self._proposals[target] = Proposal(entry, target, self._evidence)
        return self._proposals[target]
