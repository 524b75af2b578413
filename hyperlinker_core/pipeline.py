"""A run from start to end. `linking/__init__.py` lists the stages that it calls."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.exchange.imports import read_imports
from hyperlinker_core.files import explaining_os_errors, replace_file
from hyperlinker_core.gc_pause import without_cycle_collection
from hyperlinker_core.last_run import LastRun, save_last_run
from hyperlinker_core.linking.addresses import SiteAddresses
from hyperlinker_core.linking.harvest import database
from hyperlinker_core.linking.harvest.merge import original_of, with_harvest
from hyperlinker_core.linking.harvest.page_links import harvest_site
from hyperlinker_core.linking.index.address_book import AddressBook
from hyperlinker_core.linking.index.build import build_index
from hyperlinker_core.linking.mentions.finder import find_mentions
from hyperlinker_core.linking.mentions.mention import PageMentions
from hyperlinker_core.linking.mentions.statistics import count_uses
from hyperlinker_core.linking.pages.copying import check_out_folder
from hyperlinker_core.linking.pages.destination import writing_pages
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pages.listing import Listing, list_pages, other_pages
from hyperlinker_core.linking.pages.reader import read_pages
from hyperlinker_core.linking.pages.writer import Edits, Written, write_page
from hyperlinker_core.linking.pins.lock import LockLine, format_lock, read_lock
from hyperlinker_core.linking.pins.patterns import compile_patterns
from hyperlinker_core.linking.pins.reader import read_pins
from hyperlinker_core.linking.plan.deciders import Decider
from hyperlinker_core.linking.plan.model import PagePlan
from hyperlinker_core.linking.plan.page import plan_page
from hyperlinker_core.linking.results.build import build_report
from hyperlinker_core.linking.results.changes import Comparison
from hyperlinker_core.linking.results.mention_lists import MentionLists
from hyperlinker_core.linking.results.target_pages import target_pages
from hyperlinker_core.linking.symbols.rules import Symbols
from hyperlinker_core.linking.symbols.sources import imported_symbols
from hyperlinker_core.records import Contents
from hyperlinker_core.report import write_report
from hyperlinker_core.report.linked_site import LinkedSite
from hyperlinker_core.report.model import Notice, Report
from hyperlinker_core.report_folder import NEXT_LOCK, prepare_report_folder
from hyperlinker_core.settings import Settings
from hyperlinker_core.site import Site

Progress = Callable[[Sequence[Any], str], Iterable[Any]]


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
    settings, track = settings or Settings(), progress or _untracked
    with explaining_os_errors(), without_cycle_collection():
        if not site.folder.is_dir():
            problem = "is no folder; build the site first, and name its output"
            raise HyperlinkerError(problem, site.folder)
        if out:
            check_out_folder(site.folder, Path(out))
        return _run(site, settings, Path(out) if out else None, dry_run, track)


def _run(
    site: Site, settings: Settings, out: Path | None, dry_run: bool, track: Progress
) -> Report:
    found = survey(site, settings, dry_run=dry_run, track=track)
    if isinstance(found, Report):
        return found
    if dry_run:
        return _link(site, found, None, track).report
    with writing_pages(found.listing, out, site.partial) as notices:
        found.notices.extend(notices)
        report, next_lock, plans = _link(site, found, out or site.folder, track)
    folder, book = settings.report_folder, found.decider.index.address_book
    linked_site = LinkedSite(out or site.folder, target_pages(report, plans, book))
    write_report(report, folder, settings.pins_file.name, linked_site)
    if next_lock is not None:
        replace_file(folder / NEXT_LOCK, format_lock(next_lock))
    save_last_run(LastRun(site.folder, site.name, book.own.name, out), folder)
    return report


def _untracked(items: Sequence[Any], description: str) -> Iterable[Any]:
    return items


@dataclass(frozen=True)
class Survey:
    """All that is known about a site before any page is planned."""

    decider: Decider
    contents: Contents
    listing: Listing
    pages: deque[tuple[Document, PageMentions]]
    notices: list[Notice]
    other_pages: list[tuple[Document, PageMentions]]
    """Those that a partial build reads, and does not write."""


def survey(
    site: Site, settings: Settings, *, dry_run: bool, track: Progress = _untracked
) -> Survey | Report:
    """The stages that need the whole site. A run that only harvests ends here, with its report."""
    pins = read_pins(settings)
    patterns = compile_patterns(pins.patterns)
    lock = read_lock(settings)
    imports = read_imports(settings.imported_files)
    name = database.source_name(site, settings)
    stored = database.load_contents(settings)
    if not dry_run and settings.modes != ("harvest",):
        prepare_report_folder(settings.report_folder)

    listing = list_pages(site, settings)
    read = read_pages(track(listing.pages, "Reading"), listing, settings)

    addresses = SiteAddresses(settings.site_url or "", site.directory_urls, listing.files.find)
    harvest = harvest_site(name, site, listing, read, addresses, settings)
    # A copy, such as `--out` makes, is the same site in another folder.
    if database.is_named_after_folder(name, site, settings):
        name = original_of(harvest, stored) or name
    harvested = with_harvest(stored, replace(harvest, name=name), site)
    own = harvested.sources[name]
    # A mistyped folder or selector finds no prose, which is no reason to forget everything.
    is_news = own != stored.sources.get(name) and any(each.prose.found for each in read.documents)
    if is_news and database.writes(site, settings) and not dry_run:
        database.save_source(own, settings)
    if settings.modes == ("harvest",):
        return Report(pages_read=len(read.documents), warnings=read.notices)
    contents = imports.added_to(harvested if "harvest" in settings.modes else stored)

    # Trust rests on how the whole site writes a name, so a partial build reads the rest of it too.
    others = other_pages(listing, own, settings) if site.partial else ()
    documents = read.documents + read_pages(others, listing, settings).documents
    address_book = AddressBook(own, contents, pins, addresses, listing.files)
    index = build_index(contents, address_book, pins, patterns, documents, settings)

    updates = "update" in settings.modes
    pages = [(each, find_mentions(each, index.dictionary, updates)) for each in documents]
    statistics = count_uses(pages)

    imported = imported_symbols(imports.objects, contents, address_book)
    symbols = Symbols(documents, imported, address_book, site.name) if settings.code else None
    decider = Decider(index, statistics, site.name, settings, symbols, lock)
    count = len(read.documents)
    return Survey(decider, contents, listing, deque(pages[:count]), read.notices, pages[count:])


class _Linked(NamedTuple):
    report: Report
    next_lock: list[LockLine] | None
    """None unless the run added the links of the whole site."""
    plans: list[PagePlan]


def _link(site: Site, found: Survey, destination: Path | None, track: Progress) -> _Linked:
    """The stages that take one page at a time, and the report that adds them up."""
    decider, plans = found.decider, []
    written: list[Written] = []
    with_placeholders: list[tuple[Document, Edits]] = []
    for _ in track([document.page for document, _ in found.pages], "Linking"):
        # Each document is let go once it is written, to make room for the growing report.
        document, mentions = found.pages.popleft()
        plans.append(plan := plan_page(document, mentions, decider))
        if document.placeholders:
            with_placeholders.append((document, plan.edits))
        else:
            written.append(write_page(document, plan.edits, site.folder, destination))
    for document, edits in _with_lists(with_placeholders, plans, found):
        written.append(write_page(document, edits, site.folder, destination))
    report = build_report(
        plans,
        decider.index,
        found.contents,
        decider.settings,
        pages_changed=sum(each.changed for each in written),
        notices=[*found.notices, *(notice for each in written for notice in each.notices)],
        partial=site.partial,
    )
    is_whole = "create" in decider.settings.modes and not site.partial
    comparison = Comparison(plans, decider.accepted)
    if decider.has_lock:
        report.changes = comparison.changes(with_removals=is_whole)
    return _Linked(report, comparison.next_lock() if is_whole else None, plans)


def _with_lists(
    pages: list[tuple[Document, Edits]], plans: list[PagePlan], found: Survey
) -> list[tuple[Document, Edits]]:
    """Add the lists of mentions to these pages' edits. They need the plan of every page."""
    if not pages:
        return []
    others = [plan_page(*page, found.decider) for page in found.other_pages]
    lists = MentionLists(plans + others, found.decider.index.address_book)
    return [(each, edits._replace(insertions=lists.insertions(each))) for each, edits in pages]
