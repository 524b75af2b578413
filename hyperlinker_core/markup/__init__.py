"""Bytes to prose with offsets, and edits back to bytes. Knows nothing of names.

    decode -> strip_added -> scan -> splice -> Encoding.encode

`scan` makes one `walk` over the source. The `reader` turns tags into shapes, `nesting` says what
a shape does to the `stack` of open elements, `roles` says what those elements mean for linking,
and `moves` sums that up in a form that the walk can remember.
"""

from hyperlinker_core.markup.added import strip_added
from hyperlinker_core.markup.edits import NewLink, splice
from hyperlinker_core.markup.encoding import Encoding, decode
from hyperlinker_core.markup.limits import MAX_DEPTH, MAX_PAGE_BYTES, UnreadablePage
from hyperlinker_core.markup.prose import Anchor, Prose, Term
from hyperlinker_core.markup.scanner import scan
from hyperlinker_core.markup.selectors import Selector, parse_selector
from hyperlinker_core.markup.whole_page import element_ids, page_links
from hyperlinker_core.text import BREAK, OPAQUE

__all__ = [
    "BREAK",
    "MAX_DEPTH",
    "MAX_PAGE_BYTES",
    "OPAQUE",
    "Anchor",
    "Encoding",
    "NewLink",
    "Prose",
    "Selector",
    "Term",
    "UnreadablePage",
    "decode",
    "element_ids",
    "page_links",
    "parse_selector",
    "scan",
    "splice",
    "strip_added",
]
