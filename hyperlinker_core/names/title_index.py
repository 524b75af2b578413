"""Finding titles and acronyms by their words, in time that does not grow with their number."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import compress, count, takewhile
from operator import attrgetter, call, not_

from hyperlinker_core.names.matches import Match
from hyperlinker_core.names.memo import Memo
from hyperlinker_core.names.parsing import Name
from hyperlinker_core.names.spelling import fold
from hyperlinker_core.names.title_forms import MAX_ABBREVIATION, Title, TitleForms
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.names.words import Words
from hyperlinker_core.text import BREAK

_STARTS_WITH_STOP = Memo[str, bool](lambda gap: gap.startswith("."), 1 << 14)
_FINISHED, _ENDS_BEFORE = attrgetter("finished"), attrgetter("ends_before")


class _Node:
    """The titles that fit the words read so far. A node's children are built on first use."""

    def __init__(self, titles: Iterable[Title], depth: int, forms: TitleForms) -> None:
        self.finished: list[Title] = []
        self._by_key: dict[str, list[Title]] = defaultdict(list)
        self._has_abbreviations = False
        for title in titles:
            if len(title.words) == depth:
                self.finished.append(title)
                continue
            keys = forms.stored_keys(title, depth)
            self._has_abbreviations |= keys[-1].endswith("…")
            for key in keys:
                self._by_key[key].append(title)
        self.is_leaf = not self._by_key
        self.ends_before: Callable[[Iterable[str]], bool] = (
            _never if self._has_abbreviations else self._by_key.keys().isdisjoint
        )
        """True if no title goes on with a word that has these keys and is written out."""
        self._depth, self._forms = depth, forms
        self._keys: list[str] = []
        self._children: dict[tuple[str, ...], _Node] = {}
        self.after = Memo(self._after)
        """The node for each next word that is written out."""

    def _after(self, word: str) -> "_Node | None":
        if self.ends_before(self._forms.written_keys[word]) or not (keys := self._keys_of(word)):
            return None
        if keys not in self._children:
            self._children[keys] = _Node(self._titles(keys), self._depth + 1, self._forms)
        return self._children[keys]

    def after_abbreviation(self, word: str) -> "_Node":
        """The node for a next word that may be short for another."""
        prefix = fold(word)
        if (path := (prefix, "…")) not in self._children:
            keys = self._keys = self._keys or sorted(self._by_key)
            following = map(keys.__getitem__, range(bisect_left(keys, prefix), len(keys)))
            longer = self._titles(takewhile(lambda key: key.startswith(prefix), following))
            fitting = [title for title in longer if title.may_be_cut_to(len(prefix))]
            titles = dict.fromkeys([*self._titles(self._keys_of(word)), *fitting])
            self._children[path] = _Node(titles, self._depth + 1, self._forms)
        return self._children[path]

    def _keys_of(self, word: str) -> tuple[str, ...]:
        is_known = self._by_key.__contains__
        keys = tuple(filter(is_known, self._forms.written_keys[word]))
        if self._has_abbreviations and is_known(f"{fold(word)[:1]}…"):
            folded = fold(word)
            lengths = range(1, min(len(folded), MAX_ABBREVIATION + 1))
            keys += tuple(filter(is_known, (f"{folded[:length]}." for length in lengths)))
        return keys

    def _titles(self, keys: Iterable[str]) -> dict[Title, None]:
        return {title: None for key in keys for title in self._by_key[key]}


def _never(keys: Iterable[str]) -> bool:
    return False


class TitleIndex:
    """Titles and acronyms, as one language inflects them."""

    def __init__(self, names: Iterable[Name], vocabulary: Vocabulary) -> None:
        self._forms = TitleForms(vocabulary)
        titles = [title for title in map(Title, names) if title.words]
        self._root = _Node(titles, 0, self._forms)
        self._fits: dict[str, list[tuple[Name, int]]] = {}

    def find(self, words: Words) -> list[Match]:
        """Every title in a text.

        On a large site, half of all words start some title, and the next word rules out nearly all
        of those. So both are looked at with `map`, which runs no Python for a word.
        """
        written, short = words.words, self._abbreviations(words)
        nodes = list(map(self._root.after.__getitem__, written))
        for index in short:
            nodes[index] = self._root.after_abbreviation(written[index])
        starts, begun = list(compress(count(), nodes)), list(filter(None, nodes))
        next_keys = map(self._forms.written_keys.__getitem__, compress(written[1:], nodes))
        goes_on = map(not_, map(call, map(_ENDS_BEFORE, begun), next_keys))
        longer = {*compress(starts, goes_on), *(index - 1 for index in short if index)}
        found: list[Match] = []
        for first in sorted(longer.union(compress(starts, map(_FINISHED, begun)))):
            node, last, written_out = nodes[first], first, first not in short
            while node:
                if node.finished:
                    found += self._compare(node.finished, words, first, last, written_out)
                last += 1
                if node.is_leaf or first not in longer or words.joint(last) == BREAK:
                    break
                if last in short:
                    node, written_out = node.after_abbreviation(written[last]), False
                else:
                    node = node.after[written[last]]
        return found

    def _abbreviations(self, words: Words) -> set[int]:
        """The words that may be short for others."""
        stopped = compress(count(), map(_STARTS_WITH_STOP.__getitem__, words.gaps[1:]))
        return {index for index in stopped if self._forms.may_abbreviate[words.words[index]]}

    def _compare(
        self, titles: list[Title], words: Words, first: int, last: int, written_out: bool
    ) -> list[Match]:
        """The same words mostly fit the same titles, so the comparison is made once."""
        compare, start, end = self._forms.compare, words.start(first), words.end(last)
        text = words.text[start:end]
        fits = self._fits.get(text) if written_out else None
        if fits is not None:
            return [Match(start, end, first, last, name, distance) for name, distance in fits]
        found = [match for title in titles if (match := compare(title, words, first))]
        if written_out and not any(title.gaps[0] or title.gaps[-1] for title in titles):
            self._fits[text] = [(match.name, match.distance) for match in found]
        return found
