import pytest

from hyperlinker_core.graphs.rewriting import Rewritten

ORIGINAL = "a npr. um b"


@pytest.mark.parametrize(
    ("part", "source"),
    [("a ", "a "), ("primer", "npr."), ("a na", "a npr."), ("er b", "npr. um b"), ("b", "b")],
)
def test_a_span_leads_back_to_what_it_came_from(part, source):
    rewritten = Rewritten(ORIGINAL, [(2, 6, "na primer"), (7, 10, "")])
    assert rewritten.text == "a na primer b"
    start = rewritten.text.index(part)
    assert ORIGINAL[slice(*rewritten.original_span(start, start + len(part)))] == source
