"""A run from start to end. `linking/__init__.py` lists the stages that it calls.

`run` takes these steps in order. A generator's build takes the same ones, through `builds/`.

    read_inputs -> harvest_pages -> store_harvest -> survey_site -> plan_site
                -> write_pages -> write_results
"""

from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.exchange.imports import Imports, read_imports
from hyperlinker_core.files import explaining_os_errors, replace_file
from hyperlinker_core.gc_pause import without_cycle_collection
from hyperlinker_core.last_run import LastRun, save_last_run
from hyperlinker_core.linking.addresses import SiteAddresses
from hyperlinker_core.linking.harvest import database
from hyperlinker_core.linking.harvest.merge import original_of, with_harvest
from hyperlinker_core.linking.harvest.page_links import harvest_site
from hyperlinker_core.linking.harvest.usable import usable_contents
from hyperlinker_core.linking.index.address_book import AddressBook
from hyperlinker_core.linking.index.build import build_index
from hyperlinker_core.linking.mentions.statistics import count_uses
from hyperlinker_core.linking.pages.copying import check_out_folder
from hyperlinker_core.linking.pages.destination import writing_pages
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pages.files import SiteFiles
from hyperlinker_core.linking.pages.listing import Listing, list_pages, other_pages
from hyperlinker_core.linking.pages.reader import SitePages, site_pages
from hyperlinker_core.linking.pages.writer import Edits, PutPage, replace_page
from hyperlinker_core.linking.pins.lock import LockLine, format_lock, read_lock
from hyperlinker_core.linking.pins.model import Pins
from hyperlinker_core.linking.pins.patterns import CompiledPatterns, compile_patterns
from hyperlinker_core.linking.pins.reader import read_pins
from hyperlinker_core.linking.plan.deciders import Decider
from hyperlinker_core.linking.plan.page import plan_page
from hyperlinker_core.linking.privacy.addresses import Audience
from hyperlinker_core.linking.privacy.own_files import own_files, refuse_published_files
from hyperlinker_core.linking.privacy.pages import linked_by_hand, with_privacy
from hyperlinker_core.linking.results.audit import passed_over_names
from hyperlinker_core.linking.results.build import build_report
from hyperlinker_core.linking.results.changes import Comparison
from hyperlinker_core.linking.results.mention_lists import MentionLists
from hyperlinker_core.linking.results.target_pages import target_pages
from hyperlinker_core.linking.symbols.rules import Symbols
from hyperlinker_core.linking.symbols.sources import imported_symbols
from hyperlinker_core.page_work import PageWork, Progress, SearchedPage, untracked
from hyperlinker_core.records import Contents, PassedOver, Source
from hyperlinker_core.report import write_report
from hyperlinker_core.report.advice import advice_in_report
from hyperlinker_core.report.linked_site import LinkedSite, Targets
from hyperlinker_core.report.model import Notice, Report
from hyperlinker_core.report_folder import NEXT_LOCK, prepare_report_folder
from hyperlinker_core.settings import Settings
from hyperlinker_core.site import Site


def run(
    site: Site | Path | str,
    settings: Settings | None = None,
    *,
    out: Path | str | None = None,
    dry_run: bool = False,
    progress: Progress | None = None,
) -> Report:
    """Run the settings' modes on a built site, write the report and return it.

    `out` gets a linked copy, and the site stays as it is. With `dry_run` nothing is written.
    `progress(items, description)` is given each long loop's items, and yields them back.
    Bad input raises `HyperlinkerError` before any page is written.
    """
    site = site if isinstance(site, Site) else Site(Path(site))
    work = PageWork(progress or untracked)
    return run_with(work, site, settings or Settings(), Path(out) if out else None, dry_run)


def run_with(
    work: PageWork, site: Site, settings: Settings, out: Path | None, dry_run: bool
) -> Report:
    """`run`, with a choice of how the work on each page is done."""
    with explaining_os_errors(), without_cycle_collection():
        require_folder(site)
        if out:
            check_out_folder(site.folder, out)
        if not dry_run:
            refuse_published_files(site, settings, out)
        inputs = read_inputs(site, settings)
        if not dry_run and settings.modes != ("harvest",):
            prepare_report_folder(settings.report_folder)
        harvest = harvest_pages(site, inputs, SiteFiles(site.folder), work)

        def store() -> None:
            if not dry_run:
                store_harvest(harvest)

        if settings.modes == ("harvest",):
            store()
            return harvest.report
        search, pages = partial(survey_site, harvest, work), len(harvest.listing.pages)
        results = plan_site(work.alongside(store, search, pages), work)
        if dry_run:
            return write_pages(harvest, results, work, site.folder, put=None)
        with writing_pages(harvest.listing, out, site.partial, own_files(settings)) as notices:
            report = write_pages(harvest, results, work, out or site.folder, replace_file, notices)
        harvest.read.documents.clear()  # to make room for the report's views
        write_results(harvest, results, report, out)
        return report


