"""English: plurals, and nothing else. `pumping` is no form of `pump`."""

from collections.abc import Sequence

from hyperlinker_core.names.languages.language import Language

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
    always analytics axis chaos cosmos does economics ethics has hers his https its linguistics
    mathematics news ours physics plus politics series species this thus was yes yours
    """.split()
)
_TAKES_ES = ("s", "x", "z", "ch", "sh", "o")
# An `e` after these is the plural's, as in `classes`; in `cases` and `sizes` it is the word's own.
_USUALLY_TAKES_ES = ("ss", "x", "zz", "tz", "ch", "sh", "o")
# Singulars that the usual rule would miss.
_UNUSUAL = frozenset(
    """
    ache avalanche cache cliche headache niche quiche tranche canoe foe oboe shoe toe
    brownie calorie cookie die freebie genie hoodie lie movie newbie pie rookie selfie tie trie
    zombie alias atlas bias bonus bus campus canvas census consensus corpus focus gas lens status
    surplus syllabus thesaurus virus
    """.split()
)
_SHORTEST_SINGULAR = 2
# In `bills of materials` the plural is on the word before one of these.
_AFTER_THE_HEAD = frozenset("at by for in of on per to with".split())


class English(Language):
    """Has no cases, so a word's slots say only whether it is singular."""

    stems_titles = False  # stems would join `pump` and `pumping`
    drops_accents = True

    def singulars(self, word: str) -> list[str]:
        return _singulars(word) if word[-1:] == "s" or word in _IRREGULAR else []

    def stem(self, word: str) -> str:
        """The likeliest singular."""
        return next(iter(_singulars(word)), word)

    def may_inflect(self, title: Sequence[str], index: int, written: str) -> bool:
        return index + 1 == len(title) or (
            index + 2 < len(title) and title[index + 1].lower() in _AFTER_THE_HEAD
        )


def _singulars(word: str) -> list[str]:
    """The words that this may be the plural of, likeliest first."""
    if word in _IRREGULAR:
        return [_IRREGULAR[word]]
    if not word.endswith("s") or word.endswith(("ss", "sis")):
        return []
    if word in _NOT_PLURAL or word in _UNUSUAL:
        return []
    found = [word[:-1]]
    if word.endswith("ies"):
        found.insert(0, word[:-3] + "y")
    elif word.endswith("es") and (rest := word[:-2]).endswith(_TAKES_ES):
        found.insert(0 if rest.endswith(_USUALLY_TAKES_ES) else 1, rest)
    known = [singular for singular in found if singular in _UNUSUAL]
    return [singular for singular in known or found if len(singular) >= _SHORTEST_SINGULAR]


def language() -> Language:
    """The rules of English."""
    return English("en")
