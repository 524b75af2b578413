"""A text reduced to its letters and digits, in which Markdown and the built page read alike.

`[Jan](jan.md) **Hus**&nbsp;said` and `Jan Hus said` are both `JanHussaid`.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from html import unescape

from hyperlinker_core.markup import Span

_UNSEEN = (
    r"(?<=\])\((?:[^()\n]|\([^()\n]*+\))*+\)",  # the address of a link
    r"(?<=\])\[[^\[\]\n]*+\]",  # the label of a reference
    r"\[\^[^\[\]\s]++\]",  # a footnote's mark
    r"</?[A-Za-z][\w-]*+(?:\s[^<>]*+)?/?>",  # a tag
)
_LETTERS = r"[^\W_]++"
_IN_MARKUP = re.compile(rf"{'|'.join(_UNSEEN)}|(?P<entity>&#?\w++;)|(?P<word>{_LETTERS})")
_IN_PLAIN_TEXT = re.compile(f"(?P<word>{_LETTERS})")


def letters_of(text: str) -> str:
    """Those of a plain text."""
    return "".join(_IN_PLAIN_TEXT.findall(text))


class Letters:
    """The letters of a text from `start` on, and where each of them stands in it."""

    def __init__(self, text: str, *, is_markup: bool, start: int = 0) -> None:
        self._indexes: list[int] = []
        self._spans: list[Span] = []
        self._words: list[str] = []
        count = 0
        for found in (_IN_MARKUP if is_markup else _IN_PLAIN_TEXT).finditer(text, start):
            is_entity = found.lastgroup == "entity"
            if word := letters_of(unescape(found[0])) if is_entity else found["word"]:
                self._indexes.append(count)
                self._spans.append(found.span())
                self._words.append(word)
                count += len(word)
        self.text = "".join(self._words)

    def find(self, letters: str) -> Iterator[int]:
        """Each index in `text` at which these letters stand."""
        index = -1
        while letters and (index := self.text.find(letters, index + 1)) >= 0:
            yield index

    def span(self, start: int, end: int) -> Span:
        """Where the letters from one index to another stand in the original text."""
        first, last = (bisect_right(self._indexes, index) - 1 for index in (start, end - 1))
        left_out = self._indexes[last] + len(self._words[last]) - end
        return self._spans[first][0] + start - self._indexes[first], self._spans[last][1] - left_out
