"""Finds the words beside a match that may make it a longer name, as in `Microsoft Outlook`."""

from collections.abc import Mapping

from hyperlinker_core.linking.mentions.mention import Sought
from hyperlinker_core.names.matches import SHORTENED, Match
from hyperlinker_core.names.parsing import Kind, Name
from hyperlinker_core.names.people.context import is_date
from hyperlinker_core.names.people.words import FORMS_OF_ADDRESS, TITLES_BEFORE
from hyperlinker_core.names.spelling import fold, is_capitalised
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.names.words import SPACE, Words

# They join the words of a long name: `International Journal of Digital Evidence`.
_CONNECTORS = ("of", "for", "on")
_ARTICLES = ("a", "all", "an", "any", "our", "the", "their", "them", "your")
_JOINTS = (" ", "\n", "-")


class Neighbours:
    """Knows all the matches in one passage, since a neighbour may be a name of its own."""

    def __init__(
        self,
        words: Words,
        matches: list[Match],
        sought: Mapping[Name, Sought],
        vocabulary: Vocabulary,
    ) -> None:
        self._words, self._vocabulary = words, vocabulary
        self._function_words = vocabulary.language.function_words
        self._lone: set[int] = set()
        self._continued: set[int] = set()
        """Where `Windows Registry` is a known name, its words are not two names side by side."""
        self._surnames: set[int] = set()
        for match in matches:
            name, first, last = match.name, match.first, match.last
            if name.person and name.kind == Kind.PERSON:
                self._surnames.add(last)
            if match.distance >= SHORTENED:
                continue
            if first < last:
                self._continued.update(range(first + 1, last + 1))
            elif not sought[name].is_doubtful:
                self._lone.add(first)

    def of(self, match: Match) -> tuple[str, str, str]:
        """The `before`, `opener` and `after` of its mention."""
        words, vocabulary = self._words, self._vocabulary
        place, before = _name_before(words, match.first, vocabulary)
        after = "" if match.complete else _name_after(words, match.last, vocabulary)
        if after and self._is_apart(after, match.last + 1, match.last + 1):
            after = ""
        if not before or place in self._surnames or self._is_apart(before, place, match.first):
            return "", "", after
        is_opener = words.words[place].istitle() and words.starts_sentence(place)
        return ("", before, after) if is_opener else (before, "", after)

    def is_before_object(self, place: int) -> bool:
        """Whether the next word opens an object, as `our` does."""
        words, listed = self._words, self._vocabulary.language.listed
        return (
            words.joint(place + 1) == SPACE
            and words.words[place + 1] in _ARTICLES
            and words.words[place].lower() in listed["verbs"]
        )

    def words_beside(self, first: int, last: int) -> int:
        """How many of the two neighbours are joined to a name, and are no function words."""
        written, gaps, idle = self._words.words, self._words.gaps, self._function_words
        before = first > 0 and gaps[first] in _JOINTS and written[first - 1].lower() not in idle
        after = last + 1 < len(written) and gaps[last + 1] in _JOINTS
        return before + (after and written[last + 1].lower() not in idle)

    def _is_apart(self, neighbour: str, place: int, second: int) -> bool:
        """Two known names side by side, as in `Ubuntu Linux`, do not make one longer name.

        `place` is the neighbour's, and `second` is where the later of the two starts.
        """
        is_name = place in self._lone and second not in self._continued
        return is_name and not self._vocabulary.is_ordinary(neighbour)


def _name_before(words: Words, index: int, vocabulary: Vocabulary) -> tuple[int, str]:
    """The place of a capitalised word before a name, and that word with any connector."""
    if words.joint(index) != SPACE:
        return 0, ""
    word = words.words[index - 1]
    if word in _CONNECTORS and words.joint(index - 1) == SPACE:
        head = words.words[index - 2]
        is_name = head.istitle() and not vocabulary.is_function_word(head)
        return index - 2, f"{head} {word}" if is_name else ""
    if not word[0].istitle() or fold(word) in TITLES_BEFORE or fold(word) in FORMS_OF_ADDRESS:
        return 0, ""
    return index - 1, "" if vocabulary.is_function_word(word) else word


def _name_after(words: Words, index: int, vocabulary: Vocabulary) -> str:
    if words.joint(index + 1) != SPACE:
        return ""
    word = words.words[index + 1]
    if is_capitalised(word):
        if is_date(words, index + 1, vocabulary.language):
            return ""
        return "" if vocabulary.is_function_word(word) and not word[1:].isupper() else word
    # A number makes `RFC 2822` another thing than `RFC`, but `Python 3` is still Python.
    return word if word[0].isdigit() and words.words[index].isupper() else ""
