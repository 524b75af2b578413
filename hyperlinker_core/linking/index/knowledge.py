"""All that the index may be built from, as plain data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.linking.pins.lock import LockLine
from hyperlinker_core.linking.pins.model import Pins
from hyperlinker_core.records import ApiObject, Contents, Source


@dataclass(frozen=True)
class Knowledge:
    """It is a part of each plan's key, so it holds nothing that an edit to prose changes."""

    settings: Settings
    site_name: str
    own: Source
    """The site as it is now."""
    contents: Contents
    """The sources whose names are linked."""
    source_files: Mapping[str, str]
    """Of this build's pages, public or not, by their paths."""
    glossary_pages: Mapping[str, Sequence[str]]
    """By the path of a glossary that has them, the globs of the pages that link its terms."""
    pins: Pins
    lock: Sequence[LockLine] | None
    objects: Sequence[ApiObject]
    """Those of the imported inventories."""
    weights: Mapping[str, Sequence[int]]
    working_folder: Path
    """A warning names a file as it would be typed there."""
