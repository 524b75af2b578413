"""Finding titles and acronyms by their words, in time that does not grow with their number."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import compress, count, takewhile

from hyperlinker_core.names.matches import Match
from hyperlinker_core.names.memo import Memo
from hyperlinker_core.names.parsing import Name
from hyperlinker_core.names.spelling import fold
from hyperlinker_core.names.title_forms import MAX_ABBREVIATION, Title, TitleForms
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.names.words import Words
from hyperlinker_core.text import BREAK

_STARTS_WITH_STOP = Memo[str, bool](lambda gap: gap.startswith("."), 1 << 14)


class _Node:
    """The titles that fit the words read so far. A node's children are built on first use."""

    def __init__(self, titles: Collection[Title], depth: int, forms: TitleForms) -> None:
        self.finished = [title for title in titles if len(title.words) == depth]
        waiting = [title for title in titles if len(title.words) > depth]
        self._by_key: dict[str, list[Title]] = defaultdict(list)
        for title in waiting:
            for key in forms.stored_keys(title, depth):
                self._by_key[key].append(title)
        self.next_keys = self._by_key.keys()
        dotted = (title for title in waiting if "." in title.name.text)
        self.has_abbreviations = any(title.is_abbreviated(depth) for title in dotted)
        self._depth, self._forms = depth, forms
        self._keys: list[str] = []
        self._children: dict[tuple[str, ...], _Node] = {}
        self.after = Memo(self._after)
        """The node for each next word that is written out."""

    def _after(self, word: str) -> "_Node | None":
        if not (keys := self._keys_of(word)):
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
        if self.has_abbreviations and is_known(f"{fold(word)[:1]}…"):
            folded = fold(word)
            lengths = range(1, min(len(folded), MAX_ABBREVIATION + 1))
            keys += tuple(filter(is_known, (f"{folded[:length]}." for length in lengths)))
        return keys

    def _titles(self, keys: Iterable[str]) -> dict[Title, None]:
        return dict.fromkeys(title for key in keys for title in self._by_key[key])


class TitleIndex:
    """Titles and acronyms, as one language inflects them."""

    def __init__(self, names: Iterable[Name], vocabulary: Vocabulary) -> None:
        self._forms = TitleForms(vocabulary)
        titles = [title for title in map(Title, names) if title.words]
        self._root = _Node(titles, 0, self._forms)
        self._fits: dict[str, list[tuple[Name, int]]] = {}

    def find(self, words: Words) -> list[Match]:
        """Every title in a text."""
        written, keys_of = words.words, self._forms.written_keys
        # Most words start no title, and are passed over without running any Python.
        nodes = list(map(self._root.after.__getitem__, written))
        stopped = compress(count(), map(_STARTS_WITH_STOP.__getitem__, words.gaps[1:]))
        short = {index for index in stopped if self._forms.may_abbreviate[written[index]]}
        for index in short:
            nodes[index] = self._root.after_abbreviation(written[index])
        found: list[Match] = []
        following = [*written[1:], ""]
        for index, node in zip(compress(count(), nodes), filter(None, nodes), strict=True):
            goes_on = node.next_keys and (
                not node.next_keys.isdisjoint(keys_of[following[index]])
                or node.has_abbreviations
                or index + 1 in short
            )
            if node.finished:
                found += self._compare(node.finished, words, index, index, index not in short)
            if goes_on:
                found += self._longer(node, words, index, short)
        return found

    def _longer(self, start: _Node, words: Words, first: int, short: set[int]) -> Iterator[Match]:
        """The titles of several words that start at a word. `short` are the abbreviations."""
        node: _Node | None = start
        last, written_out = first + 1, first not in short
        while node and node.next_keys and words.joint(last) != BREAK:
            if last in short:
                node, written_out = node.after_abbreviation(words.words[last]), False
            else:
                node = node.after[words.words[last]]
            if node and node.finished:
                yield from self._compare(node.finished, words, first, last, written_out)
            last += 1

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
