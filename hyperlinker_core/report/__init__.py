"""One model and three views: `report.md`, `report.html` and `report.json`."""

from pathlib import Path

from hyperlinker_core.plumbing.errors import shown_path
from hyperlinker_core.plumbing.files import make_folder, replace_file
from hyperlinker_core.report.advice import Advice, may_have_lost_links_by_mistake
from hyperlinker_core.report.html_view import render_html
from hyperlinker_core.report.json_view import read_report, render_json
from hyperlinker_core.report.linked_site import LinkedSite
from hyperlinker_core.report.markdown_view import render_markdown
from hyperlinker_core.report.model import Question, Report
from hyperlinker_core.report.preview import lasting_folder
from hyperlinker_core.report.wording import counted, printable

__all__ = ["Report", "read_report", "summary_line", "write_report"]


# The log says what this many answers are worth.
FIRST_ANSWERS = 10


def write_report(
    report: Report, folder: Path, advice: Advice, site: LinkedSite | None = None
) -> None:
    """Write the three views into `folder`."""
    data = render_json(report)
    make_folder(folder)
    if may_have_lost_links_by_mistake(report):
        advice = advice._replace(lock="")
    site = site and site._replace(folder=lasting_folder(site, folder))
    replace_file(folder / "report.json", data)
    replace_file(folder / "report.md", render_markdown(report, advice).encode())
    replace_file(folder / "report.html", render_html(data, advice, site, folder))


def summary_line(report: Report, folder: Path, once_per: str = "page") -> str:
    """The line that sums up a run in the build log."""
    figures = [f"{counted(report.links_added, 'link')} added"]
    if report.updated:
        figures.append(f"{counted(len(report.updated), 'link')} updated")
    figures.append(f"{counted(report.pages_changed, 'page')} changed")
    figures.append(counted(len(report.ambiguous), "open ambiguity", "open ambiguities"))
    parts = [", ".join(figures)]
    if first := report.review[:FIRST_ANSWERS]:
        answers = counted(len(first), "answer")
        if len(first) < len(report.review):
            answers = f"the first {len(first)} of {len(report.review):,} answers"
        links = sum(_links_at_stake(question, once_per) for question in first)
        parts.append(f"{answers} would settle {counted(links, 'link')}")
    return "; ".join([*parts, f"report: {printable(shown_path(folder / 'report.html'))}"])


def _links_at_stake(question: Question, once_per: str) -> int:
    pages = [mention.page for mention in question.mentions]
    return len(set(pages) if once_per == "page" else pages)
