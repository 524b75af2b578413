"""A run from start to end. The plugins, their previews and the command all take these steps."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.linking.pages.copying import check_out_folder
from hyperlinker_core.linking.pages.destination import writing_pages
from hyperlinker_core.linking.pages.listing import NOT_FOUND_PAGE, Listing, list_pages
from hyperlinker_core.linking.pages.reader import Reading, reading_notices
from hyperlinker_core.linking.pages.writer import edit_page, replace_page
from hyperlinker_core.linking.pins.lock import format_lock
from hyperlinker_core.linking.privacy.own_files import own_files, refuse_published_files
from hyperlinker_core.linking.results.model import Results
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.plumbing.files import explaining_os_errors, replace_file
from hyperlinker_core.plumbing.gc_pause import without_cycle_collection
from hyperlinker_core.records import Source
from hyperlinker_core.report import write_report
from hyperlinker_core.report.advice import advice_in_report
from hyperlinker_core.report.linked_site import LinkedSite
from hyperlinker_core.report.model import Notice, Report
from hyperlinker_core.site import Page, Site
from hyperlinker_core.stages.harvesting import harvest
from hyperlinker_core.stages.inputs import PARTIAL, cache_of, read_inputs, save_database
from hyperlinker_core.stages.planning import plan
from hyperlinker_core.stages.reading import read_pages
from hyperlinker_core.stages.replay import note_of
from hyperlinker_core.state.built_sources import save_built_sources
from hyperlinker_core.state.cache import Progress
from hyperlinker_core.state.last_run import LastRun, save_last_run
from hyperlinker_core.state.report_folder import NEXT_LOCK, prepare_report_folder

PageWriter = Callable[[Page, Path, bytes], Iterable[Notice]]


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
    site, settings = site if isinstance(site, Site) else Site(Path(site)), settings or Settings()
    return run_stages(site, settings, Path(out) if out else None, dry_run, progress)


def run_stages(
    site: Site,
    settings: Settings,
    out: Path | None = None,
    dry_run: bool = False,
    progress: Progress | None = None,
    before_planning: Callable[[Listing], None] | None = None,
    write_page: PageWriter = replace_page,
) -> Report:
    """The body of `run`. In `before_planning`, a build waits for its helper to fill the cache."""
    only_harvests = settings.modes == ("harvest",)
    with explaining_os_errors(), without_cycle_collection():
        _check_folders(site, settings, out, dry_run)
        inputs = read_inputs(settings)
        if not (dry_run or only_harvests):
            prepare_report_folder(settings.report_folder)
        cache = cache_of(site, settings, writes=not dry_run)
        cache.progress = progress or cache.progress

        listing = list_pages(site, settings)
        if not before_planning:  # to a generator, a site without pages is no mistake
            _check_for_pages(listing)
        readings = read_pages(listing.pages, listing.files, settings, cache)
        notices = reading_notices(readings, listing, settings)
        learnt = harvest(site, inputs, listing, readings, cache)
        if learnt.news and not dry_run:
            save_database(learnt.news, settings, cache)
        if before_planning:
            before_planning(listing)
        if only_harvests:
            return Report(pages_read=learnt.built, warnings=notices)

        with_lists = [each.page.path for each in readings if each.file.placeholders]
        results = plan(learnt, with_lists, site.partial, cache)
        if not any(each.document and each.document.prose.found for each in readings):
            results = results._replace(next_lock=None)  # or `lock` would empty the lock
        if dry_run:
            return _edit_pages(readings, results, notices, site.folder, lambda *_: ())
        with writing_pages(listing, out, site.partial, own_files(settings)) as not_copied:
            notices += not_copied
            report = _edit_pages(readings, results, notices, site.folder, write_page, out)
        source = learnt.knowledge.value.own.name
        last_run = LastRun(site.folder, site.name, source, out, note_of(site, settings))
        withheld = _withheld_pages(site, learnt.knowledge.value.own)
        public = {each.value.page.path for each in learnt.documents if each.value.is_published}
        del readings, learnt  # to make room for the report's views
        _write_results(site, settings, results, report, last_run)
        save_built_sources(site, public, withheld, settings.folder, settings.report_folder)
        if not site.partial:
            cache.drop(PARTIAL)
        return report


def _check_folders(site: Site, settings: Settings, out: Path | None, dry_run: bool) -> None:
    if not site.folder.is_dir():
        problem = "is no folder; build the site first, and name its output"
        raise HyperlinkerError(problem, site.folder)
    if out:
        check_out_folder(site.folder, out)
    if not dry_run:
        refuse_published_files(site, settings, out)


def _check_for_pages(listing: Listing) -> None:
    if not (listing.pages or listing.files.unreadable or {*listing.files.html} - {NOT_FOUND_PAGE}):
        problem = "holds no HTML page; build the site first, and name its output"
        raise HyperlinkerError(problem, listing.files.folder)


def _withheld_pages(site: Site, own: Source) -> list[str]:
    records = {page.path: own.record(page.path) for page in site.pages or ()}
    return sorted(path for path, record in records.items() if record and not record.linkable)


def _edit_pages(
    readings: Sequence[Reading],
    results: Results,
    earlier: Iterable[Notice],
    folder: Path,
    write_page: PageWriter,
    out: Path | None = None,
) -> Report:
    """Write each changed page into `out` or else in place, and complete the report."""
    changed, notices = 0, [*earlier]
    for reading in readings:
        if edits := results.edits.get(reading.page.path):
            data, problems = edit_page(reading, edits, folder)
            changed += data is not None
            notices += problems
            if data is not None:
                notices += write_page(reading.page, out or folder, data)
    warnings = list(dict.fromkeys([*notices, *results.report.warnings]))
    return replace(results.report, pages_changed=changed, warnings=warnings)


def _write_results(
    site: Site, settings: Settings, results: Results, report: Report, last_run: LastRun
) -> None:
    folder = settings.report_folder
    linked_site = LinkedSite(last_run.out or site.folder, results.targets, site.preview)
    write_report(report, folder, advice_in_report(site, settings), linked_site)
    if results.next_lock is not None:
        replace_file(folder / NEXT_LOCK, format_lock(results.next_lock))
    save_last_run(last_run, folder)
