"""Where some words may stand in a source file, judged by the words round them."""

import re
from html import escape
from typing import NamedTuple

from hyperlinker_core.markup import Span
from hyperlinker_core.places.letters import Letters, letters_of
from hyperlinker_core.report.model import Mention

REACH = 60
"""How many letters are compared on each side."""

_FRONT_MATTER = re.compile(r"\ufeff?---[ \t]*\r?\n.*?\n(?:---|\.\.\.)[ \t]*\r?\n", re.DOTALL)
# A template engine reads these before Markdown does, so no rendering shows what an edit would do.
_MACRO = re.compile(r"\{\{(?:(?!\{\{).)*?\}\}|\{%(?:(?!\{%).)*?%\}", re.DOTALL)
_SIGNS_AT_THE_EDGES = re.compile(r"([\W_]*).*?([\W_]*)", re.DOTALL)
_MARKS = "*_`~^="
_RUN_OF_MARKS = re.compile("|".join(f"{re.escape(mark)}+" for mark in _MARKS))
_MOST_MARKS = 6


class Wording(NamedTuple):
    """Some words as a reader sees them, and the letters before and after them."""

    before: str
    words: str
    after: str

    @classmethod
    def within(cls, text: str, start: int, end: int) -> "Wording":
        """That of a range of plain text."""
        before, after = text[max(0, start - 3 * REACH) : start], text[end : end + 3 * REACH]
        return cls(letters_of(before)[-REACH:], text[start:end], letters_of(after)[:REACH])

    @classmethod
    def of(cls, mention: Mention) -> "Wording":
        """That of a mention in its sentence."""
        return cls.within(mention.context, mention.offset, mention.offset + len(mention.text))


class Guess(NamedTuple):
    """The words from their first letter to their last, and how many letters round them fit."""

    span: Span
    fit: int


class SourceText:
    """The text of a source file, in any markup."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._body = found.end() if (found := _FRONT_MATTER.match(text)) else 0
        self._letters = Letters(text, is_markup=True, start=self._body)
        self._macros = [found.span() for found in _MACRO.finditer(text)]

    def guesses(self, wording: Wording, rank: int = 0) -> list[Guess]:
        """The best fit first. Among equals, the place with about `rank` others before it."""
        letters, sought = self._letters.text, letters_of(wording.words)
        guesses = []
        for start in self._letters.find(sought):
            end = start + len(sought)
            fit = _shared_start(letters[max(0, start - REACH) : start][::-1], wording.before[::-1])
            fit += _shared_start(letters[end : end + REACH], wording.after)
            guesses.append(Guess(self._letters.span(start, end), fit))
        ranked = sorted(enumerate(guesses), key=lambda each: (-each[1].fit, abs(each[0] - rank)))
        return [guess for _, guess in ranked]

    def is_in_macro(self, span: Span) -> bool:
        """Whether any of a range is between `{{` and `}}`, or `{%` and `%}`."""
        return any(start < span[1] and span[0] < end for start, end in self._macros)

    def link_text(self, span: Span, words: str, is_code: bool) -> Span:
        """The range that brackets would go round, given where the letters of the words stand.

        It takes in the signs of `C++`, and the marks that make `Jan **Hus**` or code whole.
        """
        text, (start, end) = self.text, span
        edges = _SIGNS_AT_THE_EDGES.fullmatch(words)
        assert edges
        for sign in reversed(edges[1]):
            start -= next(
                (len(each) for each in _spellings(sign) if text.endswith(each, 0, start)), 1
            )
        for sign in edges[2]:
            end += next((len(each) for each in _spellings(sign) if text.startswith(each, end)), 1)
        start = max(start, self._body)
        before, after = text[max(0, start - _MOST_MARKS) : start], text[end : end + _MOST_MARKS]
        left, right = (
            len(before) - len(before.rstrip(_MARKS)),
            len(after) - len(after.lstrip(_MARKS)),
        )
        spans = [(start - a, end + b) for a in range(left + 1) for b in range(right + 1)]
        whole = [(a, b) for a, b in spans if _is_whole(text[a:b], words, is_code)]
        return min(whole, key=lambda each: each[1] - each[0], default=(start, end))

    def addresses(self, href: str, words: str) -> list[Span]:
        """Where an address is written: first after these words, and then in a definition."""
        spellings = "|".join(
            map(re.escape, {href, escape(href), re.sub(r"([()_])", r"\\\1", href)})
        )
        written = re.compile(rf"\](?:\(|(?P<defined>:))\s*+<?(?P<address>{spellings})(?![^\s)>])")
        sought = letters_of(words)

        def order(found: re.Match[str]) -> int:
            before = self.text[max(0, found.start() - 3 * len(words)) : found.start()]
            return 1 if found["defined"] else 0 if letters_of(before).endswith(sought) else 2

        places = sorted(written.finditer(self.text, self._body), key=order)
        return [found.span("address") for found in places]


def _shared_start(one: str, other: str) -> int:
    """How many letters are the same, up to the first that differs."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))


def _spellings(sign: str) -> tuple[str, ...]:
    return (escape(sign), f"\\{sign}", sign)


def _is_whole(written: str, words: str, is_code: bool) -> bool:
    """Whether the marks that a reader does not see come in pairs."""
    if is_code and not (written.startswith("`") and written.endswith("`")):
        return False
    runs = _RUN_OF_MARKS.findall(written)
    for run in _RUN_OF_MARKS.findall(words):
        if run in runs:
            runs.remove(run)
    return all(runs.count(run) % 2 == 0 for run in runs)
