"""Plain text as words and the gaps between them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

from hyperlinker_core.caching import Memo
from hyperlinker_core.text_marks import BREAK, OPAQUE

_MARKS = (
    r"\u00ad\u0300-\u036f\u0483-\u0489\u0591-\u05bd\u0610-\u061a\u064b-\u065f\u0900-\u0963"
    r"\u0966-\u0dff\u1ab0-\u1aff\u1dc0-\u1dff\u200b-\u200d\u2060\u20d0-\u20ff\ufe20-\ufe2f"
)
# These scripts have no spaces, so a name may start and end at any character.
_UNSPACED = r"\u0e00-\u0e7f\u3040-\u309f\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_KATAKANA = r"\u30a1-\u30fa\u30fc-\u30ff"
_SIGNS = r"(?:\+\+(?!\w)|#(?!\w)|)"  # C++ and C# are not C
_LETTER = rf"[^\W{_UNSPACED}{_KATAKANA}]"

_HAS_UNSPACED = re.compile(f"[{_UNSPACED}{_KATAKANA}]")
# `a-zA-Z` adds no letter, but is tested faster than `\w`.
_SPACED_WORD = re.compile(rf"([a-zA-Z\w][a-zA-Z\w{_MARKS}]*+{_SIGNS})")
_ANY_WORD = re.compile(
    rf"({_LETTER}(?:{_LETTER}|[{_MARKS}])*+{_SIGNS}"
    rf"|[{_KATAKANA}][{_KATAKANA}\u3099\u309a]*+|[{_UNSPACED}][\u3099\u309a]?)"
)

_PLAIN_PUNCTUATION = str.maketrans("’‘ʼ´`“”„«»‐‑‒–—−", "'''''\"\"\"\"\"------")
_SENTENCE_END = re.compile(rf"[{BREAK}。！？]|[.!?…:][\"'’”)\]]*\s|[\"“„«]$")

SPACE = " "
PASSAGE = 3000  # characters; few enough that their words stay in the processor's cache


def split(text: str) -> list[str]:
    """Gaps and words in turn, starting and ending with a gap that may be empty."""
    if text.isascii() and text.isalnum():
        return ["", text, ""]
    spaced = text.isascii() or not _HAS_UNSPACED.search(text)
    return (_SPACED_WORD if spaced else _ANY_WORD).split(text)


def plain_gap(gap: str) -> str:
    """A gap with single spaces and plain punctuation, or `BREAK`."""
    if BREAK in gap or OPAQUE in gap:
        return BREAK
    return re.sub(r"\s+", SPACE, gap).translate(_PLAIN_PUNCTUATION)


PLAIN_GAPS = Memo(plain_gap, 1 << 14)


@lru_cache(maxsize=1 << 14)
def ends_sentence(gap: str) -> bool:
    """Whether any word after this gap would have a capital."""
    return bool(_SENTENCE_END.search(gap))


class Words:
    """A stretch of a text, cut into words and the gaps between them.

    `gaps[i]` stands before `words[i]`, and the last gap follows the last word. `Hi, Jan.` has the
    words `Hi` and `Jan`, and the gaps `""`, `", "` and `"."`.
    """

    __slots__ = ("_offsets", "gaps", "text", "words")

    def __init__(self, text: str, start: int = 0, end: int | None = None) -> None:
        pieces = split(text[start:end])
        self.text = text
        self.gaps = pieces[::2]
        self.words = pieces[1::2]
        self._offsets = list(accumulate(map(len, pieces), initial=start))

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
