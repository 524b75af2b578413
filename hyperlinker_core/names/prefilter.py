"""Skipping the words where no name can stand, with one dictionary look-up for each word.

Half of all words start some title, but few pairs of words do. So each word gets two sets of keys:
those that it wants from the next word, and those that it offers to the word before. If the only
title is `Bloom filter`, then `Bloom` wants `filter` and `filters` offers it. A word needs a closer
look only when its neighbour offers a key that it wants.
"""

from hyperlinker_core.names.people.index import PersonIndex
from hyperlinker_core.names.titles.index import TitleIndex
from hyperlinker_core.names.words import Words

# A word's wanted and offered keys. A plain tuple, because a named one is slower to unpack.
_Cue = tuple[frozenset[str], frozenset[str]]

_ANY_WORD = frozenset({""})  # every word offers this key, and so does the end of the text


class Prefilter(dict[str, _Cue]):
    """The cue of each word, worked out when the word is first seen."""

    def __init__(self, titles: TitleIndex, people: PersonIndex) -> None:
        self._titles, self._people = titles, people
        self._shared: dict[_Cue, _Cue] = {}  # equal cues are one object, which reads faster

    def __missing__(self, word: str) -> _Cue:
        keys = self._titles.keys_of[word]
        wanted = None if self._people.is_surname(word, keys) else self._titles.keys_after(word)
        offered = _ANY_WORD | self._titles.second_keys.intersection(keys)
        cue = _ANY_WORD if wanted is None else wanted, offered
        cue = self[word] = self._shared.setdefault(cue, cue)
        return cue

    def places(self, words: Words) -> list[int]:
        """The words that may end a surname, or start a title that is written out."""
        cues = list(map(self.__getitem__, words.words))
        cues.append((frozenset(), _ANY_WORD))
        return [
            index
            for index, (wanted, _) in enumerate(cues)
            if wanted and not wanted.isdisjoint(cues[index + 1][1])
        ]
