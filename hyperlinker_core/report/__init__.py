"""One model and three views: `report.md`, `report.html` and `report.json`."""

from pathlib import Path

from hyperlinker_core.errors import shown_path
from hyperlinker_core.files import make_folder, replace_file
from hyperlinker_core.report.html_view import render_html
from hyperlinker_core.report.json_view import read_report, render_json
from hyperlinker_core.report.markdown_view import render_markdown
from hyperlinker_core.report.model import Report
from hyperlinker_core.report.wording import counted, printable

__all__ = ["Report", "read_report", "summary_line", "write_report"]


def write_report(report: Report, folder: Path, pins_name: str) -> None:
    """Write the three views into `folder`. They tell the author to paste into `pins_name`."""
    data = render_json(report)
    make_folder(folder)
    replace_file(folder / "report.json", data)
    replace_file(folder / "report.md", render_markdown(report, pins_name).encode())
    replace_file(folder / "report.html", render_html(data, pins_name))


def summary_line(report: Report, folder: Path) -> str:
    """The line that sums up a run in the build log."""
    figures = [f"{counted(report.links_added, 'link')} added"]
    if report.updated:
        figures.append(f"{counted(len(report.updated), 'link')} updated")
    figures.append(f"{counted(report.pages_changed, 'page')} changed")
    figures.append(counted(len(report.ambiguous), "open ambiguity", "open ambiguities"))
    return f"{', '.join(figures)}; report: {printable(shown_path(folder / 'report.md'))}"
