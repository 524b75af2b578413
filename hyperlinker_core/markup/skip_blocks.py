"""Finds the end of a code block or a menu with one regex, so that its tags need not be read.

Such blocks hold half of the tags of many sites. Skipping is safe only if the content is *tidy*:
every element in it has its end tag. In `<nav><a href=x>Home</nav>` the link stays open after the
menu, so that block is read tag by tag.
"""

import re
from functools import cache

# `p` is not among these, because its content can end it early, as in `<p><div>`.
SKIPPABLE = frozenset("aside div dt footer form header nav pre section table".split())

_MENU_DEPTH = 20
_DEPTHS = {"pre": 5, "dt": 5}  # a deep pattern takes long to compile, and code needs none

# The elements allowed in tidy content, commonest first. Tags like `script`, `meta` and `h1` are
# missing on purpose: the walk has to see them.
_PAIRED = "span|a|li|code|ul|label|nav|svg|div|em|strong|p|h[2-6]|t[dhr]|ol|i|b|button|form|path"
_SINGLE = "input|img|br|hr|wbr|path(?=[^<>]*/>)"

_COMMENT = "!--[^>]*+(?<=--)>"
_TEXT = "[^<]*+"
_ATTRIBUTES = r"""(?:[ \r\n]++[-\w:]++(?:="[^"]*+"|=[^\s"'>]++)?+)*+"""


def tidy_content_end(source: str, name: str, start: int, stop: int) -> int:
    """The position of the end tag for content that begins at `start`; `start` if it is untidy."""
    found = _tidy_content(_DEPTHS.get(name, _MENU_DEPTH)).match(source, start, stop)
    return found.end() if found and source.startswith(f"</{name}>", found.end()) else start


@cache
def _tidy_content(depth: int) -> re.Pattern[str]:
    single = f"(?:{_SINGLE}){_ATTRIBUTES} *+/?>|{_COMMENT}"
    content = _TEXT
    for level in range(depth):
        # The lookahead tests the name, so that the group itself always matches. Before Python
        # 3.12.8, a group that fails here raises SystemError.
        name = f"(?=(?:{_PAIRED})[ \r\n>])(?P<name{level}>[a-z2-6]*+)"
        paired = f"{name}{_ATTRIBUTES} *+>{content}</(?P=name{level})>"
        content = f"{_TEXT}(?:<(?!/)(?:{paired}|{single}){_TEXT})*+"
    return re.compile(content, re.ASCII)
