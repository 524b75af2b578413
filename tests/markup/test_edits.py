import pytest

from hyperlinker_core.markup import NewLink, scan, splice

from .marked import linked


@pytest.mark.parametrize(
    "expected",
    [
        "Ask [Ada\r\n  Lovelace].",
        "&lt;&#x1F600;[&#65;da&nbsp;Lovelac&#101]&gt; &amp [Ada Lovelace]",
        "&NotEqualTilde;[Ada Lovelace]",
        "1 < 2, [Ada Lovelace] <",
        "[Ada <b>Lovelace</b>].",
        "[<b>Ada</b> Lovelace].",
        "<p><u>[<b title='<b>'><i>Ada</i></b> <i>Lovelace</i>]</u>",
        "<em>[Ada Lovelace]</em>",
        "<svg></svg>[<b>Ada</b> Lovelace]",
        "<svg><b>[Ada]</b>[ Lovelace]",
        "<b>Ask [Ada]</b>[ Lovelace].",
        "[Ada ]<b>[Lovelace] wrote</b>",
        "<b>Ask [Ada]</b>[ ]<i>[Lovelace] now</i>",
        "<b>Ask [<i>Ada</i> ]</b>[Lovelace]",
        "[Ada <!-- </p> -->Love<wbr>lace]",
        "<b>x<!-- <b -->[Ada]</b>[ Lovelace]",
        "[Ada ]<a id=x></a>[Lovelace]",
        "[Ada ]<script>'<b>'</script>[Lovelace]</b>",
        "<b>[Ada]<i></b>[ Lovelace]</i>",
        "\u2029\ufffc[Ada Lovelace]\udcff",
    ],
)
def test_a_link_holds_whole_elements_or_comes_in_parts(expected):
    source = expected.replace("[", "").replace("]", "")
    assert linked(source, r"Ada\s+Lovelace") == expected


def test_a_link_never_holds_a_block_or_what_was_left_out():
    source = "<p>a<span class=math><a href=x>b</a></span>c</p><p>d</p>"
    assert (
        linked(source, "a.*d") == "<p>[a]<span class=math><a href=x>b</a></span>[c]</p><p>[d]</p>"
    )


def test_a_reference_to_two_letters_is_not_split():
    assert linked("a&fjlig;b", "af|jb") == "[a&fjlig;][b]"


def test_links_may_touch_and_come_in_any_order():
    result = splice("ab", scan("ab"), [NewLink(1, 2, "y"), NewLink(0, 1, 'x?a&b="<c>')])
    assert result == (
        '<a href="x?a&amp;b=&quot;&lt;c&gt;" class="hyperlinker">a</a>'
        '<a href="y" class="hyperlinker">b</a>'
    )


@pytest.mark.parametrize("spans", [[(1, 3)], [(0, 2), (1, 2)]])
def test_locked_or_overlapping_ranges_are_refused(spans):
    source = "ab<code>c</code>"
    with pytest.raises(ValueError, match="locked, or linked twice"):
        splice(source, scan(source), [NewLink(*span, "x") for span in spans])


@pytest.mark.parametrize(
    ("before", "href", "after"),
    [
        ('<a id="a" href=" old ">', "new?a&b", '<a id="a" href="new?a&amp;b">'),
        ("<A HREF = 'old' id=a>", "it's", "<A HREF = 'it&#x27;s' id=a>"),
        ("<a href=old/ id=a>", "new/", "<a href=new/ id=a>"),
        ("<a href=old>", "a b?c=d", '<a href="a b?c=d">'),
        ("<a href=old id=a>", "", '<a href="" id=a>'),
        ("<a href id=a>", "new", '<a href="new" id=a>'),
        ("<a href=>", "new", "<a href=new>"),
    ],
)
def test_a_new_address_changes_only_the_value_in_every_part(before, href, after):
    source = f"{before}a</a><b>{before}b</a></b>"
    prose = scan(source)
    result = splice(source, prose, [], [(prose.links[0], href)])
    assert result == f"{after}a</a><b>{after}b</a></b>"
    assert [link.href for link in scan(result).links] == [href]
