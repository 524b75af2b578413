"""How good a link's chance must be. docs/reference/accuracy.md says how these were checked."""

from hyperlinker_core.linking.trust.model import Score, points_for

# A mistake on 90 pages is worse than one on two. So the more pages a link would reach, the better
# its chance must be: 80% from one page on, 83% from three, and 86% from ten.
_CHANCE_TO_LINK = {1: 0.8, 3: 0.83, 10: 0.86}
_POINTS_TO_LINK = [(pages, points_for(chance)) for pages, chance in _CHANCE_TO_LINK.items()]

# A question costs the author's time. It needs a fair chance, or else so many pages that a yes
# is still expected to be worth some links.
_POINTS_TO_SUGGEST = points_for(0.35)
_POINTS_OF_LONG_SHOT = points_for(0.2)
_LINKS_OF_LONG_SHOT = 1

# A target whose odds are this many times worse than another's is no rival to it.
RIVAL_MARGIN = points_for(3 / 4)
# Two addresses for a person's name may be two people, so there the odds must differ far more.
NAMESAKE_MARGIN = points_for(19 / 20)
# One of several addresses wins with so many pages, and this share of the links.
MAJORITY_PAGES = 3
MAJORITY_SHARE = 0.8
# The more pages link a text to a target, the better it scores. These are the steps.
AGREEING_PAGES = (2, 3, 5)
# A text with more targets than this is noise, not a question.
MAX_CANDIDATES = 5


def is_enough(score: Score, reach: int) -> bool:
    """Whether to make a link of this score, if a mistake would be repeated on `reach` pages."""
    return all(score.points >= points for least, points in _POINTS_TO_LINK if least <= reach)


def is_worth_asking(score: Score, pages: int) -> bool:
    """Whether to suggest a link of this score, if a yes would make it on so many pages."""
    is_long_shot = (
        score.points >= _POINTS_OF_LONG_SHOT and score.chance**2 * pages >= _LINKS_OF_LONG_SHOT
    )
    return is_long_shot or score.points >= _POINTS_TO_SUGGEST
