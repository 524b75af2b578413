"""Whether the words round a mention are those of its target.

A page on `containers` speaks of images and registries. So does a sentence that means it, and one
on containers of drinking water does not.
"""

import re
from bisect import bisect_right
from collections.abc import Callable
from enum import IntEnum
from functools import cache
from math import sqrt

from hyperlinker_core.linking.vocabulary.commonness import frequency
from hyperlinker_core.names.languages.frequencies import has_frequencies
from hyperlinker_core.plumbing.memo import Memo

_REACH = 200  # characters on either side of a mention
_WORD = re.compile(r"[^\W\d_]{3,}")
_STEM_LENGTH = 5
# `people` and `first` have this frequency, and stand in any text.
_IN_ANY_TEXT = 5
# So little text may share nothing by chance.
_MIN_STEMS, _MIN_WORDS = 8, 25
# A long passage shares more by chance, so the shared stems are divided by the root of all of them.
_STEPS = (0.01, 0.2, 0.45, 0.8, 1.2)


class Kinship(IntEnum):
    """How many telling words a mention's surroundings share with its target."""

    NONE = -2
    FEW = -1
    UNKNOWN = 0
    SOME = 1
    MANY = 2
    MOST = 3


_LEVELS = tuple(Kinship)

Stems = tuple[str, ...]
"""Each only once. A set for every target would take ten times the memory."""


def telling_stems(passage: str, name: str, language: str) -> Stems:
    """The beginnings of a passage's rarer words, without those of the name itself."""
    if not has_frequencies(language):  # every word would pass for a rare one
        return ()
    stem = _stemmer(language)
    return tuple({*map(stem, passage.split())}.difference([""], map(stem, _WORD.findall(name))))


def stems_round(text: str, start: int, end: int, language: str) -> set[str] | None:
    """Those of the words round a range of a text. None if there are too few words to go by."""
    words = text[max(0, start - _REACH) : end + _REACH].split()
    return {*map(_stemmer(language), words)} if len(words) >= _MIN_WORDS else None


def kinship(stems: Stems, surroundings: set[str] | None) -> Kinship:
    """How near the `stems_round` a mention are to a target with these `telling_stems`."""
    if surroundings is None or len(stems) < _MIN_STEMS:
        return Kinship.UNKNOWN
    shared = len(surroundings.intersection(stems))
    return _LEVELS[bisect_right(_STEPS, shared / sqrt(len(stems) + 5))]


@cache
def _stemmer(language: str) -> Callable[[str], str]:
    """Gives `regis` for `(Registries),` and nothing for a word that tells nothing."""

    def stem(written: str) -> str:
        word = found[0].lower() if (found := _WORD.search(written)) else ""
        # A script without capitals, such as Chinese, may have no spaces to find its words by.
        is_telling = word.islower() and frequency(word, language) < _IN_ANY_TEXT
        return word.removesuffix("s")[:_STEM_LENGTH] if is_telling else ""

    return Memo(stem, 1 << 17).__getitem__
