"""Gender, number and case as bits, so that two words agree when their masks overlap."""

from enum import Enum

# Nominative, genitive, dative, accusative, vocative, locative, instrumental.
CASES = 7


class Gender(Enum):
    """The masculine is two genders, because beings and things take different endings."""

    ANIMATE = 0
    INANIMATE = 1
    FEMININE = 2
    NEUTER = 3


def slot(gender: Gender, case: int, *, plural: bool) -> int:
    """The bit of one cell of a paradigm."""
    return 1 << ((gender.value * 2 + plural) * CASES + case)


ADJECTIVAL = 1 << (len(Gender) * 2 * CASES)
EVERY_CASE = ADJECTIVAL - 1
# A reading that is too often another word to be believed, unless more words of the name follow.
IN_A_PHRASE = ADJECTIVAL << 1

SINGULAR = sum(slot(gender, case, plural=False) for gender in Gender for case in range(CASES))
PLURAL = EVERY_CASE & ~SINGULAR
NOMINATIVE = sum(slot(gender, 0, plural=False) for gender in Gender)
GENITIVE = sum(slot(gender, 1, plural=False) for gender in Gender)
_BEINGS = (Gender.ANIMATE, Gender.FEMININE)
ONE_PERSON = sum(slot(gender, case, plural=False) for gender in _BEINGS for case in range(CASES))
# Every word fills this slot when it is written exactly as stored, so a name always matches itself
# even if its words fit no common paradigm. No real name needs the neuter plural.
QUOTED = slot(Gender.NEUTER, 0, plural=True)
