"""`explain`: why a text is or is not linked."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import click

from hyperlinker_core.cli.options import given_flags, with_settings
from hyperlinker_core.cli.output import say, warn
from hyperlinker_core.config.readers import SiteConfig
from hyperlinker_core.config.settings import DATABASE_VARIABLE, Settings
from hyperlinker_core.linking.explain import explain
from hyperlinker_core.linking.harvest.database import load_contents, source_name
from hyperlinker_core.linking.plan.deciders import Decider
from hyperlinker_core.linking.results.audit import PASSED_OVER
from hyperlinker_core.names.spelling import fold
from hyperlinker_core.plumbing.errors import HyperlinkerError, shown_path
from hyperlinker_core.records import Source
from hyperlinker_core.report import Report, read_report
from hyperlinker_core.report.model import Linked, Question
from hyperlinker_core.report.preview import last_site
from hyperlinker_core.report.wording import counted
from hyperlinker_core.site import Site
from hyperlinker_core.stages.replay import given_to
from hyperlinker_core.stages.surveying import examine
from hyperlinker_core.state.last_run import load_last_run


@click.command("explain")
@click.argument("text", nargs=-1, required=True)
@with_settings("database", "pins", "report_dir", "source", "language", "titles")
def explain_command(config: SiteConfig, text: tuple[str, ...]) -> None:
    """Say why a text is or is not linked."""
    words = " ".join(text).encode(errors="replace").decode()
    lines = list(explain(words, _decider(config)))
    with suppress(HyperlinkerError):  # there may have been no run yet
        lines += _last_run(read_report(config.settings.report_folder), words.strip("`"))
    for line in lines:
        say(line)


def _decider(config: SiteConfig) -> Decider:
    """Take the last run's steps again, with its settings and pages. Flags overrule them."""
    now, flags = config.settings, given_flags()
    last = load_last_run(now.report_folder)
    given = given_to(last, now) if last and now.source in (None, last.source) else None
    if not given:
        return examine(*_from_database(config, now))[1]
    if os.environ.get(DATABASE_VARIABLE):
        flags["database"] = now.database
    site, settings = given[0], replace(given[1], **flags)
    # `mkdocs serve` builds into a temporary folder, whose pages are moved when it stops.
    folder = site.folder if site.folder.is_dir() else last_site(now.report_folder)
    if not folder:
        return examine(*_from_database(config, settings))[1]
    return examine(replace(site, folder=folder, preview=True), settings)[1]


def _from_database(config: SiteConfig, settings: Settings) -> tuple[Site, Settings]:
    """A partial build of no page, which reads those that the database lists."""
    sources = load_contents(settings).sources
    if not (sources or settings.pins_file.exists()):
        raise HyperlinkerError("nothing is known yet; harvest the site, with a build or `run`")
    # In SQLite, a source is named by the path from the database to its folder or its config.
    folders = {name: Path(settings.database_location).parent / name for name in sources}
    if config.output:
        own = source_name(Site(config.output, preview=True), config.settings)
        folders = {own: config.output} | {n: f for n, f in folders.items() if n != own}
    built = (name for name in folders if name in sources and folders[name].is_dir())
    name = settings.source or next(built, next(iter(folders), ""))
    folder = folders.get(name, settings.folder / name).resolve()
    source = sources.get(name) or Source(name)
    if source.complete and not folder.is_dir():
        warn(f"{shown_path(folder)}: the built site is not there; build it to get a true answer")
    site = Site(folder, pages=[], name=config.name, partial=True, preview=True)
    site = replace(site, directory_urls=source.directory_urls)
    return site, replace(settings, source=name or None, site_url=source.site_url or None)


def _last_run(report: Report, text: str) -> Iterator[str]:
    """What became of the text on the real pages, where the words round it count too."""
    yield ""
    lists: dict[str, Sequence[Linked | Question]] = {
        "linked": report.linked,
        "ambiguous": report.ambiguous,
        "suggested": report.suggested,
    }
    counts = []
    for outcome, items in lists.items():
        mentions = [
            m for i in items for m in i.mentions if fold(text) in (fold(i.text), fold(m.text))
        ]
        counts.append(f"{counted(len(mentions), 'mention')} {outcome}")
    yield f"last run: {', '.join(counts)}"
    for notice in report.warnings:
        if notice.kind == PASSED_OVER and fold(f"`{text}`") in fold(notice.message):
            yield f"passed over: {notice.message}"
