"""What one `review --browser` leaves for the next: its port, and the choices not yet saved.

A browser keeps choices for each port apart, and so would not show them on another one.
"""

from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Annotated

import msgspec

from hyperlinker_core.plumbing.files import replace_file


class TakenBack(msgspec.Struct):
    """The choice to remove a pin."""

    remove: str


Choices = list[str | TakenBack]
"""A text is a pin to add."""


class Unsaved(msgspec.Struct):
    """The choices at some time of the browser's clock."""

    time: int = 0
    choices: Choices = msgspec.field(default_factory=list)


class _Kept(msgspec.Struct):
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)] = 0
    unsaved: Unsaved = msgspec.field(default_factory=Unsaved)


class ReviewState:
    """A file in the report's folder. One that is missing or broken counts as empty."""

    def __init__(self, report_folder: Path) -> None:
        self._file, self._writing = report_folder / "hyperlinker-review.json", Lock()
        self.kept = _Kept()
        with suppress(OSError, ValueError, msgspec.DecodeError):
            self.kept = msgspec.json.decode(self._file.read_bytes(), type=_Kept)

    def keep(self, port: int, unsaved: Unsaved) -> None:
        """Requests may overtake each other, so the later choices stay."""
        with self._writing:
            self.kept = _Kept(port, max(unsaved, self.kept.unsaved, key=lambda each: each.time))
            replace_file(self._file, msgspec.json.encode(self.kept))
