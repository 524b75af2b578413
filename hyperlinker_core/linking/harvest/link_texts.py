"""Finds the names in the text of a link or a title, and rejects texts such as `click here`."""

import re
import unicodedata

from hyperlinker_core.names.parsing import Kind, parse_name
from hyperlinker_core.names.people.words import PARTICLES
from hyperlinker_core.names.spelling import is_capitalised
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.names.words import split, without_trademarks
from hyperlinker_core.plumbing.text_marks import BREAK, OPAQUE, RAISED

MAX_WORDS = 10
MAX_LENGTH = 120
MAX_ROLE_WORDS = 7

_QUOTES = "\"'“”„‘’‚«»"
_ADDRESS = re.compile(r"://|^www\.|\w@\w|^[/~@#]|\\|\w\.[a-z]{2,}/|/\w+/|\w/$")
_LEADING = re.compile(rf"^(?:[\s,;:{_QUOTES}*•·→←»«›‹<>–—-]|(?:the|an?|our|my) )+")
_TRAILING = re.compile(rf"(?:[\s,;:{_QUOTES}*…→←↗»«›‹<>–—-]|\.\.++|['’]s\b)+$")
_BRACKETED = re.compile(r"(?P<outside>[^()]+?) \((?P<inside>[^()]+)\)")
_DIVIDED = re.compile(r"(.+?)(?::| [-–—]) (.+)")
_CODE = re.compile(r"[A-Z][A-Z-]*\d[A-Z\d]*|[A-Z]{2,3}-[A-Z]{2,4}")
_LABELLED = re.compile(r"(.+?)(?:, | [-–—] | \()(?:[^\s,]+ ){0,2}[^\s,]+")
_WITH_ROLE = re.compile(r"(?P<name>.+?(?:, \S+\.)*)(?:, | [-–—|] | \()(?P<role>[^:?!]+)")
_NICKNAME = re.compile(r' ["“„]\w+["”“] ')
_ORNAMENT = re.compile(r"^(?:[^\w\0-\x7f]+ ?)?(?:\d{1,2}(?:\.\d{1,2})*\. )?")  # an emoji, a number
_ELIDED = re.compile(r"([a-z]+)['’](?=\w)")
_EMOJI = (
    r"(?:[#*0-9]\ufe0f?\u20e3"
    r"|[©‼⁉ℹ\u2190-\u21ff\u2300-\u23ff\u25a0-\u2669\u2670-\u27bf\u2900-\u297f\u2b00-\u2bff"
    r"\U0001f000-\U0001faff\U000e0020-\U000e007f\ue000-\uf8ff\ufe0e\ufe0f\u200d])"
)
_EMOJI_AT_AN_END = re.compile(rf"^(?:{_EMOJI} ?)++| ?(?:{_EMOJI})++$")
_FOOTNOTE_MARK = re.compile(rf"[{RAISED}†‡][{RAISED}†‡*, ]*$")
_TYPED_FOOTNOTE = re.compile(r"(?<=\w)\[\d{1,3}\]$")
_TYPED_TRADEMARK = re.compile(r"(?<=\w)\((?:TM|tm|R)\)$")
_HOW_IT_OPENS = re.compile(
    r" ?\((?:(?:link )?opens? in (?:a )?new|new (?:tab|window)|(?:link is )?external)[^()]*\)$",
    re.IGNORECASE,
)
_KOREAN_WORD = re.compile("[가-힣]+")  # `split` would count each syllable
_NUMBER = re.compile(r"\d{1,4}(?:st|nd|rd|th)?|v\d+")


def clean(text: str) -> str:
    """A text without the quotes, stops and articles that authors sweep into a link."""
    text = text.replace("\u00ad", "").replace(OPAQUE, " ").strip()
    if BREAK in text or len(text) > 4 * MAX_LENGTH:
        return ""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    text = _TRAILING.sub("", _LEADING.sub("", _without_ornaments(text)))
    if text.endswith(".") and not _ends_in_abbreviation(text):
        text = _TRAILING.sub("", text[:-1])
    if text[:1] + text[-1:] in ("()", "[]") and text[-1] not in text[:-1]:
        return text[1:-1].strip()
    if text.count("(") != text.count(")"):
        return text.strip("() ") if text.count("(") + text.count(")") == 1 else ""
    return text


def _without_ornaments(text: str) -> str:
    """A text without emoji at its ends, trademarks, a footnote mark or a note on how it opens."""
    if text.endswith(")"):
        text = _TYPED_TRADEMARK.sub("", _HOW_IT_OPENS.sub("", text))
    if text.endswith("]") and " " in text:  # `Mara Tolliver[2]`, but not `argv[2]`
        text = _TYPED_FOOTNOTE.sub("", text)
    if text.isascii():
        return text
    text = _EMOJI_AT_AN_END.sub("", without_trademarks(text)) or text
    # After one word, a superscript may well be part of the name.
    return _FOOTNOTE_MARK.sub("", text) if " " in text else text


