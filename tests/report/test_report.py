from hyperlinker_core.report import Report, summary_line, write_report
from hyperlinker_core.report.advice import Advice
from tests.helpers import snapshot
from tests.report.reports import large_report, small_report


def test_the_same_report_gives_the_same_three_files_in_any_folder(tmp_path):
    for name in ("first", "second"):
        write_report(small_report(), tmp_path / name, Advice())
    assert set(snapshot(tmp_path / "first")) == {"report.md", "report.json", "report.html"}
    assert snapshot(tmp_path / "first") == snapshot(tmp_path / "second")


def test_the_summary_line_counts_updates_only_when_there_are_some(folder):
    assert summary_line(small_report(), folder) == (
        "3 links added, 1 link updated, 3 pages changed, 1 open ambiguity; "
        "2 answers would settle 3 links; report: report.html"
    )
    assert summary_line(Report(links_added=1200, pages_changed=1), folder) == (
        "1,200 links added, 1 page changed, 0 open ambiguities; report: report.html"
    )


def test_the_summary_line_says_what_the_first_ten_answers_settle(folder):
    report = large_report(texts=0, links_each=5, questions=30)
    report.review[0].mentions.append(report.review[0].mentions[0])
    assert "the first 10 of 30 answers would settle 50 links" in summary_line(report, folder)
    assert "would settle 51 links" in summary_line(report, folder, "mention")
