"""The one error that users see."""

import difflib
import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

# Messages quote the user's text. A terminal would take control characters in it as commands.
_CONTROLS = re.compile(r"[\0-\x08\x0b-\x1f\x7f-\x9f]")
_LONGEST_QUOTE = 80

# The name `hyperlinker` on PyPI is not ours, so no message may tell users to fetch it.
UPGRADE_REMEDY = "update your clone of hyperlinker, and run there: pip install --upgrade ."


class HyperlinkerError(Exception):
    """Bad input. The message names the file, the line where there is one, and the remedy."""

    def __init__(self, problem: str, file: Path | str | None = None, line: int | None = None):
        self.problem, self.file, self.line = problem, file, line
        place = f"{shown_path(file)}:{line}" if file and line else file and shown_path(file)
        super().__init__(_CONTROLS.sub("\ufffd", f"{place}: {problem}" if place else problem))

    def __reduce__(self) -> tuple[type, tuple[str, Path | str | None, int | None]]:
        """An error keeps its parts on its way from another process."""
        return type(self), (self.problem, self.file, self.line)


def shown_path(file: Path | str, start: Path | None = None) -> str:
    """The path as a user would type it: from `start` or the working folder, if it lies below."""
    return _below(start or Path.cwd(), file) if isinstance(file, Path) else file


@lru_cache(maxsize=16)  # a warning for each of many pins names the same file
def _below(folder: Path, file: Path) -> str:
    return str(file.relative_to(folder) if file.is_relative_to(folder) else file)


def quoted(text: str) -> str:
    """A piece of the user's text for a message: short, and harmless to a terminal."""
    kept = text[:_LONGEST_QUOTE]
    safe = "".join(char if char.isprintable() else repr(char)[1:-1] for char in kept)
    return f"`{safe}{'' if kept == text else '…'}`"


def nearest_hint(wrong: object, valid: Iterable[str]) -> str:
    """The remedy for a mistyped key or value."""
    choices = list(valid)
    close = difflib.get_close_matches(str(wrong).lower(), choices, n=1)
    return f"did you mean `{close[0]}`?" if close else f"use one of: {', '.join(choices)}"
