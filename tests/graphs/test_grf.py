import codecs
import re
from pathlib import Path

import pytest

from hyperlinker_core.graphs import load_graph
from hyperlinker_core.plumbing.errors import HyperlinkerError
from tests.graphs.helpers import found, graph, grf, printed
from tests.helpers import write

pytestmark = pytest.mark.usefixtures("folder")


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_a_graph_is_read_in_every_encoding_that_unitex_writes(mark, encoding, line_end):
    write({"g.grf": mark + grf("Tadić 😀").replace("\n", line_end).encode(encoding)})
    assert found(load_graph(Path("g.grf")), "Tadić \uf600 Tadić 😀") == ["Tadić 😀"]


def test_the_older_header_and_selected_boxes_are_read():
    write({"g.grf": grf("a").replace("Unigraph", "FSGraph").replace('"a"', 's"a"')})
    assert found(load_graph(Path("g.grf")), "a b") == ["a"]


def test_a_box_on_no_path_is_a_comment_whatever_it_holds():
    pattern = graph(("a", 1, 3), ("see: <this",), (":missing", 1))
    assert found(pattern, "a") == ["a"]


def test_plus_and_slash_are_plain_inside_quotes():
    assert printed(graph(r"\"a+b/c\"+\\/x/y"), "a+b/c \\") == ["x/y", "x/y"]


def test_a_marker_is_plain_text_unless_it_has_a_box_of_its_own():
    assert found(graph("$x( a"), "$x( a") == ["$x( a"]


def test_two_colons_call_from_the_main_graphs_folder():
    write({"deep/inner.grf": grf("::top"), "top.grf": grf("b")})
    assert found(graph("a", ":deep:inner"), "a b") == ["a b"]


def test_a_subgraph_may_match_nothing():
    write({"s.grf": grf("<E>+very")})
    assert found(graph(":s", "good"), "good, very good") == ["good", "very good"]


def test_the_output_of_a_call_is_dropped_with_a_warning():
    write({"s.grf": grf("a/A")})
    pattern = graph(":s/X")
    assert printed(pattern, "a") == ["A"]
    assert pattern.warnings[0].startswith("g.grf:6: box 2: the output of a subgraph call")


@pytest.mark.parametrize(
    ("box", "problem"),
    [
        (":nope", "`nope.grf` is not in"),
        (":" + "x" * 5000, "is not in"),
        (":a\0b", "is not in"),
        ("a :s", "whole alternative"),
        ("a+", "is empty"),
        ("<<(>>", "bad filter"),
        ("$<", "morphological mode"),
        ("<LETTER>", "morphological mode"),
        ("<N>/$n.LEMMA$", "morphological mode"),
        ("a/${2}$", "weights"),
        ("$|o(", "output variables"),
        ("a/$x.EQUAL=y$", "operations on variables"),
        ("a/5$", "write `$$`"),
        ("$[", "never closed"),
        ("$]", "in pairs"),
    ],
)
def test_a_bad_box_is_refused_by_its_file_line_and_number(box, problem):
    with pytest.raises(HyperlinkerError, match=rf"^g\.grf:7: box 3: .*{re.escape(problem)}"):
        graph("a", box, "b")


def test_an_error_in_a_subgraph_names_that_file():
    write({"s.grf": grf("<<[>>")})
    with pytest.raises(HyperlinkerError, match=r"^s\.grf:6: box 2: bad filter"):
        graph(":s")


@pytest.mark.parametrize("before", [["<E>"], [":maybe"], ["$[", "a", "$]"], ["{^}"]])
def test_left_recursion_is_found_behind_anything_that_reads_no_text(before):
    write({"s.grf": grf(*before, ":g"), "maybe.grf": grf("<E>+a")})
    with pytest.raises(HyperlinkerError, match=r"\.grf:\d+: box \d: left recursion"):
        graph(":s+a", "b")


def test_a_graph_that_is_empty_through_its_subgraph_is_refused():
    write({"s.grf": grf("<E>+a")})
    with pytest.raises(HyperlinkerError, match=r"^g\.grf:6: box 2: .* empty text"):
        graph(":s")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "g.grf:1: is no Unitex graph"),
        ("#Unigraph\n#\n", "g.grf:2: the number of boxes"),
        (grf("a").replace("\n3\n", "\n4\n"), "g.grf:3: announces 4 boxes"),
        (grf("a").replace('"a"', '"a'), "g.grf:6: box 2: is malformed"),
        (grf("a").replace("1 1 ", "2 1 "), "g.grf:6: box 2: announces 2 transitions"),
        (grf(("a", 9)), "g.grf:6: box 2: leads to box 9"),
        (grf(("a",)), "g.grf: no path leads"),
    ],
)
def test_a_malformed_file_is_refused_by_its_line(content, message):
    write({"g.grf": content})
    with pytest.raises(HyperlinkerError, match=f"^{re.escape(message)}"):
        load_graph(Path("g.grf"))
