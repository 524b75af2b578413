"""The three sorts of pin, and a language model's answer."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from hyperlinker_core.linking.pages.globs import PageGlobs
from hyperlinker_core.plumbing.errors import shown_path
from hyperlinker_core.report.model import Notice
from hyperlinker_core.site import Page


@dataclass(slots=True, eq=False, kw_only=True)
class Pin:
    """What all pins have. `url` is as the author wrote it, and empty where there is none."""

    number: int
    """Its place among all pins. A later pin beats an earlier one, and plans name pins by this."""
    file: Path
    line: int
    url: str
    pages: tuple[str, ...] = ()
    title: str = ""
    """The tooltip of its links."""

    @property
    def place(self) -> str:
        """The file and line, for messages."""
        return f"{shown_path(self.file)}:{self.line}"

    @property
    def reason(self) -> str:
        """Why a link was made, for the report."""
        return f"pinned in {self.file.name}, line {self.line}"


@dataclass(slots=True, eq=False, kw_only=True)
class TextPin(Pin):
    """Says what a text means, or that it is never linked."""

    text: str
    link: bool = True
    kind: str = ""
    surname: str = ""
    aliases: tuple[str, ...] = ()
    update: bool = False
    exact: bool = False

    @property
    def is_narrow(self) -> bool:
        """Whether it holds only on some pages, or only for its own spelling."""
        return self.exact or bool(self.pages)

    @property
    def is_for_code(self) -> bool:
        """Whether it holds for inline code alone."""
        return is_code(self.text)


def as_code(text: str) -> str:
    """The `text` of the pin that holds for this inline code, and not for prose."""
    return f"`{text}`"


def is_code(pin_text: str) -> bool:
    """Whether a pin's text is in backticks."""
    return pin_text.startswith("`") and pin_text.endswith("`")


def pin_key(text: str) -> str:
    """Equal for texts that one pin covers. `Fat` and `fat` are one text, and `FAT` is another.

    In code, case always matters.
    """
    return text if text.isupper() or is_code(text) else text.lower()


@dataclass(slots=True, eq=False, kw_only=True)
class ModelAnswer(Pin):
    """A language model's choice among some targets. Without a `url` it says no, or is unsure."""

    text: str
    offered: tuple[str, ...]
    """The targets that it saw, sorted, and spelled as in the report."""
    is_unsure: bool = False
    why: str = ""

    @property
    def reason(self) -> str:
        """Whose decision it is, and in the model's own words why."""
        says = "is unsure" if self.is_unsure else "said yes" if self.url else "said no"
        return f"a model {says} ({self.file.name}, line {self.line})" + f": {self.why}" * bool(
            self.why
        )


@dataclass(slots=True, eq=False, kw_only=True)
class MovePin(Pin):
    """Says that an address has moved. One that ends in `*` stands for all that start so."""

    moved: str


@dataclass(slots=True, eq=False, kw_only=True)
class PatternPin(Pin):
    """Links whatever a query or a graph matches."""

    query: str
    graph: Path | None
    dictionaries: tuple[Path, ...]


@dataclass
class Pins:
    """The pins of each sort, in the file's order."""

    texts: list[TextPin] = field(default_factory=list)
    moves: list[MovePin] = field(default_factory=list)
    patterns: list[PatternPin] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    answers: list[ModelAnswer] = field(default_factory=list)


class PinScopes:
    """Tells which of some pins hold on a page, without trying each of them."""

    def __init__(self, pins: Sequence[Pin]) -> None:
        self._everywhere = [place for place, pin in enumerate(pins) if not pin.pages]
        self._globs = PageGlobs(
            (glob, place) for place, pin in enumerate(pins) for glob in pin.pages
        )
        self._all_everywhere = len(self._everywhere) == len(pins)

    def places(self, page: Page) -> list[int]:
        """Where the pins that hold on a page stand in the sequence, in rising order."""
        if self._all_everywhere:
            return self._everywhere
        return sorted({*self._everywhere, *self._globs.matching(page.path, page.source)})
