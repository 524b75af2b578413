"""The commands that a report or a log tells the author to run next."""

import re
import shlex
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.config.settings import DEFAULT_PINS, Settings
from hyperlinker_core.plumbing.errors import shown_path
from hyperlinker_core.report.model import Notice, Report
from hyperlinker_core.report.wording import printable
from hyperlinker_core.site import Site, Subsite

# These lose links that the author asked for, unlike the warnings on tidying and broken links.
_COSTLY_KINDS = {
    "skipped-page",
    "stale-copy",
    "prose-not-found",
    "bad-metadata",
    "missing-target",
    "doubtful-pattern",
    "pattern-limit",
    "unsafe-address",
}
_PLACE_OF_A_PIN = re.compile(r"[^`]+:\d+: `")
_BROKEN_TARGET_KINDS = {"missing-fragment", "dead-target"}


class Advice(NamedTuple):
    """Where the author's answers go, and the commands that save them and that write the lock."""

    pins_name: str = DEFAULT_PINS
    review: str = "hyperlinker review"
    lock: str = "hyperlinker lock"
    """Empty if the changes should not be accepted yet."""


def advice_in_report(site: Site, settings: Settings) -> Advice:
    """Commands to type in the config's folder, so that the working folder changes no report."""
    advice = Advice(settings.pins_file.name)
    if settings.uses_lock:
        advice = advice._replace(lock=lock_command(settings, settings.folder))
    if isinstance(site, Subsite):  # a plain `review` would ask the main site's questions
        return advice._replace(review=review_command(settings, settings.folder))
    return advice


def may_have_lost_links_by_mistake(report: Report) -> bool:
    """Whether accepted links are gone while a warning tells of a fault that takes links away."""
    removed = [change for change in report.changes if change.change == "removed"]
    if removed and any(map(costs_links, report.warnings)):
        return True
    quoted = {f"`{words}`" for change in removed for words in (change.text, change.old_url)}
    broken = (each.message for each in report.warnings if each.kind in _BROKEN_TARGET_KINDS)
    return any(not quoted.isdisjoint(re.findall("`[^`]*`", message)) for message in broken)


def costs_links(warning: Notice) -> bool:
    """A missing fragment counts in a pin. In the author's own link it is a broken link."""
    if warning.kind == "missing-fragment":
        return bool(_PLACE_OF_A_PIN.match(warning.message))
    return warning.kind in _COSTLY_KINDS


def review_command(settings: Settings, typed_in: Path) -> str:
    """The command that asks this run's questions, if it is typed in that folder."""
    return _command("review", settings, typed_in, {})


def lock_command(settings: Settings, typed_in: Path) -> str:
    """The command that writes this run's lock, if it is typed in that folder."""
    is_usual = settings.lock_file == Settings(config=settings.config).lock_file
    return _command("lock", settings, typed_in, {} if is_usual else {"--lock": settings.lock_file})


def _command(name: str, settings: Settings, typed_in: Path, further: dict[str, Path]) -> str:
    """Any path but the default is spelled out: a subsite's, or a flag's, is in no config file."""
    flags: dict[str, Path] = {}
    if settings.config and settings.folder != typed_in:
        flags["--config"] = settings.config
    if settings.report_folder != Settings(config=settings.config).report_folder:
        flags["--report-dir"] = settings.report_folder
    words = ["hyperlinker", name]
    for flag, path in (flags | further).items():
        words += flag, shown_path(path, typed_in)
    return printable(shlex.join(words))