def require_folder(site: Site) -> None:
    """Raise an error unless the site has been built."""
    if not site.folder.is_dir():
        problem = "is no folder; build the site first, and name its output"
        raise HyperlinkerError(problem, site.folder)


@dataclass(frozen=True)
class Inputs:
    """All that a run reads, but for the site's own files."""

    settings: Settings
    pins: Pins
    patterns: CompiledPatterns
    imports: Imports
    lock: list[LockLine] | None
    source_name: str
    stored: Contents


def read_inputs(site: Site, settings: Settings) -> Inputs:
    """Read the author's files and the database."""
    pins = read_pins(settings)
    return Inputs(
        settings,
        pins,
        compile_patterns(pins.patterns),
        read_imports(settings.imported_files),
        read_lock(settings),
        database.source_name(site, settings),
        database.load_contents(settings),
    )


@dataclass(frozen=True)
class Harvest:
    """A site's pages, and what they teach."""

    site: Site
    inputs: Inputs
    listing: Listing
    read: SitePages
    others: list[Document]
    """Those that a partial build reads, and does not write."""
    addresses: SiteAddresses
    own: Source
    contents: Contents
    """The sources whose names are linked."""
    passed_over: list[PassedOver]

    @property
    def report(self) -> Report:
        """That of a run that only harvests."""
        return Report(pages_read=len(self.read.documents), warnings=self.read.notices)

    def address_book(self) -> AddressBook:
        """What is known about each address."""
        return AddressBook(self.own, self.contents, self.inputs.pins, self.addresses, self.listing)


def harvest_pages(site: Site, inputs: Inputs, files: SiteFiles, work: PageWork) -> Harvest:
    """Read the pages, and add their links and names to what the database holds."""
    settings, name, stored = inputs.settings, inputs.source_name, inputs.stored
    listing = list_pages(site, settings, files)
    read = site_pages(work.read(listing.pages, files, settings), listing, settings)
    addresses = SiteAddresses(settings.site_url or "", site.directory_urls, work.file_finder(files))
    others: list[Document] = []
    if site.partial and (earlier := stored.sources.get(name)):
        # Privacy and trust both rest on the whole site.
        unlisted = (
            work.read_one(p, files, settings) for p in other_pages(listing, earlier, settings)
        )
        others = [each for each in unlisted if isinstance(each, Document)]
    documents = with_privacy([*read.documents, *others], site.unlisted, addresses)
    count = len(read.documents)
    read, others = read._replace(documents=documents[:count]), documents[count:]
    harvest_page = partial(work.harvest, addresses=addresses, settings=settings)
    source, secrets = harvest_site(name, site, listing, read, addresses, settings, harvest_page)
    # A copy, such as `--out` makes, is the same site in another folder.
    if database.is_named_after_folder(name, site, settings):
        name = original_of(source, stored) or name
    harvested = with_harvest(stored, replace(source, name=name), site)
    contents = inputs.imports.added_to(harvested if "harvest" in settings.modes else stored)
    public = [each for each in documents if each.is_published]
    own_links = (address for each in public for address in linked_by_hand(each, addresses))
    own = harvested.sources[name]
    contents, unused = usable_contents(contents, own, Audience(own.site_url, own_links))
    return Harvest(site, inputs, listing, read, others, addresses, own, contents, secrets + unused)


def store_harvest(harvest: Harvest) -> None:
    """Write the site's source to the database, if it has changed."""
    own, inputs = harvest.own, harvest.inputs
    # A mistyped folder or selector finds no prose, which is no reason to forget everything.
    has_prose = any(each.prose.found for each in harvest.read.documents)
    is_news = has_prose and own != inputs.stored.sources.get(own.name)
    if is_news and database.writes(harvest.site, inputs.settings):
        database.save_source(own, inputs.settings)


