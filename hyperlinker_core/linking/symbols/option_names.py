"""Reads a piece of code as an option: a key of a config file, an environment variable or a flag."""

import re
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from hyperlinker_core.linking.symbols.spelling import Spelling

_FLAG = r"--?[A-Za-z][\w-]*+(?:\.[\w-]++)*+"
_STEP = r"[^\W\d][\w-]*+(?:\[\])?"
_KEY = rf"{_STEP}(?:\.{_STEP})*+"
_VARIABLE = re.compile(r"[A-Z][A-Z\d_]+")
_VALUE = r"""(?:"[^"]*"|'[^']*'|[^\s=]\S*)"""
_MENTIONS = tuple(
    map(
        re.compile,
        (
            rf"({_FLAG})(?:=\S*| (?!-){_VALUE})?",
            rf"\$\{{?({_VARIABLE.pattern})\}}?",
            rf"\[\[?({_KEY})\]\]?",
            rf"({_KEY})(?::|(?: ?= ?|: ){_VALUE})?",
        ),
    )
)
# After a name, a heading may give its type or its argument: `port <int> (required)`, `--out FILE`.
_REMARK = r"\([^()]*\)|<[^<>]*>|\[[^\[\]]*\]|\{[^{}]*\}|=[^\s,]*+"
_REMARKS = rf"(?: ?(?:{_REMARK})| [A-Z_]++\b)*+"
_BETWEEN_FLAGS = r"(?:, ?| [/|] | )"
_FLAGS = re.compile(rf"(?:{_FLAG}{_REMARKS}(?:{_BETWEEN_FLAGS}|$))++")
_FLAGS_IN_A_TERM = re.compile(
    rf"(?:{_FLAG}{_REMARKS}(?: [^\s,/|-][^\s,]*+)?(?:{_BETWEEN_FLAGS}|$))++"
)
_FLAG_IN_A_LIST = re.compile(rf"(?:^|(?<=[ ,])){_FLAG}")
_DEFINED_KEY = re.compile(
    rf"\[\[?({_KEY})\]\]?|\$?({_KEY})(?::|(?:=[^\s=]*+| )(?: ?(?:{_REMARK}))*+)?"
)
_LONGEST = 300  # characters


class Kind(Enum):
    """What an option is. Its spelling tells."""

    KEY = "key"
    VARIABLE = "variable"
    FLAG = "flag"


class OptionName(NamedTuple):
    """`dns.cache.size` has three parts. A flag has one, with its dashes."""

    parts: tuple[str, ...]

    @property
    def text(self) -> str:
        return ".".join(self.parts)

    @property
    def kind(self) -> Kind:
        if self.text.startswith("-"):
            return Kind.FLAG
        return Kind.VARIABLE if _VARIABLE.fullmatch(self.text) else Kind.KEY

    @property
    def spelling(self) -> Spelling:
        return Spelling(self.parts)


@lru_cache(maxsize=1 << 14)
def read_option(code: str) -> OptionName | None:
    """The option in `--out=x`, `$HOME`, `[dns.cache]` or `size: 5`; None for a command line."""
    found = next(filter(None, (each.fullmatch(code) for each in _MENTIONS)), None)
    return _name(found[1]) if found else None


def read_definition(text: str, is_term: bool) -> list[OptionName]:
    """The options that a heading, a term or a table's cell names: two for `-n, --dry-run`.

    A heading may be "`--user` and permissions". In a term, one word after a flag is its argument.
    """
    if len(text) > _LONGEST:
        return []
    if text.startswith("-"):
        is_list = (_FLAGS_IN_A_TERM if is_term else _FLAGS).fullmatch(text)
        return [*map(_name, _FLAG_IN_A_LIST.findall(text))] if is_list else []
    found = _DEFINED_KEY.fullmatch(text)
    name = _name(found[1] or found[2]) if found else None
    return [name] if name and not (name.spelling.is_file or name.spelling.is_special) else []


def _name(text: str) -> OptionName:
    is_flag = text.startswith("-")
    return OptionName((text,) if is_flag else tuple(text.replace("[]", "").split(".")))
