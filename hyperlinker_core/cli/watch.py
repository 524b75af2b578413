"""`hyperlinker watch`: crawl on a schedule and send new matches."""

import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from hyperlinker_core.cli.options import FILE, with_settings
from hyperlinker_core.cli.output import say, warn
from hyperlinker_core.config.readers import SiteConfig
from hyperlinker_core.plumbing.errors import HyperlinkerError, nearest_hint
from hyperlinker_core.report.wording import counted, printable
from hyperlinker_core.store import NoDatabase, open_store
from hyperlinker_core.store.watches import WatchState

if TYPE_CHECKING:  # `--help` must work without the `web` extra
    from hyperlinker_core.web.watch_file import WatchFile
    from hyperlinker_core.web.watcher import Outcome


@click.command()
@click.argument("file", type=FILE)
@click.option("--once", is_flag=True, help="Run each watch once, now; exit 1 if one fails.")
@click.option("--only", metavar="NAME", help="Just the watch of this name.")
@click.option("--status", is_flag=True, help="Show each watch's last run, and run nothing.")
@with_settings("database")
def watch_command(
    config: SiteConfig, file: Path, once: bool, only: str | None, status: bool
) -> None:
    """Crawl the sites in FILE on a schedule, and send new matches."""
    from hyperlinker_core.web.schedule import run_watches
    from hyperlinker_core.web.watch_file import read_watch_file

    chosen = _choose(read_watch_file(file), only, file)
    if status:
        _show_status(chosen, config.settings.database_location)
        return
    chosen.check_password()
    for watch in chosen.watches:
        for warning in watch.search.warnings:
            warn(f"{watch.name}: {warning}")
    # Cron mails whatever is printed, so there a run with nothing to tell says nothing.
    terminal = _Terminal(quiet=once and not sys.stdout.isatty())
    with open_store(config.settings.database_location, writable=True) as store, _stopping() as stop:
        if not run_watches(chosen, store, terminal, stop, once):
            raise SystemExit(1)


def _choose(read: "WatchFile", name: str | None, file: Path) -> "WatchFile":
    if name is None:
        return read
    by_name = {watch.name: watch for watch in read.watches}
    if name not in by_name:
        raise HyperlinkerError(f"has no watch `{name}`; {nearest_hint(name, by_name)}", file)
    return replace(read, watches=(by_name[name],))


@contextmanager
def _stopping() -> Iterator[threading.Event]:
    """An event that Ctrl-C and SIGTERM set. A second signal ends the process at once."""
    stop = threading.Event()

    def ask_to_stop(number: int, _: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        stop.set()

    signals = signal.SIGINT, signal.SIGTERM
    earlier = {number: signal.signal(number, ask_to_stop) for number in signals}
    try:
        yield stop
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)


class _Terminal:
    def __init__(self, quiet: bool) -> None:
        self._quiet = quiet

    def alert(self, subject: str, concordance: str) -> None:
        from hyperlinker_core.web.watcher import TerminalLost

        try:
            click.echo(f"{click.style(subject, bold=True)}\n\n{concordance}\n")
        except OSError as error:
            raise TerminalLost(*error.args) from error

    def outcome(self, name: str, outcome: "Outcome") -> None:
        heading = f"{_local_time(time.time())} {name}"
        for problem in outcome.problems:
            say(f"{heading}: {problem}", err=True)
        if not self._quiet:
            say(f"{heading}: {_counts(outcome.pages, outcome.matches)}")


def _show_status(file: "WatchFile", database: str) -> None:
    try:
        with open_store(database) as store:
            reports = [list(_status(store.watch(watch.state_name))) for watch in file.watches]
    except NoDatabase:
        reports = [["never run"]] * len(file.watches)
    for watch, lines in zip(file.watches, reports, strict=True):
        click.echo("\n  ".join(map(printable, [watch.name, *lines])))


def _status(state: WatchState) -> Iterator[str]:
    if run := state.last_run():
        yield f"last run {_local_time(run.ran_at)}: {_counts(run.pages, run.matches)}"
    else:
        yield "never run"
    aside = state.aside()
    reported, unsent = state.count_reported() - len(aside.sightings), len(state.unsent())
    if reported or unsent:
        yield f"{counted(reported, 'match', 'matches')} reported in all, {unsent:,} waiting"
    if run:
        yield from [f"error: {line}" for line in run.errors.splitlines()] or ["no errors"]
    if aside.sightings:
        from hyperlinker_core.web.alerts import concordance

        matches = counted(len(aside.sightings), "match", "matches")
        yield f"{matches} set aside, because {aside.reason}"
        yield from (f"  {line}" for line in concordance(aside.sightings).splitlines() if line)


def _counts(pages: int, matches: int) -> str:
    return f"{counted(pages, 'page')}, {counted(matches, 'new match', 'new matches')}"


def _local_time(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(seconds))
