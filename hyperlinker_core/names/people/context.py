"""What stands round a surname in a text: given names, initials and titles."""

from collections.abc import Set
from enum import IntEnum
from typing import NamedTuple

from hyperlinker_core.names.parsing import MAX_NAME_WORDS, title_key
from hyperlinker_core.names.people.words import (
    EVERYDAY_GIVEN_NAMES,
    FORMS_OF_ADDRESS,
    GENERATIONS,
    GIVEN_NAMES,
    PARTICLES,
    TITLES_AFTER,
    TITLES_BEFORE,
)
from hyperlinker_core.names.spelling import fold, is_capitalised, lower
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.names.words import SPACE, Words

MAX_TITLES = 6
MAX_SHORT_NAME = 6

_AFTER_A_STOP = (".", ". ")
_INSIDE_A_NAME = ("-", ".-", "'")


class Unit(NamedTuple):
    """A given name, an initial or a title: one word, or several as in `Jean-Paul` and `Ph.D.`"""

    first: int
    last: int
    stop: bool
    """A full stop follows, and is taken to be part of it."""


class WrittenTitle(NamedTuple):
    """A title such as `Ph.D.` on a page: its `title_key`, and where it stands."""

    key: str
    unit: Unit


class Stranger(IntEnum):
    """How strongly the word beside a surname suggests that another person is meant.

    From weakest to strongest: `met Okafor`, `Zuri Okafor spoke`, `met Zuri Okafor`, and
    `David Okafor`, where `David` is a known given name.
    """

    NO = 0
    STARTS_SENTENCE = 1
    CAPITALISED = 2
    GIVEN_NAME = 3


class PersonContext:
    """Reads the words on either side of a surname."""

    def __init__(self, vocabulary: Vocabulary, given_names: Set[str]) -> None:
        self._vocabulary = vocabulary
        self._given_names = GIVEN_NAMES | given_names

    def given_before(self, words: Words, index: int) -> list[Unit]:
        """The run of possible given names that ends before a word, in reading order."""
        units: list[Unit] = []
        while len(units) < MAX_NAME_WORDS and words.joint(index) in (SPACE, *_AFTER_A_STOP):
            last = first = index - 1
            while words.joint(first) in _INSIDE_A_NAME and last - first < 2:
                first -= 1
            stop = words.has_stop(last)
            if not is_capitalised(words.words[first]) or (stop and not self._is_short(words, last)):
                break
            units.insert(0, Unit(first, last, stop))
            index = first
        return units

    def given_after(self, words: Words, index: int) -> list[Unit]:
        """The run of possible given names that starts after a surname, as in `Novák, J. A.`"""
        units: list[Unit] = []
        joints: tuple[str, ...] = (SPACE, ", ", ",")
        while len(units) < MAX_NAME_WORDS and words.joint(index + 1) in joints:
            first = last = index + 1
            if not is_capitalised(words.words[first]):
                break
            while words.joint(last + 1) in ("-", ".-") and last - first < 2:
                last += 1
            stop = words.has_stop(last) and self._is_short(words, last)
            units.append(Unit(first, last, stop))
            index, joints = last, _AFTER_A_STOP if stop else (SPACE,)
        return units

    def _is_short(self, words: Words, index: int) -> bool:
        """Whether a word before a full stop may be an abbreviated given name."""
        word = words.words[index]
        if len(fold(word)) == 1:
            return word.isalpha()
        if len(word) > MAX_SHORT_NAME or not word.istitle() or fold(word) in self._given_names:
            return False
        return fold(word) not in TITLES_BEFORE and not self._vocabulary.is_ordinary(word)

    def stranger_before(self, words: Words, index: int) -> Stranger:
        """What the word before a name says about whose name it is."""
        units = self.given_before(words, index)
        if units:
            return self.stranger_at(words, units[-1])
        joint, previous = words.joint(index), words.words[index - 1]
        after_nickname = joint in ('" ', ") ") and words.joint(index - 1) in (' "', " (")
        after_particle = (
            joint == SPACE and previous in PARTICLES and words.joint(index - 1) == SPACE
        )
        # `Thomas “Tom” Whitlock`, `Zoe de Smith`
        if (after_nickname or after_particle) and is_capitalised(words.words[index - 2]):
            is_word = self._vocabulary.is_ordinary(words.words[index - 2])
            return Stranger.NO if is_word and after_particle else Stranger.CAPITALISED
        return Stranger.NO

    def continues(self, words: Words, last: int) -> bool:
        """Whether a full name goes on into another, as in `Margaret Whitlock Jones`."""
        if words.joint(last + 1) != SPACE or self._vocabulary.language.code == "de":
            return False  # German nouns all have capitals
        word = words.words[last + 1]
        if len(word) < 2 or not word.istitle() or titles_after(words, last):
            return False
        return not (self._vocabulary.is_generic(word) or self._is_given_name(word))

    def stranger_at(self, words: Words, unit: Unit) -> Stranger:
        """How surely a neighbour is a given name."""
        first, last, stop = unit
        word = words.words[first]
        is_initial = len(fold(word)) == 1 and (stop or not self._vocabulary.is_function_word(word))
        if is_initial or self._is_given_name(word):
            return Stranger.GIVEN_NAME
        if fold(word) in TITLES_BEFORE or fold(word) in FORMS_OF_ADDRESS:
            return Stranger.NO
        if stop:  # an unknown abbreviation, or the end of the sentence before
            is_short = len(word) <= 3 and first == last
            return Stranger.CAPITALISED if is_short else Stranger.NO
        if not words.starts_sentence(first):
            return Stranger.CAPITALISED
        is_word = self._vocabulary.is_ordinary(word) and fold(word) not in EVERYDAY_GIVEN_NAMES
        return Stranger.NO if is_word else Stranger.STARTS_SENTENCE

    def _is_given_name(self, word: str) -> bool:
        lemmas = self._vocabulary.language.lemmas(lower(word))
        known = not self._given_names.isdisjoint(map(fold, lemmas))
        return known and not self._vocabulary.is_function_word(word)


