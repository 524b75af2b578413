"""From the text of a link to a text that may be a name."""

import re
import unicodedata

from hyperlinker_core.names.parsing import parse_name
from hyperlinker_core.names.person_words import PARTICLES
from hyperlinker_core.names.spelling import is_capitalised
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.names.words import BREAK, OPAQUE, split

MAX_WORDS = 10
MAX_LENGTH = 120

_QUOTES = "\"'“”„‘’‚«»"
_ADDRESS = re.compile(r"://|^www\.|\w@\w|^[/~@#]|\\|\w\.[a-z]{2,}/|/\w+/|\w/$")
_LEADING = re.compile(rf"^(?:[\s,;:{_QUOTES}*•·→←»«›‹<>–—-]|(?:the|an?|our|my) )+")
_TRAILING = re.compile(rf"(?:[\s,;:{_QUOTES}*…→←↗»«›‹<>–—-]|\.\.++|['’]s\b)+$")
_BRACKETED = re.compile(r"(?P<outside>[^()]+?) \((?P<inside>[^()]+)\)")
_NUMBER = re.compile(r"\d{1,4}(?:st|nd|rd|th)?|v\d+")


def clean(text: str) -> str:
    """A text without the quotes, stops and articles that authors sweep into a link."""
    text = text.replace("\u00ad", "").replace(OPAQUE, " ").strip()
    if BREAK in text or len(text) > 4 * MAX_LENGTH:
        return ""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    text = _TRAILING.sub("", _LEADING.sub("", text))
    if text.endswith(".") and not _ends_in_abbreviation(text):
        text = _TRAILING.sub("", text[:-1])
    if text[:1] + text[-1:] in ("()", "[]") and text[-1] not in text[:-1]:
        return text[1:-1].strip()
    if text.count("(") != text.count(")"):
        return text.strip("() ") if text.count("(") + text.count(")") == 1 else ""
    return text


def without_lead_in(text: str, vocabulary: Vocabulary) -> str:
    """`on GitHub` links GitHub."""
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
    if len(words) > MAX_WORDS or len(text) > MAX_LENGTH:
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
    if not (found := _BRACKETED.fullmatch(title)):
        return [title]
    outside, inside = found["outside"], found["inside"]
    if is_acronym_of(inside, outside) or is_acronym_of(outside, inside):
        return [title, outside, inside]
    return [title, outside]


def is_acronym_of(short: str, text: str) -> bool:
    """Whether a word in capitals takes its first letter from a text's, and the rest in order."""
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
