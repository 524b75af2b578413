"""A forked copy of this process fills the cache from the last page, while we start at the first.

Neither waits for the other. If the copy is slow, dead or never started, we simply get further.
"""

import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from hyperlinker_core.plumbing.memo import Memo
from hyperlinker_core.state.keys import decoder, encode
from hyperlinker_core.state.parcels import LABEL, packed, parcels_in

# A copy pays once the cache has lacked so many results, if so many pages are still to come.
MISSES_BEFORE_FORK = 10
PAGES_WORTH_SHARING = 200

Answers = list[list[tuple[str | tuple[str, str], str | bool | None]]]
"""For each lookup, the questions that were asked of it, with their answers."""


def has_second_core() -> bool:
    """Whether another process could work while this one does."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return (cores or 1) > 1


class SecondCore(ExitStack):
    """`fill` gives an item's key, and its result unless the cache has that."""

    def __init__(
        self,
        fill: Callable[[Any], tuple[bytes, bytes | None]],
        items: Sequence[Any],
        lookups: list[Memo[Any, Any]],
    ) -> None:
        super().__init__()
        self._fill, self._items, self._lookups = fill, items, lookups
        self._results: dict[bytes, bytes] = {}
        self._misses, self._file, self._position = 0, -1, 0

    def result(self, key: bytes) -> bytes | None:
        """What the copy has worked out for a key that the cache lacks."""
        self._misses += 1
        if self._misses == MISSES_BEFORE_FORK and len(self._items) >= PAGES_WORTH_SHARING:
            with suppress(OSError):  # such as a limit on processes
                self._fork()
        if self._file >= 0:
            self._receive()
        return self._results.pop(key, None)

    def _receive(self) -> None:
        news = os.pread(self._file, os.fstat(self._file).st_size - self._position, self._position)
        for key, message in parcels_in(memoryview(news)):
            self._position += LABEL.size + len(message)
            self._results[key], answers = decoder(tuple[bytes, Answers])(message)
            for memo, asked in zip(self._lookups, answers, strict=True):
                memo.update(asked)

    def _fork(self) -> None:
        # Windows cannot fork. On macOS that is unsafe, and so it is anywhere beside other threads.
        if sys.platform != "linux" or len([*Path("/proc/self/task").iterdir()]) > 1:
            return
        if not has_second_core():
            return
        stream, parent = self.enter_context(TemporaryFile()), os.getpid()  # noqa: SIM115
        if copy := os.fork():
            self._file = stream.fileno()
            self.callback(_end, copy)
            return
        try:  # what fails here fails again in the original, which then reports it
            os.nice(19)  # so that it takes only a core that the generator leaves idle
            for key, data in map(self._fill, reversed(self._items)):
                if os.getppid() != parent:
                    break
                if data and (message := encode((data, [[*m.items()] for m in self._lookups]))):
                    stream.write(b"".join(packed(key, message)))
                    stream.flush()
                    for memo in self._lookups:  # or the next message would repeat its answers
                        memo.clear()
        finally:
            os._exit(0)


def _end(copy: int) -> None:
    # If our caller ignores SIGCHLD, a copy that has ended is gone at once.
    with suppress(ProcessLookupError, ChildProcessError):
        os.kill(copy, signal.SIGKILL)
        os.waitpid(copy, 0)
