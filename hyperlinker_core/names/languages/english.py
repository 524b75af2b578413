"""English: plurals, and nothing else. `pumping` is no form of `pump`."""

from collections.abc import Mapping

from hyperlinker_core.names.languages.language import Language
from hyperlinker_core.names.languages.slots import EVERY_CASE, SINGULAR

_IRREGULAR = dict(
    pair.split(">")
    for pair in """
    alumni>alumnus analyses>analysis appendices>appendix automata>automaton axes>axis
    bacteria>bacterium cacti>cactus calves>calf children>child corpora>corpus crises>crisis
    criteria>criterion curricula>curriculum diagnoses>diagnosis elves>elf feet>foot foci>focus
    formulae>formula fungi>fungus geese>goose halves>half hypotheses>hypothesis indices>index
    knives>knife leaves>leaf lives>life loaves>loaf loci>locus matrices>matrix maxima>maximum
    men>man mice>mouse minima>minimum nuclei>nucleus oxen>ox parentheses>parenthesis people>person
    phenomena>phenomenon quizzes>quiz radii>radius schemata>schema selves>self shelves>shelf
    spectra>spectrum stimuli>stimulus syllabi>syllabus syntheses>synthesis teeth>tooth
    theses>thesis thieves>thief vertices>vertex wives>wife wolves>wolf women>woman
    """.split()
)
# Words that look like the plural of another and are not.
_NOT_PLURAL = frozenset(
    """
    alias analytics atlas bias canvas chaos cosmos does economics ethics has hers his https its
    lens mathematics news ours physics plus politics series species this thus was yes yours
    """.split()
)
_TAKES_ES = ("s", "x", "z", "ch", "sh", "o")
_SHORTEST_SINGULAR = 2


class English(Language):
    """Has no cases, so a mask says only whether the word is singular."""

    def lemmas(self, word: str) -> Mapping[str, int]:
        return {word: EVERY_CASE} | dict.fromkeys(_singulars(word), EVERY_CASE & ~SINGULAR)

    def stem(self, word: str) -> str:
        """The singular, less the letters that its plural does not give away.

        Nothing in `caches` and `batches`, or `cookies` and `copies`, tells which singular ends
        in `e`, so `cache` has the stem `cach` and `cookie` has `cooky`.
        """
        singular = next(iter(_singulars(word)), word)
        if singular.endswith("ie"):
            return singular[:-2] + "y"
        if singular.endswith("e") and singular[:-1].endswith(_TAKES_ES):
            singular = singular[:-1]
        # `status` passes for a plural, so `statuses` must lose as much.
        return singular[:-1] if singular.endswith("us") and len(singular) > 3 else singular


def _singulars(word: str) -> list[str]:
    if word in _IRREGULAR:
        return [_IRREGULAR[word]]
    if not word.endswith("s") or word.endswith("ss") or word in _NOT_PLURAL:
        return []
    found = [word[:-1]]
    if word.endswith("ies"):
        found.append(word[:-3] + "y")
    elif word.endswith("es") and word[:-2].endswith(_TAKES_ES):
        found.append(word[:-2])
    return [singular for singular in found if len(singular) >= _SHORTEST_SINGULAR]


def language() -> Language:
    """The rules of English."""
    return English("en")
