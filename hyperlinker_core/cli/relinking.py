"""`run --watch`: links a folder again whenever its generator or its author has changed something.

File events only wake us. Whether there is work is decided by comparing the files with how the last
run left them, so our own writes start no run, and a write during a run is not missed.
"""

import os
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from watchfiles import Change, watch

from hyperlinker_core.cli.output import say
from hyperlinker_core.config.readers import SiteConfig
from hyperlinker_core.config.settings import Settings
from hyperlinker_core.linking.addresses import PAGE_SUFFIXES
from hyperlinker_core.linking.pages.writer import replace_page
from hyperlinker_core.linking.privacy.own_files import own_files
from hyperlinker_core.pipeline import PageWriter
from hyperlinker_core.plumbing.errors import HyperlinkerError, shown_path
from hyperlinker_core.plumbing.files import explaining_os_errors
from hyperlinker_core.report.model import Notice
from hyperlinker_core.site import Page
from hyperlinker_core.stages.inputs import authors_files

QUIET_SECONDS = 0.3
"""A generator that has written nothing for this long is taken to have finished."""

Stamp = tuple[int, int, int] | None


class Relinker:
    """`configure` reads the config again, and `link` is one run."""

    def __init__(
        self,
        folder: Path,
        copies: bool,
        configure: Callable[[], SiteConfig],
        link: Callable[[SiteConfig, PageWriter], None],
    ) -> None:
        self._folder, self._copies = folder.resolve(), copies
        self._configure, self._link = configure, link
        self._settings = configure().settings
        self._linked: dict[Path, Stamp] | None = None
        """The files as the last run found them, or as it wrote them."""
        self._is_stopping = False

    def watch(self) -> None:
        """Keep the folder linked until Ctrl+C."""
        say(f"Watching {shown_path(self._folder)}; press Ctrl+C to stop")
        # Python drops a KeyboardInterrupt that is raised in a finalizer, and we would go on.
        signal.signal(signal.SIGINT, self._stop)
        for has_events in _wakings(self._folder):
            if self._is_stopping:
                return
            inputs = _input_stamps(self._settings).items()
            if has_events or not inputs <= (self._linked or {}).items():
                self.link_if_changed()

    def _stop(self, *_: object) -> None:
        """The first Ctrl+C lets a run finish, and a second one ends it."""
        self._is_stopping = True
        signal.signal(signal.SIGINT, signal.default_int_handler)

    def link_if_changed(self) -> None:
        """Wait until the files are still, and link them. An error does not end the watching."""
        if (stamps := self._stamps()) == self._linked:
            return
        earlier = None
        while stamps != earlier:
            time.sleep(QUIET_SECONDS)
            earlier, stamps = stamps, self._stamps()
        self._linked = stamps
        if not self._folder.is_dir():
            return  # the generator is about to make it anew
        try:
            with explaining_os_errors():
                config = self._configure()
                self._settings = config.settings
                self._link(config, replace_page if self._copies else self._write_page)
        except HyperlinkerError as error:
            say(f"Error: {error}", err=True)

    def _stamps(self) -> dict[Path, Stamp]:
        stamps, ours = _input_stamps(self._settings), set(own_files(self._settings))
        for folder, folders, names in os.walk(self._folder):
            folders[:] = [name for name in folders if not name.startswith(".")]
            for file in {Path(folder, name) for name in names if not name.startswith(".")} - ours:
                # Unless we copy it, all that matters about an image is that it is there.
                is_read = self._copies or file.name.lower().endswith(PAGE_SUFFIXES)
                stamps.setdefault(file, _stamp(file) if is_read else None)
        return stamps

    def _write_page(self, page: Page, folder: Path, data: bytes) -> tuple[Notice, ...]:
        file, linked = folder.resolve() / page.path, self._linked or {}
        if file in linked and _stamp(file) != linked[file]:
            return ()  # the generator has written it meanwhile, which starts the next run
        notices = replace_page(page, folder, data)
        if file in linked:
            with suppress(OSError):
                stamp = _stamp(file)
                linked[file] = stamp if file.read_bytes() == data else None
        return notices


def _wakings(folder: Path) -> Iterator[bool]:
    """Yield a few times a second whether the folder may have changed.

    The pins cannot be watched by events alone: they may not exist yet, and editors replace them.
    """
    while True:
        # A generator may delete the folder and make it anew, which ends its events.
        with suppress(FileNotFoundError):
            inode, is_first = folder.stat().st_ino, True
            timeout = int(QUIET_SECONDS * 1000)
            for events in watch(
                folder,
                watch_filter=None,
                rust_timeout=timeout,
                yield_on_timeout=True,
                ignore_permission_denied=True,
            ):
                if (Change.deleted, str(folder)) in events or folder.stat().st_ino != inode:
                    break
                yield is_first or bool(events)
                is_first = False
        time.sleep(QUIET_SECONDS)
        yield False


def _input_stamps(settings: Settings) -> dict[Path, Stamp]:
    return {file: _stamp(file) for file in (*authors_files(settings), settings.config) if file}


def _stamp(file: Path) -> Stamp:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size
