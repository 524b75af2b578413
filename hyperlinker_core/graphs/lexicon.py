"""Looks a text's words and compounds up in the dictionaries."""

from bisect import insort
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.graphs.dela import Entry, read_dictionary
from hyperlinker_core.graphs.tokens import NEXT_TOKEN, TOKEN, case_fits, case_key

MAX_COMPOUND_TOKENS = 100

# A form in `names-.dic` hides that form in other dictionaries. One in `names+.dic` counts only if
# no other dictionary has it.
_RANKS = {"-": 0, "+": 2}
_USUAL_RANK = 1


class Compound(NamedTuple):
    """A form of several tokens, such as `Novi Sad`, found in a text."""

    end: int
    text: str
    readings: list[Entry]


class Dictionary:
    """The entries of one file. Several lexicons may share it."""

    def __init__(self, rank: int = _USUAL_RANK):
        self.rank = rank
        self.forms: dict[str, list[Entry]] = {}
        self.classes: set[str] = set()
        self.most_tokens: dict[str, int] = {}
        """For each first token, how many tokens the longest form that starts with it has."""

    def add(self, entries: Iterable[Entry]) -> None:
        """Add entries."""
        forms, most_tokens = self.forms, self.most_tokens
        for entry in entries:
            key = case_key(entry.form)
            if key.isalpha():
                most_tokens.setdefault(key, 1)
            elif tokens := TOKEN.findall(entry.form):
                first = case_key(tokens[0])
                most_tokens[first] = max(most_tokens.get(first, 0), len(tokens))
            forms.setdefault(key, []).append(entry)
            self.classes |= entry.codes.classes


def load_dictionary(file: Path) -> Dictionary:
    """The dictionary in a file, with the rank that its name gives it."""
    dictionary = Dictionary(_RANKS.get(file.stem[-1:], _USUAL_RANK))
    dictionary.add(read_dictionary(file))
    return dictionary


class Lexicon:
    """The entries of some dictionaries. If several ranks have a form, only the lowest counts."""

    def __init__(self, dictionaries: Iterable[Dictionary] = ()):
        self._dictionaries = sorted(dictionaries, key=lambda each: each.rank)

    def __bool__(self) -> bool:
        return any(each.most_tokens for each in self._dictionaries)

    def add(self, dictionary: Dictionary) -> None:
        """Add a dictionary, after those of its rank."""
        insort(self._dictionaries, dictionary, key=lambda each: each.rank)

    def has_class(self, code: str) -> bool:
        """Whether some entry has a grammatical or semantic code."""
        return any(code in each.classes for each in self._dictionaries)

    def starts_entry(self, token: str) -> bool:
        """Whether some form may start with the token."""
        return bool(self._most_tokens(token))

    def _most_tokens(self, token: str) -> int:
        key, most = case_key(token), 0
        for dictionary in self._dictionaries:
            most = max(most, dictionary.most_tokens.get(key, 0))
        return most

    def readings(self, found: str) -> list[Entry]:
        """The entries whose form fits a piece of text, in which spaces are collapsed."""
        key, rank = case_key(found), 0
        fit: list[Entry] = []
        for dictionary in self._dictionaries:
            if fit and dictionary.rank > rank:
                break
            if key in dictionary.forms:
                fit += [entry for entry in dictionary.forms[key] if case_fits(entry.form, found)]
                rank = dictionary.rank
        return fit

    def compounds(self, text: str, token: str, end: int) -> list[Compound]:
        """The compounds that start with `token`, which ends at `end`. The shortest comes first."""
        compounds, found = [], token
        for _ in range(min(self._most_tokens(token), MAX_COMPOUND_TOKENS) - 1):
            following = NEXT_TOKEN.match(text, end)
            if not following or not following[1]:
                break
            found += following[1] if following.start(1) == end else f" {following[1]}"
            end = following.end()
            if readings := self.readings(found):
                compounds.append(Compound(end, found, readings))
        return compounds
