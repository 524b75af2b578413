"""The helper process, which holds a `Session`, and the pipes to it.

Both ends are our own code, so the messages are pickled. A message to the helper is the name of one
of the session's methods, with its arguments.
"""

import gc
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import IO, Any, NamedTuple

from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.site import Page

# The helper gives a sign of life each second. One that is silent for longer than this is given up.
PATIENCE_SECONDS = 5.0

# `multiprocessing` would import the generator's `__main__` again on Windows and macOS.
_START = """
import sys
sys.path[:] = sys.argv[1:]
from hyperlinker_core.builds.helper import main
main()
"""


class NewPage(NamedTuple):
    """A page's file, and the bytes that it is to have."""

    file: Path
    data: bytes


class BuildLog(NamedTuple):
    """What the generator is to say of a build."""

    summary: list[str]
    warnings: list[str]
    failure: str | None
    leftovers: list[Path]
    """Temporary files that a killed run has left in the site."""


Reply = NewPage | BuildLog | HyperlinkerError
_Call = tuple[str, Sequence[Any]]


class HelperLost(Exception):
    """The helper has died, or does not answer."""


class Helper:
    """The generator's side of the pipes. Threads tend them, so a slow helper holds nothing up."""

    def __init__(self) -> None:
        # The helper's tracebacks are discarded. If it crashes, the generator's process does the
        # work itself, meets the same fault and reports it.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self._outbox: SimpleQueue[bytes | None] = SimpleQueue()
        self._inbox: SimpleQueue[Reply | HelperLost | None] = SimpleQueue()
        Thread(target=_send_all, args=(self._outbox, self._process.stdin), daemon=True).start()
        Thread(target=self._listen, daemon=True).start()

    def send(self, method: str, *arguments: object) -> None:
        """Have the session do something, and do not wait for it."""
        self._outbox.put(pickle.dumps((method, arguments)))

    def receive(self) -> Reply:
        """The next reply to `finish`."""
        try:
            while (reply := self._inbox.get(timeout=PATIENCE_SECONDS)) is None:
                pass
        except Empty:
            raise HelperLost from None
        if isinstance(reply, HelperLost):
            raise reply
        return reply

    def stop(self) -> None:
        """End the process. It keeps nothing, and writes only between `finish` and its reply."""
        self._outbox.put(None)
        self._process.kill()
        self._process.wait()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            try:
                while True:
                    self._inbox.put(pickle.load(pipe))
            except Exception:  # the pipe has closed, or something else has written to it
                self._inbox.put(HelperLost())


def _send_all(outbox: SimpleQueue[bytes | None], pipe: IO[bytes]) -> None:
    with suppress(OSError), pipe:
        while (message := outbox.get()) is not None:
            pipe.write(message)
            if outbox.empty():
                pipe.flush()


def main() -> None:
    """Run the helper process, until the generator closes the pipe or dies."""
    gc.disable()
    outbox: SimpleQueue[bytes | None] = SimpleQueue()
    pipe, sys.stdout = sys.stdout.buffer, sys.stderr
    Thread(target=_send_all, args=(outbox, pipe), daemon=True).start()
    Thread(target=_give_signs_of_life, args=(outbox,), daemon=True).start()
    calls, is_awaited = SimpleQueue[_Call](), Event()
    Thread(target=_receive_all, args=(sys.stdin.buffer, calls, is_awaited), daemon=True).start()
    try:
        _serve(calls, is_awaited, outbox)
    finally:
        os._exit(1)


def _give_signs_of_life(outbox: SimpleQueue[bytes | None]) -> None:
    generator = os.getppid()
    # A process whose parent has died gets another parent, except on Windows.
    while os.getppid() == generator:
        outbox.put(pickle.dumps(None))
        time.sleep(1)
    os._exit(0)


def _receive_all(pipe: IO[bytes], calls: SimpleQueue[_Call], is_awaited: Event) -> None:
    pages: dict[str, Page] = {}

    def whole(page: Page | str) -> Page:
        """A page that we have had before comes as its path."""
        if isinstance(page, str):
            return pages[page]
        pages[page.path] = page
        return page

    try:
        while True:
            method, (first, *others) = pickle.load(pipe)
            if method == "finish":
                is_awaited.set()
            calls.put((method, [first if method == "begin" else [*map(whole, first)], *others]))
    finally:
        os._exit(0)


def _serve(calls: SimpleQueue[_Call], is_awaited: Event, outbox: SimpleQueue[bytes | None]) -> None:
    from hyperlinker_core.builds.session import Session
    from hyperlinker_core.files import explaining_os_errors

    def put(file: Path, data: bytes) -> None:
        outbox.put(pickle.dumps(NewPage(file, data)))

    session, has_finished = Session(), False
    while True:
        method, arguments = calls.get()
        if method == "begin":
            if has_finished:
                # SQLAlchemy leaves cycles behind at each rebuild. Only new objects are looked at.
                gc.collect(0)
            session.begin(*arguments)
        elif method == "finish":
            is_awaited.clear()
            try:
                with explaining_os_errors():
                    reply: Reply = session.finish(*arguments, put)  # type: ignore[call-arg]
            except HyperlinkerError as error:
                reply = error
            outbox.put(pickle.dumps(reply))
            has_finished = True
        elif not is_awaited.is_set():  # once the generator waits, nothing can be done early
            getattr(session, method)(*arguments)
