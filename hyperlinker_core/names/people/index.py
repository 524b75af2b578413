"""Finding people by their surnames."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from hyperlinker_core.caching import Memo
from hyperlinker_core.names.matches import Match
from hyperlinker_core.names.parsing import Kind, Name, joined_parts
from hyperlinker_core.names.people.context import Stranger, titles_before
from hyperlinker_core.names.people.forms import PersonForms, Surroundings
from hyperlinker_core.names.spelling import fold, is_capitalised
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.names.words import Words, split
from hyperlinker_core.text_marks import BREAK

# If more people than this share a surname, the surname alone is not matched at all.
MAX_NAMESAKES = 20
# How many words before a surname its first given name may stand.
_REACH = 6


class _Namesakes:
    """The people with one surname, indexed by their given names so that few need comparing."""

    def __init__(self, names: list[Name]) -> None:
        self.all = names
        self.people = [name for name in names if name.kind == Kind.PERSON]
        self.by_start: defaultdict[str, list[Name]] = defaultdict(list)
        for name in names:
            assert name.person
            for start in {key for given in name.person.given for key in _stored_starts(given)}:
                self.by_start[start].append(name)


def _stored_starts(given: str) -> tuple[str, str]:
    """The two keys that a stored given name is indexed under.

    An abbreviated mention looks up `j…`. A mention that is written out looks up `jan`, and also
    `j.`, which is the key if the stored name is itself abbreviated.
    """
    folded = fold(given)
    return f"{folded[:1]}…", f"{folded[:1]}." if "." in folded else joined_parts(folded)[0]


def _namesakes_of(
    by_surname: Mapping[str, list[Name]], forms: PersonForms, word: str
) -> _Namesakes | None:
    """The people whose surname may end with this word."""
    if word.islower():
        return None
    surnames = by_surname.keys() & map(fold, forms.lemmas[word])
    if not surnames:
        return None
    return _Namesakes([name for surname in sorted(surnames) for name in by_surname[surname]])


def _back_in_block(words: Words, last: int, reach: int) -> int:
    """The word that is `reach` before another, or the first of its block if that is nearer."""
    first = last
    while first > last - reach and words.joint(first) != BREAK:
        first -= 1
    return first


def _is_near_initial(words: Words, last: int) -> bool:
    """Whether a stop comes just before a surname, or its particle, or after the next word."""
    if "." in "".join(words.gaps[_back_in_block(words, last, 3) + 1 : last + 1]):
        return True
    return words.joint(last + 1) != BREAK and "." in words.gaps[last + 2]


class PersonIndex:
    """Finds people in the pages of one language."""

    def __init__(self, names: Iterable[Name], vocabulary: Vocabulary) -> None:
        self._by_surname: defaultdict[str, list[Name]] = defaultdict(list)
        given_names: set[str] = set()
        for name in names:
            if name.person and (surname := split(name.person.surname[-1])[-2:-1]):
                self._by_surname[fold(surname[0])].append(name)
                if name.kind == Kind.PERSON:
                    given_names.update(name.person.given[:1])
        self._forms = PersonForms(vocabulary, set(map(fold, given_names)))
        self._namesakes = Memo(partial(_namesakes_of, self._by_surname, self._forms))

    def is_surname(self, word: str, keys: Iterable[str]) -> bool:
        """Whether someone's name may end with a word, whose folded lemmas are among `keys`."""
        return not self._by_surname.keys().isdisjoint(keys) and self._namesakes[word] is not None

    def find(self, words: Words, places: Iterable[int], shared: set[Name]) -> list[Match]:
        """Every person whose surname ends at one of these words.

        Those whose surname a stranger has there are added to `shared`.
        """
        found: list[Match] = []
        for last in places:
            if not (namesakes := self._namesakes[words.words[last]]):
                continue
            # A name that may be a title or a person counts here only beside an initial or a `Dr.`
            if not (
                namesakes.people or _is_near_initial(words, last) or titles_before(words, last)
            ):
                continue
            matches = list(self._matches_at(words, last, namesakes))
            found += matches
            if namesakes.people and not matches and self._follows_given_name(words, last):
                shared.update(namesakes.people)
        return found

    def _follows_given_name(self, words: Words, index: int) -> bool:
        may_be_given = words.words[index - 1][0].istitle()
        stranger = may_be_given and self._forms.context.stranger_before(words, index)
        return stranger == Stranger.GIVEN_NAME

    def _matches_at(self, words: Words, last: int, namesakes: _Namesakes) -> Iterator[Match]:
        bearers = namesakes.all if titles_before(words, last) else namesakes.people
        names = dict.fromkeys(bearers if len(bearers) <= MAX_NAMESAKES else ())
        for start in self._written_starts(words, last):
            names.update(dict.fromkeys(namesakes.by_start.get(start, ())))
        for name in names:
            if match := self._forms.compare(name, words, last):
                yield match

    def _written_starts(self, words: Words, last: int) -> Iterator[str]:
        """The keys of the given names that the words near a surname may be."""
        first = _back_in_block(words, last, _REACH)
        for index in range(first, last + 1 if words.joint(last + 1) == BREAK else last + 2):
            word = words.words[index]
            if index != last and is_capitalised(word):
                initial = fold(word)[0]
                yield f"{initial}…" if words.has_stop(index) or len(word) == 1 else f"{initial}."
                yield from map(fold, self._forms.lemmas[word])

    def is_someone_else(self, words: Words, index: int) -> bool:
        """Whether a lone word is the surname in a full name, as `Novák` is in `Josef Novák`."""
        context, word = self._forms.context, words.words[index]
        if not word[0].istitle():
            return False
        if not ((namesakes := self._namesakes[word]) and namesakes.people):
            return self._follows_given_name(words, index)
        around = Surroundings(index, index, [], context.given_after(words, index))
        return self._forms.is_someone_else(words, around, Stranger.STARTS_SENTENCE)
