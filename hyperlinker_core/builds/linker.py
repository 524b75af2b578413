"""What a plugin calls, from the start of a build to its end."""

import sys
import weakref
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from hyperlinker_core.builds.helper import BuildLog, Helper, HelperLost, NewPage
from hyperlinker_core.cores import has_second_core
from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.files import StagedFiles, remove_temporary_files
from hyperlinker_core.gc_pause import without_cycle_collection
from hyperlinker_core.settings import Settings
from hyperlinker_core.site import Page, Site, plain_metadata

if TYPE_CHECKING:
    from hyperlinker_core.builds.session import Session

_PAGES_PER_MESSAGE = 20


class Linker:
    """Links the builds of one site. Between `begin` and `finish`, the calls only save time."""

    _site: Site
    _settings: Settings
    _language: str

    def __init__(self, rebuilds: bool = False) -> None:
        """With `rebuilds`, as under a preview's server, the work is kept until `close`."""
        self._rebuilds = rebuilds
        self._session: Session | None = None
        self._helper: Helper | None = None
        self._sent: dict[str, Page] = {}
        self._expected: list[Page] = []
        self._written: list[Page] = []

    def begin(self, site: Site, settings: Settings, language: str = "") -> None:
        """`language` is the code that the theme will give its pages."""
        self._site, self._settings, self._language = site, settings, language
        self._expected, self._written = [], []
        if not self._helper and has_second_core() and not hasattr(sys, "frozen"):
            with suppress(OSError):
                self._helper, self._sent = Helper(), {}
                weakref.finalize(self, self._helper.stop)  # at the latest when Python exits
        if self._helper:
            self._helper.send("begin", site, settings, language)

    def expect(self, page: Page) -> None:
        """A page whose body is known, and which will be written later."""
        if self._can_guess and (plain := _plain(page)) != self._sent.get(page.path):
            self._expected.append(plain)
            if len(self._expected) >= _PAGES_PER_MESSAGE:
                self._send("expect", self._expected)
                self._expected = []

    def rehearse(self, pages: Sequence[Page], other_paths: Iterable[str]) -> None:
        """All pages of a whole build, and the paths of the other files that it will have."""
        if self._can_guess and self._settings.modes != ("harvest",):
            self._send("rehearse", [*map(_plain, pages)], [*other_paths])

    def note_written(self, page: Page) -> None:
        """A page that is written by the time of the next call."""
        if len(self._written) >= _PAGES_PER_MESSAGE:
            self._send("read_ahead", self._written)
            self._written = []
        self._written.append(_plain(page))

    def finish(self, pages: Sequence[Page], partial: bool, saves_list: bool) -> BuildLog:
        """Link the finished site. `saves_list`: the command may later be run on the same files."""
        arguments = [*map(_plain, pages)], partial, saves_list
        try:
            log = self._finish_in_helper(*arguments) or self._finish_here(*arguments)
        except BaseException:
            self.close()  # the next build must not get the rest of this one's replies
            raise
        remove_temporary_files(log.leftovers)
        if not self._rebuilds:
            self.close()
        return log

    def close(self) -> None:
        """End the helper, and forget all work."""
        if self._helper:
            self._helper.stop()
        self._helper = self._session = None

    @property
    def _can_guess(self) -> bool:
        """`content` selects from the whole page, which only the theme knows."""
        return bool(self._helper) and not self._settings.content

    def _send(self, method: str, pages: list[Page], *arguments: object) -> None:
        if self._helper:
            self._helper.send(method, [*map(self._page_or_path, pages)], *arguments)

    def _page_or_path(self, page: Page) -> Page | str:
        """The path is enough if the last page that the helper got under it is this one."""
        is_known = page == self._sent.get(page.path)
        self._sent[page.path] = page
        return page.path if is_known else page

    def _finish_in_helper(
        self, pages: list[Page], partial: bool, saves_list: bool
    ) -> BuildLog | None:
        """We write the pages while the helper writes the database and the report."""
        if not self._helper:
            return None
        # The session notices that a database's file has changed, but it must read a server again.
        if "://" in self._settings.database_location:
            self._helper.send("begin", self._site, self._settings, self._language)
        self._send("finish", pages, partial, saves_list)
        # No page changes until the helper is done, so that we can start again without it.
        with suppress(HelperLost), StagedFiles() as staged:
            while isinstance(reply := self._helper.receive(), NewPage):
                staged.put(*reply)
            if isinstance(reply, HyperlinkerError):
                raise reply
            staged.commit()
            return reply
        self.close()
        return None

    def _finish_here(self, pages: list[Page], partial: bool, saves_list: bool) -> BuildLog:
        from hyperlinker_core.builds.session import Session

        with without_cycle_collection(), StagedFiles() as staged:
            self._session = self._session or Session(remembers=self._rebuilds)
            self._session.begin(self._site, self._settings, "")
            log = self._session.finish(pages, partial, saves_list, staged.put)
            staged.commit()
        return log


def _plain(page: Page) -> Page:
    """A page without the generator's own objects. Of an encrypted one, nothing that it says."""
    if page.encrypted:
        return Page(page.path, source=page.source, encrypted=True)
    title = None if page.title is None else str(page.title)
    return replace(page, title=title, metadata=plain_metadata(page.metadata))
