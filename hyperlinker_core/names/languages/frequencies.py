"""How common a word is in one language, by the lists of wordfreq."""

import gzip
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import msgspec

from hyperlinker_core.names.spelling import lower

RARE = 2.0
"""The frequency of every word that a list lacks. The lists end at 3, once in a million words."""

# wordfreq's names for the languages whose codes differ from ours.
_LISTS = {"sr": "sh", "no": "nb", "tl": "fil"}
# wordfreq keeps Turkish `i` and `ı` apart, and has one of the two signs under `s` and `t`.
_SPELLINGS = {
    "tr": str.maketrans("İIȘȚșț", "iıŞŢşţ"),
    "ro": str.maketrans("ŞŢşţ", "ȘȚșț"),
}


def frequency_in(word: str, language: str) -> float:
    """On the Zipf scale, where a word that is ten times as common has 1 more."""
    known = _frequencies(language)
    folded = word.translate(_SPELLINGS.get(language, {})).casefold()
    return known.get(folded) or known.get(lower(word), RARE)


def has_frequencies(language: str) -> bool:
    """Whether there is a list for a language."""
    return bool(_frequencies(language))


@cache
def _frequencies(language: str) -> dict[str, float]:
    """Read one of wordfreq's lists. Importing the package would take ten times as long."""
    package = find_spec("wordfreq")
    assert package and package.origin
    name = f"small_{_LISTS.get(language, language)}.msgpack.gz"
    # The code comes from a page's `lang`, so it is compared and never used as a path.
    for file in Path(package.origin).with_name("data").iterdir():
        if file.name == name:
            # After a header come lists of words, each a hundredth of a Zipf rarer than the last.
            _, *bands = msgspec.msgpack.decode(gzip.decompress(file.read_bytes()))
            return {word: (900 - rank) / 100 for rank, band in enumerate(bands) for word in band}
    return {}
