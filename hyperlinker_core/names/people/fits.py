"""Comparing the parts of a person's name, one at a time, with the words of a page."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from hyperlinker_core.names.languages import Language
from hyperlinker_core.names.matches import LENGTHENED, OTHER_ACCENTS, SHORTENED, UNSURE
from hyperlinker_core.names.parsing import Person, joined_parts
from hyperlinker_core.names.people.nicknames import other_names_for
from hyperlinker_core.names.people.words import is_patronymic
from hyperlinker_core.names.spelling import (
    abbreviates,
    cased_like,
    fold,
    fold_to_plain_d,
    is_capitalised,
    lower,
    may_lose_accents,
    without_umlauts,
)
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.names.words import AFTER_A_STOP, SPACE, Unit, Words, split
from hyperlinker_core.plumbing.memo import Memo

_ANY_SLOT = -1
_SPELLINGS = (fold, without_umlauts, fold_to_plain_d)


class Fit(NamedTuple):
    """The result of comparing some written words with a part of a name.

    `distance` is as in `Match`. `slots` are the grammatical cases that the words may be in.
    """

    distance: int
    slots: int
    base_form: str

    def followed_by(self, other: "Fit", joint: str = SPACE) -> "Fit":
        """The fit of both parts. It has no slots if no grammatical case suits them both."""
        base_form = f"{self.base_form}{joint}{other.base_form}".strip(joint)
        return Fit(self.distance | other.distance, self.slots & other.slots, base_form)


_NOTHING = Fit(0, _ANY_SLOT, "")


class Surname(NamedTuple):
    """A surname that was found in a text."""

    fit: Fit
    first: int
    """The number of its first word, counting particles such as `van`."""


class Fitter:
    """Finds how well written words fit a surname or given names, in one language."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self.lemmas = Memo(partial(_singular_lemmas, vocabulary.language))

    def surname(self, person: Person, words: Words, last: int) -> Surname | None:
        """The person's surname, if it ends at this word."""
        stored = split(SPACE.join(person.surname))[1::2]
        first = last - len(stored) + 1
        fit: Fit | None = None
        for place, word in enumerate(stored, first):
            if place < 0 or (place > first and words.joint(place) not in (SPACE, "-", "'", " - ")):
                return None
            if not (part := self._word(word, words.words[place])):
                return None
            # In `O'Malley` or `Rimsky-Korsakov` the last word alone may take the ending.
            fit = Fit(part.distance | (fit.distance if fit else 0), part.slots, "")
        if not fit:
            return None
        for particle in reversed(person.particles):
            if not _follows_particle(words, first, particle):
                break
            first -= 1
        base_form = SPACE.join((*person.particles, *person.surname))
        return Surname(fit._replace(base_form=base_form), first)

    def _word(self, stored: str, written: str) -> Fit | None:
        """The fit of a word that is written out on both sides."""
        if is_capitalised(stored) and not is_capitalised(written):
            return None
        lemmas = self.lemmas[written]
        if slots := lemmas.get(lower(stored), 0):
            return Fit(0, slots, stored)
        for spell in _SPELLINGS if may_lose_accents(stored, written) else ():
            for lemma, its_slots in lemmas.items():
                slots |= its_slots if spell(lemma) == spell(stored) else 0
        return Fit(OTHER_ACCENTS, slots, stored) if slots else None

    def _given_name(self, stored: str, words: Words, unit: Unit) -> Fit | None:
        """The fit of one given name, which either side may abbreviate."""
        parts = joined_parts(stored)
        if len(parts) != unit.last - unit.first + 1:
            return None
        fit = _NOTHING
        for place, part in enumerate(parts, unit.first):
            stop = unit.stop if place == unit.last else words.has_stop(place)
            written = words.words[place]
            if place > unit.first and written.islower():  # `Min-jun` is `Min-Jun`
                written = written.capitalize() if is_capitalised(part) else written
            if not (one := self._part(part, written, stop)):
                return None
            fit = fit.followed_by(one, "-")
        return fit

    def _part(self, stored: str, written: str, stop: bool) -> Fit | None:
        word = stored.rstrip(".")
        if not word or not _is_initial_of(written, word):
            return self._word(stored, written) if word == stored and word else None
        if stop or (len(written) == 1 and not self._vocabulary.is_function_word(written)):
            accents = 0 if lower(written)[0] == lower(word)[0] else OTHER_ACCENTS
            if fold(written) == fold(word) and word != stored:
                return Fit(accents, _ANY_SLOT, stored)
            if abbreviates(fold(written), fold(word)):
                return Fit(SHORTENED | accents, _ANY_SLOT, f"{written}.")
        if word == stored:
            return self._word(stored, written)
        if not abbreviates(fold(word), fold(written)) or self._vocabulary.is_generic(written):
            return None
        distance = SHORTENED | (UNSURE if len(fold(word)) == 1 else 0)
        return Fit(distance, _ANY_SLOT, f"{written}." if stop else written)

    def given_names(self, person: Person, words: Words, units: Sequence[Unit]) -> Fit | None:
        """The fit of the written given names."""
        fit = self._in_order(person.given, words, units)
        if not fit and any("-" in each for each in person.given):  # `J. P. Sartre`
            apart = [part for each in person.given for part in each.split("-") if part]
            return self._in_order(apart, words, units)
        return fit

    def _in_order(self, given: Sequence[str], words: Words, units: Sequence[Unit]) -> Fit | None:
        """The text may omit middle names and leading initials, or add some after the last."""
        fit, left = _NOTHING, list(given)
        for unit in units:
            one = None if left or fit is _NOTHING else self._added_name(words, unit)
            while left and not (one := self._given_name(left[0], words, unit)):
                if fit is _NOTHING and not _goes_by_later_name(left):
                    return None
                del left[0]
            if not one:
                return None
            if left and fit is not _NOTHING:  # the first name already identifies the person
                one = one._replace(distance=one.distance & ~UNSURE)
            fit = fit.followed_by(one)
            del left[:1]
        dropped = SHORTENED if len(units) < len(given) else 0
        return fit._replace(distance=fit.distance | dropped)

    def _added_name(self, words: Words, unit: Unit) -> Fit | None:
        """A middle name that the stored name lacks. One that is written out is only likely."""
        start, end = words.span(unit.first, unit.last)
        word = words.text[start:end]
        if len(word) == 1:
            is_word = not unit.stop and self._vocabulary.is_function_word(word)
            return None if is_word else Fit(LENGTHENED, _ANY_SLOT, f"{word}.")
        if unit.stop or not word.istitle() or self._vocabulary.is_ordinary(word):
            return None
        return Fit(LENGTHENED | (0 if is_patronymic(word) else UNSURE), _ANY_SLOT, word)

    def nickname(self, person: Person, words: Words, unit: Unit) -> Fit | None:
        """The fit of a word as another name for the person's first given name."""
        if unit.stop or unit.first < unit.last or not person.given:
            return None
        others, written = other_names_for(person.given[0]), words.words[unit.first]
        for lemma, slots in self.lemmas[written].items():
            if fold(lemma) in others:
                return Fit(UNSURE, slots, cased_like(written, lemma))
        return None

    def initials(self, person: Person, letters: str) -> Fit | None:
        """The fit of initials that are written together, as in `Hartley WJ`."""
        stored = [part for given in person.given for part in joined_parts(given) if part]
        pairs = zip(letters, stored, strict=False)
        if not stored or not all(_is_initial_of(letter, name) for letter, name in pairs):
            return None
        distance = SHORTENED | (LENGTHENED if len(letters) > len(stored) else 0)
        return Fit(distance, _ANY_SLOT, SPACE.join(f"{letter}." for letter in letters))


def _follows_particle(words: Words, index: int, particle: str) -> bool:
    """Whether a particle such as `von` stands before a word, in full or as `v.`"""
    if (joint := words.joint(index)) == SPACE:
        return fold(words.words[index - 1]) == fold(particle)
    return joint in AFTER_A_STOP and words.words[index - 1] == fold(particle)[0]


def _is_initial_of(short: str, name: str) -> bool:
    spell = fold if may_lose_accents(name, short) else lower
    return spell(short)[:1] == spell(name)[:1]


def _singular_lemmas(language: Language, word: str) -> dict[str, int]:
    """The base forms of a word in a person's name. Plurals are left out: `Adams` is not Adam."""
    one = language.singular | language.adjectival
    lemmas = language.lemmas_as_written(word).items()
    found = {lemma: slots & one for lemma, slots in lemmas if slots & one}
    return found if lower(word) in found else {**found, lower(word): one}


def _goes_by_later_name(given: list[str]) -> bool:
    """Whether a person is called by a middle name, as `C. Titus Brown` is called Titus."""
    return given[0].endswith(".") and not given[-1].endswith(".")
