"""The people with one surname, indexed so that a mention is compared with few of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import combinations, islice, pairwise

from hyperlinker_core.names.parsing import Kind, Name, joined_parts
from hyperlinker_core.names.people.forms import has_everyday_given_name
from hyperlinker_core.names.spelling import abbreviates, fold, fold_to_plain_d

# If more people than this share a surname, the surname alone is not matched at all.
MAX_NAMESAKES = 20


def given_key(given: str) -> str:
    """What a stored given name is indexed under: `jan` for Jan-Erik, and `j.` for J. or Jn."""
    folded = fold(given)
    return f"{folded[:1]}." if "." in folded else joined_parts(folded)[0]


class Namesakes:
    """All keys are folded."""

    def __init__(self, names: list[Name]) -> None:
        self.all = names
        self.people = [name for name in names if name.kind == Kind.PERSON]
        self.nicknamed = [name for name in names if has_everyday_given_name(name)]
        self.by_given: defaultdict[str, list[Name]] = defaultdict(list)
        self.by_initial: defaultdict[str, list[Name]] = defaultdict(list)
        self._abbreviated: dict[str, list[Name]] = {}
        for name in names:
            given = _given_names(name)
            keys = set(map(given_key, (*given, *map(fold_to_plain_d, given))))
            for key in keys:
                self.by_given[key].append(name)
            for initial in {key[:1] for key in keys}:
                self.by_initial[initial].append(name)

    def with_given(self, keys: Iterable[str]) -> Iterator[Name]:
        """Those who have a given name with one of these keys."""
        for key in keys:
            yield from self.by_given.get(key, ())

    def abbreviated_as(self, short: str) -> list[Name]:
        """Those whom an abbreviation such as `wm` may fit."""
        if short not in self._abbreviated:
            keys = (
                key for key in self.by_given if key == f"{short[0]}." or abbreviates(short, key)
            )
            self._abbreviated[short] = list(self.with_given(keys))
        return self._abbreviated[short]

    def few_with_initial(self, initial: str, words_on_page: Iterable[str]) -> Iterator[Name]:
        """Of the hundreds whom `J. Nguyen` may fit, those who can change what becomes of it.

        It is linked only to someone whom the page names in full, or whose name is stored that
        short. Of the others we need only enough to show that too many fit.
        """
        yield from self.with_given([f"{initial}.", *words_on_page])
        named_so = (n for n in self.by_initial[initial] if fold(_given_names(n)[0])[:1] == initial)
        yield from islice(named_so, MAX_NAMESAKES)

    def with_initials(self, initials: str) -> Iterator[Name]:
        """Those who have two initials that follow each other here, as `jk` is for Jan Karl."""
        for pair in pairwise(initials):
            yield from self._by_two_initials.get(pair, ())

    @cached_property
    def _by_two_initials(self) -> dict[tuple[str, str], list[Name]]:
        found = defaultdict(list)
        for name in self.all:
            letters = [fold(part)[:1] for each in _given_names(name) for part in joined_parts(each)]
            for pair in set(combinations(letters, 2)):
                found[pair].append(name)
        return found


def _given_names(name: Name) -> tuple[str, ...]:
    assert name.person
    return name.person.given
