from pathlib import Path

import pytest

from hyperlinker_core.graphs import PatternLimit, compile_query
from hyperlinker_core.graphs.pattern_set import PatternSet
from hyperlinker_core.markup import BREAK, OPAQUE
from hyperlinker_core.plumbing.errors import HyperlinkerError
from tests.graphs.helpers import found, graph, grf, printed
from tests.helpers import write

pytestmark = pytest.mark.usefixtures("folder")

RFC = "RFC $n( <NB> $n)"


@pytest.mark.parametrize("barrier", [BREAK, OPAQUE])
def test_no_match_and_no_context_crosses_a_block_or_something_left_out(barrier):
    text = f"a {barrier} b"
    assert found("<TOKEN>+", text) == ["a", "b"]
    assert found("<!WORD> | a $[ b $] | a $* b", text) == []
    assert found("a $![ b $]", text) == ["a"]


def addresses(query, text, url):
    pattern = (patterns := PatternSet()).add(query)
    tidied, starts = patterns.scan(text)
    return pattern.addresses(tidied, starts.get(pattern, []), url)


def test_the_anchors_are_the_edges_of_a_block():
    text = f" a b {BREAK}\n c {OPAQUE} d e"
    assert found("{^} <WORD>", text) == ["a", "c"]
    assert found("<WORD> {$}", text) == ["b", "e"]


def test_a_sentence_mark_is_one_token():
    assert found("<TOKEN>", "a{S}b") == ["a", "{S}", "b"]
    assert found("a b | <!WORD>", "a {S} b") == []
    assert found("a {S}", "a {S} b") == ["a {S}"]


def test_masks_keep_unitexs_quirks():
    assert found("<!NB>", "a 12") == ["12"]
    assert found("<PNC> | <^>", "a,\nb!") == []


@pytest.mark.parametrize(
    "text", ["Boris\u00a0Tadić", "Bo\u00adris Ta\u00addić", "Boris\n\tTadic\u0301"]
)
def test_a_match_is_what_a_reader_sees_and_its_offsets_are_the_texts(text):
    assert found("Boris Tadić", f"e\u0301\u00ad {text}\u00ad.") == [text]
    assert printed("$x( Boris Tadic\u0301 $x)/$x$ ", text, "merge") == ["Boris Tadić Boris Tadić"]


def test_words_are_letters_of_any_script_with_their_marks():
    assert found("<WORD>", "Тадић हिन्दी m²") == ["Тадић", "हिन्दी", "m"]


def test_an_empty_box_prints_before_the_space_and_a_word_after_it():
    assert printed(graph("a", "<E>/[", "b/(", "<E>/]"), "a \n b", "merge") == ["a[ (b]"]


def test_a_box_cannot_print_a_variable_that_is_captured_later():
    assert printed(graph("a/[$x$]", "$x(", "b", "$x)", "<E>/[$x$]"), "a b") == ["[][b]"]


def test_a_variable_may_be_captured_in_either_context():
    pattern = graph(
        "$l(", "<MOT>", "$l)", "$*", "-", "$[", "$r(", "<NB>", "$r)", "$]", "<E>/$r$$l$"
    )
    assert printed(pattern, "a-1") == ["1a"]


@pytest.mark.parametrize(("test", "expected"), [("SET", ["a b"]), ("UNSET", ["b", "b"])])
def test_a_test_of_a_variable_blocks_the_path(test, expected):
    pattern = graph("$x(", "a", "$x)", f"b/$x.{test}$", start=(2, 5))
    assert found(pattern, "a b, b") == expected


def test_a_pattern_tells_its_variables_and_whether_it_prints():
    assert (compile_query(RFC).variables, compile_query(RFC).has_outputs) == ({"n"}, False)
    assert graph("a/b").has_outputs


def test_an_unknown_mode_is_refused():
    with pytest.raises(HyperlinkerError, match="did you mean `longest`"):
        compile_query("a").find("a", "longst")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("See RFC 2822.", ["RFC 2822"]),
        ("(RFC\u00a02822, RFC 822's)", ["RFC\u00a02822", "RFC 822"]),
        ("RFC 28\u00ad22", ["RFC 28\u00ad22"]),
        ("RFC 2822a xRFC 2822 1RFC 2822 _RFC 1 RFC 1_ RFC 28.5 RFC 2,822 RFC 1\u00ada", []),
    ],
)
def test_an_address_never_covers_part_of_a_word_or_number(text, expected):
    assert [text[a:b] for a, b, _ in addresses(RFC, text, "/$n$")] == expected


def test_literal_digits_are_not_part_of_a_longer_number():
    assert addresses("RFC 28", "RFC 2822, RFC 28", "/") == [(10, 16, "/")]
    assert addresses("<NB> kg", "2.5 kg", "/") == []


def test_a_shorter_match_stands_in_for_one_that_splits_a_word():
    assert addresses("PEP <NB> (- <NB>)?", "PEP 8 - 2nd", "/") == [(0, 5, "/")]


def test_variables_are_percent_encoded_and_the_rest_of_the_address_is_not():
    query = "see $q( <TOKEN>+ $q)"
    assert addresses(query, "see č/a\n&b", "/?a=$$&q=$q$&$top") == [
        (0, 10, "/?a=$&q=%C4%8D%2Fa%20%26b&$top")
    ]


def test_without_a_url_the_output_is_the_address():
    boxes = ("no", 1), "$w(", "<PRE>", "$w)", "<E>//wiki/$w$?a=b"
    write({"wiki.grf": grf(*boxes, start=(2, 3))})
    assert addresses(Path("wiki.grf"), "no Čas", None) == [(3, 6, "/wiki/%C4%8Cas?a=b")]


def test_a_span_with_two_addresses_comes_with_both():
    assert addresses("a/x|a/y", "a", None) == [(0, 1, "x"), (0, 1, "y")]


@pytest.mark.parametrize(
    ("query", "match", "count"),
    [
        ("<WORD>+", "longest", 1),
        ("(<WORD>*)+ b", "shortest", 1),
        ("<WORD>* z", "all", 0),
        ("a $![ <TOKEN>* z $]", "longest", 3000),
    ],
)
def test_loops_stay_within_the_limits_on_a_long_block(query, match, count):
    assert len(found(query, "a " * 3000 + "b", match)) == count


@pytest.mark.parametrize(
    ("query", "match", "limit"),
    [
        ("(a/x|a/y)+", "longest", "500,000 steps"),
        ("a (<E>/x)+", "longest", "500,000 steps"),
        ("a+", "all", "10,000,000 matched characters"),
    ],
)
def test_a_pattern_that_explodes_meets_a_stated_limit(query, match, limit):
    with pytest.raises(PatternLimit, match=f"limit of {limit} near 'a"):
        compile_query(query).find("a " * 350, match, "replace")


def test_recursion_has_a_stated_limit():
    brackets = graph(("(", 3, 4), ":g", ")")
    assert len(found(brackets, "(" * 200 + ")" * 200)) == 1
    with pytest.raises(PatternLimit, match=r"^g\.grf: .* 1,000 nested subgraphs"):
        brackets.find("(" * 2000)
    with pytest.raises(PatternLimit, match="20 nested contexts"):
        graph("a", "$![", ":g", "$]").find("a " * 100)
