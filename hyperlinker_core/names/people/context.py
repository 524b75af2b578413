"""What stands round a surname in a text: given names, initials, offices and other names."""

from collections.abc import Set
from enum import IntEnum
from functools import reduce
from operator import or_

from hyperlinker_core.names.languages import Language
from hyperlinker_core.names.languages.frequencies import RARE, frequency_in
from hyperlinker_core.names.languages.slots import GENITIVE, NOMINATIVE
from hyperlinker_core.names.parsing import MAX_NAME_WORDS
from hyperlinker_core.names.people.citations import without_footnotes
from hyperlinker_core.names.people.honorifics import titles_after
from hyperlinker_core.names.people.words import (
    EVERYDAY_GIVEN_NAMES,
    FORMS_OF_ADDRESS,
    GENERATIONS,
    GIVEN_NAMES,
    PARTICLES,
    SHORT_PARTICLES,
    TITLES_BEFORE,
)
from hyperlinker_core.names.spelling import fold, is_capitalised, lower
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.names.words import AFTER_A_STOP, SPACE, Unit, Words

MAX_SHORT_NAME = 6

_BETWEEN_NAMES = (SPACE, *AFTER_A_STOP)
_BEFORE_AN_INITIAL = (", ", ",", "., ", " (", " [")
# Nearly all given names that our lists lack are rarer than this, and most verbs are commoner.
_COMMON_WORD = 3.6
_MAX_PARTICLES = 3
_MAX_NICKNAME_WORDS = 3
# The gap that closes a nickname, and the gap that opens it.
_ROUND_A_NICKNAME = {'" ': ' "', "' ": " '", ") ": " (", '") ': ' ("', ' " ': ' " '}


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
        self._language = vocabulary.language
        self._given_names = GIVEN_NAMES | given_names

    def given_before(self, words: Words, index: int) -> list[Unit]:
        """The run of possible given names that ends before a word, in reading order.

        A nickname in quotes or brackets is passed over: `William "Bill" Hartley` gives `William`.
        """
        units: list[Unit] = []
        if words.joint(index) not in _BETWEEN_NAMES:
            if (nickname := _start_of_nickname(words, index)) is None:
                return []
            index = nickname
        while len(units) < MAX_NAME_WORDS:
            last = first = index - 1
            while last - first < 2 and self._is_joined_to_previous(words, first):
                first -= 1
            stop = words.has_stop(last)
            if not is_capitalised(words.words[first]) or (stop and not self._is_short(words, last)):
                break
            if stop and self._is_abbreviated_office(words, first):
                break
            units.insert(0, Unit(first, last, stop))
            if words.joint(index := first) not in _BETWEEN_NAMES:
                break
        return units

    def _is_joined_to_previous(self, words: Words, index: int) -> bool:
        """True inside `Jean-Paul` and `D'Arcy`, but not inside the French `d'Élodie`."""
        if (joint := words.joint(index)) != "'":
            return joint in ("-", ".-")
        previous = words.words[index - 1]
        return is_capitalised(previous) and fold(previous) not in self._language.listed["elided"]

    def _is_abbreviated_office(self, words: Words, index: int) -> bool:
        """In French `M. Martin` is Monsieur Martin, but `Jean M. Martin` has an initial."""
        if not self._vocabulary.is_office(words.words[index]):
            return False
        if words.joint(index) not in _BETWEEN_NAMES:
            return True
        previous = words.words[index - 1]
        if words.has_stop(index - 1):
            return not (len(previous) == 1 and previous.isupper())
        return not self.is_given_name(previous)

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
            index, joints = last, AFTER_A_STOP if stop else (SPACE,)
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
        first = index
        while index - first < _MAX_PARTICLES and _follows_particle(words, first):
            first -= 1
        units = self.given_before(words, first) if first < index else []  # `Zoe de Smith`
        if units and (units[-1].stop or not self._vocabulary.is_ordinary(words.words[first - 1])):
            return Stranger.CAPITALISED
        return Stranger.NO

    def may_be_middle_initial(self, words: Words, index: int) -> bool:
        """True for the initial in `Tunde A. Okoro`, but not in `Ask A. Okoro`."""
        if words.joint(index) != SPACE or not (stranger := self.stranger_before(words, index)):
            return False
        word = words.words[index - 1]
        if word.isupper() or self._vocabulary.is_ordinary(word):
            return False
        if stranger == Stranger.STARTS_SENTENCE or self._language.capitalises_nouns:
            return frequency_in(word, self._language.code) < _COMMON_WORD
        return True

    def follows_rare_name(self, words: Words, index: int) -> bool:
        """Whether the word before such an initial can only be a given name that our lists lack.

        `Tunde` is in no list of frequent words, as `Lagos` and `Reviewer` are. A rare word also has
        its capital as a German noun, and a language with many endings has many rare first words.
        """
        language = self._language
        if language.capitalises_nouns or (language.declines and words.starts_sentence(index - 1)):
            return False
        return frequency_in(words.words[index - 1], language.code) == RARE

    def continues(self, words: Words, last: int, slots: int) -> bool:
        """Whether a full name goes on into another, as in `Margaret Whitlock Jones`.

        `slots` are the grammatical cases that the name may be in.
        """
        if words.joint(last + 1) != SPACE:
            return False
        word = words.words[last + 1]
        if len(word) < 2 or not word.istitle() or titles_after(words, last):
            return False
        if self._vocabulary.is_generic(word) and not self.makes_a_thing(word):
            return False
        if self.is_given_name(word) and self.given_after(words, last)[1:]:
            return False  # the next person of a list: `Mara Tolliver Anna Quince`
        return not self.is_apart(words, last + 1, slots)

    def is_apart(self, words: Words, index: int, slots: int) -> bool:
        """Whether a capitalised word is surely no part of the full name before it."""
        word, language = words.words[index], self._language
        if is_date(words, index, language):
            return True
        if self.makes_a_thing(word):
            return False
        if language.capitalises_nouns:
            return not self._looks_like_surname(word)
        if not language.declines:
            return False
        its_slots = reduce(or_, language.lemmas_as_written(word).values())
        is_plain = language.is_oblique(lower(word)) and not language.is_oblique(
            lower(words.words[index - 1])
        )
        return not its_slots & slots or (is_plain and bool(slots & NOMINATIVE))

    def _looks_like_surname(self, word: str) -> bool:
        listed, word = self._language.listed, fold(word)
        return word in listed["surnames"] or word.endswith(tuple(listed["surname endings"]))

    def follows_a_thing(self, words: Words, first: int, slots: int) -> bool:
        """Whether a full name is the end of a thing's, as in `rue Marc Delorme`.

        Where names decline, it must be in the genitive: `Cena Jana Nováka` is a prize, but in
        `Cenu Jan Novák převzal` he takes one.
        """
        is_genitive = slots & GENITIVE and not slots & NOMINATIVE
        if words.joint(first) != SPACE or (self._language.declines and not is_genitive):
            return False
        lists = ("named after who follows", "streets")
        return any(self._language.is_listed(words.words[first - 1], name) for name in lists)

    def makes_a_thing(self, word: str) -> bool:
        """Whether a name before this word names a thing, as in `Ada Lovelace Award`."""
        return fold(word) in self._language.listed["named after people"]

    def stranger_at(self, words: Words, unit: Unit) -> Stranger:
        """How surely a neighbour is a given name."""
        first, last, stop = unit
        word = words.words[first]
        is_initial = len(fold(word)) == 1 and (stop or not self._vocabulary.is_function_word(word))
        if is_initial or self.is_given_name(word):
            return Stranger.GIVEN_NAME
        if fold(word) in TITLES_BEFORE or fold(word) in FORMS_OF_ADDRESS:
            return Stranger.NO
        if self._vocabulary.is_office(words.words[last]) or is_date(words, last, self._language):
            return Stranger.NO
        if stop:  # an unknown abbreviation, or the end of the sentence before
            is_short = len(word) <= 3 and first == last
            return Stranger.CAPITALISED if is_short else Stranger.NO
        if not words.starts_sentence(first):
            return Stranger.CAPITALISED
        is_word = self._vocabulary.is_ordinary(word) and fold(word) not in EVERYDAY_GIVEN_NAMES
        return Stranger.NO if is_word else Stranger.STARTS_SENTENCE

    def is_given_name(self, word: str) -> bool:
        """Whether a word is a form of a common given name, or of a known person's."""
        lemmas = self._language.lemmas_as_written(word)
        known = not self._given_names.isdisjoint(map(fold, lemmas))
        return known and not self._vocabulary.is_function_word(word)


