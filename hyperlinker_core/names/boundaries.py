"""Whether matched words stand alone, or are a piece of an address, a path or a compound."""

import re

from hyperlinker_core.caching import Memo
from hyperlinker_core.names.matches import SURNAME_ONLY, Match
from hyperlinker_core.names.words import Words
from hyperlinker_core.text_marks import OPAQUE

# How many characters to read on each side of a match. Without a limit, a very long text with no
# spaces would be read again for every match in it.
_REACH = 300

_RUN = rf"[^\s{OPAQUE}\u3000-\u9fff\uff00-\uffef]"
_RUN_AFTER = re.compile(f"{_RUN}{{0,{_REACH}}}")
_ADDRESS = re.compile(
    r"""
      ://  |  \w@\w  |  \\  |  ^\W*www\.  |  ^[("'“]*(?:[~.]*/|@)   # URL, e-mail, handle, path
    | /[^/]*\w\.[a-z]\w{0,4}\b  |  \w\.[a-z]{2,}/                   # a file in a folder; a host
    | /[a-z]\w*/  |  ^\W*[a-z]\w*/.*/  |  /\W*$                      # folders
    """,
    re.VERBOSE,
)
_JOINING = {".", "::", "=", "&", "+", "->"}
# Nearly all gaps are spaces and plain punctuation, which join nothing.
_CLEAR_GAP = re.compile(r"[^\s/\\@+*]*+\s[^/\\@+*°]*+")
_IS_CLEAR = Memo[str, bool](lambda gap: bool(_CLEAR_GAP.fullmatch(gap)), 1 << 14)


def is_in_address(text: str, start: int, end: int) -> bool:
    """Whether a span is only part of a URL, an e-mail address or a path."""
    if text[start - 1 : start].isspace() and text[end : end + 1].isspace():
        return False
    before = _run(text[max(0, start - _REACH) : start][::-1], 0)[::-1]
    around = f"{before}X{_run(text, end)}"
    return bool(_ADDRESS.search(around))


def _run(text: str, start: int) -> str:
    found = _RUN_AFTER.match(text, start)
    return found[0] if found else ""


def stands_alone(words: Words, match: Match) -> bool:
    """Whether a match is a word of its own, unlike `Python` in `Python.exe` or `/usr/Python/`."""
    first, last = match.first, match.last
    if _IS_CLEAR[words.gaps[first]] and _IS_CLEAR[words.gaps[last + 1]]:
        return True
    start, end = match.start, match.end
    before, after = words.joint(first), words.joint(last + 1)
    if before in _JOINING or after in _JOINING or is_in_address(words.text, start, end):
        return False
    if words.words[first][0].isdigit() and before == "," and words.words[first - 1].isdigit():
        return False
    if before.endswith("°"):  # 20 °C
        return False
    if before == "'" and words.words[first - 1] in ("O", "D"):  # O'Malley
        return False
    if after == "'" and words.words[last + 1] == "t":  # Don't
        return False
    if words.gaps[last + 1][:1] in ("+", "*") and end == words.span(first, last)[1]:  # B+, A*
        return False
    if match.distance & SURNAME_ONLY and "-" in (before, after):  # `Li-ion`
        return False
    return (before != "-" or _is_affix(words.words[first - 1], words.words[first])) and (
        after != "-" or _is_affix(words.words[last + 1], words.words[last])
    )


def _is_affix(neighbour: str, word: str) -> bool:
    """`Linux-based` mentions Linux; `SHA-1`, `Bellman-Ford` and `khmer-protocols` are new names."""
    return neighbour.islower() and neighbour.isalpha() and not word.islower()
