"""The two marks in a page's plain text: `markup` writes them, and no match spans either."""

BREAK = "\u2029"  # at each edge of a block or cell, and for `<br>`
OPAQUE = "\ufffc"  # for an inline thing whose text is left out
