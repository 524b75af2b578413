"""Shares the command's work on a large site with a forked copy of its process."""

import os
import pickle
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from socket import socket, socketpair
from threading import Thread
from typing import TypeVar

from hyperlinker_core.cores import has_second_core
from hyperlinker_core.errors import HyperlinkerError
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
Other = TypeVar("Other")

# A smaller site is done before a second process pays.
PAGES_WORTH_SHARING = 200
# To search and to plan, the copy needs its own caches. On a larger site, they take too much memory.
_MAX_PAGES_SEARCHED_TOGETHER = 4000


def _is_worth_sharing(pages: int) -> bool:
    """Windows cannot fork. On macOS that is unsafe, and so it is anywhere beside other threads."""
    if sys.platform != "linux" or pages < PAGES_WORTH_SHARING:
        return False
    threads = list(Path("/proc/self/task").glob("*"))
    return len(threads) == 1 and has_second_core()


class TwoCores(PageWork):
    """Has every other page done by a copy of this process, which knows all that we know."""

    def read(
        self, pages: Sequence[Page], files: SiteFiles, settings: Settings
    ) -> list[Document | UnreadPage]:
        if not _is_worth_sharing(len(pages)):
            return super().read(pages, files, settings)
        return self._shared(lambda page: self.read_one(page, files, settings), pages, "Reading")

    def search(
        self, documents: Sequence[Document], dictionary: Dictionary, updates: bool
    ) -> list[PageMentions]:
        if len(documents) > _MAX_PAGES_SEARCHED_TOGETHER or not _is_worth_sharing(len(documents)):
            return super().search(documents, dictionary, updates)
        return self._shared(lambda each: find_mentions(each, dictionary, updates), documents)

    def plan(self, pages: deque[SearchedPage], decider: Decider) -> Iterator[PagePlan]:
        if len(pages) > _MAX_PAGES_SEARCHED_TOGETHER or not _is_worth_sharing(len(pages)):
            return super().plan(pages, decider)
        return iter(self._shared(lambda page: plan_page(*page, decider), [*pages], "Linking"))

    def alongside(
        self, chore: Callable[[], None], work: Callable[[], Answer], pages: int
    ) -> Answer:
        if not _is_worth_sharing(pages):
            return super().alongside(chore, work, pages)
        return _side_by_side(work, chore)[0]

    def _shared(
        self, step: Callable[[Item], Answer], items: Sequence[Item], description: str = ""
    ) -> list[Answer]:
        """`step` of each item, in order."""
        ours, theirs = items[::2], items[1::2]
        first, second = _side_by_side(
            lambda: [*map(step, self.track(ours, description) if description else ours)],
            lambda: [*map(step, theirs)],
        )
        answers = first + second
        answers[::2], answers[1::2] = first, second
        return answers


def _side_by_side(ours: Callable[[], Answer], theirs: Callable[[], Other]) -> tuple[Answer, Other]:
    """If the copy dies, or cannot be started, we do its work too."""
    our_end, their_end = socketpair()
    with our_end, our_end.makefile("rb") as replies:
        with their_end:
            copy = _fork(theirs, our_end, their_end)
        try:
            first = ours()
            with suppress(EOFError, pickle.UnpicklingError):
                if isinstance(second := pickle.load(replies), HyperlinkerError):
                    raise second
                return first, second
        finally:
            if copy:
                # If our caller ignores SIGCHLD, a copy that has ended is gone at once.
                with suppress(ProcessLookupError, ChildProcessError):
                    os.kill(copy, signal.SIGKILL)
                    os.waitpid(copy, 0)
    return first, theirs()


def _fork(work: Callable[[], object], our_end: socket, their_end: socket) -> int:
    """Start a copy that sends us what its `work` gives. Return its id, or 0 if none started."""
    try:
        if copy := os.fork():
            return copy
    except OSError:
        return 0
    try:
        os.close(our_end.fileno())
        Thread(target=_end_with_original, args=(their_end,), daemon=True).start()
        try:
            answer = work()
        except HyperlinkerError as error:
            answer = error
        their_end.sendall(pickle.dumps(answer))
    finally:
        os._exit(0)


def _end_with_original(their_end: socket) -> None:
    """The original sends nothing, so this waits until it has ended, even by `kill -9`."""
    with suppress(OSError):
        their_end.recv(1)
    os._exit(0)