@dataclass(frozen=True)
class Survey:
    """All that is known about a site before any page is planned."""

    harvest: Harvest
    decider: Decider
    pages: deque[SearchedPage]
    other_pages: list[SearchedPage]
    """Those that a partial build reads, and does not write."""


def survey_site(harvest: Harvest, work: PageWork) -> Survey:
    """Index the names, and find their mentions on every page."""
    site, inputs = harvest.site, harvest.inputs
    settings, contents, book = inputs.settings, harvest.contents, harvest.address_book()
    documents = [*harvest.read.documents, *harvest.others]
    index = build_index(contents, book, inputs.pins, inputs.patterns, documents, settings)
    mentions = work.search(documents, index.dictionary, "update" in settings.modes)
    index.dictionary.forget_matchers()
    pages = list(zip(documents, mentions, strict=True))

    imported = imported_symbols(inputs.imports.objects, contents, book)
    symbols = Symbols(documents, imported, book, site.name) if settings.code else None
    decider = Decider(index, count_uses(pages), site.name, settings, symbols, inputs.lock)
    count = len(harvest.read.documents)
    return Survey(harvest, decider, deque(pages[:count]), pages[count:])


def survey(site: Site, settings: Settings) -> Survey:
    """The steps up to `survey_site`, for a caller that writes nothing."""
    inputs, work = read_inputs(site, settings), PageWork()
    return survey_site(harvest_pages(site, inputs, SiteFiles(site.folder), work), work)


@dataclass(frozen=True)
class Results:
    """What the plans add up to. None of it depends on where in a file the prose stands."""

    edits: Mapping[str, Edits]
    """By the page's path."""
    lists: MentionLists | None
    """None unless a page has a place for a list of mentions."""
    report: Report
    """Without what only reading and writing the files can tell."""
    target_pages: Targets
    next_lock: list[LockLine] | None
    """None unless the run added the links of the whole site."""


def plan_site(found: Survey, work: PageWork) -> Results:
    """Plan every page, and add the plans up."""
    decider, site = found.decider, found.harvest.site
    index, settings = decider.index, decider.settings
    plans, lists = list(work.plan(found.pages, decider)), None
    if any(document.placeholders for document in found.harvest.read.documents):
        others = [plan_page(*page, decider) for page in found.other_pages]
        lists = MentionLists(plans + others, index.address_book)
    decider.forget_decisions()
    report = build_report(plans, index, found.harvest.contents, settings, partial=site.partial)
    documents = found.harvest.read.documents
    report.warnings += passed_over_names(found.harvest.passed_over, documents, report.linked)
    is_whole = "create" in settings.modes and not site.partial
    comparison = Comparison(plans, decider.accepted)
    if decider.has_lock:
        report.changes = comparison.changes(with_removals=is_whole)
    return Results(
        {plan.path: plan.edits for plan in plans},
        lists,
        report,
        target_pages(report, found.harvest.read.documents, index),
        comparison.next_lock() if is_whole else None,
    )


def write_pages(
    harvest: Harvest,
    results: Results,
    work: PageWork,
    destination: Path,
    put: PutPage | None,
    earlier: Iterable[Notice] = (),
) -> Report:
    """Hand each changed page to `put`, and complete the report. `earlier` notices join it."""
    changed, notices = 0, [*harvest.read.notices, *earlier]
    for document in harvest.read.documents:
        edits = results.edits[document.page.path]
        if results.lists and document.placeholders:
            edits = edits._replace(insertions=results.lists.insertions(document))
        data, problems = work.edit(document, edits, harvest.site.folder)
        changed += data is not None
        notices += problems
        if put and data is not None:
            notices += replace_page(document.page, destination, data, put)
    warnings = list(dict.fromkeys([*notices, *results.report.warnings]))
    return replace(results.report, pages_changed=changed, warnings=warnings)


def write_results(harvest: Harvest, results: Results, report: Report, out: Path | None) -> None:
    """Write the report's folder."""
    site, settings = harvest.site, harvest.inputs.settings
    folder, linked_site = (
        settings.report_folder,
        LinkedSite(out or site.folder, results.target_pages, site.preview),
    )
    write_report(report, folder, advice_in_report(site, settings), linked_site)
    if results.next_lock is not None:
        replace_file(folder / NEXT_LOCK, format_lock(results.next_lock))
    save_last_run(LastRun(site.folder, site.name, harvest.own.name, out), folder)
