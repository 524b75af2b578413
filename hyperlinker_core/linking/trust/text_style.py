"""Whether a site writes an entry as a name, as a term or as an everyday word."""

from enum import Enum

from hyperlinker_core.linking.index.dictionary import Entry
from hyperlinker_core.linking.mentions.statistics import Tally
from hyperlinker_core.names.languages.frequencies import frequency_in
from hyperlinker_core.names.spelling import has_case, is_capitalised
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.names.words import split
from hyperlinker_core.records import Origin

_EVERYDAY = 4.0
_FURNITURE = frozenset(
    """
    also bibliography contents download further here home homepage link links more next notes page
    previous read references see site website
    """.split()
)


class Style(Enum):
    """How an entry is written."""

    PERSON = "it is a person's name"
    LONG_NAME = "it is written as a name"
    SHORT_NAME = "it is written as a name of one word"
    PLAIN_NAME = "it is written as a name, but made of everyday words"
    TERM = "it is a phrase in lower case"
    WORD = "the site mostly writes it as an ordinary word"
    FRAGMENT = "it is a piece of a sentence"
    GENERIC = "it is made of words that name nothing"


def style_of(entry: Entry, tally: Tally, vocabulary: Vocabulary) -> Style:
    """The style of a harvested entry."""
    if entry.is_person:
        return Style.PERSON
    # Titles have capitals whatever they name, so only links and running text bear witness.
    linked = [c.link.text for c in entry.claims if c.link.origin in (Origin.LINK, Origin.WEAK_LINK)]
    spellings = dict.fromkeys(linked or (claim.link.text for claim in entry.claims))
    text = next(iter(spellings))
    words = split(text)[1::2]
    lower = tally.lower + sum(not starts_with_capital(each) for each in linked)
    is_name = tally.capitalised > 0 and tally.capitalised + len(linked) > lower
    if all(map(vocabulary.is_generic, words)) and not (is_name and text.isupper()):
        if not is_name:
            return Style.GENERIC
        if len(words) == 1 or is_furniture(text):
            return Style.PLAIN_NAME if linked else Style.GENERIC
    if " " not in text:
        # A script without capitals cannot show a name, so there only its frequency tells a word.
        if not has_case(text) and frequency_in(text, entry.language.code) >= _EVERYDAY:
            return Style.WORD
        unseen = not lower and not vocabulary.is_ordinary(text)
        is_name = is_name or unseen or "." in text or any(map(has_inner_capital, spellings))
        return Style.SHORT_NAME if is_name else Style.WORD
    in_title_case = any(is_title_case(each, vocabulary) for each in spellings)
    # `Never mind` is a name if the site keeps its capital in mid-sentence; `I` always has one.
    is_slogan = is_name and tally.capitalised > 1 and words[0] != "I"
    if not (in_title_case or is_slogan) and _is_fragment(text.split(), vocabulary):
        return Style.FRAGMENT
    is_name = is_name or (in_title_case and lower <= tally.capitalised)
    return Style.LONG_NAME if is_name else Style.TERM


def is_furniture(text: str) -> bool:
    """`Next Page` is about the site itself, and `System Design` is not."""
    return not _FURNITURE.isdisjoint(text.lower().split())


def starts_with_capital(text: str) -> bool:
    """Whether the first word has a capital, as `iPod` has too. Some scripts have no case."""
    return not text.partition(" ")[0].islower()


def has_inner_capital(word: str) -> bool:
    """`GitHub` and `API`, which no place in a sentence explains."""
    return any(map(str.isupper, word[1:])) and "-" not in word


def is_title_case(text: str, vocabulary: Vocabulary) -> bool:
    """Whether a text has several words, and all but those such as `of` have a capital."""
    words = [
        word for word in text.split() if not vocabulary.is_function_word(word) or word.istitle()
    ]
    words = [word for word in words if word != "I" and not word.startswith(("I'", "I’"))]
    capitals = sum(map(is_capitalised, words))
    return starts_with_capital(text) and capitals >= 2 and not any(map(str.islower, words))


def _is_fragment(words: list[str], vocabulary: Vocabulary) -> bool:
    edges = edge_words(words, vocabulary)
    return any(vocabulary.is_function_word(w) and w != "The" and not w[1:].isupper() for w in edges)


def edge_words(words: list[str], vocabulary: Vocabulary) -> tuple[str, str]:
    """The first and the last word. The letter in `Calculus I` or `Plan A` is none."""
    is_label = len(words) > 1 and len(words[-1]) == 1 and words[-1].isupper()
    is_label = is_label and is_capitalised(words[0]) and not vocabulary.is_function_word(words[-2])
    return words[0], words[-2 if is_label else -1]
