"""The steps of a run that take one page at a time.

`pipeline.py` calls them through this class, so that a subclass can remember their results between
builds, or share them between two cores.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from hyperlinker_core.linking.addresses import SiteAddresses
from hyperlinker_core.linking.harvest.page_links import harvest_page
from hyperlinker_core.linking.index.dictionary import Dictionary
from hyperlinker_core.linking.mentions.finder import find_mentions
from hyperlinker_core.linking.mentions.mention import PageMentions
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pages.files import SiteFiles
from hyperlinker_core.linking.pages.reader import UnreadPage, read_page
from hyperlinker_core.linking.pages.writer import Edited, Edits, edit_page
from hyperlinker_core.linking.plan.deciders import Decider
from hyperlinker_core.linking.plan.model import PagePlan
from hyperlinker_core.linking.plan.page import plan_page
from hyperlinker_core.records import PageRecord
from hyperlinker_core.settings import Settings
from hyperlinker_core.site import Page

Answer = TypeVar("Answer")
Progress = Callable[[Sequence[Any], str], Iterable[Any]]
FindFile = Callable[[str], str | None]
SearchedPage = tuple[Document, PageMentions]


def untracked(items: Sequence[Any], description: str) -> Iterable[Any]:
    """The `Progress` that shows nothing."""
    return items


class PageWork:
    """Does each step afresh, in this process."""

    def __init__(self, track: Progress = untracked) -> None:
        self.track = track

    def read(
        self, pages: Sequence[Page], files: SiteFiles, settings: Settings
    ) -> list[Document | UnreadPage]:
        """Each page's prose."""
        return [self.read_one(page, files, settings) for page in self.track(pages, "Reading")]

    def read_one(self, page: Page, files: SiteFiles, settings: Settings) -> Document | UnreadPage:
        """One page's prose."""
        # A run that adds no links must leave those of the last run in place.
        keep_added = "update" in settings.modes and "create" not in settings.modes
        return read_page(page, files, settings, keep_added)

    def file_finder(self, files: SiteFiles) -> FindFile:
        """The function through which the later steps ask whether a file exists."""
        return files.find

    def harvest(
        self, document: Document, addresses: SiteAddresses, settings: Settings
    ) -> PageRecord:
        """One page's links and names."""
        return harvest_page(document, addresses, settings)

    def search(
        self, documents: Sequence[Document], dictionary: Dictionary, updates: bool
    ) -> list[PageMentions]:
        """Each page's mentions."""
        return [find_mentions(each, dictionary, updates) for each in documents]

    def plan(self, pages: deque[SearchedPage], decider: Decider) -> Iterator[PagePlan]:
        """Each page's plan. `pages` is emptied on the way, to make room for the plans."""
        for _ in self.track([document.page for document, _ in pages], "Linking"):
            yield plan_page(*pages.popleft(), decider)

    def edit(self, document: Document, edits: Edits, folder: Path) -> Edited:
        """One page's new bytes."""
        return edit_page(document, edits, folder)

    def alongside(
        self, chore: Callable[[], None], work: Callable[[], Answer], pages: int
    ) -> Answer:
        """Do two things that do not depend on each other, for a site of so many pages."""
        chore()
        return work()
