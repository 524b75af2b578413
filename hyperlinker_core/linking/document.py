"""A page that was read."""

from dataclasses import dataclass

from hyperlinker_core.linking.addresses import page_address, page_key
from hyperlinker_core.linking.metadata import Metadata
from hyperlinker_core.markup import Prose
from hyperlinker_core.names.languages import Language
from hyperlinker_core.report.model import Notice
from hyperlinker_core.site import Page


@dataclass(slots=True, eq=False)
class Document:
    """A page's prose and facts. Its source is not kept: sites are large."""

    page: Page
    prose: Prose
    metadata: Metadata
    language: Language
    title: str
    checksum: int = 0
    """Of the file, to notice when someone else writes it before we do."""
    was_linked: bool = False
    """The file holds links from an earlier run."""

    @property
    def key(self) -> str:
        """The `page_key` of its own address."""
        return page_key(page_address(self.page.path))


def notice_about(page: Page, kind: str, problem: str) -> Notice:
    """A warning that starts with the file that the author knows."""
    name = (page.source or page.path).encode(errors="replace").decode()
    return Notice(kind, f"{name}: {problem}")
