"""Tokens and the case rule. A token is a run of letters, or any one other character."""

import re
import unicodedata
from itertools import groupby

from hyperlinker_core.graphs.rewriting import Rewritten
from hyperlinker_core.markup import BREAK, OPAQUE

SENTENCE_MARK = "{S}"


def _ranges_by_category() -> dict[str, str]:
    """The inside of a character class for each Unicode category: `re` has no `\\p`."""
    ranges: dict[str, str] = {}
    for category, group in groupby(map(chr, range(0x80, 0x10000)), unicodedata.category):
        run = list(group)
        ranges[category] = f"{ranges.get(category, '')}{run[0]}-{run[-1]}"
    return ranges


_RANGES = _ranges_by_category()
_MARK = f"[{_RANGES['Mn']}{_RANGES['Mc']}]"
_LETTER = rf"[^\W\d_{_RANGES['No']}{_RANGES['Nl']}]"
_INVISIBLE = "[\u00ad\u200b\u2060\ufeff]"
_WORD = rf"{_LETTER}++(?:{_MARK}++{_LETTER}*+)*+"
_TOKEN = rf"{_WORD}|\{{S\}}|[^\s{OPAQUE}]"

WORD = re.compile(_WORD)
TOKEN = re.compile(_TOKEN)
NEXT_TOKEN = re.compile(rf"[^\S{BREAK}]*+({_TOKEN})?")
"""Always matches. Group 1 is None at the end of a block, and before an image or the like."""

_UNTIDY = re.compile(rf"{_INVISIBLE}|{_MARK}")
_UNTIDY_RUN = re.compile(rf"{_INVISIBLE}+|\w{_MARK}{{1,30}}")
_SPACES = re.compile(r"\s+")
_WORD_PART = rf"(?:\w|{_MARK})"
_INSIDE = re.compile(rf"(?<={_WORD_PART}){_WORD_PART}|(?<=\d)[.,]\d|(?<=\d[.,])\d")


def tidy(text: str) -> Rewritten:
    """The text as a reader sees it: accents composed, soft hyphens and their like gone."""
    if not _UNTIDY.search(text):
        return Rewritten(text)
    runs = _UNTIDY_RUN.finditer(text)
    return Rewritten(text, ((run.start(), run.end(), _visible(run[0])) for run in runs))


def _visible(run: str) -> str:
    return unicodedata.normalize("NFC", run) if re.match(r"\w", run) else ""


def collapse_spaces(text: str) -> str:
    """Each run of white space as one space."""
    return _SPACES.sub(" ", text)


def splits_word(text: str, offset: int) -> bool:
    """Whether the offset lies inside a word or a number, `28.5` and `1,000` included."""
    return bool(_INSIDE.match(text, offset))


def is_word(token: str) -> bool:
    """Whether the token is a run of letters."""
    return token[0].isalpha()


def case_fits(written: str, found: str) -> bool:
    """The case rule: a small letter stands for both cases, a capital only for itself."""
    return written == found or (
        len(written) == len(found)
        and all(other in (own, own.upper()) for own, other in zip(written, found, strict=True))
    )


def case_key(text: str) -> str:
    """A key for look-ups: if `case_fits(a, b)`, then `a` and `b` have the same key."""
    return text.upper()
