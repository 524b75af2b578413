"""What a run says in a generator's log, where a warning can fail a strict build, or a terminal."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.plumbing.errors import shown_path
from hyperlinker_core.report import summary_line
from hyperlinker_core.report.advice import (
    costs_links,
    lock_command,
    may_have_lost_links_by_mistake,
    review_command,
)
from hyperlinker_core.report.model import Notice, Report
from hyperlinker_core.report.wording import counted, differences, printable

MAX_WARNINGS_LOGGED = 20

_MEND_FIRST = "mend the report's warnings first, since they cost links"


class BuildLog(NamedTuple):
    """What the generator is to say of a build."""

    summary: list[str]
    warnings: list[str]
    failure: str | None
    details: list[str]
    """For its verbose log."""


def build_log(report: Report, settings: Settings, details: list[str]) -> BuildLog:
    """Sum a run up."""
    summary, failure = logged_summary(report, settings), build_failure(report, settings)
    return BuildLog(summary, logged_warnings(report), failure, details)


def logged_summary(report: Report, settings: Settings) -> list[str]:
    """One line, and one more if there is a lock. A run that only harvests writes no report."""
    if settings.modes == ("harvest",):
        return [f"{counted(report.pages_read, 'page')} harvested"]
    line = summary_line(report, settings.report_folder, settings.once_per)
    return [line, lock_line(report, settings)] if settings.uses_lock else [line]


def lock_line(report: Report, settings: Settings) -> str:
    """How the build differs from the lock."""
    file = printable(shown_path(settings.lock_file))
    if not settings.lock_file.exists():
        file += " (not written yet)"
    if not report.changes:
        return f"{file}: no differences"
    is_held = settings.lock_mode == "hold" and any(change.url for change in report.changes)
    held = "; the new links are held back" if is_held else ""
    accept = f"`{lock_command(settings, Path.cwd())}` accepts them"
    advice = _MEND_FIRST if may_have_lost_links_by_mistake(report) else accept
    return f"{file}: {differences(report.changes)}{held}; {advice}"


def logged_warnings(report: Report) -> list[str]:
    """The report's warnings that deserve to fail a strict build."""
    return first_warnings([each for each in report.warnings if costs_links(each)])


def first_warnings(warnings: Sequence[Notice]) -> list[str]:
    """As many as a log has room for, a line each, and a count of the rest."""
    lines = [printable(each.message) for each in warnings[:MAX_WARNINGS_LOGGED]]
    if more := len(warnings) - len(lines):
        lines.append(f"and {more} more, in the report")
    return lines


def build_failure(report: Report, settings: Settings) -> str | None:
    """Why the build fails, if `lock_mode` or `fail_on_ambiguity` says that it does."""
    if settings.lock_mode == "fail" and report.changes:
        file, listing = shown_path(settings.lock_file), settings.report_folder / "report.md"
        problem = f"the build differs from {file} ({differences(report.changes)})"
        remedy = f"read {shown_path(listing)}, and run `{lock_command(settings, Path.cwd())}`"
        advice = _MEND_FIRST if may_have_lost_links_by_mistake(report) else remedy
        return printable(f"{problem}; {advice}")
    if not settings.fail_on_ambiguity:
        return None
    count = len(report.ambiguous)
    if settings.uses_lock:
        count = sum(change.change == "ambiguous" for change in report.changes)
    problem = f"{counted(count, 'ambiguity is', 'ambiguities are')} open"
    remedy = f"run `{review_command(settings, Path.cwd())}`"
    return f"{problem} and `fail_on_ambiguity` is set; {remedy}" if count else None
