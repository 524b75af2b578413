"""The forms that a person's whole name may take."""

from collections.abc import Set
from typing import NamedTuple

from hyperlinker_core.names.matches import (
    LENGTHENED,
    SHORTENED,
    SURNAME_FIRST,
    SURNAME_ONLY,
    UNSURE,
    Match,
)
from hyperlinker_core.names.parsing import Kind, Name, Person
from hyperlinker_core.names.people.citations import (
    are_initials,
    follows_author,
    initials_at,
    is_cited,
)
from hyperlinker_core.names.people.context import PersonContext, Stranger, distant_initial, is_date
from hyperlinker_core.names.people.fits import Fit, Fitter
from hyperlinker_core.names.people.gender import (
    has_mans_ending,
    is_addressed_as_other_sex,
    is_of_other_sex,
    is_woman,
)
from hyperlinker_core.names.people.honorifics import titles_after, titles_before
from hyperlinker_core.names.people.words import (
    EVERYDAY_GIVEN_NAMES,
    EVERYDAY_SURNAMES,
    GENERATIONS,
    SPANISH_SURNAMES,
)
from hyperlinker_core.names.spelling import fold
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.names.words import AFTER_A_STOP, SPACE, Unit, Words

_AFTER_AN_AUTHOR = ("and", "en", "et", "und")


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
        self._fitter = Fitter(vocabulary)
        self.context = PersonContext(vocabulary, given_names)
        self.lemmas = self._fitter.lemmas

    def compare(self, name: Name, words: Words, last: int) -> Match | None:
        """The fullest form of a person's name whose surname ends at a word."""
        assert name.person
        if not (found := self._fitter.surname(name.person, words, last)):
            return None
        surname, first = found
        language, context = self._language, self.context
        if is_of_other_sex(name.person, words, last, language):
            return None
        if surname.slots == language.adjectival and language.capitalises_nouns:
            if not language.is_genitive_at(words, last):
                return None
            surname, after = surname._replace(slots=language.singular), []
        else:
            after = context.given_after(words, last)
        around = Surroundings(first, last, context.given_before(words, first), after)
        if match := self._given_first(name, surname, words, around):
            return match
        if is_addressed_as_other_sex(name.person, words, first, language):
            return None
        if has_mans_ending(name.person, words, last, language):
            return None
        return (
            self._cited(name, surname, words, around)
            or self._surname_first(name, surname, words, around)
            or self._surname_alone(name, surname, words, around)
            or self._likely(name, surname, words, around)
        )

    def _agreeing(self, name: Name, words: Words, units: list[Unit], surname: Fit) -> Fit | None:
        """The fit of the whole name, if its given names fit and are in the surname's case."""
        assert name.person
        if not (given := self._fitter.given_names(name.person, words, units)):
            return None
        if name.kind == Kind.TITLE_OR_PERSON and not any(unit.stop for unit in units):
            return None  # written out, it is found as a title
        fit = given.followed_by(surname)
        only_possessive = not surname.slots & ~self._language.adjectival
        return fit if fit.slots and not (only_possessive and units[0].stop) else None

    def _given_first(
        self, name: Name, surname: Fit, words: Words, around: Surroundings
    ) -> Match | None:
        """`Margaret A. Whitlock`"""
        for skipped in range(len(around.before)):
            units, last = around.before[skipped:], around.last
            if not (fit := self._agreeing(name, words, units, surname)):
                continue
            if self.context.stranger_before(words, units[0].first) == Stranger.GIVEN_NAME:
                return None
            if self.context.follows_a_thing(words, units[0].first, fit.slots):
                return None
            if self._has_second_surname(name, fit, words, last):
                start, end = words.span(units[0].first, last + 1)
                return Match(start, end, units[0].first, last + 1, name, fit.distance | UNSURE)
            if self.context.continues(words, last, fit.slots):
                return None
            are_letters = all(len(words.words[unit.first]) == 1 for unit in units)
            if are_letters and self.context.may_be_middle_initial(words, units[0].first):
                if self.context.follows_rare_name(words, units[0].first):
                    return None
                fit = fit._replace(distance=fit.distance | UNSURE)
            match = self._with_titles(name, fit, words, Unit(units[0].first, last, False))
            if match and words.joint(last + 1) == SPACE and words.words[last + 1].istitle():
                match.complete = self.context.is_apart(words, last + 1, fit.slots)
            return match
        return None

    def _has_second_surname(self, name: Name, fit: Fit, words: Words, last: int) -> bool:
        """Whether the next word may be a married or a Spanish second surname."""
        assert name.person
        joint, context = words.joint(last + 1), self.context
        if name.kind != Kind.PERSON or joint not in (SPACE, "-"):
            return False
        word = words.words[last + 1]
        if not word.istitle() or context.makes_a_thing(word) or self._vocabulary.is_ordinary(word):
            return False
        if words.joint(last + 2) == "-" or context.continues(words, last + 1, fit.slots):
            return False
        if joint == "-":
            return True
        may_add = is_woman(name.person, self._language) or fold(word) in SPANISH_SURNAMES
        return may_add and context.continues(words, last, fit.slots)

    def _cited(self, name: Name, surname: Fit, words: Words, around: Surroundings) -> Match | None:
        """`Whitlock MA, Okafor M`"""
        assert name.person
        first = around.first
        if not around.after or not (initials := initials_at(words, around.last + 1)):
            return None
        letters, generation, last = initials
        if not is_cited(words, first, around.last + 1):
            return None
        if generation and generation not in name.person.titles:
            return None
        if around.after[0].stop and (around.after[1:] and len(words.words[last + 1]) == 1):
            return None  # `Whitlock M. A.` has its stops
        if around.after[0].stop and not follows_author(words, first):
            return None
        if self.context.stranger_before(words, first) > Stranger.STARTS_SENTENCE:
            return None
        if not (given := self._fitter.initials(name.person, letters)):
            return None
        fit = given.followed_by(surname)
        start, end = words.span(first, last)
        return Match(start, end, first, last, name, fit.distance | SURNAME_FIRST, fit.base_form)

    def _surname_first(
        self, name: Name, surname: Fit, words: Words, around: Surroundings
    ) -> Match | None:
        """`Whitlock, Margaret A.`"""
        for count in range(len(around.after), 0, -1):
            units, following = around.after[:count], around.after[count:]
            if not (fit := self._agreeing(name, words, units, surname)):
                continue
            if fit.distance & LENGTHENED and fit.distance & UNSURE:
                continue  # in `Whitlock, M. Grids` the last word is no middle name
            stranger = self.context.stranger_before(words, around.first)
            if following and not titles_after(words, units[-1].last):
                # After an initial a capital may start the next sentence, or the cited title.
                word = words.words[following[0].first]
                is_word = not following[0].stop and self._vocabulary.is_function_word(word)
                if not units[-1].stop or stranger or (len(word) == 1 and not is_word):
                    return None
            elif stranger > Stranger.STARTS_SENTENCE:
                return None
            if len(words.words[units[-1].last]) == 1 and not units[-1].stop:
                return None  # `Windows X`
            fit = fit._replace(distance=fit.distance | SURNAME_FIRST)
            end = _with_particles(name, words, units[-1])
            return self._with_titles(name, fit, words, Unit(around.first, end.last, end.stop))
        return None

    def _surname_alone(
        self, name: Name, surname: Fit, words: Words, around: Surroundings
    ) -> Match | None:
        assert name.person
        if name.kind != Kind.PERSON and not titles_before(words, around.first):
            return None  # without a `Dr.`, it may be the last word of a title
        if name.person.given and words.joint(around.first) == "-":
            return None
        if name.person.given:
            surname = surname._replace(distance=surname.distance | SHORTENED | SURNAME_ONLY)
        match = self._with_titles(name, surname, words, Unit(around.first, around.last, False))
        titled = bool(match and match.titled)
        is_whole = titled or not name.person.given  # `Sappho`
        allowed = Stranger.STARTS_SENTENCE if is_whole else Stranger.NO
        if self.is_someone_else(words, around, allowed, name.person):
            return None
        return match if titled or not self._is_used_as_word(words, around) else None

    def _likely(self, name: Name, surname: Fit, words: Words, around: Surroundings) -> Match | None:
        """`Peggy Whitlock`, `MA Whitlock` or `Margaret Jones-Whitlock`"""
        assert name.person
        if name.kind != Kind.PERSON and not has_everyday_given_name(name):
            return None
        if self.context.continues(words, around.last, surname.slots):
            return None
        if words.joint(around.first) == "-" and words.words[around.first - 1].istitle():
            units = self.context.given_before(words, around.first - 1)[-1:]
            if not (units and self._agreeing(name, words, units, surname)):
                return None
            start, end = words.span(units[0].first, around.last)
            return Match(start, end, units[0].first, around.last, name, UNSURE)
        if not around.before:
            return None
        unit = around.before[-1]
        if unit.stop and around.before[1:]:  # `Peggy A. Whitlock`
            unit = around.before[-2]
        if self.context.stranger_before(words, unit.first) == Stranger.GIVEN_NAME:
            return None
        if are_initials(word := words.words[unit.first]) and len(word) > 1:
            given = self._fitter.initials(name.person, word)
            is_sure = bool(given and given.distance == SHORTENED and unit is around.before[-1])
        else:
            given, is_sure = self._fitter.nickname(name.person, words, unit), False
        if not given or not (fit := given.followed_by(surname)).slots:
            return None
        fit = fit if is_sure else fit._replace(distance=fit.distance | UNSURE)
        return self._with_titles(name, fit, words, Unit(unit.first, around.last, False))

    def is_someone_else(
        self, words: Words, around: Surroundings, allowed: Stranger, person: Person | None = None
    ) -> bool:
        """Whether a surname stands beside a given name, or inside a longer name."""
        if self.context.stranger_before(words, around.first) > allowed:
            return True
        if not around.after or titles_after(words, around.last):
            initial = distant_initial(words, around.last)
            return bool(initial) and not (person and self._fitter.initials(person, initial))
        following = around.after[0]
        is_initial = following.stop and len(words.words[following.first]) == 1
        if words.joint(following.first) == SPACE:
            is_word = words.words[following.first] == "I"
            return not (is_word or is_date(words, following.first, self._language))
        # After a comma, a given name belongs to this surname unless another follows it.
        is_given = self.context.stranger_at(words, following) == Stranger.GIVEN_NAME
        return is_initial or (is_given and len(around.after) == 1)

    def _is_used_as_word(self, words: Words, around: Surroundings) -> bool:
        first, word = around.first, words.words[around.first]
        if first < around.last:
            return False
        if titles_before(words, first):
            return False
        if self._language.follows_article(words, first):
            return True  # `the Wall`, `der Koch`, or a thing named after someone: `the Moore award`
        if self._vocabulary.is_generic(word):
            return True  # `in May`, `see Page 12`
        is_everyday = not EVERYDAY_SURNAMES.isdisjoint(map(fold, self.lemmas[word]))
        if self._language.capitalises_nouns and self._language.is_listed(word, "everyday surnames"):
            return not self._vocabulary.is_office(words.words[first - 1])  # `aus Stein`
        if not (word.isupper() or words.starts_sentence(first)):
            return False
        return is_everyday or self._vocabulary.is_ordinary(word)

    def _with_titles(self, name: Name, fit: Fit, words: Words, span: Unit) -> Match | None:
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
        titled = (first, last) != span[:2] or self._follows_own_title(name.person, words, first)
        start, end = words.span(first, last)
        return Match(start, end + stop, first, last, name, fit.distance, fit.base_form, titled)

    def _follows_own_title(self, person: Person, words: Words, first: int) -> bool:
        """Whether one of the person's titles is spelt out before a word: `profesor Kubát`."""
        if words.joint(first) != SPACE or not (person.titles_before or person.titles_after):
            return False
        lemmas = set(map(fold, self.lemmas[words.words[first - 1]]))
        pairs = (pair.split(">") for pair in self._language.listed["titles"])
        # `doktor` also stands for `MUDr.` and `RNDr.`
        return any(
            title.endswith(short)
            for long, short in pairs
            if long in lemmas
            for title in person.titles
        )


def _with_particles(name: Name, words: Words, given: Unit) -> Unit:
    """A given name with the person's particles, if they follow it as in `Waard, L. de`."""
    assert name.person
    last = given.last
    for particle in name.person.particles:
        joints = AFTER_A_STOP if given.stop and last == given.last else (SPACE,)
        if words.joint(last + 1) not in joints or words.words[last + 1] != particle.lower():
            return given
        last += 1
    following = words.words[last + 1] if words.joint(last + 1) in (SPACE, "-", "'") else ""
    if last == given.last or (following.isalpha() and following not in _AFTER_AN_AUTHOR):
        return given  # `Waard, L. de novo assembly`
    return Unit(given.first, last, False)


def has_everyday_given_name(name: Name) -> bool:
    """`Bill Hartley` may be a title, but if `William Hartley` turns up, it is likely a person."""
    given = name.person.given if name.person and name.kind == Kind.TITLE_OR_PERSON else ()
    return bool(given) and given[0].lower() in EVERYDAY_GIVEN_NAMES
