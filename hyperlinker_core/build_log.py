"""What a run says in a generator's log, where a warning can fail a strict build, or a terminal."""

import shlex
from collections.abc import Sequence

from hyperlinker_core.errors import shown_path
from hyperlinker_core.report import summary_line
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
    return f"{file}: {differences(report.changes)}{held}; `{_lock_command(settings)}` accepts them"


def _lock_command(settings: Settings) -> str:
    """The command that writes this lock. A subsite's paths, or a flag's, are in no config file."""
    usual, words = Settings(config=settings.config), ["hyperlinker", "lock"]
    if settings.report_folder != usual.report_folder:
        words += "--report-dir", shown_path(settings.report_folder)
    if settings.lock_file != usual.lock_file:
        words += "--lock", shown_path(settings.lock_file)
    return printable(shlex.join(words))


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
        remedy = f"read {shown_path(listing)}, and run `{_lock_command(settings)}`"
        return printable(f"{problem}; {remedy}")
    if not settings.fail_on_ambiguity:
        return None
    count = len(report.ambiguous)
    if settings.uses_lock:
        count = sum(change.change == "ambiguous" for change in report.changes)
    problem = f"{counted(count, 'ambiguity is', 'ambiguities are')} open"
    return f"{problem} and `fail_on_ambiguity` is set; run `hyperlinker review`" if count else None
