import re

import pytest

from hyperlinker_core.markup import BREAK, scan

from .marked import shown


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<p>a</p><p>b<br>c</p><ul><li>d<li>e</ul>", "a|b|c|d|e"),
        ("<table><tr><th>a<td>b<td>c</table>", "{a}|b|c"),
        ("a<b>b</b><!-- <p> -->c<wbr>d<script>e</script>f", "abcdf"),
        ("a&nbsp;b&shy;c\r\nd &amp &notit; &#x41;", "a\xa0b\xadc\r\nd & ¬it; A"),
        ("a < b <3 <> c", "a < b <3 <> c"),
        ("<p title='>' lang=\"<p>\">a", "a"),
        ("a\0b\udcffc", "a\ufffdb\ufffdc"),
        ("a<img alt=b>c<svg><text>d</text></svg>e<math><mi>f</mi></math>", "a*c*e*"),
        ("<ruby>a<rt>b<rt>c</ruby>d", "ad"),
    ],
)
def test_the_text_is_what_a_reader_sees(source, expected):
    assert shown(scan(source)) == expected


@pytest.mark.parametrize(
    "start_tag",
    [
        *"code kbd samp tt var h2 summary".split(),
        *("a href=x", "a name=x", "span class='x no-hyperlinker'"),
    ],
)
def test_some_text_is_read_but_locked(start_tag):
    prose = scan(f"a <{start_tag}>b <b>c</b></{start_tag.split()[0]}> d")
    assert shown(prose).replace("|", " ") == "a {b c} d"


@pytest.mark.parametrize(
    "start_tag",
    [
        *"pre script style nav form button select textarea template noscript iframe label".split(),
        *("div class=mermaid", "span class=arithmatex", "div role=navigation", "p hidden"),
        *("div class=toc", "dt class=sig", "div class=toctree-wrapper", "footer class=post-info"),
    ],
)
def test_what_is_no_prose_is_left_out_with_its_links(start_tag):
    prose = scan(f"a<{start_tag}>b <a href=x>c</a></{start_tag.split()[0]}>d")
    assert shown(prose) in ("a|d", "a*d", "ad")
    assert prose.links == ()


def test_ranges_are_sorted_and_merged():
    prose = scan("a<code>b</code><kbd>c</kbd><a href=x>d</a>e<code></code>f<code>g")
    assert list(prose.locked) == [(1, 4), (6, 7)]
    assert (prose.code[0], prose.code[-1], len(prose.code)) == ((1, 3), (6, 7), 2)
    assert [prose.in_link(at, at + 1) for at in (2, 3, 4)] == [False, True, False]
    assert [prose.is_free(*span) for span in [(0, 1), (4, 6), (0, 5)]] == [True, True, False]


def test_sections_change_at_each_heading():
    prose = scan("<p>a<p>b<h2>c</h2>d<nav><h3>x</h3></nav>e<h6>f</h6>g")
    assert [prose.section_at(prose.text.index(one)) for one in "abcdefg"] == [0, 0, 1, 1, 1, 2, 2]


def test_a_block_is_a_paragraph_a_whole_list_or_a_cell():
    prose = scan(
        "<p>a<br>b<p>c<ul><li><p>d<li>e<ol><li>f</ol></ul><ul><li>g</ul>h<table><td>i<p>j<td>k"
    )
    blocks = {}
    for letter in "abcdefghijk":
        blocks.setdefault(prose.block_at(prose.text.index(letter)), []).append(letter)
    assert " ".join(map("".join, blocks.values())) == "ab c def g h ij k"


def links_of(source):
    prose = scan(source)
    return [(link.href, prose.text[link.start : link.end].strip(BREAK)) for link in prose.links]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('<A HREF=" x\n.html?a=1&copy=2&amp;b ">a</A>', [("x.html?a=1&copy=2&b", "a")]),
        ('<a href="&#109;ailto:x">a</a>', [("mailto:x", "a")]),
        ('<a href="x" href="y">a</a>', [("x", "a")]),
        ("<a href=a/b/ >a</a>", [("a/b/", "a")]),
        ("<a href=x>a</a><b><a href=x>b</a></b> <a href=x>c</a>", [("x", "ab c")]),
        ("<a href=x>a</a>, <a href=x>b</a>", [("x", "a"), ("x", "b")]),
        ("<a href=x>a</a><p><a href=x>b</a>", [("x", "a"), ("x", "b")]),
        ("<a href=x></a><a href=y>a<a href=z>b", [("x", ""), ("y", "a"), ("z", "b")]),
        ("<a href=x><img src=y></a>", [("x", "\ufffc")]),
        ("<a href=x><svg></svg>a</a>b", [("x", "\ufffca")]),
        ("<p class=no-hyperlinker><a href=x>a</a>", []),
        ('a<sup><a class="footnote-ref" href="#fn:1">1</a></sup>', []),
        ('<h2><a href="#a">a</a> <a href="x">b</a></h2>', [("x", "b")]),
        ("<a name=x>a</a>", []),
    ],
)
def test_the_links_are_the_authors(source, expected):
    assert links_of(source) == expected


