import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hyperlinker_core.graphs.filters import Filter
from hyperlinker_core.plumbing.errors import HyperlinkerError
from tests.graphs.helpers import found


@pytest.mark.parametrize(
    ("written", "accepted", "rejected"),
    [
        ("<<^č>>", "čas Čas", "cas"),
        ("<<^[^a]>>", "b B", "a A"),
        ("<<^[^a]>>_f_", "A", "a"),
        (r"<<^\w\W$>>", "a-", "ab"),
        ("<<^[[:upper:]][[:digit:]x]>>", "Č1 AX", "č1 Ay"),
        ("<<^[]a-]+$>>", "]a-", "b"),
        (r"<<^a\.b>>", "a.b", "axb"),
        ("<<^a{2,3}$>>", "aa aaa", "a aaaa"),
        ("<<^a{2}b{1,}$>>", "aab aabb", "aa aaab"),
        ("<<^(a|)b|c$>>", "ab b xc", "xb cx"),
        ("<<^a+(b)$>>_b_", "a+(b)", "aab"),
        (r"<<^\(ab\)\{2\}$>>_fb_", "abab", "ab ABAB"),
        ("<<*a^b$c>>_b_", "*a^b$c", "abc"),
    ],
)
def test_a_filter_is_a_posix_expression_under_the_case_rule(written, accepted, rejected):
    words = f"{accepted} {rejected}".split()
    assert list(filter(Filter(written).accepts, words)) == accepted.split()


@pytest.mark.parametrize(
    ("written", "problem"),
    [
        ("<<(a>>", "never closed"),
        ("<<a)>>", "closes nothing"),
        ("<<[^]Boris>>", "`^` alone"),
        ("<<*a>>", "follows nothing"),
        ("<<[z-a]>>", "runs backwards"),
        ("<<[[:big:]]>>", "is no class"),
        ("<<a{3,2}>>", "is no count"),
        ("<<a{256}>>", "limit of 255"),
        ("<<((a{99}){99}){99}>>", "more than 10,000 parts"),
        (r"<<(a)\1>>", "back-reference"),
        ("<<a>>_x_", "its options are"),
        (f"<<{'(' * 2000}>>", "limit of 50"),
    ],
)
def test_a_bad_filter_is_refused(written, problem):
    with pytest.raises(HyperlinkerError, match=f"bad filter .*{re.escape(problem)}"):
        Filter(written)


@pytest.mark.parametrize("query", ["<<^(a*)*b>>", "<<(a|aa)+b>>", "<<a*a*a*a*a*a*a*a*b>>"])
def test_a_filter_that_would_backtrack_for_ever_gives_its_answer(query):
    word = "a" * 5000
    assert found(query, f"{word} {word}b") == [f"{word}b"]


def test_a_filter_after_a_number_sees_all_its_digits():
    assert found("<NB><<^20..$>>", "1999 2008 20") == ["2008"]


EXPRESSIONS = st.recursive(
    st.sampled_from(["a", "b", ".", "[ab]", "[^a]", "^", "$"]),
    lambda inner: st.one_of(
        st.builds("{}{}".format, inner, inner),
        st.builds("{}|{}".format, inner, inner),
        st.builds("({}){}".format, inner, st.sampled_from(["", *"?*+", "{2}", "{0,2}", "{2,}"])),
    ),
    max_leaves=8,
)


@given(EXPRESSIONS, st.text("abc", min_size=1, max_size=6))
def test_a_filter_agrees_with_pythons_regular_expressions(expression, word):
    assert Filter(f"<<{expression}>>").accepts(word) == bool(re.search(expression, word))
