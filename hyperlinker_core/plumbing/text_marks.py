"""Two characters that stand for markup in a page's visible text. No match may contain either.

`<p>a<img>b</p>` becomes BREAK, "a", OPAQUE, "b", BREAK.
"""

BREAK = "\u2029"  # at each edge of a block or cell, and for `<br>`
OPAQUE = "\ufffc"  # for an image, a formula or another inline element that is not read

# A footnote mark or trademark in `<sup>` is written in these, as if the author had typed `Okafor¹`.
RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈᵀˢᴹ﹟"
