"""Picking the few words of a page at which a name may stand.

If the only title is `Bloom filter`, then `Bloom` needs a closer look only before a form of
`filter`, and no other word needs one at all.
"""

from itertools import compress, count

from hyperlinker_core.names.people.index import PersonIndex
from hyperlinker_core.names.titles.index import ANY_WORD, TitleIndex
from hyperlinker_core.names.words import Words


class Prefilter(dict[str, frozenset[str]]):
    """For each word, the keys of the words that may follow it in a name.

    They are worked out when the word is first seen. Most words have none.
    """

    def __init__(self, titles: TitleIndex, people: PersonIndex) -> None:
        self._titles, self._people = titles, people

    def __missing__(self, word: str) -> frozenset[str]:
        keys = self._titles.keys_of[word]
        is_surname = self._people.is_surname(word, keys)
        wanted = self[word] = ANY_WORD if is_surname else self._titles.keys_after(word, keys)
        return wanted

    def places(self, words: Words) -> list[int]:
        """The words that may end a surname, or start a title that is written out."""
        written, keys_of = words.words, self._titles.keys_of
        wanted, last = list(map(self.__getitem__, written)), len(written) - 1
        return [
            index
            for index in compress(count(), wanted)
            if (keys := wanted[index]) is ANY_WORD
            or (index < last and not keys.isdisjoint(keys_of[written[index + 1]]))
        ]
