"""How browsers treat each element, as tables of names."""


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


VOID = _names(
    "area base basefont bgsound br col embed frame hr image img input keygen link meta param "
    "source track wbr"
)
# `noscript` is raw text wherever scripts run.
RAW_TEXT = _names("iframe noembed noframes noscript plaintext script style textarea title xmp")
HEADINGS = _names("h1 h2 h3 h4 h5 h6")
LISTS = _names("dir menu ol ul")
CELLS = _names("caption td th")
ROW_GROUPS = _names("tbody tfoot thead")
# Text that stands directly in these is moved to before the table.
TABLE_FRAME = ROW_GROUPS | _names("colgroup table tr")
TABLE_PARTS = CELLS | ROW_GROUPS | _names("col colgroup tr")

CLOSES_PARAGRAPH = (
    HEADINGS
    | LISTS
    | _names(
        "address article aside blockquote center dd details dialog div dl dt fieldset figcaption "
        "figure footer form header hgroup hr li listing main nav p plaintext pre search section "
        "summary table xmp"
    )
)
BLOCKS = CLOSES_PARAGRAPH | TABLE_PARTS | _names("legend marquee")

# These stay in force until their own end tag: in `<p><b>one<p>two`, both words are bold.
FORMATTING = _names("a b big code em font i nobr s small strike strong tt u")
# But formatting ends with these: in `<td><b>one<td>two`, only the first word is bold.
MARKERS = CELLS | _names("applet marquee object template")
# In SVG and MathML, the content of these is HTML again.
HTML_IN_FOREIGN = {"svg": _names("desc foreignobject title"), "math": _names("mi mn mo ms mtext")}
# An end tag inside these closes nothing outside them: `<div><table></div>` leaves the `div` open.
SCOPE = MARKERS | _names("html select table")
# These also stop the end tag of an inline element: `<span><div></span>` leaves the `span` open.
SPECIAL = (CLOSES_PARAGRAPH - {"dialog"}) | TABLE_PARTS | SCOPE | _names("body button frameset")
# These start tags end an SVG or MathML element that was left open.
LEAVES_FOREIGN = HEADINGS | _names(
    "b big blockquote body br center code dd div dl dt em embed head hr i img li listing menu "
    "meta nobr ol p pre ruby s small span strike strong sub sup table tt u ul var"
)

# These take no room in a line, so the text on their two sides is one text.
UNSEEN = _names("base link meta script style title")
# A reading stands above its word, and so does not part it from the next.
READINGS = _names("rp rt")
# A new link may have these inside it, as in `<a>Jan <b>Hus</b></a>`.
WRAPPABLE = _names(
    "abbr acronym b bdi bdo big cite data del dfn em font i ins mark q s small span strike "
    "strong sub sup time u"
)


def acts_as_html(name: str, attributes: dict[str, str]) -> bool:
    """Whether a `font` ends the SVG or MathML around it, or an `annotation-xml` holds HTML."""
    if name == "font":
        return not attributes.keys().isdisjoint(("color", "face", "size"))
    encoding = attributes.get("encoding", "").lower() if name == "annotation-xml" else ""
    return encoding in ("text/html", "application/xhtml+xml")
