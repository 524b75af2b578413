"""A copy of this process that works out some values, and sends them to the original."""

import os
import pickle
import signal
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, Pipe
from threading import Thread
from typing import Generic, TypeVar

Value = TypeVar("Value")


class CopyLost(Exception):
    """The copy has ended, or could not be started."""


class Copy(Generic[Value]):
    """The original's end of the pipe. Both ends are our own code, so the values are pickled."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe

    def has_sent(self) -> bool:
        """Whether `receive` would answer at once."""
        return self._pipe.poll()

    def receive(self) -> Value:
        """Wait for the next value."""
        try:
            value: Value = pickle.loads(self._pipe.recv_bytes())
        except (EOFError, OSError):
            raise CopyLost from None
        return value


@contextmanager
def forked_copy(values: Iterator[Value]) -> Iterator[Copy[Value]]:
    """Have a copy go through a lazy iterator. The copy is killed at the end of the block."""
    our_end, their_end = Pipe()
    with our_end:
        with their_end:
            process_id = _fork(values, our_end, their_end)
        try:
            yield Copy(our_end)
        finally:
            if process_id:
                # If our caller ignores SIGCHLD, a copy that has ended is gone at once.
                with suppress(ProcessLookupError, ChildProcessError):
                    os.kill(process_id, signal.SIGKILL)
                    os.waitpid(process_id, 0)


def _fork(values: Iterator[object], our_end: Connection, their_end: Connection) -> int:
    """Return the copy's id, or 0 if none started."""
    try:
        if process_id := os.fork():
            return process_id
    except OSError:
        return 0
    try:
        our_end.close()
        Thread(target=_end_with_original, args=(their_end,), daemon=True).start()
        # A thread sends, so that a full pipe does not hold up the work.
        with ThreadPoolExecutor(max_workers=1) as sender:
            for value in values:
                sender.submit(their_end.send_bytes, pickle.dumps(value))
    finally:
        os._exit(0)


def _end_with_original(their_end: Connection) -> None:
    """The original sends nothing, so this waits until it has ended, even by `kill -9`."""
    with suppress(OSError, EOFError):
        their_end.recv_bytes()
    os._exit(0)
