"""Parses the content of a graph's box, such as `RFC <NB>+STD <NB>/output`, into labels.

Queries and compiled graphs write tokens and masks in the same way, and use the functions for those.
"""

import re

from hyperlinker_core.graphs.automaton import EMPTY, Kind, Label, unsupported
from hyperlinker_core.graphs.tokens import SENTENCE_MARK, TOKEN, WORD
from hyperlinker_core.plumbing.errors import HyperlinkerError, quoted

_FILTER = r"<<.*?>>(?:_[a-z]{1,2}_)?"
MASK = re.compile(rf"(?:<(?!<)(?P<mask>(?:\\.|[^\\>])++)>|(?=<<.*?>>))(?P<filter>{_FILTER})?")
TAG = re.compile(r"\{((?:\\.|[^\\}])++)\}")
MARKER = re.compile(r"\$(?:\|?\w+[()]|!?\[|[]*<>])")
_QUOTED = re.compile(r'"((?:\\.|[^\\"])*+)"')
_CALL = re.compile(r"\s*:((?:\\.|[^\\+/])*+)")
_ESCAPE = re.compile(r"\\(.)")
_TOKEN_OR_SPACE = re.compile(rf"\s+|{TOKEN.pattern}")

_MARKERS = {"$[": Kind.AHEAD, "$![": Kind.NOT_AHEAD, "$]": Kind.CONTEXT_END, "$*": Kind.CUT}
_TAGS = {
    "{^}": Label(Kind.BLOCK_START),
    "{$}": Label(Kind.BLOCK_END),
    SENTENCE_MARK: Label(Kind.TOKEN, SENTENCE_MARK, exact=True),
    "{STOP}": Label(Kind.TOKEN, "{STOP}", exact=True),
}
_UNCLOSED = {"<": "`>`", "{": "`}`", '"': "quote"}


def read_box(content: str) -> tuple[list[list[Label]], str]:
    """A box's alternatives and its output. A call's label holds the name as it was written."""
    marker = MARKER.match(content)
    if marker and content[marker.end() :].strip()[:1] in ("", "/"):
        return [[marker_label(marker[0])]], unescape(content.partition("/")[2])
    alternatives, offset = [], 0
    while True:
        labels, offset = _read_alternative(content, offset)
        alternatives.append(labels)
        if not content.startswith("+", offset):
            return alternatives, unescape(content[offset + 1 :])
        offset += 1


def _read_alternative(content: str, offset: int) -> tuple[list[Label], int]:
    if call := _CALL.match(content, offset):
        return [Label(Kind.CALL, unescape(call[1]).strip())], call.end()
    labels: list[Label] = []
    while offset < len(content) and content[offset] not in "+/":
        if content[offset] == ":":
            raise HyperlinkerError(
                "a subgraph call must be a whole alternative; give it a box of its own, "
                "or write `\\:` for a colon"
            )
        item, offset = read_item(content, offset)
        labels += item
    if not labels:
        raise HyperlinkerError("an alternative is empty; write `<E>` for nothing, `\\+` for a plus")
    return labels, offset


def read_item(source: str, offset: int) -> tuple[list[Label], int]:
    """The token, mask or quoted run at the offset, and where it ends. A space gives no label."""
    char = source[offset]
    if char == "\\":
        if offset + 1 == len(source):
            raise HyperlinkerError("nothing follows the last `\\`; write `\\\\` for a backslash")
        return literal_labels(source[offset + 1], exact=True), offset + 2
    if run := _QUOTED.match(source, offset):
        return literal_labels(unescape(run[1]), exact=True), run.end()
    if mask := MASK.match(source, offset):
        return [mask_label(mask)], mask.end()
    if tag := TAG.match(source, offset):
        return [tag_label(tag[0])], tag.end()
    if char in _UNCLOSED:
        raise HyperlinkerError(
            f"{quoted(source[offset:])} has no closing {_UNCLOSED[char]}; "
            f"add one, or write `\\{char}` for the character itself"
        )
    if char == "#":
        return [Label(Kind.NO_SPACE)], offset + 1
    word = WORD.match(source, offset)
    token = word[0] if word else char
    return [] if char.isspace() else [Label(Kind.TOKEN, token)], offset + len(token)


def literal_labels(text: str, exact: bool) -> list[Label]:
    """Labels for a text in which nothing is special and each space is required."""
    return [
        Label(Kind.SPACE) if token.isspace() else Label(Kind.TOKEN, token, exact)
        for token in _TOKEN_OR_SPACE.findall(text)
    ] or [EMPTY]


def mask_label(mask: re.Match[str]) -> Label:
    """The label for a match of `MASK`."""
    if mask["mask"] == "E":
        return EMPTY
    return Label(Kind.MASK, mask["mask"] or "TOKEN", filter=mask["filter"] or "")


def tag_label(tag: str) -> Label:
    """The label for something in braces. `{form,lemma.CODE}` is a lexical mask."""
    if tag in _TAGS:
        return _TAGS[tag]
    if not re.match(r"[^,]++,[^.]*+\.", tag[1:]):
        raise HyperlinkerError(
            f"{quoted(tag)} is none of {{^}}, {{$}}, {{S}} and {{form,lemma.CODE}}; "
            "write `\\{` for a brace"
        )
    return Label(Kind.MASK, tag[1:-1])


def marker_label(marker: str) -> Label:
    """The label for a match of `MARKER`."""
    if marker in ("$<", "$>"):
        raise unsupported("morphological mode", marker)
    if marker.startswith("$|"):
        raise unsupported("output variables", marker)
    if marker in _MARKERS:
        return Label(_MARKERS[marker])
    return Label(Kind.OPEN_VARIABLE if marker.endswith("(") else Kind.CLOSE_VARIABLE, marker[1:-1])


def unescape(text: str) -> str:
    """The text without the backslashes that protect its characters."""
    return _ESCAPE.sub(r"\1", text) if "\\" in text else text
