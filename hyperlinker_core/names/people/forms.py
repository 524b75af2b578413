"""The forms that a person's name may take."""

from collections.abc import Sequence, Set
from functools import partial
from typing import NamedTuple

from hyperlinker_core.caching import Memo
from hyperlinker_core.names.languages import Language
from hyperlinker_core.names.matches import (
    INITIAL_EXPANDED,
    OTHER_ACCENTS,
    SHORTENED,
    SURNAME_FIRST,
    SURNAME_ONLY,
    Match,
)
from hyperlinker_core.names.parsing import Kind, Name, Person, joined_parts
from hyperlinker_core.names.people.context import (
    PersonContext,
    Stranger,
    Unit,
    titles_after,
    titles_before,
)
from hyperlinker_core.names.people.gender import is_of_other_sex
from hyperlinker_core.names.people.words import EVERYDAY_SURNAMES, GENERATIONS
from hyperlinker_core.names.spelling import abbreviates, fold, is_capitalised, lower
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.names.words import SPACE, Words, split

_ANY_SLOT = -1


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


class _Surname(NamedTuple):
    fit: Fit
    first: int
    """The number of its first word, counting particles such as `van`."""


class Surroundings(NamedTuple):
    """A surname's place in a text, with the given names that may stand on either side."""

    first: int
    last: int
    before: list[Unit]
    after: list[Unit]


