"""Finding every place where any of many names stands, in any of its forms."""

from collections.abc import Callable, Sequence
from itertools import compress, count, repeat

from hyperlinker_core.names.boundaries import stands_alone
from hyperlinker_core.names.matches import Match
from hyperlinker_core.names.parsing import Kind, Name
from hyperlinker_core.names.person_index import PersonIndex
from hyperlinker_core.names.title_index import TitleIndex
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.names.words import Words


class _Answers(dict[str, bool]):
    """A question's answer for each string, asked once. Unlike `cache`, it is read at C's speed."""

    def __init__(self, question: Callable[[str], bool]) -> None:
        self._question = question

    def __missing__(self, key: str) -> bool:
        answer = self[key] = self._question(key)
        return answer


class Matcher:
    """An index of names for one language."""

    def __init__(self, names: Sequence[Name], vocabulary: Vocabulary) -> None:
        self._titles = TitleIndex((name for name in names if name.kind != Kind.PERSON), vocabulary)
        self._people = PersonIndex(names, vocabulary)
        self._is_anchor = _Answers(
            lambda word: self._titles.may_start_with(word) | self._people.may_end_with(word)
        )

    def find(self, words: Words) -> list[Match]:
        """All matches, overlapping ones included."""
        # Most words start no name, and are passed over without running any Python.
        places = set(compress(count(), map(self._is_anchor.__getitem__, words.words)))
        places.update(compress(count(), map(str.startswith, words.gaps[1:], repeat("."))))
        found = []
        for index in sorted(places):
            for match in self._titles.matches_at(words, index):
                if match.first < match.last or not self._people.is_someone_else(words, index):
                    found.append(match)
            found += self._people.matches_at(words, index)
        return [m for m in found if stands_alone(words, m.first, m.last, m.start, m.end)]


def longest_first(match: Match) -> tuple[int, int, int]:
    """The order in which overlapping matches win: longest, then closest, then leftmost."""
    return match.first - match.last, match.distance, match.start
