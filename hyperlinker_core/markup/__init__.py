"""Bytes to prose with offsets, and edits back to bytes. Knows nothing of names.

    decode -> strip_added -> scan -> splice -> Encoding.encode

`scan` makes one `walk` over the source. The `reader` turns tags into shapes, `nesting` says what
a shape does to the `stack` of open elements, `roles` says what those elements mean for linking,
and `moves` sums that up in a form that the walk can remember.
"""

from hyperlinker_core.markup.edits import NewLink, splice
from hyperlinker_core.markup.encoding import UTF_8, Encoding, decode
from hyperlinker_core.markup.limits import MAX_DEPTH, MAX_PAGE_BYTES, UnreadablePage
from hyperlinker_core.markup.own_anchors import added_tags, strip_added, without
from hyperlinker_core.markup.prose import Anchor, Prose, Span, Term
from hyperlinker_core.markup.scanner import scan
from hyperlinker_core.markup.selectors import Selector, parse_selector
from hyperlinker_core.markup.whole_page import element_ids, page_links
from hyperlinker_core.text_marks import BREAK, OPAQUE

__all__ = [
    "BREAK",
    "MAX_DEPTH",
    "MAX_PAGE_BYTES",
    "OPAQUE",
    "UTF_8",
    "Anchor",
    "Encoding",
    "NewLink",
    "Prose",
    "Selector",
    "Span",
    "Term",
    "UnreadablePage",
    "added_tags",
    "decode",
    "element_ids",
    "page_links",
    "parse_selector",
    "scan",
    "splice",
    "strip_added",
    "without",
]
