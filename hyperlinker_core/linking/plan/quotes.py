"""Quotes a mention in its sentence, for the report."""

import re
import sys

from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.markup import BREAK, OPAQUE
from hyperlinker_core.report.model import Mention as Quote

# How far a sentence is followed on either side of a mention.
CONTEXT = 110

# The stops in `J.`, `Dr.` and `Ing.` end no sentence.
_SENTENCE_END = re.compile(
    r"""[.!?] (?<!\b[^\W\d].) (?<!\b[A-Z][a-z].) (?<!\b[A-Z][a-z]{2}.)
        ["'’”)]* \s+ (?![a-z0-9])""",
    re.VERBOSE,
)


def quote(document: Document, start: int, end: int) -> Quote:
    """A range of a page's text, with the sentence round it."""
    text = document.prose.text
    reach_left, reach_right = max(0, start - CONTEXT), end + CONTEXT
    block_start, block_end = (
        text.rfind(BREAK, reach_left, start),
        text.find(BREAK, end, reach_right),
    )
    left = text[max(reach_left, block_start + 1) : start]
    right = text[end : reach_right if block_end < 0 else block_end]
    if earlier := [*_SENTENCE_END.finditer(left)]:
        left = left[earlier[-1].end() :]
    elif block_start < 0 and reach_left:
        left = f"…{left.partition(' ')[2] or left}"
    if later := _SENTENCE_END.search(right):
        right = right[: later.end()]
    elif block_end < 0 and reach_right < len(text):
        right = f"{right.rpartition(' ')[0] or right}…"
    sentence = f"{left}\0{text[start:end]}\0{right}".replace(OPAQUE, "…").replace("\u00ad", "")
    left, *middle, right = " ".join(sentence.split()).split("\0")
    words, page = sys.intern("".join(middle)), document.page  # most mentions read alike
    return Quote(page.path, page.source, words, left + words + right, len(left))