def test_a_link_keeps_its_rel_its_classes_and_where_its_addresses_stand():
    source = '<a title="é href=" rel="NoFollow" class="b c" href="x&amp;">a</a><a href=x&>b</a>'
    (link,) = scan(source).links
    assert (link.rel, link.classes) == ("nofollow", "b c")
    assert [source[start:end] for start, end in scan(source).positions.hrefs[0]] == ["x&amp;", "x&"]


def test_headings_and_definition_terms_are_listed_with_their_ids():
    source = """<section id=top><h1>Title</h1>
        <h2 id=a>Alpha\n <code>one</code><a class=headerlink href=#a>#</a></h2><h2>No id</h2>
        <section id=b><span id=old></span><h3>Beta<a href=#b>¶</a></h3><h4>Inner</h4></section>
        <div class=section id=c><h2><a class=toc-backref href=#x>C#</a></h2></div>
        <section id=late>Text<h2>Late</h2></section>
        <dl><dt id=d>Delta<dt id=e>Echo<dd>Text</dl>"""
    assert [f"{each.level} {each.text} #{each.id}" for each in scan(source).headings] == [
        *("1 Title #top", "2 Alpha one #a", "2 No id #", "3 Beta #b", "4 Inner #", "2 C# #c"),
        *("2 Late #", "7 Delta #d", "7 Echo #e"),
    ]


@pytest.mark.parametrize(
    ("source", "title"),
    [
        ("<h1>Site</h1><main><h1> A\n b<a class=headerlink href=#>¶</a></h1><h1>c</h1>", "A b"),
        ("<title>x</title><header><h1>A &amp; b</h1></header><main>c</main>", "A & b"),
        ("<title>x</title><main>c</main><h1 title='</h1>'>A</h1>", "A"),
        ("<title> A &lt;b>\n</title><svg><title>x</title></svg><h1><img></h1>", "A <b>"),
        ("<title>A</title><body><header><h1><a href=/>Site</a></h1></header><main>", "A"),
        ("<svg><title>x</title></svg><!-- <h1>y</h1> -->", ""),
    ],
)
def test_the_title_is_the_first_h1_that_names_the_page(source, title):
    assert scan(source).title == title


def test_the_head_gives_the_language_and_the_base():
    prose = scan(
        "<!--<base href=x>--><HTML LANG=cs-CZ><base target=_top><base href=' /a/'><base href=b>"
    )
    assert (prose.language, prose.base) == ("cs-CZ", "/a/")
    assert (scan("a").language, scan("a").base) == ("", None)


@pytest.mark.parametrize(
    ("content", "redirect"),
    [
        ("0; url=../new/#a", "../new/#a"),
        ("0.0;URL='a b'", "a b"),
        ("0, new.html", "new.html"),
        ("30; url=new.html", None),
        ("05; url=new.html", None),
        ("0", None),
    ],
)
def test_only_an_immediate_refresh_is_a_redirect(content, redirect):
    assert scan(f'<meta http-equiv="Refresh" content="{content}">').redirect == redirect


XHTML_STARTS = [
    '<?xml version="1.0"?>',
    '<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Strict//EN">',
    '<html lang="en" xmlns="http://www.w3.org/1999/xhtml">',
]


@pytest.mark.parametrize("start", XHTML_STARTS)
@pytest.mark.parametrize("name", ["script", "style", "title", "iframe", "textarea"])
def test_in_xhtml_an_element_that_closes_itself_hides_nothing(start, name):
    prose = scan(f'{start}<{name} src="a"/><p>one</p><{name}>two</{name}><p>three</p><{name}/>four')
    assert re.findall("[a-z]+", prose.text) == ["one", "three", "four"]


@pytest.mark.parametrize(
    "source", ['<script src="a"/><p>one</p>', f'{XHTML_STARTS[0]}<script/>say("one")</script>']
)
def test_a_slash_ends_no_script_in_html_or_before_an_end_tag(source):
    assert "one" not in scan(source).text


def test_a_term_that_a_sentence_defines():
    prose = scan('<p>A <dfn id="t"><b>sink</b>hole &amp; trap</dfn> is <dfn></dfn> here.</p>')
    assert [(t.id, prose.text[t.start : t.end]) for t in prose.terms] == [("t", "sinkhole & trap")]
