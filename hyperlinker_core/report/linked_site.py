"""What `report.html` knows of the built site beyond the report, in order to open its pages."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple


@dataclass(frozen=True, slots=True)
class TargetPage:
    """A page of the site, or a place on one, which a question or a link leads to."""

    path: str
    title: str
    opening: str
    """The first sentence at that place."""
    definitions: dict[str, str] = field(default_factory=dict)
    """The first sentence for each glossary term with this address, by the report's `text`."""


@dataclass(frozen=True, slots=True)
class SitePage:
    """A page that the author may pick as a target."""

    url: str
    path: str
    source: str
    title: str
    headings: dict[str, str]
    """The text of each, by its id."""
    pin_url: str = ""
    """How a pin names it. The report of an earlier release has none."""


@dataclass(frozen=True, slots=True)
class Targets:
    """The places on the site that links lead to, and those that they could."""

    named: Mapping[str, TargetPage] = field(default_factory=dict)
    """By the report's `url`."""
    pages: Sequence[SitePage] = ()
    sub_path: str = "/"
    """Where `site_url` puts the site on its host, as a preview does too."""


class LinkedSite(NamedTuple):
    """The folder that holds the linked pages, and the targets among them."""

    folder: Path
    targets: Targets
    is_preview: bool = False
    """The generator will delete the folder."""
