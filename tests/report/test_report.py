from hyperlinker_core.report import Report, summary_line, write_report
from tests.helpers import snapshot
from tests.report.reports import small_report


def test_the_same_report_gives_the_same_three_files_in_any_folder(tmp_path):
    for name in ("first", "second"):
        write_report(small_report(), tmp_path / name, "pins.yml")
    assert set(snapshot(tmp_path / "first")) == {"report.md", "report.json", "report.html"}
    assert snapshot(tmp_path / "first") == snapshot(tmp_path / "second")


def test_the_summary_line_counts_updates_only_when_there_are_some(folder):
    assert summary_line(small_report(), folder) == (
        "3 links added, 1 link updated, 3 pages changed, 1 open ambiguity; report: report.md"
    )
    assert summary_line(Report(links_added=1200, pages_changed=1), folder) == (
        "1,200 links added, 1 page changed, 0 open ambiguities; report: report.md"
    )
