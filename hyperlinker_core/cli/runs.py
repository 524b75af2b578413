"""`run`, and the three commands that run one mode."""

from dataclasses import replace
from pathlib import Path

import click

from hyperlinker_core.builds.log import build_failure, first_warnings, lock_line, logged_summary
from hyperlinker_core.cli.crawling import CrawlFlags, crawl_options
from hyperlinker_core.cli.options import (
    FLAG_NAMES,
    current_config,
    dry_run_option,
    out_option,
    path_argument,
    with_settings,
)
from hyperlinker_core.cli.output import say, warn, with_progress
from hyperlinker_core.cli.sites import is_site_of, site_at
from hyperlinker_core.config.readers import SiteConfig
from hyperlinker_core.linking.harvest.database import default_source
from hyperlinker_core.linking.pages.writer import replace_page
from hyperlinker_core.linking.results.audit import PASSED_OVER
from hyperlinker_core.pipeline import PageWriter, run_stages
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.report import Report
from hyperlinker_core.report.wording import counted
from hyperlinker_core.store import is_server

_ONE_MODE = [name for name in FLAG_NAMES if name != "modes"]


@click.command("run")
@click.argument("path", type=click.Path(path_type=Path))
@out_option
@dry_run_option
@click.option("--watch", is_flag=True, help="Link the folder again whenever it is rewritten.")
@with_settings(*FLAG_NAMES)
def run_command(
    config: SiteConfig, path: Path, out: Path | None, dry_run: bool, watch: bool
) -> None:
    """Run the configured modes on a built site, in place."""
    if not watch:
        if not path.exists():
            raise HyperlinkerError("does not exist; build the site, and name its output", path)
        _run(config, path, out, dry_run)
    elif dry_run or path.is_file():
        raise click.UsageError("--watch takes a whole site's folder, and no --dry-run")
    else:
        from hyperlinker_core.cli.relinking import Relinker

        def link(config: SiteConfig, write_page: PageWriter) -> None:
            if failure := _link(config, path, out, False, preview=True, write_page=write_page):
                warn(failure)  # the author needs the preview to settle it

        Relinker(path, bool(out), current_config, link).watch()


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
    if failure := _link(config, path, out, dry_run):
        raise click.ClickException(failure)


def _link(
    config: SiteConfig,
    path: Path,
    out: Path | None,
    dry_run: bool,
    *,
    preview: bool = False,
    write_page: PageWriter = replace_page,
) -> str | None:
    """Link the site once, and say what was done. Returns why the build fails, if it does."""
    site, settings = replace(site_at(path, config), preview=preview), config.settings
    if not (
        settings.source or is_site_of(site.folder, config) or is_server(settings.database_location)
    ):
        settings = replace(settings, source=default_source(site.folder, settings))
    report = run_stages(site, settings, out, dry_run, with_progress, write_page=write_page)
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
    return build_failure(report, settings)


def _show_changes(report: Report) -> None:
    changes = [(m.page, f"+ {m.text} -> {k.url}") for k in report.linked for m in k.mentions]
    changes += [(u.page, f"~ {u.text}: {u.old} -> {u.new}") for u in report.updated]
    changes += [(m.page, f"? {m.text}") for q in report.ambiguous for m in q.mentions]
    for page, change in sorted(changes):
        say(f"{page}: {change}")
    click.echo(f"{counted(report.pages_changed, 'page')} would change; nothing was written")
