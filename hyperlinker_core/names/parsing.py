"""Telling the kind of a text and the role of each of its words."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from hyperlinker_core.names.languages import Language
from hyperlinker_core.names.people.words import (
    GENERATIONS,
    GIVEN_NAMES,
    PARTICLES,
    SPANISH_SURNAMES,
    TITLES_AFTER,
    TITLES_BEFORE,
    TITLES_WITHOUT_STOP,
    is_patronymic,
)
from hyperlinker_core.names.spelling import fold, is_capitalised

MAX_NAME_WORDS = 5

_LETTERS = r"[^\W\d_](?:[^\W\d_]|[\u00ad\u0300-\u036f])*+"
_NAME_WORD = re.compile(rf"{_LETTERS}(?:(?:\.?[-‐‑]|['’ʼ]){_LETTERS})*+\.?")
_DEGREE = r"(?:Ph|Th|Art|LL|[BDM])\. ?(?:D|M|A|Sc|Phil|B\.A)\b\.?"
_PIECE = re.compile(rf"{_DEGREE}$|{_DEGREE}(?=,| et )|{_NAME_WORD.pattern}|\S")
_IN_LOWER_CASE = "|".join(sorted({*PARTICLES, *TITLES_WITHOUT_STOP, "et"}))
# A shortcut: a text with a lower-case word is not a person, unless the word is like `dr` or `van`.
_LOWER_CASE_WORD = re.compile(rf"(?:^| )(?!(?:{_IN_LOWER_CASE})\b)[a-z]+(?: |$)")
# A shortcut for the commonest shape, `Jane Smith`. It does not apply if a word is in `_MARKERS`.
_TWO_PLAIN_WORDS = re.compile(r"([A-Z][a-z]+) ([A-Z][a-z]+)")
_MARKERS = TITLES_BEFORE | TITLES_AFTER | GENERATIONS | PARTICLES
_NICKNAME = re.compile(r""" ["“„'‘«(]\w+["”“'’»)] """)
_ACRONYM_PLURAL = re.compile(r"(?<=[A-Z]{2})s$")


class Kind(StrEnum):
    """What a text names, which decides the forms that it may take."""

    PERSON = "person"
    TITLE = "title"
    ACRONYM = "acronym"
    TITLE_OR_PERSON = "title-or-person"


DECLARABLE_KINDS = (Kind.PERSON, Kind.TITLE, Kind.ACRONYM)


class Role(StrEnum):
    """What a word does in a name."""

    WORD = "word"
    TITLE_BEFORE = "title-before"
    GIVEN = "given"
    PARTICLE = "particle"
    SURNAME = "surname"
    TITLE_AFTER = "title-after"


class Person(NamedTuple):
    """The parts of a person's name as written. An abbreviated one ends in a full stop."""

    given: tuple[str, ...]
    surname: tuple[str, ...]
    particles: tuple[str, ...] = ()
    titles_before: tuple[str, ...] = ()
    titles_after: tuple[str, ...] = ()

    @property
    def plain(self) -> str:
        """The name in its usual order, without titles."""
        return " ".join((*self.given, *self.particles, *self.surname))

    @property
    def titles(self) -> frozenset[str]:
        """The titles and generation, each in one spelling."""
        return frozenset(map(title_key, (*self.titles_before, *self.titles_after)))


class Name(NamedTuple):
    """A text that an author linked or pinned, with its kind and, for a person, its parts."""

    text: str
    kind: Kind
    person: Person | None = None
    exact_case: bool = False
    """Another name differs from it only in case, as `pomdb` does from `PomDB`."""

    @property
    def parts(self) -> list[tuple[str, Role]]:
        """The words in their usual order, each with its role."""
        if not (person := self.person):
            return [(word, Role.WORD) for word in self.text.split()]
        by_role = {
            Role.TITLE_BEFORE: person.titles_before,
            Role.GIVEN: person.given,
            Role.PARTICLE: person.particles,
            Role.SURNAME: person.surname,
            Role.TITLE_AFTER: person.titles_after,
        }
        return [(word, role) for role, words in by_role.items() for word in words]


class _Titles(NamedTuple):
    before: tuple[str, ...]
    after: tuple[str, ...]


class _Divided(NamedTuple):
    given: list[str]
    family: list[str]


def title_key(title: str) -> str:
    """One spelling for a title: `phd` for `Ph.D.`, `PhD.` and `Ph. D.`"""
    return fold(title).replace(".", "").replace(" ", "")


def joined_parts(word: str) -> list[str]:
    """The words that a page's text would cut a name into: `Jean` and `Paul` for `Jean-Paul`."""
    return re.split("[-‐‑'’ʼ]", word)


def is_initial(word: str) -> bool:
    """Whether a word is like `J.`, `J` or `J.-P.`"""
    return all(len(fold(part).rstrip(".")) == 1 for part in word.split("-"))


def parse_name(
    text: str, kind: str = "", surname: str = "", language: Language | None = None
) -> Name:
    """The kind and parts of a text. `kind` and `surname` overrule the guess."""
    name = _parse(" ".join(text.split()), kind, surname)
    if name.kind != Kind.PERSON or not name.person:
        return name
    person = _with_address_as_title(name, language) if language else name.person
    if not surname:
        person = _with_two_surnames(person, bool(language and language.has_two_surnames))
    return name._replace(person=person)


def _with_address_as_title(name: Name, language: Language) -> Person:
    """In French, the `M.` of `M. Dupont` is Monsieur."""
    assert name.person
    first, *given = name.person.given or [""]
    if not (
        first
        and name.text.startswith(first)
        and title_key(first) in language.listed["mens offices"]
    ):
        return name.person
    return name.person._replace(given=tuple(given), titles_before=(first,))


def _with_two_surnames(person: Person, is_usual: bool) -> Person:
    """`García` in `María García López` is the first surname, not a middle name."""
    if len(person.given) < 2 or len(person.surname) > 1 or person.particles:
        return person
    *given, middle = person.given
    if middle == "y." and given[1:]:  # `José Ortega y Gasset`
        return person._replace(given=tuple(given[:-1]), surname=(given[-1], "y", *person.surname))
    if middle.endswith(".") or fold(middle) in GIVEN_NAMES:
        return person
    if not (is_usual or fold(middle) in SPANISH_SURNAMES):
        return person
    return person._replace(given=tuple(given), surname=(middle, *person.surname))


@lru_cache(maxsize=1 << 14)  # the harvest, the index and the database each parse a link's text
def _parse(text: str, kind: str, surname: str) -> Name:
    if kind in (Kind.TITLE, Kind.ACRONYM):
        return Name(text, Kind(kind))
    if kind == Kind.PERSON or surname:
        person = _read_person(_NICKNAME.sub(" ", text), surname)
        return Name(text, Kind.PERSON, person or _last_word_as_surname(text))
    if (plain := _TWO_PLAIN_WORDS.fullmatch(text)) and _MARKERS.isdisjoint(text.lower().split()):
        is_person = plain[1].lower() in GIVEN_NAMES
        guessed = Kind.PERSON if is_person else Kind.TITLE_OR_PERSON
        return Name(text, guessed, Person((plain[1],), (plain[2],)))
    could_be_person = (" " in text or "." in text) and not _LOWER_CASE_WORD.search(text)
    person = _read_person(text) if could_be_person else None
    if person and (guess := _guess_kind(text, person)):
        return Name(text, guess, person)
    is_acronym = text.isupper() or (text[-1:] == "s" and _ACRONYM_PLURAL.sub("", text).isupper())
    return Name(text, Kind.ACRONYM if is_acronym else Kind.TITLE)


def _guess_kind(text: str, person: Person) -> Kind | None:
    names = (*person.given, *person.surname)
    if not all(map(is_capitalised, names)) or len(names) > MAX_NAME_WORDS - 1:
        return None
    last = person.surname[-1]
    if last.endswith(".") or is_initial(last) or (last.isupper() and len(last) < 4):
        return None
    if person.titles_before or any(title.endswith(".") for title in person.titles_after):
        return Kind.PERSON
    if not person.given or (" " not in text and not _is_word_of_a_name(last)):
        return None
    first = person.given[0]
    if fold(first).partition("-")[0] in GIVEN_NAMES or (first.endswith(".") and is_initial(first)):
        return Kind.PERSON
    if person.given[1:] and is_patronymic(person.given[1]):
        return Kind.PERSON
    if "," in text or len(names) > 3 or not all(map(_is_word_of_a_name, names)):
        return None
    if any(word.endswith(".") and is_initial(word) for word in person.given):
        return Kind.PERSON
    return Kind.TITLE_OR_PERSON


def _is_word_of_a_name(word: str) -> bool:
    """Whether the capitals suit a person: `Novák`, `O'Malley`, `McKay`, but not `GitHub`."""
    return word.istitle() or word.startswith(("Mc", "Mac"))


def _read_person(text: str, surname: str = "") -> Person | None:
    """The parts that a text would have as a person's name, or None if it cannot be one."""
    pieces: list[str] = _PIECE.findall(text.replace(" h. c.", "").replace(" h.c.", ""))
    before, after = _take_titles(pieces)
    if not pieces or not all(piece == "," or piece[0].isalpha() for piece in pieces):
        return None
    given, family = _divide(pieces, surname)
    if not family or "," in given or "," in family:
        return None
    particles: list[str] = []
    while len(family) > 1 and fold(family[0]) in PARTICLES:
        particles.append(family.pop(0))
    while given and fold(given[-1]) in PARTICLES and (given[-1].islower() or len(given) > 1):
        particles.insert(0, given.pop())
    given = [f"{word}." if len(word) == 1 else word for word in given]
    return Person(tuple(given), tuple(family), tuple(particles), before, after)


def _take_titles(pieces: list[str]) -> _Titles:
    """Remove the titles from both ends of `pieces`, and return them."""
    before: list[str] = []
    after: list[str] = []
    while len(pieces) > 1 and (
        _is_title_before(pieces[0]) or (before and pieces[0] == "et")  # Mgr. et Mgr.
    ):
        before.append(pieces.pop(0))
    while len(pieces) > 1:
        if pieces[-1] == ",":
            pieces.pop()
        elif _is_title_after(pieces[-1], pieces[-2]) or (after and pieces[-1] == "et"):
            after.insert(0, pieces.pop())
        elif "," in pieces and pieces[-1].endswith(".") and _is_title_before(pieces[-1]):
            before.insert(0, pieces.pop())  # as lists have it: `Horák Tomáš, Ing.`
        else:
            break
    return _Titles(tuple(before), tuple(after))


def _is_title_before(piece: str) -> bool:
    # Most titles need their full stop, or `MS Word` and `Arch Linux` would be people.
    key = title_key(piece)
    return key in TITLES_BEFORE and (
        piece.endswith(".") or (key in TITLES_WITHOUT_STOP and not piece.isupper())
    )


def _is_title_after(piece: str, previous: str) -> bool:
    key = title_key(piece)
    if key in GENERATIONS:
        return piece.endswith(".") or piece in ("Jr", "Sr", "II", "III", "IV")
    if piece.count(".") == 2 and len(key) == 2:  # `M.A.` may be initials, as in `Novák, M.A.`
        return key == "md"
    return key in TITLES_AFTER and (previous == "," or len(key) > 2)


def _divide(pieces: list[str], surname: str) -> _Divided:
    """The given names and the surname, in whichever order they stand."""
    if surname:
        wanted = fold(surname).split()
        family = [piece for piece in pieces if fold(piece) in wanted][-len(wanted) :]
        given = [piece for piece in pieces if piece != ","]
        for piece in family:
            given.remove(piece)
        return _Divided(given, family)
    if "," in pieces:
        comma = pieces.index(",")
        return _Divided(pieces[comma + 1 :], pieces[:comma])
    if len(pieces) > 1 and _starts_with_surname(pieces):
        return _Divided(pieces[1:], pieces[:1])
    particle = next((i for i, piece in enumerate(pieces) if piece in PARTICLES), -1)
    return _Divided(pieces[:particle], pieces[particle:])


def _starts_with_surname(pieces: list[str]) -> bool:
    first, last = pieces[0], pieces[-1]
    if first.endswith(".") or fold(first) in GIVEN_NAMES:
        return False
    if last.endswith(".") and is_initial(last):
        return all(map(is_initial, pieces[1:]))
    if len(pieces) == 3 and is_patronymic(last) and not is_patronymic(pieces[1]):
        return True  # `Петров Иван Сергеевич`
    # `Elton John` is in its usual order; lists that put the surname first are rarely English.
    return fold(last) in GIVEN_NAMES and (first.isupper() or not (first + last).isascii())


def _last_word_as_surname(text: str) -> Person:
    *given, surname = text.split() or [""]
    return Person(tuple(given), (surname,))
