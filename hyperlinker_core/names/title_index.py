"""Finding titles and acronyms by their words, in time that does not grow with their number."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import takewhile

from hyperlinker_core.names.matches import Match
from hyperlinker_core.names.parsing import Name
from hyperlinker_core.names.spelling import fold, lower
from hyperlinker_core.names.title_forms import Title, TitleForms
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.names.words import BARRIER, Words


class _Node:
    """The titles that fit the words read so far. A node's children are built on first use."""

    def __init__(self, titles: list[Title], depth: int, forms: TitleForms) -> None:
        self.finished = [title for title in titles if len(title.words) == depth]
        self.unfinished = [title for title in titles if len(title.words) > depth]
        self._depth, self._forms = depth, forms
        self._children: dict[tuple[str, ...], _Node] = {}

    @cached_property
    def _by_key(self) -> dict[str, list[Title]]:
        """The titles under the keys of their next word; an abbreviation's key ends in a stop."""
        by_key = defaultdict(list)
        for title in self.unfinished:
            for key in self._forms.stored_keys(title, self._depth):
                by_key[key].append(title)
        return dict(by_key)

    @cached_property
    def _sorted_keys(self) -> list[str]:
        return sorted(self._by_key)

    @cached_property
    def _has_abbreviations(self) -> bool:
        return any(key.endswith(".") for key in self._by_key)

    def step(self, word: str, abbreviated: bool) -> "_Node | None":
        """The titles that also fit this word."""
        by_key = self._by_key
        keys = [key for key in self._forms.written_keys(word) if key in by_key]
        if self._has_abbreviations:
            folded = fold(word)
            prefixes = (f"{folded[:length]}." for length in range(1, min(len(folded), 20)))
            keys += [key for key in prefixes if key in by_key]
        if not (keys or abbreviated):
            return None
        path = (*keys, f"{fold(word)}…") if abbreviated else tuple(keys)
        if path not in self._children:
            keys += self._starting_with(fold(word)) if abbreviated else ()
            titles = dict.fromkeys(title for key in keys for title in by_key[key])
            self._children[path] = _Node(list(titles), self._depth + 1, self._forms)
        return self._children[path]

    def _starting_with(self, prefix: str) -> Iterable[str]:
        keys = self._sorted_keys
        following = map(keys.__getitem__, range(bisect_left(keys, prefix), len(keys)))
        return takewhile(lambda key: key.startswith(prefix), following)


class TitleIndex:
    """Titles and acronyms, as one language inflects them."""

    def __init__(self, names: Iterable[Name], vocabulary: Vocabulary) -> None:
        self._forms = TitleForms(vocabulary)
        titles = [title for title in map(Title, names) if title.words]
        self._root = _Node(titles, 0, self._forms)
        self._starts: dict[str, _Node | None] = {}

    def may_start_with(self, word: str) -> bool:
        """Whether any title starts with this word, written out."""
        self._starts[word] = self._root.step(word, abbreviated=False)
        return self._starts[word] is not None

    def matches_at(self, words: Words, first: int) -> Iterator[Match]:
        """Every title that starts at a word, which `may_start_with` has seen."""
        forms, last = self._forms, first
        if forms.is_abbreviation(words, first):
            node = self._root.step(lower(words.words[first]), abbreviated=True)
        else:
            node = self._starts[words.words[first]]
        while node:
            for title in node.finished:
                if match := forms.compare(title, words, first):
                    yield match
            last += 1
            if not node.unfinished or words.joint(last) == BARRIER:
                return
            node = node.step(words.words[last], forms.is_abbreviation(words, last))
