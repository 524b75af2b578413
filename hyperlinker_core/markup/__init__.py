"""Finds the visible text in a page's HTML, and puts links into that HTML.

    source, encoding = decode(b"<p>Jan <b>Hus</b></p>")
    prose = scan(source)                # prose.text is BREAK + "Jan Hus" + BREAK
    linked = splice(source, prose, [NewLink(1, 8, "hus.html")])
    encoding.encode(linked)             # the same bytes, with an `a` around `Jan <b>Hus</b>`

`strip_added` takes such links out again. In this package `source` is the page's decoded HTML. A
*position* is an index into it, and an *offset* is an index into the visible text.

`scan` builds no tree. `walk` goes over the HTML once, and asks these modules about each tag:

    tags          its name and attributes, and which parts of selectors it fits
    nesting       which elements it opens and closes on the `stack`
    roles         what the open elements mean for linking: code, heading, menu...
    transitions   all of that as one result, which is cached for the next tag like it
"""

from hyperlinker_core.markup.edits import NewLink, splice
from hyperlinker_core.markup.encoding import UTF_8, Encoding, decode
from hyperlinker_core.markup.limits import MAX_DEPTH, MAX_PAGE_BYTES, UnreadablePage
from hyperlinker_core.markup.own_anchors import added_tags, strip_added, without
from hyperlinker_core.markup.prose import Anchor, Heading, Prose, Span
from hyperlinker_core.markup.scanner import scan
from hyperlinker_core.markup.selectors import Selector, parse_selector
from hyperlinker_core.markup.whole_page import element_ids, page_links, plainly_has_id
from hyperlinker_core.plumbing.text_marks import BREAK, OPAQUE

__all__ = [
    "BREAK",
    "MAX_DEPTH",
    "MAX_PAGE_BYTES",
    "OPAQUE",
    "UTF_8",
    "Anchor",
    "Encoding",
    "Heading",
    "NewLink",
    "Prose",
    "Selector",
    "Span",
    "UnreadablePage",
    "added_tags",
    "decode",
    "element_ids",
    "page_links",
    "parse_selector",
    "plainly_has_id",
    "scan",
    "splice",
    "strip_added",
    "without",
]
