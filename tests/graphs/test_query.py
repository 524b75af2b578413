import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hyperlinker_core.graphs import compile_query
from hyperlinker_core.plumbing.errors import HyperlinkerError
from tests.graphs.helpers import found, printed


@pytest.mark.parametrize(
    ("query", "text", "expected"),
    [
        ("RFC <NB>", "RFC 2822, rfc 1 and RFC5322", ["RFC 2822", "RFC5322"]),
        ("(RFC|STD) -? <NB>", "STD-11 or RFC 822", ["STD-11", "RFC 822"]),
        ("<NB> (# . # <NB>)+", "3.11.7. 4 and 5", ["3.11.7"]),
        ("very* good", "good, very very good", ["good", "very very good"]),
        (r"C\+\+ | \(c\) | \# <NB>", "C++ (c) #12", ["C++", "(c)", "#12"]),
        ('"C++" | "a|b"', "c++ C++ a|b", ["C++", "a|b"]),
        ("ISO <NB> : <NB>", "ISO 8601:2019", ["ISO 8601:2019"]),
        ("$ <NB>", "for $5", ["$5"]),
        ("<<^(cat|dog)s?$>>+", "cats dog cow", ["cats dog"]),
        ("Mr . $* <FIRST>", "Mr. Smith and Jones", ["Smith"]),
        ("<NB> $[ kg | g $]", "5 kg, 6 m, 7 g", ["5", "7"]),
        ("$![ The | A $] <FIRST>", "The Hague", ["Hague"]),
        ("a $![ b $![ c $] $]", "a b, a b c", ["a"]),
        ("new\n  york", "New York", ["New York"]),
    ],
)
def test_a_query_finds_what_it_spells(query, text, expected):
    assert found(query, text) == expected


def test_a_variable_is_a_group():
    (match,) = compile_query("$kind( RFC | STD $kind) $n( <NB> $n)").find("see STD 11")
    assert match.variables == {"kind": "STD", "n": "11"}


def test_repeats_are_greedy():
    (match,) = compile_query("$a( <WORD>+ $a) $b( <WORD>* $b)").find("one  two")
    assert match.variables == {"a": "one two", "b": ""}


def test_an_output_goes_before_its_alternative_and_sees_all_variables():
    assert printed("see (RFC $n( <NB> $n)/[$n$]) (<E>/!)", "see RFC 1", "merge") == [
        "see [1]RFC 1!"
    ]
    assert printed("colour/color|grey/gray", "grey colour") == ["gray", "color"]


@pytest.mark.parametrize(
    ("query", "problem"),
    [
        ("", "is empty"),
        ("a|", "is empty"),
        ("a?", "matches the empty text"),
        ("$[ a $]", "matches the empty text"),
        ("(a", "`(` is never closed"),
        ("a)", "`)` closes nothing"),
        ("$n( a $m)", "add `$n)`"),
        ("$[ a", "add `$]`"),
        ("C++", "write `\\+`"),
        ("<NB", "no closing `>`"),
        ("<<a", "no closing `>`"),
        ('"a', "no closing quote"),
        ("a{2}", "write `\\{`"),
        ("a\\", "nothing follows"),
        (r"RFC \d+", "write `<NB>`"),
        ("<.>", "is no mask"),
        ("$< a $>", "morphological mode"),
        ("(" * 2000 + "a", "limit of 50"),
    ],
)
def test_a_bad_query_is_refused_with_its_remedy(query, problem):
    with pytest.raises(HyperlinkerError, match=re.escape(problem)):
        compile_query(query)


def test_a_message_cannot_steer_the_terminal():
    with pytest.raises(HyperlinkerError) as refusal:
        compile_query("<\x1b[2J")
    assert str(refusal.value).isprintable()


EXPRESSIONS = st.recursive(
    st.sampled_from("abc"),
    lambda inner: st.one_of(
        st.builds("{} {}".format, inner, inner),
        st.builds("({}|{})".format, inner, inner),
        st.builds("({}){}".format, inner, st.sampled_from("?*+")),
    ),
    max_leaves=6,
)


@given(EXPRESSIONS, st.text("abc", max_size=8))
def test_every_mode_agrees_with_trying_each_span_on_a_regular_expression(query, letters):
    regex = re.compile(query.replace(" ", ""))
    if regex.fullmatch(""):
        with pytest.raises(HyperlinkerError, match="empty text"):
            compile_query(query)
        return
    spans = [
        (2 * start, 2 * end - 1)
        for start in range(len(letters))
        for end in range(start + 1, len(letters) + 1)
        if regex.fullmatch(letters[start:end])
    ]
    nested = [(a, b) for a in spans for b in spans if a != b and a[0] <= b[0] and b[1] <= a[1]]
    dropped = {"all": [], "longest": [b for _, b in nested], "shortest": [a for a, _ in nested]}
    for mode, losers in dropped.items():
        matches = compile_query(query).find(" ".join(letters), mode)
        assert [match[:2] for match in matches] == [span for span in spans if span not in losers]