def _follows_particle(words: Words, index: int) -> bool:
    joint, previous = words.joint(index), words.words[index - 1]
    if previous in SHORT_PARTICLES:
        return joint in AFTER_A_STOP or (joint == SPACE and len(previous) > 1)
    return joint == SPACE and previous in PARTICLES


def distant_initial(words: Words, last: int) -> str:
    """The initial that belongs to a surname in `Tolliver*, K.`, `Prewitt Jr., K.` or `Roy (K.)`"""
    for key, unit in titles_after(words, last)[:1]:
        last = unit.last if key in GENERATIONS else last
    joint = without_footnotes(words.joint(last + 1))
    if joint not in _BEFORE_AN_INITIAL or titles_after(words, last):
        return ""
    letter = words.words[last + 1]
    return letter if len(letter) == 1 and letter.isupper() and words.has_stop(last + 1) else ""


def _start_of_nickname(words: Words, surname: int) -> int | None:
    """The first word of `"Bill"`, `"T.J."` or `"the Hammer"`, if that stands before a surname."""
    opening = _ROUND_A_NICKNAME.get(words.joint(surname).removeprefix("."))
    if not opening or not is_capitalised(words.words[surname - 1]):
        return None
    for first in range(surname - 1, surname - 1 - _MAX_NICKNAME_WORDS, -1):
        if (joint := words.joint(first)).removeprefix(".") == opening:
            return first
        if joint not in (*_BETWEEN_NAMES, "-"):
            break
    return None


def is_date(words: Words, index: int, language: Language) -> bool:
    """Whether a word is a weekday or a month. `May` is a name too, so a number must follow."""
    word = fold(words.words[index])
    if word in language.listed["months that are names"]:
        return words.joint(index + 1) in (SPACE, ". ") and words.words[index + 1][0].isdigit()
    return language.is_listed(word, "calendar")
