"""Character references, decoded as browsers do.

`html.unescape` is not used: it drops `&#1;` and raises on a very long number.
"""

import re
from collections.abc import Iterator
from html.entities import html5 as NAMED

REPLACEMENT = "\ufffd"

_REFERENCE = re.compile(r"&(?:#[0-9]++|#[xX][0-9a-fA-F]++|[a-zA-Z][a-zA-Z0-9]{1,31}+);?")
_LONGEST_WITHOUT_SEMICOLON = max(len(name) for name in NAMED if not name.endswith(";"))
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")


def decode_text(text: str) -> str:
    """The text that a reader sees for this source."""
    return _REFERENCE.sub(_in_text, text)


def decode_attribute(value: str) -> str:
    """The value of an attribute, where `?a=1&copy=2` keeps its `&copy`."""
    if "&" in value:
        value = _REFERENCE.sub(_in_attribute, value)
    return well_formed(value)


def references(text: str) -> Iterator[tuple[int, int, str]]:
    """The start, end and characters of each reference in a text."""
    for found in _REFERENCE.finditer(text):
        characters, length = _read(found[0])
        if length:
            yield found.start(), found.start() + length, characters


def well_formed(text: str) -> str:
    """The text with U+FFFD for each NUL and each lone surrogate, which stands for a stray byte."""
    try:
        text.encode()  # several times as fast as a search
    except UnicodeEncodeError:
        return _NOT_TEXT.sub(REPLACEMENT, text)
    return text.replace("\0", REPLACEMENT)


def _in_text(found: re.Match[str]) -> str:
    characters, length = _read(found[0])
    return characters + found[0][length:]


def _in_attribute(found: re.Match[str]) -> str:
    reference = found[0]
    characters, length = _read(reference)
    if reference[1] == "#" or reference[:length].endswith(";"):
        return characters
    is_parameter = length < len(reference) or found.string.startswith("=", found.end())
    return reference if is_parameter else characters


def _read(candidate: str) -> tuple[str, int]:
    """Decode the reference that `candidate` starts with, and say how long it is.

    `&notit;` gives `("¬", 4)`, since `&not` needs no semicolon. No reference gives `("", 0)`.
    """
    if characters := NAMED.get(candidate[1:]):
        return characters, len(candidate)
    if candidate[1] == "#":
        return _numbered(candidate[2:].rstrip(";")), len(candidate)
    for end in range(min(len(candidate), _LONGEST_WITHOUT_SEMICOLON + 1), 2, -1):
        if characters := NAMED.get(candidate[1:end]):
            return characters, end
    return "", 0


def _numbered(number: str) -> str:
    # Eight digits are already past the last character, so the rest need not be read.
    code = int(number.lstrip("xX0")[:8] or "0", 16 if number[0] in "xX" else 10)
    if code == 0 or code > 0x10FFFF or 0xD800 <= code <= 0xDFFF:
        return REPLACEMENT
    if 0x80 <= code <= 0x9F:
        return bytes([code]).decode("cp1252", "ignore") or chr(code)
    return chr(code)
