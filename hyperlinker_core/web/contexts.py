"""Fingerprints that tell whether a match has been reported before.

Two matches are the same news if they have the same words in the same sentence or headline,
whatever the page and the text around. Where the context is unclear we take a wider one, which may
repeat an alert but cannot hide a new match.
"""

import hashlib
import re
import unicodedata
from bisect import bisect_right
from operator import attrgetter

from hyperlinker_core.markup import BREAK, Prose
from hyperlinker_core.markup.prose import Span

REACH = 1000
"""Characters on each side of a match; it bounds the work in a text with no punctuation."""
MIN_OTHER_WORDS = 2
"""A sentence or link with fewer words beside the match is too short to serve as its context."""
MAX_STAMP_WORDS = 5

_WORD = re.compile(r"\w+")
_UNSEEN = re.compile("[\xad\u200b-\u200f\u2060\ufeff]")
_SENTENCE_END = re.compile(r"[.!?…][\"'’”“»«)\]]*+\s++(?=(\S?))|[。！？]|\s[|•·]\s")
_MAYBE_ABBREVIATION = re.compile(r"\b[^\W\d]{1,4}\.\s*$")


def fingerprint(prose: Prose, start: int, end: int) -> str:
    """Equal for two matches exactly when their words and their contexts' words are."""
    match = start, end
    block = _block(prose.text, match)
    sentence = _sentence(prose.text, match, block)
    context = _headline(prose, match, sentence) or sentence
    if _other_words(prose.text, match, context) < MIN_OTHER_WORDS:
        context = block
    pieces = prose.text[context[0] : start], prose.text[start:end], prose.text[end : context[1]]
    words = "|".join(" ".join(_words(piece)) for piece in pieces)
    return hashlib.sha256(words.encode()).hexdigest()[:32]


def _block(text: str, match: Span) -> Span:
    first, last = max(match[0] - REACH, 0), min(match[1] + REACH, len(text))
    before, after = text.rfind(BREAK, first, match[0]), text.find(BREAK, match[1], last)
    return max(before + 1, first), after if after >= 0 else last


def _sentence(text: str, match: Span, block: Span) -> Span:
    start, end = block
    for found in _SENTENCE_END.finditer(text, start, end):
        # The full stops in `Dr. Petrić` and `etc. and` end no sentence.
        is_title = found.end() == match[0] and _MAYBE_ABBREVIATION.search(text, start, match[0])
        if is_title or (found[1] or "").islower():
            continue
        if found.end() <= match[0]:
            start = found.end()
        elif found.start() >= match[1]:
            return start, found.start()
    return start, end


def _headline(prose: Prose, match: Span, sentence: Span) -> Span | None:
    """The link round a match, if it stands alone like a headline and not inside a sentence."""
    links = prose.links
    index = bisect_right(links, match[0], key=attrgetter("start")) - 1
    if index < 0 or links[index].end < match[1]:
        return None
    start, end = max(links[index].start, sentence[0]), min(links[index].end, sentence[1])
    first = max(sentence[0], links[index - 1].end if index else 0)
    last = min(sentence[1], links[index + 1].start if index + 1 < len(links) else sentence[1])
    stands_alone = _is_stamp(prose.text[first:start]) and _is_stamp(prose.text[end:last])
    says_enough = _other_words(prose.text, match, (start, end)) >= MIN_OTHER_WORDS
    return (start, end) if stands_alone and says_enough else None


def _is_stamp(text: str) -> bool:
    """Whether a text is empty, or a changing label such as `5 minutes ago` or `(12 comments)`."""
    words = _words(text)
    return not words or (len(words) <= MAX_STAMP_WORDS and any(map(str.isdigit, text)))


def _other_words(text: str, match: Span, context: Span) -> int:
    return len(_words(f"{text[context[0] : match[0]]} {text[match[1] : context[1]]}"))


def _words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", _UNSEEN.sub("", text)).casefold())