def without_lead_in(text: str, vocabulary: Vocabulary) -> str:
    """`GitHub` for `on GitHub`."""
    elided = _ELIDED.match(text)
    if elided and elided[1] in vocabulary.language.listed["elided"]:
        text = text[elided.end() :]  # `l'API`
    words = text.split(" ")
    while words[1:] and words[0].islower() and vocabulary.is_function_word(words[0]):
        if words[0] in PARTICLES:
            break
        del words[0]
    return " ".join(words) if is_capitalised(words[0]) else text


def _ends_in_abbreviation(text: str) -> bool:
    last = text.rpartition(" ")[2]
    person = parse_name(text).person
    return bool(person and person.titles_after) or bool(re.fullmatch(r"(?:[^\W\d]\.)+", last))


def why_no_name(text: str, vocabulary: Vocabulary) -> str | None:
    """Why a cleaned text is not worth keeping, or None if it may be a name."""
    words = split(text)[1::2]
    if _ADDRESS.search(text):
        return "it is an address"
    if len(split(_KOREAN_WORD.sub("x", text))) // 2 > MAX_WORDS or len(text) > MAX_LENGTH:
        return "it is a sentence"
    lettered = [word for word in words if not _NUMBER.fullmatch(word)]
    if not lettered or (len(text) == 1 and text.isascii()):
        return "it is a number or a sign"
    if text.isupper() and len(text) <= 3:  # WHO
        return None
    if all(map(vocabulary.is_function_word, lettered)):
        return "it is made of function words"
    if all(map(vocabulary.is_generic, lettered)) and sum(map(is_capitalised, lettered)) < 2:
        return "links say this without naming anything"
    return None


def names_in_title(title: str) -> list[str]:
    """`Advanced Forensic Format (AFF)` gives its two names, and `Xen (software)` its one."""
    title = _ORNAMENT.sub("", title) or title
    found = _BRACKETED.fullmatch(title)
    return [title, *(name_and_short_name(title) or ([found["outside"]] if found else []))]


def name_and_short_name(text: str) -> list[str]:
    """The two names in `CS50: Computer Science` or `Orbit Team (OT)`; otherwise none."""
    if not (found := _BRACKETED.fullmatch(text) or _DIVIDED.fullmatch(text)):
        return []
    one, other = found.groups()
    is_pair = is_acronym_of(one, other) or is_acronym_of(other, one)
    has_code = bool(_CODE.fullmatch(one)) != bool(_CODE.fullmatch(other))
    return [one, other] if is_pair or has_code else []


def person_in(text: str) -> list[str]:
    """The person, if the text is one with a short label or a nickname: `James Miller, CEO`."""
    labelled = _LABELLED.fullmatch(text)
    name = _NICKNAME.sub(" ", labelled[1] if labelled else text)
    if name == text or parse_name(text).kind == Kind.PERSON:
        return []
    if labelled and text.startswith(",", len(labelled[1])) and _is_list(text):
        return []
    return [name] if parse_name(name).kind == Kind.PERSON else []


def _is_list(text: str) -> bool:
    """`Widget, Travis, and GitHub` is three things, and not Travis Widget with a label."""
    *others, last = text.split(", ")
    return len(others) > 1 and not {"and", "or", "&"}.isdisjoint(last.split())


def person_with_role(title: str, vocabulary: Vocabulary) -> list[str]:
    """The person, if a title is one with a job, as on their own page: `Ada Quill, Head of IT`."""
    found = _WITH_ROLE.fullmatch(title)
    if not found or not (name := parse_name(found["name"])).person:
        return []
    role = split(found["role"])[1::2]
    if name.kind != Kind.PERSON:
        # `Wei Zhang, Senior Lecturer`, but not `Orbit Cloud - Key Manager` or `…, Developer Guide`
        head = split(found["role"].partition(" of ")[0])[1::2][-1:]
        if title[found.end("name")] != "," or not any(map(vocabulary.is_office, head)):
            return []
    is_role = len(role) <= MAX_ROLE_WORDS and any(map(vocabulary.is_office, role))
    return [found["name"]] if is_role and parse_name(title).kind != Kind.PERSON else []


def is_acronym_of(short: str, text: str) -> bool:
    """Whether `short` starts as `text` does, and its other letters stand in `text` in order."""
    letters = [letter for letter in short.removesuffix("s").lower() if letter.isalnum()]
    capitals = sum(map(str.isupper, short))
    if (
        " " in short
        or len(letters) < 2
        or capitals < 2
        or 2 * capitals < len(letters)
        or len(text) <= len(short)
    ):
        return False
    if letters[0] != "t":
        text = text.removeprefix("The ")
    rest = iter(text.lower())
    starts_alike = letters[0] in text[:2].lower()  # the second letter, as in XML
    return starts_alike and all(letter in rest for letter in letters)
