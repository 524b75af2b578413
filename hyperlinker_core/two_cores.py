"""Shares the command's work on a large site with a forked copy of its process."""

import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from hyperlinker_core.cores import has_second_core
from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.forked_copy import CopyLost, forked_copy
from hyperlinker_core.linking.index.dictionary import Dictionary
from hyperlinker_core.linking.mentions.finder import find_mentions
from hyperlinker_core.linking.mentions.mention import PageMentions
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pages.files import SiteFiles
from hyperlinker_core.linking.pages.reader import UnreadPage
from hyperlinker_core.linking.plan.deciders import Decider
from hyperlinker_core.linking.plan.model import PagePlan
from hyperlinker_core.linking.plan.page import plan_page
from hyperlinker_core.page_work import PageWork, SearchedPage
from hyperlinker_core.settings import Settings
from hyperlinker_core.site import Page

Item = TypeVar("Item")
Answer = TypeVar("Answer")

# A smaller site is done before a second process pays.
PAGES_WORTH_SHARING = 200
# To plan, both processes must judge most of the names. On a larger site, that doubles the memory
# and saves no time.
_MAX_PAGES_PLANNED_TOGETHER = 4000
# In one message, what many pages share is sent only once. But the last one is work done in vain.
_MESSAGES_PER_STEP = 100


def _is_worth_sharing(pages: int) -> bool:
    """Windows cannot fork. On macOS that is unsafe, and so it is anywhere beside other threads."""
    if sys.platform != "linux" or pages < PAGES_WORTH_SHARING:
        return False
    threads = list(Path("/proc/self/task").glob("*"))
    return len(threads) == 1 and has_second_core()


class TwoCores(PageWork):
    """Has about half of the pages done by a copy of this process, which knows all that we know."""

    def read(
        self, pages: Sequence[Page], files: SiteFiles, settings: Settings
    ) -> list[Document | UnreadPage]:
        if not _is_worth_sharing(len(pages)):
            return super().read(pages, files, settings)
        return self._shared(lambda page: self.read_one(page, files, settings), pages, "Reading")

    def search(
        self, documents: Sequence[Document], dictionary: Dictionary, updates: bool
    ) -> list[PageMentions]:
        if not _is_worth_sharing(len(documents)):
            return super().search(documents, dictionary, updates)
        return self._shared(lambda each: find_mentions(each, dictionary, updates), documents)

    def plan(self, pages: deque[SearchedPage], decider: Decider) -> Iterator[PagePlan]:
        if len(pages) > _MAX_PAGES_PLANNED_TOGETHER or not _is_worth_sharing(len(pages)):
            return super().plan(pages, decider)
        return iter(self._shared(lambda page: plan_page(*page, decider), [*pages], "Linking"))

    def alongside(
        self, chore: Callable[[], None], work: Callable[[], Answer], pages: int
    ) -> Answer:
        if not _is_worth_sharing(pages):
            return super().alongside(chore, work, pages)
        with forked_copy(map(_error_of, [chore])) as copy:
            answer = work()
            try:
                error = copy.receive()
            except CopyLost:
                error = _error_of(chore)
        if error:
            raise error
        return answer

    def _shared(
        self, step: Callable[[Item], Answer], items: Sequence[Item], description: str = ""
    ) -> list[Answer]:
        """`step` of each item, in order.

        We start at the first item and the copy at the last, until we meet. So neither waits for
        the other, and if the copy is slow or dies, we simply get further.
        """
        ours: list[Answer] = []
        theirs: list[Answer] = []
        received: deque[Answer] = deque()
        with forked_copy(_answers_in_batches(step, items[::-1])) as copy:
            for _ in self.track(items, description) if description else items:
                if not received and copy.has_sent():
                    with suppress(CopyLost):
                        received += copy.receive()
                if received:
                    theirs.append(received.popleft())
                else:
                    ours.append(step(items[len(ours)]))
        return ours + theirs[::-1]


def _answers_in_batches(
    step: Callable[[Item], Answer], items: Sequence[Item]
) -> Iterator[list[Answer]]:
    size = len(items) // _MESSAGES_PER_STEP + 1
    for start in range(0, len(items), size):
        yield [*map(step, items[start : start + size])]


def _error_of(chore: Callable[[], None]) -> HyperlinkerError | None:
    try:
        chore()
    except HyperlinkerError as error:
        return error
    return None
