import random
import re
import tarfile
from pathlib import Path

import pytest

from hyperlinker_core.graphs import load_graph
from hyperlinker_core.graphs.automaton import Kind
from hyperlinker_core.graphs.graph_files import read_graph
from hyperlinker_core.plumbing.errors import HyperlinkerError
from tests.graphs.helpers import found, printed
from tests.helpers import write

pytestmark = pytest.mark.usefixtures("folder")

CALLING = "0000000002\n-1 g\n: 1 1 \n: -2 2 \nt \nf \n-2 s\n: 2 1 \nt \nf \n%<E>\n%a/A\n@b\nf\n"


def compiled(content):
    write({"g.fst2": content})
    return load_graph(Path("g.fst2"))


def chain(*labels):
    states = [f": {number} {number} " for number in range(1, len(labels) + 1)]
    return compiled("\n".join(["0000000001", "-1 g", *states, "t ", "f ", "%<E>", *labels, "f"]))


@pytest.mark.parametrize(
    "content",
    [CALLING, CALLING.replace("\n", "\r\n").encode("utf-16"), CALLING.replace(" \n", "\n")],
)
def test_a_compiled_graph_calls_its_subgraphs(content):
    assert printed(compiled(content), "A b, a B", "merge") == ["AA b"]


@pytest.mark.parametrize(
    ("labels", "text", "expected"),
    [
        (["%a", "%#", "@#"], "a# a #", ["a#"]),
        (["%a", "@ ", "%/"], "a/ a /", ["a /"]),
        (["%<", "%\\", "%$", "%{"], "<\\${", ["<\\${"]),
        (["%<TOKEN><<^a|/>>"], "ab ba /", ["ab", "/"]),
        (["%a", "%$*", "%<MOT>", "%$![0", "%c", "%$]"], "a b c a d", ["d"]),
    ],
)
def test_labels_are_not_escaped(labels, text, expected):
    assert found(chain(*labels), text) == expected


def test_variables_and_outputs_are_labels():
    pattern = chain("%$x(", "%<NB>/<E>", "%$x)", "%</<b>", "%//$x$</b>")
    assert printed(pattern, "12</") == ["<b>12</b>"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("0000000002", "two", ":1: the first line"),
        ("-2 s", "-3 s", ":7: graph 2 must start"),
        (": 1 1 ", ": 1 ", ":3: a state is"),
        (": 1 1 ", ": 7 1 ", ":3: `7 1` names a missing"),
        (": 1 1 ", ": 1 7 ", ":3: `1 7` names a missing"),
        (": -2 2 ", ": -3 2 ", ":4: `-3 2` names a missing"),
        (": 1 1 ", ": -1 1 ", ":3: left recursion"),
        ("@b\nf", "@b", ":13: ends too early"),
        ("@b", "b", ":13: `b` is no label"),
        ("@b", "%$<", ":13: `$<` needs morphological mode"),
    ],
)
def test_a_malformed_file_is_refused_by_its_line(old, new, message):
    with pytest.raises(HyperlinkerError, match=f"^g.fst2{re.escape(message)}"):
        compiled(CALLING.replace(old, new))


@pytest.fixture
def real_graphs(shared, folder):
    with tarfile.open(shared / "unitex/serbian.tar.xz") as archive:
        members = [m for m in archive if m.isfile() and m.name.startswith("Graphs/")]
        write({member.name: archive.extractfile(member).read() for member in members})
    return sorted(Path(member.name) for member in members)


def test_every_real_graph_loads(real_graphs):
    assert len(real_graphs) > 30
    assert [load_graph(file).warnings for file in real_graphs] == [[]] * len(real_graphs)


def sample_text(file, chance):
    """The tokens on some random walks through a graph."""
    automaton, tokens = read_graph(file), []
    waiting = []
    while len(tokens) < 3000:
        edges = automaton.edges[waiting.pop() if waiting else 0]
        if edges:
            label, target = chance.choice(edges)
            waiting.append(target)
            if label.kind is Kind.CALL:
                waiting.append(automaton.starts[label.text])
            elif label.kind in (Kind.TOKEN, Kind.MASK):
                masked = chance.choice(["12", "Ab", "AB", "ab"])
                tokens.append(label.text if label.kind is Kind.TOKEN else masked)
    return tokens


def test_a_real_graph_and_its_compiled_form_give_the_same_matches(real_graphs):
    pairs = [(file.with_suffix(".grf"), file) for file in real_graphs if file.suffix == ".fst2"]
    assert len(pairs) == 7
    for source, compiled_file in pairs:
        tokens = sample_text(source, random.Random(1))
        if source.stem == "Sentence-recepti":
            # It was compiled without its alphabet, which split these words into several tokens.
            tokens = [token for token in tokens if token not in ("čl", "tač", "DŽ")]
        one, other = (
            sorted(match[:3] for match in load_graph(file).find(" ".join(tokens), "all", "merge"))
            for file in (source, compiled_file)
        )
        assert one, source
        assert one == other, source
