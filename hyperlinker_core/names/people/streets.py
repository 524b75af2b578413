"""Streets that are named after people: `rue Delorme` and `via Marco Bellini` mention no one.

Two capitalised words may be a person or a product, and `via Google Drive` does mention that. So
where the word for a street has another sense, it takes a second sign.
"""

from hyperlinker_core.names.languages import Language
from hyperlinker_core.names.matches import INFLECTED, Match
from hyperlinker_core.names.parsing import Kind
from hyperlinker_core.names.spelling import fold
from hyperlinker_core.names.words import SPACE, Words

_BEFORE_HOUSE_NUMBER = (SPACE, ", ")


def is_street(words: Words, match: Match, language: Language) -> bool:
    """Whether a match of what may be a person's name is the end of a street's."""
    if words.joint(match.first) != SPACE:
        return False
    place, listed = match.first - 1, language.listed
    word, is_person = words.words[place], match.name.kind == Kind.PERSON
    if language.declines and match.distance & INFLECTED:
        # A person's case is known, so `PersonContext.follows_a_thing` has looked for a genitive.
        return not is_person and language.is_listed(word, "streets")
    if (folded := fold(word)) in listed["streets"]:
        return not language.declines
    if folded not in listed["streets or other words"]:
        return False
    has_number = _has_house_number(words, match.last)
    has_capital = word.istitle() and (has_number or not words.starts_sentence(place))
    if folded not in listed["named after who follows"]:  # an address on a page in another language
        return has_capital
    has_preposition = (
        words.joint(place) == SPACE and fold(words.words[place - 1]) in listed["before a street"]
    )
    return is_person or has_number or has_capital or has_preposition


def _has_house_number(words: Words, last: int) -> bool:
    return words.joint(last + 1) in _BEFORE_HOUSE_NUMBER and words.words[last + 1][0].isdigit()
