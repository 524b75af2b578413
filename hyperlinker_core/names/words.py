"""Plain text as words and the gaps between them."""

import re
from collections.abc import Iterator, Mapping
from copy import copy
from functools import cache, lru_cache
from itertools import accumulate, compress, count
from typing import NamedTuple

from hyperlinker_core.plumbing.memo import Memo
from hyperlinker_core.plumbing.text_marks import BREAK, OPAQUE, RAISED

_MARKS = (
    r"\u00ad\u0300-\u036f\u0483-\u0489\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7"
    r"\u0610-\u061a\u064b-\u065f\u0900-\u0963\u0966-\u0dff\u1ab0-\u1aff\u1dc0-\u1dff"
    r"\u200b-\u200d\u2060\u20d0-\u20ff\ufe20-\ufe2f"
)
# In these scripts each character counts as a word, so that a name may start and end at any. Most
# have no spaces. Korean has, but writes its particles as part of the word before.
_UNSPACED = (
    r"\u0e00-\u0e7f\u3040-\u309f\u3400-\u9fff\uac00-\ud7a3\uf900-\ufaff\U00020000-\U0003ffff"
)
_KATAKANA = r"\u30a1-\u30fa\u30fc-\u30ff"
_JAMO = r"\u1100-\u11ff"  # the letters of a Korean syllable, where Unicode has split it
# Arabic writes `the`, `and` and the like as part of the next word, even a Latin one: `الـAPI`.
_ARABIC_PREFIX = r"[\u0621-\u0652]{1,8}+(?=[A-Za-z])"
_SIGNS = r"(?:\+\+(?!\w)|#(?!\w)|)"  # C++ and C# are not C

# `a-zA-Z` adds no letter, but is tested faster than `\w`.
_SPACED_WORD = re.compile(rf"([a-zA-Z\w][a-zA-Z\w{_MARKS}]*+{_SIGNS})")
# Any character outside the common scripts, punctuation and emoji.
_MAY_BE_UNUSUAL = re.compile(
    r"[^\0-\xb1\xb4-\xb8\xba-\u02e1\u02e3-\u0620\u0653-\u0dff\u1e00-\u206f\u2080-\u2fff"
    r"\ufe00-\uffff\U0001f000-\U0001ffff]"
)
_TRADEMARKS = re.compile("[®™℠]|ᵀᴹ|ˢᴹ")

_PLAIN_PUNCTUATION = str.maketrans("’‘ʼ´`“”„«»‐‑‒–−־", "'''''\"\"\"\"\"------")
# An em dash parts two clauses even without spaces. An en dash may join words: `client–server`.
_EM_DASH = re.compile(" ?[—―⸺]+ ?")
_SENTENCE_END = re.compile(rf"[{BREAK}。！？]|[.!?…:][\"'’”)\]]*\s|[\"“„«]$")

SPACE = " "
AFTER_A_STOP = (".", ". ")
PASSAGE = 3000  # characters; few enough that their words stay in the processor's cache


def split(text: str) -> list[str]:
    """Gaps and words in turn, starting and ending with a gap that may be empty."""
    if text.isascii() and text.isalnum():
        return ["", text, ""]
    return (_SPACED_WORD if is_spaced(text) else _any_word()).split(text)


def is_spaced(text: str) -> bool:
    """True if spaces and punctuation alone part the words: no Chinese, say, or superscript."""
    return text.isascii() or not _MAY_BE_UNUSUAL.search(text)


@cache
def _any_word() -> re.Pattern[str]:
    """The slower pattern, for texts with superscripts, Arabic, or scripts without spaces."""
    letter = rf"[^\W{_UNSPACED}{_KATAKANA}{_JAMO}{RAISED}]"
    letters = rf"{letter}(?:{letter}|[{_MARKS}])*+"
    # A superscript after a word is a footnote mark, and so belongs to the gap. It is part of the
    # word in `I²C`, and after a symbol: `R²`, `km²`, `Ca²+`, but not `Li²`.
    power = rf"(?:[A-Z]{{1,2}}|[a-z]{{1,2}}|\d++|[A-Z][a-z](?=[{RAISED}]++[+⁺]))[{RAISED}]++(?!\w)"
    return re.compile(
        rf"({power}|{_ARABIC_PREFIX}|{letters}(?:[{RAISED}]++{letters})*+{_SIGNS}"
        rf"|[{_KATAKANA}][{_KATAKANA}\u3099\u309a]*+|[{_UNSPACED}][\u3099\u309a]?"
        rf"|[{_JAMO}][\u1160-\u11ff]*+)"
    )