def titles_before(words: Words, index: int) -> list[WrittenTitle]:
    """The titles before a name, the nearest first."""
    found: list[WrittenTitle] = []
    while len(found) < MAX_TITLES and words.joint(index) in (SPACE, *_AFTER_A_STOP):
        index -= 1
        key = fold(words.words[index])
        if key not in TITLES_BEFORE and not (key == "et" and found):
            break
        found.append(WrittenTitle(key, Unit(index, index, words.has_stop(index))))
    return found


def titles_after(words: Words, index: int) -> list[WrittenTitle]:
    """The titles and generation after a name, the nearest first."""
    found: list[WrittenTitle] = []
    joints: tuple[str, ...] = (SPACE, ", ", ",", "., ")
    while len(found) < MAX_TITLES and words.joint(index + 1) in joints:
        if not (title := _title_at(words, index + 1)):
            break
        found.append(title)
        index, joints = title.unit.last, (*joints, ". ")
    return found


def _title_at(words: Words, first: int) -> WrittenTitle | None:
    key = ""
    for last in range(first, first + 3):
        if last > first and words.joint(last) not in _AFTER_A_STOP:
            break
        key += title_key(words.words[last])
        word, stop = words.words[last], words.has_stop(last)
        if key in GENERATIONS and (stop or word in ("Jr", "Sr") or word.isupper()):
            return WrittenTitle(key, Unit(first, last, stop and not word.isupper()))
        if key in TITLES_AFTER and is_capitalised(words.words[first]):
            # `MBA.` and `PhD.` may only be ending their sentence.
            return WrittenTitle(
                key, Unit(first, last, stop and (last > first or not word[-1].isupper()))
            )
    return None
