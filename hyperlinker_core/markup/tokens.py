"""Where tags, comments and raw text begin and end, after the tokenizer of the HTML standard.

The patterns repeat possessively, and markup that is never closed runs to the end of the input.
So the time is linear even in a broken page.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hyperlinker_core.markup.elements import RAW_TEXT

WHITE_SPACE = " \t\n\r\f"

_SPACE = f"[{WHITE_SPACE}]*+"
_BEFORE_ATTRIBUTE = f"[{WHITE_SPACE}/]*+"
_NAME_END = f"(?=[{WHITE_SPACE}/>])"
_TAG_NAME = f"[a-zA-Z][^{WHITE_SPACE}/>]*+"
_ATTRIBUTE_NAME = f"[^{WHITE_SPACE}/>][^{WHITE_SPACE}/>=]*+"
_ATTRIBUTE_VALUE = f"""(?>"[^"]*+"?+|'[^']*+'?+|[^{WHITE_SPACE}>]*+)"""
_ATTRIBUTES = f"(?:{_BEFORE_ATTRIBUTE}{_ATTRIBUTE_NAME}(?:{_SPACE}={_SPACE}{_ATTRIBUTE_VALUE})?+)*+"
_TAG = f"<(/?)({_TAG_NAME})({_ATTRIBUTES})({_BEFORE_ATTRIBUTE}>)"
_UNFINISHED_TAG = "</?[a-zA-Z].*+"
_COMMENT = r"<!--(?:-?>|.*?(?:--!?>|\Z))"
_BOGUS_COMMENT = "<[!?/][^>]*+>?"  # the doctype too

_MARKUP = re.compile(f"{_TAG}|{_UNFINISHED_TAG}|{_COMMENT}|{_BOGUS_COMMENT}", re.DOTALL)
ATTRIBUTE = re.compile(f"({_ATTRIBUTE_NAME})(?:{_SPACE}={_SPACE}({_ATTRIBUTE_VALUE}))?+")

_ANY_CASE = re.IGNORECASE | re.ASCII
_RAW_TEXT_END = {name: re.compile(f"</{name}{_NAME_END}", _ANY_CASE) for name in RAW_TEXT}
_RAW_TEXT_TAG = {name: re.compile(f"<(/?){name}{_NAME_END}", _ANY_CASE) for name in RAW_TEXT}
_XHTML = re.compile(r"""\A\s*<\?xml\s|//DTD XHTML |<html[^<>]*\sxmlns=["'][^"']*/xhtml""")
_XHTML_WITHIN = 2000  # characters from the page's start
_SCRIPT_MARK = re.compile(f"<!(?=--)|-->|</?script{_NAME_END}", _ANY_CASE)


class Token(NamedTuple):
    """A tag or a comment. A comment has an empty name. `attributes` is unparsed HTML."""

    name: str
    closes: bool
    attributes: str
    self_closing: bool
    start: int
    end: int


def token_at(source: str, position: int) -> Token | None:
    """The markup that starts here; None for text, as in `a < b`."""
    found = _MARKUP.match(source, position)
    if not found:
        return None
    slash, name, attributes, ending = found.groups("")
    # Only ASCII letters fold: `str.lower` would turn a Kelvin sign into a `k`.
    name = name.lower() if name.isascii() else name
    return Token(name, bool(slash), attributes, ending.endswith("/>"), position, found.end())


def tokens(source: str, start: int, end: int) -> Iterator[Token]:
    """The markup that starts in a stretch of HTML. A script or the like is a single token."""
    while (start := source.find("<", start, end)) >= 0:
        token = token_at(source, start)
        if token and token.name in RAW_TEXT and not token.closes:
            token = token._replace(end=raw_element_end(source, token.name, token.end))
        if token:
            yield token
        start = token.end if token else start + 1


def raw_text_end(source: str, name: str, position: int) -> int:
    """Where the content of a script, style, title or the like ends."""
    if _is_empty_in_xhtml(source, name, position):
        return position
    if name == "script":
        return _script_end(source, position)
    found = name != "plaintext" and _RAW_TEXT_END[name].search(source, position)
    return found.start() if found else len(source)


def raw_element_end(source: str, name: str, position: int) -> int:
    """The position after the end tag of a script, style, title or the like."""
    if _is_empty_in_xhtml(source, name, position):
        return position
    end_tag = token_at(source, raw_text_end(source, name, position))
    return end_tag.end if end_tag else len(source)


def _is_empty_in_xhtml(source: str, name: str, position: int) -> bool:
    """Whether the start tag that ends here is the whole element, as `<script src="a.js"/>` is.

    HTML ignores the slash. So the page must say that it is XHTML, and no end tag may follow.
    """
    if not source.endswith("/>", 0, position) or not _XHTML.search(source, 0, _XHTML_WITHIN):
        return False
    following = _RAW_TEXT_TAG[name].search(source, position)
    return not (following and following[1])


def _script_end(source: str, position: int) -> int:
    """Where a script ends. In `<script><!--<script></script>` the end tag does not end it."""
    escaped = nested = False
    for found in _SCRIPT_MARK.finditer(source, position):
        mark = found[0].lower()
        if mark == "<!":
            escaped = True
        elif mark == "-->":
            escaped = nested = False
        elif mark == "<script":
            nested = escaped
        elif nested:
            nested = False
        else:
            return found.start()
    return len(source)
