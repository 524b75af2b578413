"""Short ways to say what a scan or a splice should give."""

import re

from hyperlinker_core.markup import BREAK, OPAQUE, NewLink, scan, splice, strip_added


def shown(prose):
    """The text with `|` between blocks, `*` for what is left out, and locked parts in braces."""
    text = "".join(
        letter if letter.isspace() or prose.is_free(at, at + 1) else f"{{{letter}}}"
        for at, letter in enumerate(prose.text)
    )
    text = re.sub(r"\}( *)\{", r"\1", text).replace(OPAQUE, "*")
    return re.sub(rf"\s*{BREAK}\s*", "|", text).strip("|")


def linked(source, mention):
    """The source with each free match of the pattern linked, and our tags shown as brackets."""
    prose = scan(source)
    spans = [found.span() for found in re.finditer(mention, prose.text)]
    result = splice(source, prose, [NewLink(*span, "u") for span in spans if prose.is_free(*span)])
    assert strip_added(result) == source
    return re.sub(r'(?s)<a href="u" class="hyperlinker">(.*?)</a>', r"[\1]", result)
