import pytest

from hyperlinker_core.markup import MAX_DEPTH, UnreadablePage, cache_limit, scan

from .browser import assert_linking_is_harmless
from .marked import shown


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<p><a href=x>a<p>b</a>c", "{a}|{b}c"),
        ("<a href=x><b>a</a>b</b>", "{a}b"),
        ("<a href=x><div>a</a>b</div>c", "{a}b|c"),
        ("<a href=x><table><td></a>a</table>b", "{a}|{b}"),
        ("<table><td><a href=x>a<td>b</table>c", "{a}|b|c"),
        ("<a href=x>" + "<div>" * 8 + "</a>a", "{a}"),
        ("<a href=x />a", "{a}"),
        ("<p><code>a</p>b", "{a}|{b}"),
        ("<p class=no-hyperlinker>a<div>b", "{a}|b"),
        ("<li class=no-hyperlinker>a<ul><li>b</ul><li>c", "{a}|{b}|c"),
        ("<span class=no-hyperlinker><div>a</span>b", "{ab}"),
        ("<h2>a</h3>b", "{a}|b"),
        ("<table>a<tr>b<td>c", "{a}|{b}|c"),
        ("<table><form><tr><td>a</table>", "a"),
        ("<form><div></form>a</div>", ""),
        ("a<frameset><pre></frameset>b", "a*"),
        ("<a href=x><math><annotation-xml></a>a", "{*}"),
        ("<rt><rt></rt>a", ""),
        ("<ruby><p><rt></p>a", ""),
        ("<svg/>a<svg><title/><style/></svg>b", "*a*b"),
        ("<svg><g><p>a", "*|a"),
        ("<svg><foreignObject><p>a</p></foreignObject></svg>b", "*b"),
        ("<svg><![CDATA[></svg>]]>a</svg>b", "*b"),
        ("<math><annotation-xml encoding=text/html><p>a", "*"),
        ("<math><font color=x><a href=x><p>a", "*|{a}"),
        ("<script><!--<script></script>a</script>b", "b"),
        ("a<plaintext></plaintext>b", "a"),
        ("a<!--b--!>c<!-->d<?e>f</ g>h<i title='j>k", "acdfh"),
    ],
)
def test_tag_soup_is_read_as_browsers_read_it(source, expected):
    assert shown(scan(source)) == expected
    assert_linking_is_harmless(source)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<nav><ul><li><a href=x>a</a><br></li></ul></nav>b", "b"),
        ("<nav><a href=x>a</nav>b", "{b}"),
        ("<nav><a href=x />a</nav>b", "{b}"),
        ("<nav><nav></nav>a</nav>b", "b"),
        ("<nav><!-- </nav> -->a</nav>b", "b"),
        ("<nav><script></nav></script>a</nav>b", "b"),
        ('<pre><span title="</span></pre>">a</span></pre>b', "b"),
        ("<pre><code>a</pre>b", "{b}"),
        ("<nav>" + "<div>" * 50 + "a" + "</div>" * 50 + "</nav>b", "b"),
    ],
)
def test_a_leap_over_a_menu_or_code_block_misses_nothing_that_stays_open(source, expected):
    assert shown(scan(source)) == expected


def test_nesting_past_the_limit_is_refused_with_a_remedy():
    assert shown(scan("<div>" * MAX_DEPTH + "a")) == "a"
    with pytest.raises(UnreadablePage, match=r"more than 1,000 deep; close the open <div> tags"):
        scan("<div>" * 200_000)


@pytest.mark.parametrize("unit", ["<p>a", "<li>a", "<a href=x>a", "<p><tt>a", "<td>a", "<!---->a"])
def test_elements_that_end_each_other_do_not_count_as_nested(unit):
    assert scan("<table><td>" + unit * 3 * MAX_DEPTH).text.count("a") == 3 * MAX_DEPTH


def test_a_full_memory_changes_no_result(monkeypatch):
    source = "".join(f"<p><x{n} class=c{n}>a <a href={n}>b</a></x{n}>" for n in range(40))
    monkeypatch.setattr(cache_limit, "MAX_ENTRIES", 3)
    assert shown(scan(source)) == "|".join(["a {b}"] * 40)
