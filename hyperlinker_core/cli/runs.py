"""`run`, and the three commands that run one mode."""

from dataclasses import replace
from pathlib import Path

import click

from hyperlinker_core.builds.log import build_failure, first_warnings, lock_line, logged_summary
from hyperlinker_core.cli.crawling import CrawlFlags, crawl_options
from hyperlinker_core.cli.options import (
    FLAG_NAMES,
    dry_run_option,
    out_option,
    path_argument,
    with_settings,
)
from hyperlinker_core.cli.output import say, warn, with_progress
from hyperlinker_core.cli.sites import is_site_of, site_at
from hyperlinker_core.config.readers import SiteConfig
from hyperlinker_core.linking.harvest.database import default_source
from hyperlinker_core.linking.results.audit import PASSED_OVER
from hyperlinker_core.pipeline import run
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.report import Report
from hyperlinker_core.report.wording import counted
from hyperlinker_core.store import is_server

_ONE_MODE = [name for name in FLAG_NAMES if name != "modes"]


@click.command("run")
@path_argument
@out_option
@dry_run_option
@with_settings(*FLAG_NAMES)
def run_command(config: SiteConfig, path: Path, out: Path | None, dry_run: bool) -> None:
    """Run the configured modes on a built site, in place."""
    _run(config, path, out, dry_run)


@click.command("harvest")
@click.argument("place", metavar="PATH-or-URL")
@dry_run_option
@crawl_options()
@with_settings(*_ONE_MODE)
def harvest_command(config: SiteConfig, place: str, dry_run: bool, crawl: CrawlFlags) -> None:
    """Learn the links of a built site, or of a live one."""
    if "://" in place:
        from hyperlinker_core.cli.harvest_url import harvest_url

        harvest_url(place, config, crawl, dry_run)
    elif not Path(place).exists():
        raise HyperlinkerError("does not exist; name a built site, or a URL with https://", place)
    else:
        _run(_in_mode(config, "harvest"), Path(place), None, dry_run)


@click.command("create")
@path_argument
@out_option
@dry_run_option
@with_settings(*_ONE_MODE)
def create_command(config: SiteConfig, path: Path, out: Path | None, dry_run: bool) -> None:
    """Add links from the database and the pins, without harvesting."""
    _run(_in_mode(config, "create"), path, out, dry_run)


@click.command("update")
@path_argument
@out_option
@dry_run_option
@with_settings(*_ONE_MODE)
def update_command(config: SiteConfig, path: Path, out: Path | None, dry_run: bool) -> None:
    """Repoint stale links, taking the database as the truth."""
    _run(_in_mode(config, "update"), path, out, dry_run)


def _in_mode(config: SiteConfig, mode: str) -> SiteConfig:
    return replace(config, settings=replace(config.settings, modes=(mode,)))


def _run(config: SiteConfig, path: Path, out: Path | None, dry_run: bool) -> None:
    site, settings = site_at(path, config), config.settings
    if not (
        settings.source or is_site_of(site.folder, config) or is_server(settings.database_location)
    ):
        settings = replace(settings, source=default_source(site.folder, settings))
    report = run(site, settings, out=out, dry_run=dry_run, progress=with_progress)
    # Such a name is no fault, and a log may be public.
    for warning in first_warnings([w for w in report.warnings if w.kind != PASSED_OVER]):
        warn(warning)
    if not dry_run:
        click.echo("\n".join(logged_summary(report, settings)))
    elif settings.modes == ("harvest",):
        click.echo(f"{counted(report.pages_read, 'page')} read, nothing stored")
    else:
        _show_changes(report)
        if settings.uses_lock:
            click.echo(lock_line(report, settings))
    if failure := build_failure(report, settings):
        raise click.ClickException(failure)


def _show_changes(report: Report) -> None:
    changes = [(m.page, f"+ {m.text} -> {k.url}") for k in report.linked for m in k.mentions]
    changes += [(u.page, f"~ {u.text}: {u.old} -> {u.new}") for u in report.updated]
    changes += [(m.page, f"? {m.text}") for q in report.ambiguous for m in q.mentions]
    for page, change in sorted(changes):
        say(f"{page}: {change}")
    click.echo(f"{counted(report.pages_changed, 'page')} would change; nothing was written")
