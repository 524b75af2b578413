"""Finding titles and acronyms by their words, in time that does not grow with their number."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import takewhile

from hyperlinker_core.names.matches import Match
from hyperlinker_core.names.parsing import Name
from hyperlinker_core.names.spelling import fold
from hyperlinker_core.names.titles.forms import MAX_ABBREVIATION, Title, TitleForms
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.names.words import PLAIN_GAPS, SPACE, Words
from hyperlinker_core.text_marks import BREAK


class _Node(dict[str, "_Node | None"]):
    """A node of a tree of titles, with one level for each word.

    After `Bloom`, the node holds every title that starts so, and `node["filters"]` is the node of
    those that go on with a form of that word. A child is built when it is first looked up.
    """

    def __init__(self, titles: Collection[Title], depth: int, forms: TitleForms) -> None:
        self[""] = None  # an empty mapping would be false
        self.finished = [title for title in titles if len(title.words) == depth]
        waiting = [title for title in titles if len(title.words) > depth]
        self.abbreviations: dict[str, set[int]] = {}
        """The lengths of the next words that are stored abbreviated, by their first letter."""
        self._by_key: dict[str, list[Title]] = defaultdict(list)
        for title in waiting:
            for key in forms.stored_keys(title, depth):
                self._by_key[key].append(title)
                if key[-1:] == "." and len(key) <= MAX_ABBREVIATION + 1:
                    self.abbreviations.setdefault(key[0], set()).add(len(key) - 1)
        self.next_keys = frozenset(self._by_key)
        self._depth, self._forms = depth, forms
        self._sorted_keys: list[str] = []
        self._children: dict[tuple[str, ...], _Node] = {}

    def __missing__(self, word: str) -> "_Node | None":
        child = None
        may_fit = not self.next_keys.isdisjoint(self._forms.written_keys[word])
        if (may_fit or self.abbreviations) and (keys := self._keys_of(word)):
            if keys not in self._children:
                self._children[keys] = _Node(self._titles(keys), self._depth + 1, self._forms)
            child = self._children[keys]
        self[word] = child
        return child

    def after_abbreviation(self, word: str) -> "_Node":
        """The node for a next word that may be short for another."""
        prefix = fold(word)
        if (path := (prefix, "…")) not in self._children:
            keys = self._sorted_keys = self._sorted_keys or sorted(self._by_key)
            following = map(keys.__getitem__, range(bisect_left(keys, prefix), len(keys)))
            longer = self._titles(takewhile(lambda key: key.startswith(prefix), following))
            fitting = [title for title in longer if title.may_be_cut_to(len(prefix))]
            titles = dict.fromkeys([*self._titles(self._keys_of(word)), *fitting])
            self._children[path] = _Node(titles, self._depth + 1, self._forms)
        return self._children[path]

    def _keys_of(self, word: str) -> tuple[str, ...]:
        is_known = self._by_key.__contains__
        keys = tuple(filter(is_known, self._forms.written_keys[word]))
        if self.abbreviations and (lengths := self.abbreviations.get((folded := fold(word))[:1])):
            shorter = [f"{folded[:length]}." for length in sorted(lengths) if length < len(folded)]
            keys += tuple(filter(is_known, shorter))
        return keys

    def _titles(self, keys: Iterable[str]) -> dict[Title, None]:
        return dict.fromkeys(title for key in keys for title in self._by_key[key])


class TitleIndex:
    """Finds titles and acronyms in the pages of one language."""

    def __init__(self, names: Iterable[Name], vocabulary: Vocabulary) -> None:
        self._forms = TitleForms(vocabulary)
        titles = [title for title in map(Title, names) if title.words]
        self._root = _Node(titles, 0, self._forms)
        self._fits: dict[str, list[tuple[Name, int]]] = {}
        self.keys_of = self._forms.written_keys
        """The keys of every stored word that a written one may be a form of."""
        self.second_keys = frozenset(
            key for title in titles if title.words[1:] for key in self._forms.stored_keys(title, 1)
        )

    def keys_after(self, word: str) -> frozenset[str] | None:
        """The keys that the next word needs for a title to start here, or None if any will do."""
        if not (node := self._root[word]):
            return frozenset()
        return None if node.finished or node.abbreviations else node.next_keys

    def find(self, words: Words, places: Iterable[int]) -> list[Match]:
        """Every title that starts at one of these words, or with or before an abbreviation."""
        written, root, may_abbreviate = words.words, self._root, self._forms.may_abbreviate
        short = {
            index
            for index, gap in enumerate(words.gaps, -1)
            if gap != SPACE and gap[:1] == "." and index >= 0 and may_abbreviate[written[index]]
        }
        found: list[Match] = []
        for index in sorted(short.union(places, [index - 1 for index in short if index])):
            written_out = index not in short
            node = root[written[index]] if written_out else root.after_abbreviation(written[index])
            if node and node.finished:
                self._add(found, node.finished, words, index, index, written_out)
            if node and node.next_keys:
                self._add_longer(found, node, words, index, short)
        return found

    def _add_longer(
        self, found: list[Match], node: _Node, words: Words, first: int, short: set[int]
    ) -> None:
        """The titles of several words that start at a word. `short` are the abbreviations."""
        written, written_out = words.words, first not in short
        for last in range(first + 1, len(written)):
            if not node.next_keys or PLAIN_GAPS[words.gaps[last]] == BREAK:
                return
            if last in short:
                node, written_out = node.after_abbreviation(written[last]), False
            elif child := node[written[last]]:
                node = child
            else:
                return
            if node.finished:
                self._add(found, node.finished, words, first, last, written_out)

    def _add(
        self,
        found: list[Match],
        titles: list[Title],
        words: Words,
        first: int,
        last: int,
        written_out: bool,
    ) -> None:
        """Add the titles that match here. The result is kept for the next time this text occurs."""
        start, end = words.span(first, last)
        text = words.text[start:end]
        if written_out and (fits := self._fits.get(text)) is not None:
            for name, distance in fits:
                found.append(Match(start, end, first, last, name, distance))
            return
        compare = self._forms.compare
        matches = [match for title in titles if (match := compare(title, words, first))]
        has_punctuation = any(title.gaps[0] or title.gaps[-1] for title in titles)
        if written_out and not has_punctuation and all(match.start == start for match in matches):
            self._fits[text] = [(match.name, match.distance) for match in matches]
        found += matches
