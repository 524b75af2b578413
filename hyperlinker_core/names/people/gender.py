"""Telling a man from a woman who shares his surname, as far as the words allow."""

from functools import lru_cache

from hyperlinker_core.names.languages import Language
from hyperlinker_core.names.parsing import Person
from hyperlinker_core.names.people.nicknames import listed_names_for
from hyperlinker_core.names.people.words import GIVEN_NAMES, MEN, WOMEN
from hyperlinker_core.names.spelling import fold, lower
from hyperlinker_core.names.words import SPACE, Words

# These surnames are adjectives in their base form, though they also fit the tables of nouns.
WOMENS_ENDINGS = ("ska", "cka", "dzka")
_VOWELS = "aeiouyя"


def is_of_other_sex(person: Person, words: Words, last: int, language: Language) -> bool:
    """Whether the ending of the surname at this word rules a person out."""
    surname, written = pair = fold(person.surname[-1]), fold(words.words[last])
    if surname == written:  # `Шевченко` is the same for both
        return language.is_woman_at(words, last) and is_woman(person, language) is False
    if any(word.endswith(WOMENS_ENDINGS) for word in pair) and any(
        word[-1:] == "i" for word in pair
    ):
        return True  # Kowalska and Kowalski
    return language.is_woman_at(words, last)


def has_mans_ending(person: Person, words: Words, last: int, language: Language) -> bool:
    """A woman's surname that ends in a consonant takes no ending, so `Markovića` is a man."""
    surname, written = fold(person.surname[-1]), fold(words.words[last])
    has_ending = language.declines and surname[-1:] not in _VOWELS and surname[-1:] != written[-1:]
    return has_ending and is_woman(person, language) is True


def is_addressed_as_other_sex(person: Person, words: Words, first: int, language: Language) -> bool:
    """Whether the word before a surname rules a person out, as `Mrs.` does a man."""
    if words.joint(first) not in (SPACE, ". "):
        return False
    addressed, known = (
        _is_womans_office(words.words[first - 1], language),
        is_woman(person, language),
    )
    return None not in (addressed, known) and addressed != known


@lru_cache(maxsize=1 << 12)
def is_woman(person: Person, language: Language) -> bool | None:
    """Going by the person's titles and first given name; None if they do not tell."""
    for title in sorted(person.titles):
        if (addressed := _is_womans_office(title, language)) is not None:
            return addressed
    written = "".join(person.given[:1])
    given = fold(written)
    names = {given} if given in GIVEN_NAMES else listed_names_for(given)  # `Kuba` is Jakub
    if names & GIVEN_NAMES:
        return None if names & MEN and names & WOMEN else bool(names & WOMEN)
    # In the Slavic languages, few men's names end in -a. Elsewhere many do: Ezra, Akira, Mustafa.
    return True if language.declines and lower(written).endswith(("a", "я")) else None


@lru_cache(maxsize=1 << 12)
def _is_womans_office(word: str, language: Language) -> bool | None:
    if fold(word) in language.listed["womens offices"]:
        return True  # `pani`, though it might also be the plural of `pan`
    if language.is_listed(word, "mens offices"):
        return False
    return True if language.is_listed(word, "womens offices") else None
