"""`explain`: why a text is or is not linked."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import click

from hyperlinker_core.cli.last_build import last_build, stored_build
from hyperlinker_core.cli.options import with_settings
from hyperlinker_core.cli.output import say
from hyperlinker_core.config.readers import SiteConfig
from hyperlinker_core.linking.explain import explain
from hyperlinker_core.linking.results.audit import PASSED_OVER
from hyperlinker_core.names.spelling import fold
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.report import Report, read_report
from hyperlinker_core.report.model import Linked, Question
from hyperlinker_core.report.wording import counted
from hyperlinker_core.stages.surveying import examine


@click.command("explain")
@click.argument("text", nargs=-1, required=True)
@with_settings("database", "pins", "report_dir", "source", "language", "titles")
def explain_command(config: SiteConfig, text: tuple[str, ...]) -> None:
    """Say why a text is or is not linked."""
    words = " ".join(text).encode(errors="replace").decode()
    _, decider = examine(*last_build(config) or stored_build(config))
    lines = list(explain(words, decider))
    with suppress(HyperlinkerError):  # there may have been no run yet
        lines += _last_run(read_report(config.settings.report_folder), words.strip("`"))
    for line in lines:
        say(line)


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
