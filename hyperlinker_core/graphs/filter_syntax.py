"""Parses the POSIX regular expressions of morphological filters."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from hyperlinker_core.plumbing.errors import HyperlinkerError, quoted

MAX_NESTING = 50
MAX_COUNT = 255

CharacterTest = Callable[[str], bool]


class Anchor(Enum):
    """`^` or `$`."""

    START = auto()
    END = auto()


@dataclass(frozen=True)
class Choice:
    """Any one of several sequences."""

    sequences: list[list["Expression"]]


@dataclass(frozen=True)
class Repeat:
    """`?`, `*`, `+` or `{2,4}`. `most` is None if there is no upper bound."""

    body: "Expression"
    least: int
    most: int | None


Expression = CharacterTest | Anchor | Choice | Repeat

_CLASSES: dict[str, CharacterTest] = {
    "alnum": str.isalnum,
    "alpha": str.isalpha,
    "blank": " \t".__contains__,
    "cntrl": lambda char: not char.isprintable(),
    "digit": str.isdecimal,
    "graph": lambda char: char.isprintable() and char != " ",
    "lower": str.islower,
    "print": str.isprintable,
    "punct": lambda char: char.isprintable() and char != " " and not char.isalnum(),
    "space": str.isspace,
    "upper": str.isupper,
    "xdigit": "0123456789abcdefABCDEF".__contains__,
}
_SHORTHANDS: dict[str, CharacterTest] = {
    "d": str.isdecimal,
    "s": str.isspace,
    "w": lambda char: char.isalnum() or char == "_",
}
_REPEATS = {"?": (0, 1), "*": (0, None), "+": (1, None)}
_BRACKETS = r"\[\^?+\]?+(?:\[:\w+:\]|[^]])*+\]"
_EXTENDED_PIECE = re.compile(rf"{_BRACKETS}|\{{\d{{0,4}}(?:,\d{{0,4}})?\}}|\\.|.")
_BASIC_PIECE = re.compile(rf"{_BRACKETS}|\\\{{\d{{0,4}}(?:,\d{{0,4}})?\\\}}|\\.|.")
_MEMBER = re.compile(r"\[:(\w+):\]|(.)-(.)|(.)")


def parse_filter(source: str, exact: bool, basic: bool) -> Expression:
    """The expression. Unless it is `exact`, a small letter also stands for its capital."""
    pieces = _from_basic(source) if basic else _EXTENDED_PIECE.findall(source)
    groups = [Choice([[]])]
    for piece in pieces:
        sequence = groups[-1].sequences[-1]
        if piece == "(":
            if len(groups) > MAX_NESTING:
                raise HyperlinkerError(f"groups nest deeper than the limit of {MAX_NESTING}")
            groups.append(group := Choice([[]]))
            sequence.append(group)
        elif piece == ")":
            if len(groups) == 1:
                raise HyperlinkerError("`)` closes nothing; write `\\)` for the character")
            groups.pop()
        elif piece == "|":
            groups[-1].sequences.append([])
        elif piece in _REPEATS or piece[0] == "{":
            if not sequence or isinstance(sequence[-1], Anchor | Repeat):
                raise HyperlinkerError(f"`{piece}` follows nothing that it could repeat")
            sequence.append(Repeat(sequence.pop(), *_bounds(piece)))
        else:
            sequence.append(_atom(piece, exact))
    if len(groups) > 1:
        raise HyperlinkerError("`(` is never closed; add `)`")
    return groups[0]


def _from_basic(source: str) -> list[str]:
    """Translate basic syntax into extended: a basic `\\(` opens a group, and `(` is a character."""
    pieces: list[str] = []
    written = _BASIC_PIECE.findall(source)
    for piece, following in zip(written, [*written[1:], "\\)"], strict=False):
        previous = pieces[-1] if pieces else "("
        is_plain = (
            piece in "(){}|+?"
            or (piece == "*" and previous in "(|^")
            or (piece == "^" and previous not in "(|")
            or (piece == "$" and following not in ("\\)", "\\|"))
        )
        if is_plain:
            pieces.append("\\" + piece)
        else:
            pieces.append(piece.replace("\\", "") if re.match(r"\\[(){|+?]", piece) else piece)
    return pieces


def _bounds(piece: str) -> tuple[int, int | None]:
    if piece in _REPEATS:
        return _REPEATS[piece]
    least, comma, most = piece[1:-1].partition(",")
    if not (least or most) or (least and most and int(least) > int(most)):
        raise HyperlinkerError(f"`{piece}` is no count; write one like `{{2}}` or `{{2,4}}`")
    if int(most or least) > MAX_COUNT:
        raise HyperlinkerError(f"`{piece}` is above the limit of {MAX_COUNT}; use `*` or `+`")
    return int(least or 0), int(most) if most else None if comma else int(least)


def _atom(piece: str, exact: bool) -> Expression:
    if piece in "^$":
        return Anchor.START if piece == "^" else Anchor.END
    if piece == ".":
        return bool
    if piece == "[":
        raise HyperlinkerError("`[` is never closed; add `]`, or write `^` alone for the start")
    if piece == "\\":
        raise HyperlinkerError("nothing follows the last `\\`")
    if piece[0] == "[":
        return _bracket_test(piece, exact)
    char = piece[-1]
    if piece[0] == "\\" and (shorthand := _SHORTHANDS.get(char.lower())):
        return lambda found: shorthand(found) == char.islower()
    if piece[0] == "\\" and char.isalnum():
        feature = "a back-reference" if char.isdigit() else "an escape"
        raise HyperlinkerError(f"{quoted(piece)} is {feature} that we do not support")
    return ({char} if exact else {char, char.upper()}).__contains__


def _bracket_test(piece: str, exact: bool) -> CharacterTest:
    negated = piece[1] == "^"
    classes, ranges = [], []
    for name, low, high, single in _MEMBER.findall(piece[1 + negated : -1]):
        if name and name not in _CLASSES:
            raise HyperlinkerError(f"{quoted(name)} is no class; use one of {', '.join(_CLASSES)}")
        if low > high:
            raise HyperlinkerError(f"the range {quoted(f'{low}-{high}')} runs backwards")
        if name:
            classes.append(_CLASSES[name])
        else:
            ranges.append((low or single, high or single))

    def test(char: str) -> bool:
        spellings = (char,) if exact else (char, char.lower())
        listed = any(low <= spelling <= high for low, high in ranges for spelling in spellings)
        return (listed or any(has(char) for has in classes)) != negated

    return test
