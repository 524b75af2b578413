"""Initials without full stops, as in the author list `Hartley WJ, Okafor M, et al.`"""

import re
from typing import NamedTuple

from hyperlinker_core.names.people.words import PARTICLES
from hyperlinker_core.names.spelling import is_capitalised
from hyperlinker_core.names.words import SPACE, Words
from hyperlinker_core.plumbing.text_marks import RAISED

MAX_INITIALS = 3

_BETWEEN_AUTHORS = (", ", "; ", " & ", ", & ")
_AFTER_THE_AUTHORS = (" (", ". (", ", ", ". ", "; ")
_FOOTNOTE_MARKS = re.compile(rf"[{RAISED}*†‡§¶#](?:,?[{RAISED}*†‡§¶#])*")
_GENERATIONS = {
    "Jr": "jr", "Sr": "sr", "II": "ii", "2nd": "ii", "III": "iii", "3rd": "iii", "IV": "iv",
    "4th": "iv",
}  # fmt: skip


class Initials(NamedTuple):
    """What follows an author's surname: `WJ`, `J-L` or `W Jr`."""

    letters: str
    generation: str
    """As `title_key` spells it, or empty."""
    last: int
    """The number of its last word."""


def initials_at(words: Words, index: int) -> Initials | None:
    """The initials that start at a word, if it follows a surname as they do."""
    if words.joint(index) != SPACE or not are_initials(letters := words.words[index]):
        return None
    while words.joint(index + 1) == "-" and are_initials(letters + words.words[index + 1]):
        index += 1
        letters += words.words[index]
    following = words.words[index + 1] if words.joint(index + 1) == SPACE else ""
    generation = _GENERATIONS.get(following, "")
    return Initials(letters, generation, index + bool(generation))


def are_initials(word: str) -> bool:
    """Whether a word is like `W` or `WJ`."""
    return len(word) <= MAX_INITIALS and word.isupper() and word.isalpha()


def is_cited(words: Words, first: int, initials: int) -> bool:
    """Whether a surname and the initials after it stand in a list of authors.

    `Windows X` has the same shape, so there must also be a second author, `et al.` or a year.
    """
    if not (found := initials_at(words, initials)):
        return False
    return follows_author(words, first) or _precedes_author(words, found.last + 1)


def follows_author(words: Words, first: int) -> bool:
    """Whether an author with such initials stands before this word."""
    joint = without_footnotes(words.joint(first))
    if joint == SPACE and words.words[first - 1] == "and":
        return words.joint(first - 1) in (SPACE, ", ") and _ends_author(words, first - 2)
    return joint in _BETWEEN_AUTHORS and _ends_author(words, first - 1)


def _precedes_author(words: Words, index: int) -> bool:
    joint = without_footnotes(words.joint(index))
    if joint in (SPACE, ", ") and words.words[index] in ("and", "et"):
        if words.joint(index + 1) != SPACE:
            return False
        return words.words[index + 1] == "al" or _is_author(words, index + 1)
    if joint in _AFTER_THE_AUTHORS and _is_year(words.words[index]):
        return True
    return joint in _BETWEEN_AUTHORS and _is_author(words, index)


def without_footnotes(gap: str) -> str:
    """A gap without the stars, daggers and raised digits that authors' names carry."""
    return _FOOTNOTE_MARKS.sub("", gap)


def _ends_author(words: Words, last: int) -> bool:
    for index in range(last, max(0, last - MAX_INITIALS - 1), -1):
        found = initials_at(words, index)
        if found and found.last == last and _is_author(words, index - 1):
            return True
    return False


def _is_author(words: Words, index: int) -> bool:
    while words.joint(index + 1) == SPACE and words.words[index] in PARTICLES:  # `de Witt O`
        index += 1
    if words.joint(index + 1) in ("'", "-"):  # `O'Brien S`
        index += 1
    if words.joint(index + 1) != SPACE:
        return False
    surname = words.words[index]
    is_surname = is_capitalised(surname) and not surname.isupper()
    return is_surname and are_initials(words.words[index + 1])


def _is_year(word: str) -> bool:
    return len(word) in (4, 5) and word[:4].isdigit() and word[:2] in ("18", "19", "20")
