"""What a run says in a generator's log, where a warning can fail a strict build, or a terminal."""

from collections.abc import Sequence

from hyperlinker_core.report import summary_line
from hyperlinker_core.report.model import Notice, Report
from hyperlinker_core.report.wording import counted, printable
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


def logged_summary(report: Report, settings: Settings) -> str:
    """The log's one line. A run that only harvests writes no report."""
    if settings.modes == ("harvest",):
        return f"{counted(report.pages_read, 'page')} harvested"
    return summary_line(report, settings.report_folder)


def logged_warnings(report: Report) -> list[str]:
    """The report's warnings that deserve to fail a strict build."""
    return first_warnings([each for each in report.warnings if each.kind in _LOGGED_KINDS])


def first_warnings(warnings: Sequence[Notice]) -> list[str]:
    """As many as a log has room for, a line each, and a count of the rest."""
    lines = [printable(each.message) for each in warnings[:MAX_WARNINGS_LOGGED]]
    if more := len(warnings) - len(lines):
        lines.append(f"and {more} more, in the report")
    return lines


def ambiguity_failure(report: Report, settings: Settings) -> str | None:
    """Why the build fails, if `fail_on_ambiguity` says that it does."""
    if not (settings.fail_on_ambiguity and report.ambiguous):
        return None
    count = counted(len(report.ambiguous), "ambiguity is", "ambiguities are")
    return f"{count} open and `fail_on_ambiguity` is set; run `hyperlinker review`"
