"""Given names that stand for each other: `Bill` and `William`, `Honza` and `Jan`."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from hyperlinker_core.names.spelling import fold
from hyperlinker_core.names.word_lists import of_every_language

if TYPE_CHECKING:
    from nicknames import NickNamer


@lru_cache(maxsize=1 << 12)
def other_names_for(given: str) -> frozenset[str]:
    """The nicknames of a given name, and the names that it is a nickname of. All are folded."""
    name, english = fold(given), _english()
    return frozenset(
        listed_names_for(name) | english.nicknames_of(name) | english.canonicals_of(name)
    )


def listed_names_for(name: str) -> set[str]:
    """The names that the word lists pair with a folded given name."""
    return {other for pair in _pairs() if name in pair for other in pair if other != name}


@cache
def _pairs() -> list[list[str]]:
    return [pair.split(">") for pair in of_every_language("nicknames")]


@cache
def _english() -> "NickNamer":
    # Imported late: only a page that has a known surname after another given name needs it.
    from nicknames import NickNamer

    return NickNamer()
