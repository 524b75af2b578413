"""Whether matched words stand alone, or are a piece of an address, a path or a longer name."""

import re

from hyperlinker_core.names.languages import Language, han, korean
from hyperlinker_core.names.matches import SURNAME_ONLY, Match
from hyperlinker_core.names.people.streets import is_street
from hyperlinker_core.names.spelling import has_case
from hyperlinker_core.names.words import Words
from hyperlinker_core.plumbing.memo import Memo
from hyperlinker_core.plumbing.text_marks import OPAQUE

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
_CLEAR_GAP = re.compile(r"[^\s/\\@+*]*+\s[^/\\@+*°]*+(?<![-.$%{])")
_OPTION_OR_FILE = re.compile(r"""[\s("'“‘\[](?:--?|\*?\.|[${]\{|[$%])\Z""")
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


def stands_alone(words: Words, match: Match, language: Language) -> bool:
    """Whether a match is a word of its own, unlike `Python` in `Python.exe` or `/usr/Python/`."""
    first, last = match.first, match.last
    if match.name.person and is_street(words, match, language):
        return False
    if _IS_CLEAR[words.gaps[first]] and _IS_CLEAR[words.gaps[last + 1]]:
        return True
    before, after = words.joint(first), words.joint(last + 1)
    if before in _JOINING or after in _JOINING or is_in_address(words.text, match.start, match.end):
        return False
    if words.words[first][0].isdigit() and before == "," and words.words[first - 1].isdigit():
        return False
    if before.endswith("°"):  # 20 °C
        return False
    if before == "'" and words.words[first - 1] in ("O", "D"):  # O'Malley, but D'Élodie Lefèvre
        is_elided = words.words[first - 1].lower() in language.listed["elided"]
        if not is_elided or match.distance & SURNAME_ONLY:
            return False
    if after == "'" and words.words[last + 1] == "t":  # Don't
        return False
    if _has_sign(words, match) or _is_in_korean_word(words, match):
        return False
    if han.is_in_longer_name(words, match, language) or han.is_negated(words, match):
        return False
    return "-" not in (before, after) or _is_mentioned_in_compound(words, match, language)


def _has_sign(words: Words, match: Match) -> bool:
    """True in `--verbose`, `.cache`, `${user}`, `B+` and `IDA*`, but not for a footnote's star."""
    start, end = words.span(match.first, match.last)
    is_one_word = len(words.text[start:end].split()) == 1
    if is_one_word and start == match.start and _OPTION_OR_FILE.search(words.gaps[match.first]):
        return True
    sign, word = words.gaps[match.last + 1], words.words[match.last]
    if end != match.end or sign[:1] not in ("+", "*"):
        return False
    if sign[0] == "+" or words.joint(match.last + 1) == "*":
        return True
    return not match.base_form and (word.isupper() or (is_one_word and word.islower()))


def _is_in_korean_word(words: Words, match: Match) -> bool:
    """Each syllable counts as a word, so `포트` is also found in `리포트` and `포트폴리오`."""
    first = match.first
    if not words.joint(first) and any(map(korean.is_hangul, words.words[first - 1 : first + 1])):
        return True
    if words.joint(match.last + 1):
        return False
    if korean.is_hangul(words.words[match.last + 1]):
        return not korean.ends_a_word(words.text[match.start : match.end], words.text, match.end)
    return korean.is_hangul(words.words[match.last])


def _is_mentioned_in_compound(words: Words, match: Match, language: Language) -> bool:
    first, last, written = match.first, match.last, words.words
    if match.distance & SURNAME_ONLY:  # `Li-ion`
        return False
    if words.joint(first) == "-":
        return _is_affix(written[first - 1], written[first]) and (
            words.joint(last + 1) != "-" or _is_affix(written[last + 1], written[last])
        )
    if _is_affix(following := written[last + 1], written[last]):
        return True
    # German joins a name to a noun: `API-Schlüssel`. A person's name would go on as a double one.
    is_noun = following.istitle() and following.isalpha() and len(following) > 2
    is_last_part = words.joint(last + 2) != "-"
    is_thing = not match.name.person or words.joint(last) == "-"  # `Zorblax-Cloud-Konto`
    return language.capitalises_nouns and is_noun and is_last_part and is_thing


def _is_affix(neighbour: str, word: str) -> bool:
    """`Linux-based` mentions Linux; `SHA-1`, `Bellman-Ford` and `khmer-protocols` are new names."""
    if not has_case(neighbour):  # the Hebrew prefix in `ה-API`
        return neighbour.isalpha() and has_case(word)
    return neighbour.islower() and neighbour.isalpha() and not word.islower()
