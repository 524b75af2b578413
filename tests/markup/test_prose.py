import pickle
from dataclasses import FrozenInstanceError

import pytest

from hyperlinker_core.markup import NewLink, decode, scan, splice

PAGE = "<meta charset=cp1250><h2 id=a>Žluť</h2><p><a href=x>b</a> <code>c</code> &amp; Hus"


def test_a_scan_survives_pickling_and_still_leads_back_to_the_html():
    source, encoding = decode(PAGE.encode("cp1250"))
    prose = scan(source)
    assert all((prose.links, prose.headings, prose.code, prose.locked))
    copy, encoding_copy = pickle.loads(pickle.dumps((prose, encoding)))
    assert (copy, encoding_copy) == (prose, encoding)
    start = copy.text.index("Hus")
    linked = splice(source, copy, [NewLink(start, start + 3, "y")])
    assert linked == PAGE.replace("Hus", '<a href="y" class="hyperlinker">Hus</a>')


def test_a_scan_is_frozen():
    prose = scan(PAGE)
    with pytest.raises(FrozenInstanceError):
        prose.text = ""
    with pytest.raises(FrozenInstanceError):
        prose.locked.edges = []
