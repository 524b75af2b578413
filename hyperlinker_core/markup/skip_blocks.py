"""A way past the content of a code block or a menu, which is half of the tags of many sites.

Content in which every element has its end tag leaves nothing open, so no tag of it need be read.
Anything less tidy is walked like the rest of the page.
"""

import re
from functools import cache

# Blocks whose content cannot end them by accident, as a `div` ends a `p`.
LEAPT = frozenset("aside div dt footer form header nav pre section table".split())

_MENU_DEPTH = 20
_DEPTHS = {"pre": 5, "dt": 5}  # a deep pattern takes long to compile, and code needs none

# The commonest first. None of them starts raw text or says anything about the page.
_PAIRED = "span|a|li|code|ul|label|nav|svg|div|em|strong|p|h[2-6]|t[dhr]|ol|i|b|button|form|path"
_SINGLE = "input|img|br|hr|wbr|path(?=[^<>]*/>)"

_COMMENT = "!--[^>]*+(?<=--)>"
_TEXT = "[^<]*+"
_ATTRIBUTES = r"""(?:[ \r\n]++[-\w:]++(?:="[^"]*+"|=[^\s"'>]++)?+)*+"""


def tidy_content_end(source: str, name: str, start: int, stop: int) -> int:
    """Where the end tag of the element whose content starts here stands; `start` if untidy."""
    found = _tidy_content(_DEPTHS.get(name, _MENU_DEPTH)).match(source, start, stop)
    return found.end() if found and source.startswith(f"</{name}>", found.end()) else start


@cache
def _tidy_content(depth: int) -> re.Pattern[str]:
    single = f"(?:{_SINGLE}){_ATTRIBUTES} *+/?>|{_COMMENT}"
    content = _TEXT
    for level in range(depth):
        # The group cannot fail: before Python 3.12.8, one that fails here raises SystemError.
        name = f"(?=(?:{_PAIRED})[ \r\n>])(?P<name{level}>[a-z2-6]*+)"
        paired = f"{name}{_ATTRIBUTES} *+>{content}</(?P=name{level})>"
        content = f"{_TEXT}(?:<(?!/)(?:{paired}|{single}){_TEXT})*+"
    return re.compile(content, re.ASCII)
