"""Graphs and texts with the matches that Unitex itself gives for them."""

import json
from pathlib import Path

import pytest

from hyperlinker_core.graphs import load_graph
from hyperlinker_core.plumbing.errors import HyperlinkerError
from tests.helpers import write

LINES = Path(__file__).with_name("unitex_cases.jsonl").read_text("utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_a_graph_finds_what_unitex_finds(folder, case):
    write({**case["graphs"], "words.dic": case["dictionary"] or ""})
    if case["expected"] == "error":
        with pytest.raises(HyperlinkerError, match=r"^g\.grf:\d+: box \d"):
            load_graph(Path("g.grf"))
        return
    pattern, text = load_graph(Path("g.grf"), [Path("words.dic")]), case["text"]
    matches = pattern.find(text, case["match"], case["output"])
    found = [[" ".join(text[match.start : match.end].split()), match.output] for match in matches]
    assert sorted(found) == sorted(case["expected"])
