"""Reads a piece of code as the name of a symbol, and tells how distinctive that name is."""

import re
from functools import lru_cache
from typing import NamedTuple

_PART = r"(?!\d)\w++(?:-\w++)*+"
_NAME = rf"(?P<sign>[.@]?)(?P<name>{_PART}(?:(?:\.|::){_PART})*+)"
_MENTION = re.compile(rf"{_NAME}(?P<call>\(\))?")
_SIGNATURE = re.compile(
    rf"(?:(?:async|class|def|func|function) )*{_NAME}(?P<call>\(.*\)(?: ?(?:->|→|:) .+)?)?"
)
_BETWEEN_PARTS = re.compile(r"\.|::")
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+")
_FILE = re.compile(
    r".+\.(?:c|cfg|conf|css|csv|h|html|in|ini|jpe?g|js|json|md|pdf|png|py|rst|sh|sql|svg|toml|tsv"
    r"|txt|xlsx?|xml|ya?ml)"
)
# These end the names of files and hosts, but as often those of modules: `app.log`, `docs.dev`.
_FILE_OR_HOST = re.compile(
    r".+\.(?:[a-z]{2}|app|com|dev|edu|env|example|gov|info|internal|local|lock|log|net|org|tar|zip)"
)


class Spelling(NamedTuple):
    """`httpx.Client()` has the parts `httpx` and `Client`, and is called."""

    parts: tuple[str, ...]
    is_called: bool = False
    sign: str = ""
    """The `.` of a member or the `@` of a decorator, if the code starts with one."""

    @property
    def name(self) -> str:
        return self.parts[-1]

    @property
    def text(self) -> str:
        return ".".join(self.parts)

    @property
    def is_member(self) -> bool:
        """Whether it belongs to a class, as `.size` and `Client.size` do."""
        return self.sign == "." or (self.is_qualified and self.parts[-2][0].isupper())

    @property
    def is_special(self) -> bool:
        """Whether it is written as `__init__` is."""
        return self.name.startswith("__") and self.name.endswith("__")

    @property
    def is_qualified(self) -> bool:
        return len(self.parts) > 1

    @property
    def is_file(self) -> bool:
        """Whether it reads as `settings.py` does."""
        return not self.is_called and bool(_FILE.fullmatch(self.text))

    @property
    def may_be_file_or_host(self) -> bool:
        """Whether it reads as `export.csv` or `example.com` does, and not as `Response.json`."""
        if self.is_called or self.is_member or self.sign:
            return False
        return self.is_file or bool(_FILE_OR_HOST.fullmatch(self.text))

    @property
    def words(self) -> list[str]:
        """Those of its last part: `HTTP` and `Client` for `HTTPClient`."""
        return _WORD.findall(self.name)

    @property
    def is_plain_word(self) -> bool:
        """Whether it is one word in lower case, with no brackets to show that it is a function."""
        return self.name.islower() and not (self.is_compound or self.is_called or self.sign == "@")

    @property
    def is_compound(self) -> bool:
        """Whether no prose would have it, as with `get_object`, `ViewSet` and `__init__`."""
        return len(self.words) > 1 or "_" in self.name


@lru_cache(maxsize=1 << 14)
def read_mention(code: str) -> Spelling | None:
    """None for anything but a name: an expression, a call with arguments, a path, a command."""
    return _spelling(_MENTION.fullmatch(code.strip()))


def read_signature(heading: str) -> Spelling | None:
    """As `read_mention`, but a heading may list parameters: `def send(request) -> Response`."""
    return _spelling(_SIGNATURE.fullmatch(heading))


def _spelling(found: re.Match[str] | None) -> Spelling | None:
    if not found:
        return None
    return Spelling(tuple(_BETWEEN_PARTS.split(found["name"])), bool(found["call"]), found["sign"])