def without_trademarks(text: str) -> str:
    """`Zorblax® Cloud` is `Zorblax Cloud`."""
    return text if text.isascii() else _TRADEMARKS.sub("", text)


def plain_gap(gap: str) -> str:
    """A gap with single spaces and plain punctuation, or `BREAK`."""
    if BREAK in gap or OPAQUE in gap:
        return BREAK
    gap = re.sub(r"\s+", SPACE, without_trademarks(gap))
    return _EM_DASH.sub(" - ", gap).translate(_PLAIN_PUNCTUATION)


PLAIN_GAPS = Memo(plain_gap, 1 << 14)
_HAS_STOP = Memo[str, bool](lambda gap: gap.startswith("."), 1 << 14)


@lru_cache(maxsize=1 << 14)
def ends_sentence(gap: str) -> bool:
    """Whether any word after this gap would have a capital."""
    return bool(_SENTENCE_END.search(gap))


class Unit(NamedTuple):
    """A given name, an initial or a title: one word, or several as in `Jean-Paul` and `Ph.D.`"""

    first: int
    last: int
    stop: bool
    """A full stop follows, and is taken to be part of it."""


class Words:
    """A stretch of a text, cut into words and the gaps between them.

    `gaps[i]` stands before `words[i]`, and the last gap follows the last word. `Hi, Jan.` has the
    words `Hi` and `Jan`, and the gaps `""`, `", "` and `"."`.
    """

    __slots__ = ("_offsets", "gaps", "stops", "text", "words")

    def __init__(self, text: str, start: int = 0, end: int | None = None) -> None:
        pieces = split(text[start:end])
        self.text = text
        self.gaps = pieces[::2]
        self.words = pieces[1::2]
        self.stops = list(compress(count(), map(_HAS_STOP.__getitem__, self.gaps[1:])))
        """The numbers of all the words for which `has_stop` is true."""
        self._offsets = list(accumulate(map(len, pieces), initial=start))

    def cut_short(self, lengths: Mapping[int, int]) -> "Words":
        """A copy in which the words with these numbers lose their ends to the next gap."""
        cut = copy(self)
        cut.words, cut.gaps, cut._offsets = self.words[:], self.gaps[:], self._offsets[:]
        for index, length in lengths.items():
            cut.words[index] = self.words[index][:length]
            cut.gaps[index + 1] = self.words[index][length:] + self.gaps[index + 1]
            cut._offsets[2 * index + 2] = self._offsets[2 * index + 1] + length
        return cut

    def span(self, first: int, last: int) -> tuple[int, int]:
        """The offset of one word's first character, and the offset after another's last."""
        return self._offsets[2 * first + 1], self._offsets[2 * last + 2]

    def joint(self, index: int) -> str:
        """The plain gap between a word and the one before it; `BREAK` where either is missing."""
        return PLAIN_GAPS[self.gaps[index]] if 0 < index < len(self.words) else BREAK

    def has_stop(self, index: int) -> bool:
        """Whether a full stop follows a word."""
        return self.gaps[index + 1].startswith(".")

    def starts_sentence(self, index: int) -> bool:
        """Whether a word's capital may be due to its place alone."""
        return index == 0 or ends_sentence(self.gaps[index])


def passages(text: str) -> Iterator[Words]:
    """A text in pieces of about `PASSAGE` characters, cut at a `BREAK` that both pieces keep."""
    start = 0
    while (end := text.find(BREAK, start + PASSAGE)) >= 0:
        yield Words(text, start, end + 1)
        start = end
    yield Words(text, start)
