"""Telling a man from a woman who shares his surname, as far as the words allow."""

from functools import lru_cache

from hyperlinker_core.names.parsing import Person
from hyperlinker_core.names.people.words import GIVEN_NAMES
from hyperlinker_core.names.spelling import fold
from hyperlinker_core.names.words import SPACE, Words

# These surnames are adjectives in their base form, though they also fit the tables of nouns.
WOMENS_ENDINGS = ("ska", "cka", "dzka")
# Given names in -a are women's and the others men's, but for these.
_MEN_IN_A = frozenset(
    """
    andrija barnaba franta honza ilija ivica jirka joshua jovica kosta kuba luca luka matija
    mustafa nemanja nikita ota pepa sava sinisa standa strahinja tonda vanja
    """.split()
)
_WOMEN = frozenset(
    """
    abigail alice alison amy ann anne beth betty carol caroline catherine charlotte christine claire
    dagmar deborah diane dorothy elizabeth ellen emily erin hannah heather helen irene isabel jane
    janet jennifer jenny joan judith julie karen kate katherine kathleen kathryn katie lauren
    libuse lori louise lucie lucy margaret marie mary megan michelle nancy natalie nicole rachel
    ruth sarah sharon sophie stephanie susan wendy
    """.split()
)
_EITHER = frozenset(
    "alex andrea ashley chris dana jean kelly kim leslie nikola robin sam sasa tracy vlasta".split()
)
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