class PersonForms:
    """Compares people with the words of a page in one language."""

    def __init__(self, vocabulary: Vocabulary, given_names: Set[str]) -> None:
        self._vocabulary = vocabulary
        self._language = vocabulary.language
        self.context = PersonContext(vocabulary, given_names)
        self.lemmas = Memo(partial(_singular_lemmas, self._language))

    def compare(self, name: Name, words: Words, last: int) -> Match | None:
        """The fullest form of a person's name whose surname ends at a word."""
        assert name.person
        if not (found := self._surname(name.person, words, last)):
            return None
        surname, first = found
        if is_of_other_sex(name.person, words, first, last):
            return None
        before, after = (
            self.context.given_before(words, first),
            self.context.given_after(words, last),
        )
        around = Surroundings(first, last, before, after)
        return (
            self._given_first(name, surname, words, around)
            or self._surname_first(name, surname, words, around)
            or self._surname_alone(name, surname, words, around)
        )

    def _surname(self, person: Person, words: Words, last: int) -> _Surname | None:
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
            if words.joint(first) != SPACE or fold(words.words[first - 1]) != fold(particle):
                break
            first -= 1
        base_form = SPACE.join((*person.particles, *person.surname))
        return _Surname(fit._replace(base_form=base_form), first)

    def _word(self, stored: str, written: str) -> Fit | None:
        """The fit of a word that is written out on both sides."""
        if is_capitalised(stored) and not is_capitalised(written):
            return None
        lemmas = self.lemmas[written]
        if slots := lemmas.get(lower(stored), 0):
            return Fit(0, slots, stored)
        for lemma, its_slots in lemmas.items():
            slots |= its_slots if fold(lemma) == fold(stored) else 0
        return Fit(OTHER_ACCENTS, slots, stored) if slots else None

    def _given_name(self, stored: str, words: Words, unit: Unit) -> Fit | None:
        """The fit of one given name, which either side may abbreviate."""
        parts = joined_parts(stored)
        if len(parts) != unit.last - unit.first + 1:
            return None
        fit = _NOTHING
        for place, part in enumerate(parts, unit.first):
            stop = unit.stop if place == unit.last else words.has_stop(place)
            if not (one := self._part(part, words.words[place], stop)):
                return None
            fit = fit.followed_by(one, "-")
        return fit

    def _part(self, stored: str, written: str, stop: bool) -> Fit | None:
        word = stored.rstrip(".")
        if not word:
            return None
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
        distance = SHORTENED | (INITIAL_EXPANDED if len(fold(word)) == 1 else 0)
        return Fit(distance, _ANY_SLOT, f"{written}." if stop else written)

    def _given_names(self, person: Person, words: Words, units: Sequence[Unit]) -> Fit | None:
        """The fit of the written given names. They may omit middle names and leading initials."""
        fit, left = _NOTHING, list(person.given)
        for unit in units:
            while left and not (one := self._given_name(left[0], words, unit)):
                if fit is _NOTHING and not _goes_by_later_name(left):
                    return None
                del left[0]
            if not left or not one:
                return None
            if fit is not _NOTHING:  # the first name already identifies the person
                one = one._replace(distance=one.distance & ~INITIAL_EXPANDED)
            fit = fit.followed_by(one)
            del left[0]
        dropped = SHORTENED if len(units) < len(person.given) else 0
        return fit._replace(distance=fit.distance | dropped)

    def _agreeing(self, name: Name, words: Words, units: list[Unit], surname: Fit) -> Fit | None:
        assert name.person
        given = self._given_names(name.person, words, units)
        if not given and any("-" in each for each in name.person.given):  # `J. P. Sartre`
            apart = tuple(part for each in name.person.given for part in each.split("-") if part)
            given = self._given_names(name.person._replace(given=apart), words, units)
        if not given:
            return None
        if name.kind == Kind.TITLE_OR_PERSON and not units[0].stop:
            return None  # written out, it is found as a title
        fit = given.followed_by(surname)
        only_possessive = not surname.slots & ~self._language.adjectival
        return fit if fit.slots and not (only_possessive and units[0].stop) else None

    def _given_first(
        self, name: Name, surname: Fit, words: Words, around: Surroundings
    ) -> Match | None:
        for skipped in range(len(around.before)):
            units = around.before[skipped:]
            if fit := self._agreeing(name, words, units, surname):
                stranger = self.context.stranger_before(words, units[0].first)
                if stranger == Stranger.GIVEN_NAME or self.context.continues(words, around.last):
                    return None
                return _with_titles(name, fit, words, Unit(units[0].first, around.last, False))
        return None

    def _surname_first(
        self, name: Name, surname: Fit, words: Words, around: Surroundings
    ) -> Match | None:
        for count in range(len(around.after), 0, -1):
            units, following = around.after[:count], around.after[count:]
            if not (fit := self._agreeing(name, words, units, surname)):
                continue
            stranger = self.context.stranger_before(words, around.first)
            if following and not titles_after(words, units[-1].last):
                # After an initial a capital may start the next sentence, or the cited title.
                if not units[-1].stop or stranger or len(words.words[following[0].first]) == 1:
                    return None
            elif stranger > Stranger.STARTS_SENTENCE:
                return None
            if len(words.words[units[-1].last]) == 1 and not units[-1].stop:
                return None  # `Windows X`
            fit = fit._replace(distance=fit.distance | SURNAME_FIRST)
            return _with_titles(name, fit, words, Unit(around.first, *units[-1][1:]))
        return None

    def _surname_alone(
        self, name: Name, surname: Fit, words: Words, around: Surroundings
    ) -> Match | None:
        assert name.person
        if name.kind != Kind.PERSON and not titles_before(words, around.first):
            return None  # without a `Dr.`, it may be the last word of a title
        if name.person.given:
            surname = surname._replace(distance=surname.distance | SHORTENED | SURNAME_ONLY)
        match = _with_titles(name, surname, words, Unit(around.first, around.last, False))
        titled = bool(match and match.titled)
        is_whole = titled or not name.person.given  # `Sappho`
        if self.is_someone_else(
            words, around, Stranger.STARTS_SENTENCE if is_whole else Stranger.NO
        ):
            return None
        return match if titled or not self._is_used_as_word(words, around) else None

    def is_someone_else(self, words: Words, around: Surroundings, allowed: Stranger) -> bool:
        """Whether a surname stands beside a given name, or inside a longer name."""
        if self.context.stranger_before(words, around.first) > allowed:
            return True
        if not around.after or titles_after(words, around.last):
            return False
        following = around.after[0]
        is_initial = following.stop and len(words.words[following.first]) == 1
        if words.joint(following.first) == SPACE:
            return words.words[following.first] != "I"
        # After a comma, a given name belongs to this surname unless another follows it.
        is_given = self.context.stranger_at(words, following) == Stranger.GIVEN_NAME
        return is_initial or (is_given and len(around.after) == 1)

    def _is_used_as_word(self, words: Words, around: Surroundings) -> bool:
        first, word = around.first, words.words[around.first]
        if first < around.last:
            return False
        if titles_before(words, first):
            return False
        if words.joint(first) == SPACE and lower(words.words[first - 1]) == "the":
            return True  # `the Wall`, or a thing named after someone: `the Moore award`
        if self._vocabulary.is_generic(word):
            return True  # `in May`, `see Page 12`
        if not (word.isupper() or words.starts_sentence(first)):
            return False
        is_everyday = not EVERYDAY_SURNAMES.isdisjoint(map(fold, self.lemmas[word]))
        return is_everyday or self._vocabulary.is_ordinary(word)


def _singular_lemmas(language: Language, word: str) -> dict[str, int]:
    """The base forms of a word in a person's name. Plurals are left out: `Adams` is not Adam."""
    one = language.singular | language.adjectival
    lemmas = language.lemmas(lower(word)).items()
    found = {lemma: slots & one for lemma, slots in lemmas if slots & one}
    return found if lower(word) in found else {**found, lower(word): one}


def _goes_by_later_name(given: list[str]) -> bool:
    """Whether a person is called by a middle name, as `C. Titus Brown` is called Titus."""
    return given[0].endswith(".") and not given[-1].endswith(".")


def _with_titles(name: Name, fit: Fit, words: Words, span: Unit) -> Match | None:
    """The match, widened over those neighbouring titles that are the person's own."""
    assert name.person
    own = name.person.titles
    first, last, stop = span
    following = titles_after(words, last)
    if any(key in GENERATIONS and key not in own for key, _ in following[:1]):
        return None
    for key, unit in titles_before(words, first) if own else ():
        if key not in own:
            break
        first = unit.first
    for key, unit in following:
        if key not in own:
            break
        last, stop = unit.last, unit.stop
    titled = (first, last) != span[:2]
    start, end = words.span(first, last)
    return Match(start, end + stop, first, last, name, fit.distance, fit.base_form, titled)
