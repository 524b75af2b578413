"""One spelling for what a reader takes for the same word."""

import re
import unicodedata
from functools import lru_cache

# Invisible marks that only steer line breaks.
_INVISIBLE = "\u00ad\u200b\u2060"
# Serbian is written in both scripts. Each Cyrillic letter has one Latin spelling, so compare those.
_CYRILLIC = "а б в г д ђ е ж з и ј к л љ м н њ о п р с т ћ у ф х ц ч џ ш"
_LATIN = "a b v g d đ e ž z i j k l lj m n nj o p r s t ć u f h c č dž š"
_ONE_SCRIPT = str.maketrans(
    dict(zip(_CYRILLIC.split(), _LATIN.split(), strict=True)) | dict.fromkeys(_INVISIBLE, "")
)
# Letters whose accent Unicode does not split off.
_STROKED = {"đ": "dj", "ł": "l", "ø": "o", "ı": "i", "ħ": "h", "æ": "ae", "œ": "oe", "ß": "ss"}
_NO_ACCENTS = str.maketrans(_STROKED | dict.fromkeys(map(chr, range(0x300, 0x370)), ""))
_ROMAN = re.compile("x{0,3}(?:ix|iv|v?i{0,3})", re.IGNORECASE)


def lower(text: str) -> str:
    """Lower case, in one Unicode form and one script, with the accents."""
    return text.lower() if text.isascii() else _lower(text)


def fold(text: str) -> str:
    """As `lower`, without the accents."""
    return text.lower() if text.isascii() else _fold(text)


@lru_cache(maxsize=1 << 16)
def _lower(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower().translate(_ONE_SCRIPT)


@lru_cache(maxsize=1 << 16)
def _fold(text: str) -> str:
    return unicodedata.normalize("NFD", _lower(text)).translate(_NO_ACCENTS)


def is_capitalised(word: str) -> bool:
    """Whether a word starts with a capital, counting digraphs such as `ǋ`."""
    return word[:1].istitle()


def is_roman_numeral(word: str) -> bool:
    """`II` or `xiv`, as far as parts and volumes are counted."""
    return bool(word and _ROMAN.fullmatch(word))


def abbreviates(short: str, word: str) -> bool:
    """Whether `short` is the first letter of `word` and some, not all, of the others in order."""
    letters = iter(word[1:])
    return len(short) < len(word) and short[0] == word[0] and all(c in letters for c in short[1:])
