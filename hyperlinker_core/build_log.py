"""What a run says in a generator's log, where a warning can fail a strict build, or a terminal."""

from collections.abc import Sequence
from pathlib import Path

from hyperlinker_core.errors import shown_path
from hyperlinker_core.report import summary_line
from hyperlinker_core.report.advice import lock_command, review_command
from hyperlinker_core.report.model import Notice, Report
from hyperlinker_core.report.wording import counted, differences, printable
from hyperlinker_core.settings import Settings

MAX_WARNINGS_LOGGED = 20

# These lose links that the author asked for. Tidying and broken links stay in the report.
_LOGGED_KINDS = {
    "skipped-page",
    "stale-copy",
    "prose-not-found",
    "bad-metadata",
    "missing-target",
    "doubtful-pattern",
    "pattern-limit",
    "unsafe-address",
}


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
    command = lock_command(settings, Path.cwd())
    return f"{file}: {differences(report.changes)}{held}; `{command}` accepts them"


def logged_warnings(report: Report) -> list[str]:
    """The report's warnings that deserve to fail a strict build."""
    return first_warnings([each for each in report.warnings if each.kind in _LOGGED_KINDS])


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
        return printable(f"{problem}; {remedy}")
    if not settings.fail_on_ambiguity:
        return None
    count = len(report.ambiguous)
    if settings.uses_lock:
        count = sum(change.change == "ambiguous" for change in report.changes)
    problem = f"{counted(count, 'ambiguity is', 'ambiguities are')} open"
    remedy = f"run `{review_command(settings, Path.cwd())}`"
    return f"{problem} and `fail_on_ambiguity` is set; {remedy}" if count else None
