import json
import re
from dataclasses import asdict, fields, is_dataclass
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.report import Report, json_view, model, read_report, write_report
from hyperlinker_core.report.advice import Advice
from tests.report.reports import hostile_report, small_report


def render_json(report):
    return b"".join(json_view.render_json(report))


# The only fractions in a report are scores.
st.register_type_strategy(float, st.floats(0, 1))


@settings(max_examples=30)
@given(st.builds(Report, ambiguous=..., linked=..., updated=..., orphans=..., links_added=...))
def test_the_json_holds_exactly_the_model(report):
    assert json.loads(render_json(report)) == asdict(report)


@pytest.mark.parametrize(
    "report", [Report(), small_report(), hostile_report(), hostile_report("%s \udc80 \x00 😀")]
)
def test_a_report_reads_back_as_it_was_written(tmp_path, report):
    write_report(report, tmp_path, Advice())
    assert read_report(tmp_path) == report


def test_each_mention_has_a_line_of_its_own():
    lines = render_json(small_report()).decode().splitlines()
    mentions = [
        json.JSONDecoder().raw_decode(line.strip())[0] for line in lines if '"context"' in line
    ]
    assert [mention["text"] for mention in mentions[:3]] == ["J. Novák", "Novák, J.", "J. Nováka"]


def test_a_missing_report_says_how_to_get_one(tmp_path):
    with pytest.raises(HyperlinkerError, match=r"report\.json: does not exist; build the site"):
        read_report(tmp_path)


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"", "report.json:1: is not valid JSON"),
        (b'{\n"pages_read": 1,\n', "report.json:3: is not valid JSON"),
        (b"\xff\xff", "is not valid UTF-8"),
        (b"[]", "Expected `object`, got `array`"),
        (b"[" * 1_000_000, "is no report of this version"),
        (
            render_json(small_report()).replace(b'"offset": 8', b'"offset": "8"'),
            r"mentions\[\d\].offset`",
        ),
        (render_json(small_report()).replace(b'"candidates"', b'"targets"'), "`candidates`"),
    ],
    ids=["empty", "cut", "binary", "list", "deep", "type", "key"],
)
def test_a_broken_report_names_the_fault_and_the_remedy(tmp_path, content, problem):
    (tmp_path / "report.json").write_bytes(content)
    with pytest.raises(HyperlinkerError, match=f"{problem}.* to write it again"):
        read_report(tmp_path)


def test_the_docs_name_every_field():
    docs = (Path(__file__).parents[2] / "docs/reference/report.md").read_text("utf-8")
    records = filter(is_dataclass, vars(model).values())
    names = {field.name for record in records for field in fields(record)}
    assert names - set(re.findall(r"`(\w+)`", docs)) == set()
