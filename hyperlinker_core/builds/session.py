"""The rehearsal and the real run, for the builds of one site."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from hyperlinker_core.build_log import build_failure, logged_summary, logged_warnings
from hyperlinker_core.builds.guesses import GuessedFiles
from hyperlinker_core.builds.helper import BuildLog
from hyperlinker_core.builds.input_files import authors_files, changed_at
from hyperlinker_core.builds.memory import Memory, can_share_memory
from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.linking.addresses import SiteAddresses
from hyperlinker_core.linking.harvest.page_links import harvest_page
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pages.files import SiteFiles
from hyperlinker_core.linking.pages.saved_list import save_page_list
from hyperlinker_core.linking.pages.writer import PutPage
from hyperlinker_core.linking.trust.commonness import frequency
from hyperlinker_core.names.parsing import parse_name
from hyperlinker_core.page_work import PageWork
from hyperlinker_core.pipeline import (
    Harvest,
    Inputs,
    Results,
    harvest_pages,
    plan_site,
    read_inputs,
    require_folder,
    store_harvest,
    survey_site,
    write_pages,
    write_results,
)
from hyperlinker_core.report_folder import prepare_report_folder
from hyperlinker_core.settings import Settings
from hyperlinker_core.site import Page, Site


class Session:
    """A build is `begin` and `finish`. The methods between them only do some of the work early."""

    _site: Site
    _inputs: Inputs
    _read_at: list[int]
    _written: SiteFiles
    """Its listings go stale as the generator writes. `finish` makes new ones."""

    def __init__(self, remembers: bool = True) -> None:
        """A session that does not remember needs less room, and suits a single `finish`."""
        self._remembers, self._language = remembers, ""
        self._work, self._has_begun = PageWork(), False

    def begin(self, site: Site, settings: Settings, language: str) -> None:
        """Read the author's files and the database. `language` is the one that the theme names."""
        self._read_at = _times_of_inputs(settings)
        inputs = read_inputs(site, settings)
        if not (self._has_begun and can_share_memory(inputs, self._inputs)):
            self._work = Memory() if self._remembers else PageWork()
        self._site, self._inputs, self._language = site, inputs, language
        self._written, self._has_begun = SiteFiles(site.folder), True

    def expect(self, pages: Sequence[Page]) -> None:
        """Read the bodies of pages that will be written."""
        # The database's code and the word frequencies are slow to load, and now there is time.
        import_module("hyperlinker_core.store.store")
        frequency("", self._language)
        files = GuessedFiles(self._site.folder, pages, (), self._language)
        nowhere = SiteAddresses("", True, lambda _: None)
        for document in self._read(pages, files):
            # Which files exist is not known yet, but this fills the caches of names.
            for link in harvest_page(document, nowhere, self._inputs.settings).links:
                parse_name(link.text)
            if isinstance(self._work, Memory):
                self._work.cut_into_words(document)

    def rehearse(self, pages: Sequence[Page], other_paths: Iterable[str]) -> None:
        """Plan a site that has these pages and other files. Nothing is written."""
        files = GuessedFiles(self._site.folder, pages, other_paths, self._language)
        self._results(self._harvest(replace(self._site, pages=pages), files))

    def read_ahead(self, pages: Sequence[Page]) -> None:
        """Read pages that the generator has written, and edit them as the rehearsal has planned."""
        for document in self._read(pages, self._written):
            if isinstance(self._work, Memory) and (edits := self._work.planned_edits(document)):
                with suppress(HyperlinkerError):  # the generator has removed the file again
                    self._work.edit(document, edits, self._site.folder)

    def finish(
        self, pages: Sequence[Page], partial: bool, saves_list: bool, put: PutPage
    ) -> BuildLog:
        """The real run. It writes the database and the report, and hands the pages to `put`."""
        site, settings = replace(self._site, pages=pages, partial=partial), self._inputs.settings
        require_folder(site)
        if self._read_at != _times_of_inputs(settings):  # another plugin may write them
            self.begin(self._site, settings, self._language)
        harvest = self._harvest(site, SiteFiles(site.folder))
        if settings.modes == ("harvest",):
            store_harvest(harvest)
            report, leftovers = harvest.report, []
        else:
            prepare_report_folder(settings.report_folder)
            results, leftovers = self._results(harvest), harvest.listing.files.temporary_files()
            report = write_pages(harvest, results, self._work, site.folder, put)
            store_harvest(harvest)
            write_results(harvest, results, report, None)
        if saves_list:
            save_page_list(site, settings, harvest.listing.files)
        summary, warnings = logged_summary(report, settings), logged_warnings(report)
        return BuildLog(summary, warnings, build_failure(report, settings), leftovers)

    def _read(self, pages: Sequence[Page], files: SiteFiles) -> list[Document]:
        read = self._work.read(pages, files, self._inputs.settings)
        return [each for each in read if isinstance(each, Document)]

    def _harvest(self, site: Site, files: SiteFiles) -> Harvest:
        return harvest_pages(site, self._inputs, files, self._work)

    def _results(self, harvest: Harvest) -> Results:
        work = self._work

        def compute() -> Results:
            return plan_site(survey_site(harvest, work), work)

        return work.results(harvest, compute) if isinstance(work, Memory) else compute()


def _times_of_inputs(settings: Settings) -> list[int]:
    return [*map(changed_at, (*authors_files(settings), Path(settings.database_location)))]
