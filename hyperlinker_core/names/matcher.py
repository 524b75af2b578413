"""Finding every place where any of many names stands, in any of its forms."""

from collections.abc import Sequence

from hyperlinker_core.names.boundaries import stands_alone
from hyperlinker_core.names.matches import SURNAME_ONLY, Match
from hyperlinker_core.names.other_roles import has_other_role, opens_with_article
from hyperlinker_core.names.parsing import Kind, Name
from hyperlinker_core.names.people.index import PersonIndex
from hyperlinker_core.names.prefilter import Prefilter
from hyperlinker_core.names.spelling import has_case
from hyperlinker_core.names.titles.index import TitleIndex
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.names.words import Words


class Matcher:
    """Finds a fixed set of names in the pages of one language."""

    def __init__(self, names: Sequence[Name], vocabulary: Vocabulary) -> None:
        # Without capitals, nothing tells a given name from any other word before a surname. Such a
        # person is matched as a title is, by the whole name.
        people = [name for name in names if name.person and has_case(name.text)]
        titles = {
            _spelling(name): name
            for name in reversed(names)
            if name.kind != Kind.PERSON or not has_case(name.text)
        }
        self.vocabulary = vocabulary
        self._titles = TitleIndex(reversed(titles.values()), vocabulary)
        self._people = PersonIndex(people, vocabulary)
        self._prefilter = Prefilter(self._titles, self._people)

    def find(self, words: Words, shared: set[Name]) -> list[Match]:
        """All matches in a passage, overlapping ones included.

        When the passage names a stranger, such as `David Okafor`, every known person with that
        surname is added to `shared`. Pass the set to `may_be_a_stranger` at the end of the page.
        """
        places, vocabulary = self._prefilter.places(words), self.vocabulary
        titles = self._titles.find(words, places)
        found = [match for match in titles if not self._means_something_else(words, match)]
        found += self._people.find(words, places, shared)
        return [match for match in found if stands_alone(words, match, vocabulary.language)]

    def _means_something_else(self, words: Words, title: Match) -> bool:
        if title.first < title.last:
            return opens_with_article(words, title, self.vocabulary)
        is_someone_else = self._people.is_someone_else(words, title.first)
        return is_someone_else or has_other_role(words, title, self.vocabulary)


def _spelling(name: Name) -> Name:
    """Titles match in any case, so a second spelling would only find everything twice."""
    if name.kind == Kind.TITLE and not name.exact_case:
        return Name(name.text.lower(), name.kind)
    return name


def may_be_a_stranger(match: Match, shared: set[Name]) -> bool:
    """Whether a match is a bare surname on a page that also names a stranger with that surname."""
    return match.name in shared and bool(match.distance & SURNAME_ONLY) and not match.titled


def longest_first(match: Match) -> tuple[int, int, int]:
    """The order in which overlapping matches win: longest, then closest, then leftmost."""
    return match.first - match.last, match.distance, match.start
