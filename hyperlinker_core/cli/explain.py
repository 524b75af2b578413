"""`explain`: why a text is or is not linked."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import click

from hyperlinker_core.cli.options import with_settings
from hyperlinker_core.cli.output import say, warn
from hyperlinker_core.config.readers import SiteConfig
from hyperlinker_core.linking.explain import explain
from hyperlinker_core.linking.harvest.database import load_contents, source_name
from hyperlinker_core.linking.plan.deciders import Decider
from hyperlinker_core.linking.results.audit import PASSED_OVER
from hyperlinker_core.names.spelling import fold
from hyperlinker_core.plumbing.errors import HyperlinkerError, shown_path
from hyperlinker_core.records import Contents, Source
from hyperlinker_core.report import Report, read_report
from hyperlinker_core.report.model import Linked, Question
from hyperlinker_core.report.wording import counted
from hyperlinker_core.site import Site
from hyperlinker_core.stages.surveying import examine
from hyperlinker_core.state.last_run import LastRun, load_last_run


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
    """Decide as a partial build of no page would, which counts the words of the whole site."""
    settings = config.settings
    contents = load_contents(settings)
    folder, name, source, _ = _site_to_explain(config, contents)
    own = contents.sources.get(source) or Source(source)
    if own.complete and not folder.is_dir():
        warn(f"{shown_path(folder)}: the built site is not there; build it to get a true answer")
    site = Site(folder, pages=[], name=name, directory_urls=own.directory_urls, partial=True)
    # Without `harvest`, the database is taken as it is.
    modes = ["create" if "create" in settings.modes else "update"]
    settings = replace(settings, modes=modes, source=source or None, site_url=own.site_url or None)
    if not (contents.sources or settings.pins_file.exists()):
        raise HyperlinkerError("nothing is known yet; harvest the site, with a build or `run`")
    return examine(site, settings)[1]


def _site_to_explain(config: SiteConfig, contents: Contents) -> LastRun:
    """The site of the last run; else the config's; else a folder that the database names."""
    settings = config.settings
    last, own = load_last_run(settings.report_folder), _site_of(config)
    if last and settings.source in (None, last.source):
        # `mkdocs serve` builds into a temporary folder, which is gone once it stops.
        return own if own and own.source == last.source and not last.folder.is_dir() else last
    if own and own.source in contents.sources:
        return own
    # In SQLite, a source is named by the path from the database to its folder.
    base = Path(settings.database_location).parent
    names = [settings.source] if settings.source else [*contents.sources]
    source = next((name for name in names if (base / name).is_dir()), names[0] if names else "")
    return LastRun((base / source).resolve(), config.name, source)


def _site_of(config: SiteConfig) -> LastRun | None:
    if not config.output:
        return None
    source = source_name(Site(config.output, preview=True), config.settings)
    return LastRun(config.output, config.name, source)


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
