"""Where the entries stand on a page, and how the whole site uses them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from hyperlinker_core.linking.dictionary import Dictionary, Entry
from hyperlinker_core.linking.reading import Document
from hyperlinker_core.names.matches import SHORTENED, Match
from hyperlinker_core.names.person_words import FORMS_OF_ADDRESS, TITLES_BEFORE
from hyperlinker_core.names.spelling import fold, is_capitalised
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.names.words import SPACE, Words

# They join the words of a long name: `International Journal of Digital Evidence`.
_CONNECTORS = ("of", "for", "on")


class Occurrence(NamedTuple):
    """A match, with what trust needs to know about its surroundings."""

    match: Match
    entry: Entry
    text: str
    free: bool
    """A link may be added here."""
    starts_sentence: bool
    before: str
    """A capitalised word that may continue the name to the left."""
    after: str
    """A capitalised word or a number that may continue it to the right."""


@dataclass(slots=True)
class Tally:
    """How a site writes an entry in its running text, outside links."""

    lower: int = 0
    capitalised: int = 0
    """Not counting the start of a sentence, or a piece of a longer name."""
    pages: int = 0


def find_occurrences(document: Document, dictionary: Dictionary) -> list[Occurrence]:
    """Every match on a page, in links and headings too: they tell whom the page is about."""
    prose, vocabulary = document.prose, dictionary.vocabulary(document.language)
    words, found = Words(prose.text), []
    for match in dictionary.matcher(document.language).find(words):
        found.append(
            Occurrence(
                match,
                dictionary.entry_of[match.name],
                prose.text[match.start : match.end],
                prose.is_free(match.start, match.end),
                words.starts_sentence(match.first),
                _name_before(words, match.first, vocabulary),
                _name_after(words, match.last, vocabulary),
            )
        )
    return found


def _name_before(words: Words, index: int, vocabulary: Vocabulary) -> str:
    if words.joint(index) != SPACE:
        return ""
    if words.words[index - 1] in _CONNECTORS and words.joint(index - 1) == SPACE:
        word = words.words[index - 2]
        is_name = word.istitle() and not words.starts_sentence(index - 2)
        return word if is_name and vocabulary.is_ordinary(word) else ""
    word = words.words[index - 1]
    if not is_capitalised(word) or fold(word) in TITLES_BEFORE or fold(word) in FORMS_OF_ADDRESS:
        return ""
    if words.starts_sentence(index - 1):
        return word if not word.istitle() and not vocabulary.is_function_word(word) else ""
    return "" if vocabulary.is_function_word(word) else word


def _name_after(words: Words, index: int, vocabulary: Vocabulary) -> str:
    if words.joint(index + 1) != SPACE:
        return ""
    word = words.words[index + 1]
    if is_capitalised(word):
        return "" if word == "I" else word
    return word if word[0].isdigit() else ""


def count_uses(pages: Iterable[list[Occurrence]]) -> dict[str, Tally]:
    """The tally of each entry, by its key."""
    tallies: defaultdict[str, Tally] = defaultdict(Tally)
    for occurrences in pages:
        plain = {
            (each.entry.key, each.match.start): each
            for each in occurrences
            if each.free and each.match.distance < SHORTENED
        }
        for (key, _), each in plain.items():
            if each.text.partition(" ")[0].islower():
                tallies[key].lower += 1
            elif not (each.starts_sentence or each.before or each.after):
                tallies[key].capitalised += 1
        for key in {key for key, _ in plain}:
            tallies[key].pages += 1
    return dict(tallies)
