"""One spelling for what a reader takes for the same word."""

import re
import unicodedata
from functools import lru_cache

# Invisible marks that only steer line breaks.
_INVISIBLE = "\u00ad\u200b\u2060"
# Hebrew and Arabic vowel points, which most texts leave out.
_POINTS = "".join(
    map(chr, [*range(0x591, 0x5BE), 0x5BF, 0x5C1, 0x5C2, 0x5C4, 0x5C5, 0x5C7, *range(0x64B, 0x653)])
)
_STRESS_MARK = re.compile("\u0301(?<=[а-я]\u0301)")
_IN_CYRILLIC = re.compile("[\u0400-\u04ff]")
# Serbian is written in both scripts. Each Cyrillic letter has one Latin spelling, so compare those.
_CYRILLIC = "а б в г д ђ е ж з и ј к л љ м н њ о п р с т ћ у ф х ц ч џ ш"
_LATIN = "a b v g d đ e ž z i j k l lj m n nj o p r s t ć u f h c č dž š"
_ONE_SCRIPT = str.maketrans(
    dict(zip(_CYRILLIC.split(), _LATIN.split(), strict=True))
    | {"ё": "e"}  # Russian mostly leaves the dots out
    | dict.fromkeys(_INVISIBLE + _POINTS, "")
)
_TO_CYRILLIC = dict(zip(_LATIN.split(), _CYRILLIC.split(), strict=True))
_LATIN_LETTER = re.compile("lj|nj|[a-pr-vzćčđšž]")  # not `dž`, which Russian spells `дж`
# Letters whose accent Unicode does not split off.
_STROKED = {"đ": "dj", "ł": "l", "ø": "o", "ı": "i", "ħ": "h", "æ": "ae", "œ": "oe", "ß": "ss"}
_HAMZAS = "\u0653\u0654\u0655"  # Arabic often leaves them out, as it does in `احمد` for `أحمد`
_ACCENTS = "".join(map(chr, range(0x300, 0x370))) + _HAMZAS
_NO_ACCENTS = str.maketrans(_STROKED | dict.fromkeys(_ACCENTS, ""))
_PLAIN_D = str.maketrans("đð", "dd")  # the capitals of the two look the same
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})
_ROMAN = re.compile("x{0,3}(?:ix|iv|v?i{0,3})", re.IGNORECASE)


def lower(text: str) -> str:
    """Lower case, in one Unicode form and one script, with the accents."""
    return text.lower() if text.isascii() else _lower(text)


def fold(text: str) -> str:
    """As `lower`, without the accents."""
    return text.lower() if text.isascii() else _fold(text)


@lru_cache(maxsize=1 << 16)
def _lower(text: str) -> str:
    return _STRESS_MARK.sub("", unicodedata.normalize("NFKC", text).lower()).translate(_ONE_SCRIPT)


@lru_cache(maxsize=1 << 16)
def _fold(text: str) -> str:
    return unicodedata.normalize("NFD", _lower(text)).translate(_NO_ACCENTS)


def without_umlauts(text: str) -> str:
    """As `lower`, with German's other spelling: `mueller` for `Müller`."""
    return text.lower() if text.isascii() else _lower(text).translate(_UMLAUTS)


def fold_to_plain_d(text: str) -> str:
    """As `fold`, which makes `djuric` of `Đurić`, but with the other usual spelling: `duric`."""
    return text.lower() if text.isascii() else _fold(_lower(text).translate(_PLAIN_D))


def spelling_keys(word: str) -> tuple[str, ...]:
    """The keys to index a word under. Any two spellings of it share one."""
    if word.isascii():
        return (word.lower(),)
    return tuple(dict.fromkeys((fold(word), fold(without_umlauts(word)), fold_to_plain_d(word))))


def may_lose_accents(stored: str, written: str) -> bool:
    """False for two Cyrillic words. `Шилов` is not `Силов`, though `fold` makes both `silov`."""
    return not (_IN_CYRILLIC.match(stored) and _IN_CYRILLIC.match(written))


def has_case(text: str) -> bool:
    """Whether a text has letters of a script with capitals, unlike Hebrew or Chinese."""
    return text.lower() != text.upper()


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


def cased_like(written: str, lemma: str) -> str:
    """A lemma from `lower`, in the script of the written word and with its capitals."""
    if _IN_CYRILLIC.match(written):
        lemma = in_cyrillic(lemma)
    if not written[1:].islower():
        pairs = zip(lemma, written.ljust(len(lemma)), strict=False)
        return "".join(theirs if theirs.lower() == ours else ours for ours, theirs in pairs)
    return lemma if written.islower() else lemma[:1].upper() + lemma[1:]


def in_cyrillic(word: str) -> str:
    """A word from `lower` in Cyrillic again."""
    return _LATIN_LETTER.sub(lambda found: _TO_CYRILLIC[found[0]], word)
