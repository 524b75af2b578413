"""What a plugin calls, from the start of a build to its end."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from hyperlinker_core.builds.helper import Helper
from hyperlinker_core.builds.log import BuildLog, build_log
from hyperlinker_core.config.settings import Settings
from hyperlinker_core.linking.pages.listing import Listing
from hyperlinker_core.linking.pages.saved_list import marking_removed, save_page_list
from hyperlinker_core.pipeline import run_stages
from hyperlinker_core.plumbing.gc_pause import without_cycle_collection
from hyperlinker_core.site import Page, Site, plain_page
from hyperlinker_core.stages.inputs import check_inputs

# A smaller site is linked before a helper has started.
PAGES_PER_MESSAGE = 60


class Linker:
    """Links one build. Before `finish`, the calls only save time."""

    def __init__(self, site: Site, settings: Settings, language: str = "") -> None:
        """`language` is the code that the theme will give its pages. Bad input raises at once."""
        check_inputs(site, settings)
        self.site, self.settings = site, settings
        self._helper = Helper(site, settings, language)
        self._expected: list[Page] = []

    def expect(self, page: Page) -> None:
        """A page whose body is known, and which will be written later."""
        self._expected.append(plain_page(page))
        if len(self._expected) == PAGES_PER_MESSAGE:
            self._helper.send(self._expected)
            self._expected = []

    def rehearse(self, pages: Sequence[Page], other_paths: Iterable[str]) -> None:
        """All pages of a whole build, and the paths of the other files that it will have."""
        if len(pages) >= PAGES_PER_MESSAGE:
            self._helper.send([*map(plain_page, pages)], [*map("".join, other_paths)])

    @without_cycle_collection()
    def finish(self, pages: Sequence[Page], partial: bool, saves_list: bool) -> BuildLog:
        """Link the finished site. `saves_list`: the command may later be run on the same files."""
        pages = marking_removed([*map(plain_page, pages)], self.settings)
        site = replace(self.site, pages=pages, partial=partial)

        def before_planning(listing: Listing) -> None:
            if saves_list:
                save_page_list(site, self.settings, listing.files)
            self._helper.wait()

        try:
            report = run_stages(site, self.settings, before_planning=before_planning)
        finally:
            self.close()
        return build_log(report, self.settings, self._helper.troubles)

    def close(self) -> None:
        """End the helper."""
        self._helper.stop()
