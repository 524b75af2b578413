"""A run from start to end: read, harvest, match, choose, write, report."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.files import make_folder
from hyperlinker_core.gc_pause import without_cycle_collection
from hyperlinker_core.linking.addresses import SiteAddresses
from hyperlinker_core.linking.harvest import database as knowledge
from hyperlinker_core.linking.harvest.page_links import harvest_site
from hyperlinker_core.linking.index.address_book import Places
from hyperlinker_core.linking.linker import Linker
from hyperlinker_core.linking.mentions.statistics import save_usage
from hyperlinker_core.linking.pages.reader import PageReader
from hyperlinker_core.linking.pages.writer import check_out_folder, copy_site, write_page
from hyperlinker_core.linking.pins.reader import read_pins
from hyperlinker_core.linking.plan.pinned_patterns import Patterns
from hyperlinker_core.report import write_report
from hyperlinker_core.report.model import Report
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
    if not site.folder.is_dir():
        raise HyperlinkerError(
            "is no folder; build the site first, and name its output", site.folder
        )
    if out:
        check_out_folder(site.folder, Path(out))
    with without_cycle_collection():
        track = progress or (lambda items, _: items)
        return _run(site, settings or Settings(), Path(out) if out else None, dry_run, track)


def _run(
    site: Site, settings: Settings, out: Path | None, dry_run: bool, track: Progress
) -> Report:
    pins = read_pins(settings)
    patterns = Patterns(pins.patterns)
    name = knowledge.source_name(site, settings)
    stored = knowledge.load_contents(settings)
    if not dry_run and settings.modes != ("harvest",):
        make_folder(settings.report_folder)

    report = Report()
    reader = PageReader(site, settings, report.warnings)
    documents = reader.read_all(track(reader.pages, "Reading"))
    report.pages_read = len(documents)

    addresses = SiteAddresses(settings.site_url or "", site.directory_urls, reader.files.find)
    harvest = harvest_site(name, site, documents, reader, addresses, settings)
    current = knowledge.with_harvest(stored, harvest, site.partial)
    own = current.sources[name]
    # A mistyped folder or selector finds nothing, which is no reason to forget everything.
    is_news = own != stored.sources.get(name) and any(each.prose.found for each in documents)
    if is_news and knowledge.writes(site, settings) and not dry_run:
        knowledge.save_source(own, settings)
    if settings.modes == ("harvest",):
        return report

    contents = current if "harvest" in settings.modes else stored
    places = Places(own, contents, pins, addresses)
    linker = Linker(site, documents, contents, pins, patterns, places, settings, report)
    if out and not dry_run:
        copy_site(site.folder, out, [page.path for page in reader.pages] if site.partial else None)
    destination = None if dry_run else out or site.folder
    pages = [document.page for document in documents]
    del documents  # the linker lets go of each in turn, to make room for the growing report
    for page in track(pages, "Linking"):
        edits = linker.edit(page.path)
        report.pages_changed += write_page(edits, site.folder, destination, report.warnings)

    linker.finish()
    report.warnings = list(dict.fromkeys(report.warnings))
    if not dry_run:
        write_report(report, settings.report_folder, settings.pins_file.name)
        if not site.partial:
            save_usage(linker.usage, settings.report_folder)
    return report


def check_inputs(site: Site, settings: Settings) -> None:
    """Raise now what `run` would raise about the pins or the database, to spare a long build."""
    Patterns(read_pins(settings).patterns)
    knowledge.source_name(site, settings)
    knowledge.check_database(settings)
