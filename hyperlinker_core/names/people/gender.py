"""Telling a man from a woman who shares his surname, as far as the words allow."""

from functools import lru_cache

from hyperlinker_core.names.parsing import Person
from hyperlinker_core.names.people.words import GIVEN_NAMES
from hyperlinker_core.names.spelling import fold
from hyperlinker_core.names.word_lists import of_every_language
from hyperlinker_core.names.words import SPACE, Words

# These surnames are adjectives in their base form, though they also fit the tables of nouns.
WOMENS_ENDINGS = ("ska", "cka", "dzka")
# A given name that ends in -a is taken for a woman's and any other for a man's, except for these.
_MEN_IN_A = of_every_language("men")
_WOMEN = of_every_language("women")
_EITHER = of_every_language("either-sex")
# Whether each form of address is a woman's.
_ADDRESSES = dict.fromkeys("mrs ms miss pani slecna gospodja frau madame".split(), True)
_ADDRESSES |= dict.fromkeys("mr sir pan pana panu panem gospodin herr monsieur".split(), False)


def is_of_other_sex(person: Person, words: Words, first: int, last: int) -> bool:
    """Whether a surname's ending, or the word before it, rules a person out."""
    surname, written = pair = fold(person.surname[-1]), fold(words.words[last])
    if any(word.endswith(WOMENS_ENDINGS) for word in pair) and any(
        word[-1:] == "i" for word in pair
    ):
        return True  # Kowalska and Kowalski
    if (is_woman := _is_woman(person)) is None:
        return False
    if is_woman and surname[-1:] not in "aeiouy" and surname[-1:] != written[-1:]:
        return True  # her surname in a consonant takes no ending: `Markovića` is a man
    address = fold(words.words[first - 1]) if words.joint(first) in (SPACE, ". ") else ""
    return _ADDRESSES.get(address, is_woman) != is_woman


@lru_cache(maxsize=1 << 12)
def _is_woman(person: Person) -> bool | None:
    for title in person.titles & _ADDRESSES.keys():
        return _ADDRESSES[title]
    given = fold("".join(person.given[:1]))
    if given in _EITHER:
        return None
    if given in _WOMEN or (given.endswith("a") and given not in _MEN_IN_A):
        return True
    return False if given in GIVEN_NAMES else None
