"""What each element means for linking, as tables of selectors.

A role is a bit. An element has its own roles and those of the elements around it.
"""

from hyperlinker_core.markup.elements import CELLS, HEADINGS, LISTS, RAW_TEXT, TABLE_FRAME

OUTSIDE = 1 << 0  # not in the prose
LEFT_OUT = 1 << 1  # in the prose, but its text is not read
ANCHOR = 1 << 2  # any `a`: a new link inside would end it, or nest
LINK = 1 << 3  # an `a` with an address
CODE = 1 << 4
HEADING = 1 << 5
TERM = 1 << 6
LABEL = 1 << 7  # a table header or a `summary`
OPTED_OUT = 1 << 8  # has the class `no-hyperlinker`
MISPLACED = 1 << 9  # in a table but in no cell
ONE_BLOCK = 1 << 10  # counts as one block, whatever it holds
TITLE = 1 << 11  # a heading that may be the page's title
SITE_NAME = 1 << 12  # the link in `<header><h1><a>`: that `h1` names the site, not the page
PLACEHOLDER = 1 << 13  # the place for a list of mentions
API_OBJECT = 1 << 14  # its id is the name of a class, a function or the like
# These five give the ranges of `Layout`, which says what each is.
ASIDE = 1 << 15
BADGE = 1 << 16
FORMULA = 1 << 17
SUPERSCRIPT = 1 << 18
SUBSCRIPT = 1 << 19

PLACEHOLDER_CLASS = "hyperlinker-mentions"

UNREAD = OUTSIDE | LEFT_OUT
LOCKED = ANCHOR | CODE | HEADING | LABEL | OPTED_OUT | MISPLACED
LAYOUT = (ASIDE, BADGE, FORMULA, SUPERSCRIPT, SUBSCRIPT)
KEPT_IF_LEFT_OUT = BADGE | FORMULA

_FORMULAS = "math, .arithmatex, span.math, div.math, span.katex, .MathJax"
_UNSPOKEN_MARKS = (
    # Text that only screen readers get, such as "(opens in a new tab)"
    ".sr-only, .visually-hidden, .visuallyhidden, .screen-reader-text, .screen-reader-only",
    # Permalinks and footnote marks
    "a.headerlink, a.hash-link, a.anchor-link, a.anchorjs-link",
    "a.footnote-ref, a.footnote-backref, a.footnote-reference, a.fn-backref",
    "[role=doc-noteref], [role=doc-backlink]",
)
_BADGES = (
    *_UNSPOKEN_MARKS,
    "[hidden], .twemoji, .classifier, .classifier-delimiter",
    ".badge, .sd-badge, .mdx-badge, .VPBadge, span.label, span.tag, .md-tag, .pill, .chip",
    *(f"{name} small" for name in (*sorted(HEADINGS), "dt")),
)
_ASIDES = (
    "aside, details, figure, table, p.caption, div.figure, div.footnote, .footnotes",
    ".admonition, .alert, .callout, .markdown-alert, [role=note], [role=alert]",
    "div.versionadded, div.versionchanged, div.deprecated",  # Sphinx
)

_NOT_PROSE = (
    ", ".join(sorted(RAW_TEXT)),
    "template, frameset, rp, rt, [hidden]",
    # Blocks of code, and Sphinx's signatures
    "pre, listing, dt.sig, .linenos, .highlight > .filename",
    # Media, maths and diagrams
    "img, image, audio, video, canvas, embed, object, applet, svg, div.mermaid, span.mermaid",
    _FORMULAS,
    # Forms and buttons
    "form, button, input, label, select, option, datalist, meter, progress, [role=button]",
    # Navigation, with the tables of contents and indexes that generators write
    "nav, [role=navigation], div.toc, div.contents.topic, .toctree-wrapper, table.indextable",
    *_UNSPOKEN_MARKS,
    # What themes put inside their wrapper: buttons, dates, authors and tags
    ".md-content__button, .md-source-file, .viewcode-link, footer.post-info",
    "body > main > article > footer",
    # Our own list of the pages that link to this one
    f"div.{PLACEHOLDER_CLASS}",
)

ROLES = {
    LEFT_OUT: ", ".join(_NOT_PROSE),
    ANCHOR: "a",
    LINK: "a[href]",
    CODE: "code, kbd, samp, tt, var",
    HEADING: ", ".join(sorted(HEADINGS)),
    TERM: "dt",
    LABEL: "th, summary",
    OPTED_OUT: ".no-hyperlinker",
    MISPLACED: ", ".join(sorted(TABLE_FRAME)),
    ONE_BLOCK: ", ".join(sorted(LISTS | CELLS)),
    TITLE: "h1, body > main > article > header > h2",  # the second in Pelican's simple theme
    SITE_NAME: "body > header h1 > a[href]",
    PLACEHOLDER: f"div.{PLACEHOLDER_CLASS}",
    API_OBJECT: ".doc-heading, .doc-object > a, dt.sig",  # mkdocstrings, and Sphinx
    ASIDE: ", ".join(_ASIDES),
    BADGE: ", ".join(_BADGES),
    FORMULA: _FORMULAS,
    SUPERSCRIPT: "sup",
    SUBSCRIPT: "sub",
}

# The prose is in the first of these that a page has.
WRAPPERS = (
    "article.md-content__inner",  # Material, Zensical, sphinx-immaterial
    "div[itemprop=articleBody]",  # readthedocs, for MkDocs and Sphinx
    "article.bd-article, article[role=main]",  # Sphinx: PyData, Book, Furo
    "div[role=main]",  # MkDocs' own theme; Sphinx: Alabaster, classic
    "section#content.body div.entry-content",  # Pelican: an article in notmyidea
    "section#content.body",  # Pelican: a page in notmyidea
    "main, [role=main]",  # Pelican's simple theme too
    "article",
)
