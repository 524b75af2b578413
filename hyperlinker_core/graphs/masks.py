"""Masks: `<WORD>`, `<NB>`, `<lekar.N>` and the rest, each with its optional filter."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from hyperlinker_core.graphs.automaton import Label, unsupported
from hyperlinker_core.graphs.boxes import unescape
from hyperlinker_core.graphs.dela import Entry
from hyperlinker_core.graphs.filters import Filter
from hyperlinker_core.graphs.lexicon import Compound, Lexicon
from hyperlinker_core.graphs.tokens import SENTENCE_MARK, TOKEN, is_word
from hyperlinker_core.plumbing.errors import HyperlinkerError, quoted

MAX_FILTERED_DIGITS = 100

TextTest = Callable[[str], bool]

_SYNONYMS = {"MOT": "WORD", "MAJ": "UPPER", "MIN": "LOWER", "PRE": "FIRST"}
_CASES: dict[str, TextTest] = {
    "UPPER": str.isupper,
    "LOWER": str.islower,
    "FIRST": lambda word: word[0].isupper() or word[0].istitle(),
}
_LEXICAL = re.compile(r"(?:((?:\\.|[^\\,.])*+),)?((?:\\.|[^\\.])*+)(?:\.(.*))?")
_CLASS = re.compile(r"([+~]?)((?:\\.|[^\\+~])++)")


class Text:
    """A text, with what masks need to know about the whole of it."""

    def __init__(self, string: str, lexicon: Lexicon):
        self.string, self._lexicon = string, lexicon

    @cached_property
    def number_ends(self) -> list[int]:
        """Where each run of digits ends."""
        return [run.end() for run in re.finditer(r"\d+", self.string)]

    @cached_property
    def compound_parts(self) -> set[str]:
        """The tokens that stand in a compound somewhere in the text."""
        parts = set()
        for token in TOKEN.finditer(self.string):
            for _, found, _ in self._lexicon.compounds(self.string, token[0], token.end()):
                parts.update(TOKEN.findall(found))
        return parts


@dataclass(frozen=True, eq=False)
class Mask:
    """A test that matches one token. Subclasses match numbers and compounds, which have several."""

    may_start: TextTest
    """Whether a match can start with a token. It sees only the token, so it can be cached."""

    def ends(self, text: Text, token: str, end: int) -> Sequence[int]:
        """Where a match can end. `token` has passed `may_start`, and ends at `end`."""
        return (end,)


@dataclass(frozen=True, eq=False)
class _Number(Mask):
    accepts: TextTest | None

    def ends(self, text: Text, token: str, end: int) -> Sequence[int]:
        start = end - 1
        end = text.number_ends[bisect_right(text.number_ends, start)]
        if self.accepts is None:
            return (end,)
        fits = end - start <= MAX_FILTERED_DIGITS and self.accepts(text.string[start:end])
        return (end,) if fits else ()


class _UnknownWord(Mask):
    def ends(self, text: Text, token: str, end: int) -> Sequence[int]:
        return () if token in text.compound_parts else (end,)


@dataclass(frozen=True, eq=False)
class _Entries(Mask):
    lexicon: Lexicon
    selects: Callable[[str, list[Entry]], bool]
    takes_words: bool = True

    def ends(self, text: Text, token: str, end: int) -> Sequence[int]:
        found = self.lexicon.compounds(text.string, token, end)[::-1]
        if self.takes_words:
            found.append(Compound(end, token, self.lexicon.readings(token)))
        return [end for end, written, readings in found if self.selects(written, readings)]


def compile_mask(label: Label, lexicon: Lexicon) -> Mask:
    """Compile a label such as `<WORD>` or `<N+Hum><<a$>>`."""
    negated, name = label.text.startswith("!"), label.text.removeprefix("!")
    accepts = Filter(label.filter).accepts if label.filter else None
    if name == "NB":  # Unitex ignores a `!` here.
        return _Number(str.isdecimal, accepts)
    passes: TextTest = accepts or bool
    if test := _token_test(_SYNONYMS.get(name, name), negated):
        return Mask(lambda token: test(token) and passes(token))
    if name == "LETTER":
        raise unsupported("morphological mode", "<LETTER>")
    return _lexical_mask(name, negated, passes, lexicon)


def needs_dictionary(label: Label) -> bool:
    """Whether a mask selects from the dictionaries."""
    name = label.text.removeprefix("!")
    return name != "NB" and not _token_test(_SYNONYMS.get(name, name), negated=False)


def _token_test(name: str, negated: bool) -> TextTest | None:
    if name == "TOKEN":
        return lambda token: not negated
    if name == "WORD":
        return lambda token: is_word(token) != negated and token != SENTENCE_MARK
    if name in _CASES:
        return lambda token: is_word(token) and _CASES[name](token) != negated
    if name in ("PNC", "^"):  # They serve Unitex's preprocessing, and find nothing in a search.
        return lambda token: False
    return None


def _lexical_mask(name: str, negated: bool, passes: TextTest, lexicon: Lexicon) -> Mask:
    fits = bool if name in ("DIC", "SDIC", "CDIC") else _entry_test(name, lexicon)

    def selects(found: str, readings: list[Entry]) -> bool:
        return any(map(fits, readings)) and passes(found)

    def is_other_word(token: str) -> bool:
        return is_word(token) and not any(map(fits, lexicon.readings(token))) and passes(token)

    if negated and name == "DIC":
        return _UnknownWord(lambda token: bool(lexicon) and is_other_word(token))
    if negated:
        return Mask(is_other_word)
    if name == "SDIC":
        return Mask(lambda token: selects(token, lexicon.readings(token)))
    return _Entries(lexicon.starts_entry, lexicon, selects, takes_words=name != "CDIC")


def _entry_test(mask: str, lexicon: Lexicon) -> Callable[[Entry], bool]:
    parts = _LEXICAL.fullmatch(mask)
    if not parts or not mask.strip(" ,.:+~"):
        raise HyperlinkerError(f"{quoted(f'<{mask}>')} is no mask; write one like `<lemma.CODE>`")
    form, lemma, codes = parts[1] or "", parts[2], parts[3]
    # `<N>` is a code and `<lekar>` a lemma. Only the dictionaries' codes tell the two apart.
    if codes is None and not form and (lexicon.has_class(lemma) or re.search("[+~:]", lemma)):
        lemma, codes = "", lemma
    form, lemma = unescape(form), unescape(lemma)
    classes, *inflections = re.split(r"(?<!\\):", codes or "")
    signed = [(sign, unescape(code).strip()) for sign, code in _CLASS.findall(classes)]
    required = {code for sign, code in signed if sign != "~"}
    excluded = {code for sign, code in signed if sign == "~"}
    wanted = [set(code) for code in inflections if code]

    def fits(entry: Entry) -> bool:
        return (
            form in ("", entry.form)
            and lemma in ("", entry.lemma)
            and required <= entry.codes.classes
            and excluded.isdisjoint(entry.codes.classes)
            and (not wanted or any(x <= own for x in wanted for own in entry.codes.inflections))
        )

    return fits
