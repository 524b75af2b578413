"""Quotes a mention in its sentence, and the start of a page, for the report."""

import re
import sys

from hyperlinker_core.linking.index.tooltips import first_sentence, one_line
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.markup import BREAK, OPAQUE
from hyperlinker_core.report.model import Mention as Quote

# How far a sentence is followed on either side of a mention.
CONTEXT = 110
# How far into a page its first sentence is looked for.
_OPENING = 3000
# A block up to this long, with no full stop, is a date, a byline or the like.
_LONGEST_LABEL = 40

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


def opening(document: Document) -> str:
    """A page's first sentence, after its headings and any line that is too short to be one."""
    prose, start = document.prose, 0
    for block in prose.text[:_OPENING].split(BREAK):
        end = start + len(block)
        words = " ".join(block.split())
        is_sentence = len(words) > _LONGEST_LABEL or words.endswith((".", "。"))
        # A heading is locked from end to end, and a sentence has words outside its links.
        if is_sentence and any(prose.is_free(at, at + 1) for at in range(start, end, 4)):
            return one_line(first_sentence(block))
        start = end + len(BREAK)
    return ""
