"""Running watches side by side, each in its own thread and on its own schedule."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.plumbing.files import make_folder
from hyperlinker_core.store.store import Store
from hyperlinker_core.web.fetch import WAKE_SECONDS, Fetcher
from hyperlinker_core.web.watch_file import WatchFile
from hyperlinker_core.web.watcher import Outcome, Terminal, TerminalLost, Watcher

MAIL_RETRY_SECONDS = 300.0


def run_watches(
    file: WatchFile, store: Store, terminal: Terminal, stop: threading.Event, once: bool
) -> bool:
    """Run the watches until `stop` is set. With `once`, run each once; False if one failed."""
    for watch in file.watches:
        if watch.save_to:
            try:
                make_folder(watch.save_to)
            except HyperlinkerError as error:
                raise watch.place.error(f"`save_to`: {error}") from None
    # All watches share one fetcher, so that its limit on requests to a site holds for them all.
    with Fetcher() as fetcher, ThreadPoolExecutor(len(file.watches)) as threads:
        watchers = [
            Watcher(watch, file.smtp, store.watch(watch.state_name), terminal, fetcher, stop)
            for watch in file.watches
        ]
        try:
            runs = [threads.submit(_run if once else _repeat, watcher) for watcher in watchers]
            while wait(runs, timeout=WAKE_SECONDS).not_done:
                pass
            return all(run.result() for run in runs)
        finally:
            stop.set()


def _run(watcher: Watcher) -> bool:
    try:
        outcome = watcher.run()
    except TerminalLost:
        raise
    except Exception as error:  # neither a database outage nor one odd site may end the watching
        known = isinstance(error, HyperlinkerError)
        outcome = Outcome()
        outcome.fail(error if known else f"the run broke off: {error!r}")
    watcher.terminal.outcome(watcher.watch.name, outcome)
    return not outcome.failed


def _repeat(watcher: Watcher) -> bool:
    try:
        while not watcher.stop.is_set():
            due = time.monotonic() + watcher.watch.every
            _run(watcher)
            _rest(watcher, due)
    finally:
        watcher.stop.set()  # if the terminal is gone, the others must not run on unseen
    return True


def _rest(watcher: Watcher, due: float) -> None:
    """Wait for the next run, and meanwhile retry any alert that could not be sent."""
    while not watcher.stop.wait(min(due - time.monotonic(), MAIL_RETRY_SECONDS)):
        if time.monotonic() >= due:
            return
        with suppress(HyperlinkerError):  # the next run reports what is still wrong
            watcher.deliver(Outcome(), again=True)
