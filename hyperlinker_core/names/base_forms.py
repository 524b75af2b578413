"""Telling which linked texts are one name: `Jana Nováka` and `Novák, Jan` are `Jan Novák`."""

from itertools import islice, product
from typing import NamedTuple

from hyperlinker_core.names.languages import Language
from hyperlinker_core.names.languages.slots import ONE_PERSON
from hyperlinker_core.names.parsing import Kind, Name, Person
from hyperlinker_core.names.people.gender import WOMENS_ENDINGS
from hyperlinker_core.names.people.words import GENERATIONS, GIVEN_NAMES
from hyperlinker_core.names.spelling import cased_like, fold, has_case, lower
from hyperlinker_core.names.titles.forms import joint_key
from hyperlinker_core.names.words import is_spaced, split, without_trademarks

MAX_BASE_FORMS = 12


class _Reading(NamedTuple):
    """A base form that a written word may have, and the grammatical cases that it is then in."""

    base_form: str
    slots: int


def identity(name: Name, language: Language) -> str:
    """The key that all spellings of a name share.

    It ignores capitals, a person's titles and word order, and the endings in a title of several
    words. Names with the same key become one entry.
    """
    if name.exact_case:
        return f"={name.text}"
    if (person := name.person) and has_case(name.text):
        generation = sorted(person.titles & GENERATIONS) if person.titles_after else ()
        return " ".join((lower(person.plain).replace("’", "'"), *generation))
    if name.kind == Kind.ACRONYM:
        return name.text
    text = lower(without_trademarks(name.text))
    is_plain = text.replace(" ", "").isalnum() and is_spaced(text)
    if is_plain and (not language.stems_titles or " " not in text):
        return text
    pieces = split(text)
    pieces[2:-1:2] = map(joint_key, pieces[2:-1:2])
    if language.stems_titles and len(pieces) > 3:
        pieces[1::2] = map(language.stem, pieces[1::2])
    return "".join(pieces)


def base_forms(name: Name, language: Language) -> list[Name]:
    """The names that this one may be an inflected form of."""
    if not language.declines or name.kind == Kind.ACRONYM:
        return _singular(name, language)
    if name.person:
        people = _nominatives(name.person, name.kind, language)
        if name.kind == Kind.TITLE_OR_PERSON and not people:
            people = _with_last_word_declined(name.person, language)
        return [
            Name(person.plain, Kind.PERSON if _has_known_name(person) else name.kind, person)
            for person in people
        ]
    # A word with one of these endings is more likely a base form than another case.
    word = lower(name.text)
    if not word.isalpha() or word.endswith(("a", "o", "я", "ь", "й")):
        return []
    lemmas = [
        lemma
        for lemma, slots in language.lemmas_as_written(name.text).items()
        if slots & language.singular
    ]
    return [Name(cased_like(name.text, x), name.kind) for x in lemmas if x != word and len(x) > 3]


def _singular(name: Name, language: Language) -> list[Name]:
    """The singular of `Bloom filters`, `bills of materials` or `APIs`, but not of `Windows`."""
    *rest, last = words = name.text.split(" ")
    if name.kind == Kind.PERSON:
        return []
    if last[-1:] == "s" and last[:-1].isupper():
        return [Name(name.text[:-1], Kind.ACRONYM if name.kind == Kind.ACRONYM else Kind.TITLE)]
    if not rest or language.stems_titles:
        return []
    head = next(i for i, word in enumerate(words) if language.may_inflect(words, i, word))
    if not words[head].endswith("s"):
        head = -1
    if not words[head].endswith("s") or not (singulars := language.singulars(lower(words[head]))):
        return []
    words[head] = cased_like(words[head], singulars[0])
    return [Name(" ".join(words), Kind.TITLE)]


def singulars_of_term(name: Name, language: Language) -> list[Name]:
    """`webhook` for `webhooks`. Only for a word that is known to be a term and no name."""
    word = name.text
    if name.kind != Kind.TITLE or not word.isalpha() or not word[1:].islower():
        return []
    if fold(word) in language.listed["only plural"]:
        return []
    singulars = [each for each in language.singulars(lower(word)) if len(each) > 2]
    return [Name(cased_like(word, each), Kind.TITLE) for each in singulars]


def _nominatives(person: Person, kind: Kind, language: Language) -> list[Person]:
    """The base forms of a name, taking all its words to be in one grammatical case."""
    written = (*person.given, person.surname[-1])
    if lower(written[-1]).endswith(WOMENS_ENDINGS):
        return []
    choices = [_readings(word, language) for word in written]
    # The endings allow both `Věra` and `Věře` as the base of `Věře`. Prefer a known given name.
    known = [choice for choice in choices[0] if fold(choice.base_form) in GIVEN_NAMES]
    choices[0] = known if known and person.given else choices[0]
    found = []
    for combination in islice(product(*choices), MAX_BASE_FORMS**2):
        slots = ONE_PERSON if kind == Kind.PERSON else language.singular
        for _, its_slots in combination:
            slots &= its_slots
        *given, surname = words = [word for word, _ in combination]
        if slots and tuple(words) != written:
            found.append(
                person._replace(given=tuple(given), surname=(*person.surname[:-1], surname))
            )
    return found[:MAX_BASE_FORMS]


def _with_last_word_declined(person: Person, language: Language) -> list[Person]:
    """The base forms of a foreign title in which only the last word declines: `Product Ownera`."""
    *rest, last = person.surname
    words = [word for word, slots in _readings(last, language) if slots & language.singular]
    return [person._replace(surname=(*rest, word)) for word in words if last[:-1].startswith(word)]


def _readings(word: str, language: Language) -> list[_Reading]:
    if word.endswith("."):
        return [_Reading(word, language.singular)]
    lemmas = language.lemmas_as_written(word).items()
    return [
        _Reading(word if lemma == lower(word) else cased_like(word, lemma), slots)
        for lemma, slots in lemmas
    ]


def _has_known_name(person: Person) -> bool:
    return bool(person.given) and fold(person.given[0]) in GIVEN_NAMES
