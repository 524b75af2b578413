"""Hebrew, which writes `and`, `the`, `in`, `to` and the like as prefixes of the next word."""

import re
from collections.abc import Mapping, Sequence

from hyperlinker_core.names.languages.language import Language
from hyperlinker_core.names.languages.slots import EVERY_CASE, IN_A_PHRASE
from hyperlinker_core.names.spelling import lower

# In their order: and; that or when; in, as, to or from; the.
_PREFIX = re.compile("ו?(?:כ?ש)?(?:[בכל]|מ?ה?)")
_LONGEST_PREFIX = 5
_ARTICLE = "ה"
# These also start many words of their own: `מספרים` (numbers) is not `ספרים` (books).
_DOUBTFUL_PREFIXES = ("כ", "מ", "ש")
_SHORTEST_WORD = 2
_SHORTEST_LONE_WORD = 4


class Hebrew(Language):
    """A word's base forms are the word without each prefix that it may have."""

    def lemmas(self, word: str) -> Mapping[str, int]:
        found = {word: EVERY_CASE}
        for cut in range(1, min(_LONGEST_PREFIX, len(word) - _SHORTEST_WORD) + 1):
            prefix, rest = word[:cut], word[cut:]
            if _PREFIX.fullmatch(prefix):
                is_sure = len(rest) >= _SHORTEST_LONE_WORD and prefix not in _DOUBTFUL_PREFIXES
                found[rest] = EVERY_CASE if is_sure else IN_A_PHRASE
        return found

    def may_inflect(self, title: Sequence[str], index: int, written: str) -> bool:
        """Inside a name, a word may gain only the article."""
        return index == 0 or lower(written) == _ARTICLE + lower(title[index])

    def prefix_length(self, stored: str, written: str) -> int:
        lengths = range(len(written))
        return next((cut for cut in lengths if _is_word(written[cut:], stored)), 0)


def _is_word(written: str, stored: str) -> bool:
    return written[0].isalpha() and lower(written) == lower(stored)


def language() -> Language:
    """The rules of Hebrew."""
    return Hebrew("he")
