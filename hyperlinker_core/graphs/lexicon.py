"""Looks a text's words and compounds up in the dictionaries."""

from collections.abc import Iterable, Sequence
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


class Lexicon:
    """The entries of some dictionaries."""

    def __init__(self, files: Sequence[Path] = ()):
        self.classes: set[str] = set()
        """Every grammatical and semantic code in use."""
        self._by_rank: list[dict[str, list[Entry]]] = [{}, {}, {}]
        self._most_tokens: dict[str, int] = {}
        """For each first token, how many tokens the longest form that starts with it has."""
        for file in files:
            self.add(read_dictionary(file), _RANKS.get(file.stem[-1:], _USUAL_RANK))

    def __bool__(self) -> bool:
        return bool(self._most_tokens)

    def add(self, entries: Iterable[Entry], rank: int = _USUAL_RANK) -> None:
        """Add entries. If several ranks have a form, only the lowest rank's entries count."""
        forms, most_tokens = self._by_rank[rank], self._most_tokens
        for entry in entries:
            key = case_key(entry.form)
            if key.isalpha():
                most_tokens.setdefault(key, 1)
            elif tokens := TOKEN.findall(entry.form):
                first = case_key(tokens[0])
                most_tokens[first] = max(most_tokens.get(first, 0), len(tokens))
            forms.setdefault(key, []).append(entry)
            self.classes |= entry.codes.classes

    def starts_entry(self, token: str) -> bool:
        """Whether some form may start with the token."""
        return case_key(token) in self._most_tokens

    def readings(self, found: str) -> list[Entry]:
        """The entries whose form fits a piece of text, in which spaces are collapsed."""
        key = case_key(found)
        for forms in self._by_rank:
            if key in forms and (fit := [e for e in forms[key] if case_fits(e.form, found)]):
                return fit
        return []

    def compounds(self, text: str, token: str, end: int) -> list[Compound]:
        """The compounds that start with `token`, which ends at `end`. The shortest comes first."""
        compounds, found = [], token
        for _ in range(min(self._most_tokens.get(case_key(token), 0), MAX_COMPOUND_TOKENS) - 1):
            following = NEXT_TOKEN.match(text, end)
            if not following or not following[1]:
                break
            found += following[1] if following.start(1) == end else f" {following[1]}"
            end = following.end()
            if readings := self.readings(found):
                compounds.append(Compound(end, found, readings))
        return compounds
