from hyperlinker_core.markup import element_ids, page_links

PAGE = """<nav id=menu><a href=" a?b&amp;c " rel=NoFollow id="é">a</a></nav>
<!-- <a href=no id=no> --><script>'<a href=no id=no>'</script><input name=no>
<main><a name=old></a><pre><span id=line></span></pre><map><area href=b></map>
<iframe src=c></iframe></main><link href=no><frame src=d>"""


def test_ids_come_from_the_whole_page():
    assert element_ids(PAGE) == {"menu", "é", "old", "line"}


def test_links_come_from_the_whole_page():
    assert page_links(PAGE) == [("a?b&c", "nofollow"), ("b", ""), ("c", ""), ("d", "")]
