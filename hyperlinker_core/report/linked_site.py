"""What `report.html` knows of the built site beyond the report, in order to open its pages."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple


class TargetPage(NamedTuple):
    """One of the site's own pages, which a question or a link leads to."""

    path: str
    title: str
    opening: str
    """Its first sentence."""


class LinkedSite(NamedTuple):
    """The folder that holds the linked pages, and the targets among them."""

    folder: Path
    targets: Mapping[str, TargetPage]
    """By the report's `url`, without its fragment."""
