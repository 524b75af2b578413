"""Finding titles and acronyms by their words, in time that does not grow with their number."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Sequence
from itertools import chain, takewhile

from hyperlinker_core.names.matches import Match
from hyperlinker_core.names.parsing import Name
from hyperlinker_core.names.spelling import fold
from hyperlinker_core.names.titles.forms import MAX_ABBREVIATION, Title, TitleForms
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.names.words import PLAIN_GAPS, Words
from hyperlinker_core.plumbing.text_marks import BREAK

ANY_WORD = frozenset({""})
"""In place of the keys that the next word needs: it needs none, and may even be missing."""
_NO_WORD = frozenset[str]()


class _Node:
    """A node of a tree of titles, with one level for each word.

    After `Bloom`, the node holds every title that starts so, and `node.after("filters")` is the
    node of those that go on with a form of that word. A child is built when it is first needed.
    """

    __slots__ = (
        "_by_key",
        "_children",
        "_depth",
        "_forms",
        "_sorted_keys",
        "abbreviations",
        "finished",
        "next_keys",
    )

    def __init__(self, titles: Iterable[Title], depth: int, forms: TitleForms) -> None:
        self.finished: list[Title] = []
        self.abbreviations: dict[str, set[int]] = {}
        """The lengths of the next words that are stored abbreviated, by their first letter."""
        self._by_key: dict[str, list[Title]] = {}
        for title in titles:
            if len(title.words) == depth:
                self.finished.append(title)
                continue
            for key in forms.stored_keys(title, depth):
                self._by_key.setdefault(key, []).append(title)
                if key[-1:] == "." and len(key) <= MAX_ABBREVIATION + 1:
                    self.abbreviations.setdefault(key[0], set()).add(len(key) - 1)
        self.next_keys = frozenset(self._by_key) if self._by_key else _NO_WORD
        self._depth, self._forms = depth, forms
        self._sorted_keys: Sequence[str] = ()
        self._children: dict[str | tuple[str, ...], _Node] = {}
        """By a written word, and by its keys, which other words may share."""

    def after(self, word: str) -> "_Node | None":
        """The node for a next word that is written out."""
        if (child := self._children.get(word)) or not (keys := self._keys_of(word)):
            return child
        child = self._children.get(keys) or _Node(self._titles(keys), self._depth + 1, self._forms)
        self._children[word] = self._children[keys] = child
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
        return dict.fromkeys(chain.from_iterable(map(self._by_key.__getitem__, keys)))


class TitleIndex:
    """Finds titles and acronyms in the pages of one language."""

    def __init__(self, names: Iterable[Name], vocabulary: Vocabulary) -> None:
        self._forms = TitleForms(vocabulary)
        titles = [title for title in map(Title, names) if title.words]
        self._root = _Node(titles, 0, self._forms)
        self._fits: dict[str, list[tuple[Name, int]]] = {}
        self.keys_of = self._forms.written_keys
        """The keys of every stored word that a written one may be a form of."""

    def keys_after(self, word: str, keys: Collection[str]) -> frozenset[str]:
        """The keys that the next word needs for a title to start at a word with these `keys`."""
        root = self._root
        if root.next_keys.isdisjoint(keys) and fold(word)[:1] not in root.abbreviations:
            return _NO_WORD
        if not (node := root.after(word)):
            return _NO_WORD
        return ANY_WORD if node.finished or node.abbreviations else node.next_keys

    def find(self, words: Words, places: Iterable[int]) -> list[Match]:
        """Every title that starts at one of these words, or with or before an abbreviation."""
        written, gaps, keys_of = words.words, words.gaps, self.keys_of
        may_abbreviate = self._forms.may_abbreviate
        if short := {index for index in words.stops if may_abbreviate[written[index]]}:
            places = sorted(short.union(places, [index - 1 for index in short if index]))
        found: list[Match] = []
        for first in places:
            node, last, written_out = self._root, first, True
            while True:
                if last in short:
                    node, written_out = node.after_abbreviation(written[last]), False
                elif child := node.after(written[last]):
                    node = child
                else:
                    break
                if node.finished:
                    self._add(found, node.finished, words, first, last, written_out)
                last += 1
                if not node.next_keys or last == len(written) or PLAIN_GAPS[gaps[last]] == BREAK:
                    break
                # Most titles stop here, and this finds that out faster than `after` does.
                is_plain = not node.abbreviations and last not in short
                if is_plain and node.next_keys.isdisjoint(keys_of[written[last]]):
                    break
        return found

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
        fits, is_repeatable = [], written_out
        for title in titles:
            # A title's own punctuation, as in `.NET`, lies outside the text.
            is_repeatable &= not (title.gaps[0] or title.gaps[-1])
            if match := self._forms.compare(title, words, first):
                is_repeatable &= match.start == start
                fits.append((match.name, match.distance))
                found.append(match)
        if is_repeatable:
            self._fits[text] = fits
