"""Fits the `title` of a new link to the page that it is put on."""

import re

from hyperlinker_core.markup.extents import extents
from hyperlinker_core.markup.own_anchors import LinkAttributes
from hyperlinker_core.markup.prose import Ranges

_ABBREVIATION = re.compile(r"<(?P<name>abbr|acronym)(?=\s)[^<>]*?\stitle=[^>]*+>")
# With this feature, Material's script shows a title by reading it as HTML.
_READS_TITLES_AS_HTML = '"content.tooltips"'
_STARTS_MARKUP = re.compile(r"<(?=[A-Za-z/!?])|&(?=[A-Za-z#])")
_ZERO_WIDTH_SPACE = "\u200b"


class Titles:
    """What one page does with titles."""

    def __init__(self, source: str) -> None:
        spans = extents(source, _ABBREVIATION)
        self._abbreviations = Ranges([edge for span in spans for edge in span])
        self._read_as_html = _READS_TITLES_AS_HTML in source

    def fitted(self, attributes: LinkAttributes, start: int, end: int) -> LinkAttributes:
        """The attributes for a link between two positions.

        An `abbr` keeps its own tooltip, which a second one would cover.
        """
        if self._abbreviations.overlap(start, end):
            return tuple(each for each in attributes if each[0] != "title")
        if not self._read_as_html:
            return attributes
        return tuple(
            (name, _inert(value) if name == "title" else value) for name, value in attributes
        )


def _inert(title: str) -> str:
    """`<b>` with an invisible character after the `<` looks the same as text and as HTML."""
    return _STARTS_MARKUP.sub(rf"\g<0>{_ZERO_WIDTH_SPACE}", title)
