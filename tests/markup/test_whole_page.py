import pytest

from hyperlinker_core.markup import element_ids, page_links, plainly_has_id

PAGE = """<nav id=menu><a href=" a?b&amp;c " rel=NoFollow id="é">a</a></nav>
<!-- <a href=no id=no> --><script>'<a href=no id=no>'</script><input name=no>
<main><a name=old></a><pre><span id=line></span></pre><map><area href=b></map>
<iframe src=c></iframe></main><link href=no><frame src=d>"""


def test_ids_come_from_the_whole_page():
    assert element_ids(PAGE) == {"menu", "é", "old", "line"}


def test_links_come_from_the_whole_page():
    assert page_links(PAGE) == [("a?b&c", "nofollow"), ("b", ""), ("c", ""), ("d", "")]


@pytest.mark.parametrize(
    ("page", "is_live"),
    [
        ('<template><p id="x"></p></template>', False),
        ('<template><table><tr><td><a name="x"></a></table></template>', False),
        ('<template><svg><g id="x"></g></svg></template>', False),
        ('<template><template></template><p id="x"></p></template>', False),
        ('<template id="x"><p></p></template>', True),
        ('<template><template><p></template></template><p id="x">', True),
    ],
)
def test_an_id_inside_a_template_leads_nowhere(page, is_live):
    assert ("x" in element_ids(page)) == is_live
    assert is_live or not plainly_has_id(page.encode(), "x")
