"""Finds the body that a generator rendered inside the whole page that it then wrote."""

from collections.abc import Iterator
from itertools import accumulate, chain

from hyperlinker_core.markup import strip_added
from hyperlinker_core.markup.entities import decode_text
from hyperlinker_core.markup.prose import Span
from hyperlinker_core.markup.tokens import tokens


def find_body(markup: str, body: str) -> Span | None:
    """Where the body stands, even after a minifier or the like has respelled its markup."""
    if not body.strip():
        return 0, 0
    body = strip_added(body)
    # On Windows, a generator may write other line ends than it showed us.
    for spelling in (body, body.replace("\n", "\r\n")):
        # A short body may also stand in the page's description, which comes first.
        if (start := markup.rfind(spelling)) >= 0:
            return start, start + len(spelling)
    return _find_by_text(markup, body)


def _find_by_text(markup: str, body: str) -> Span | None:
    """Compare only the visible characters, since a minifier changes tags and white space."""
    wanted = "".join(characters for characters, _ in _texts(body))
    if not wanted:
        return 0, 0
    texts = list(_texts(markup))
    offsets = accumulate((len(characters) for characters, _ in texts), initial=0)
    texts_before = {offset: count for count, offset in enumerate(offsets)}
    offset = "".join(characters for characters, _ in texts).rfind(wanted)
    first, stop = texts_before.get(offset), texts_before.get(offset + len(wanted))
    if first is None or stop is None:
        return None
    (_, (start, _)), (_, (_, end)) = texts[first], texts[stop - 1]
    return start, end


def _texts(markup: str) -> Iterator[tuple[str, Span]]:
    """Each text without its white space, and its place with the start tags that lead up to it."""
    start = position = 0
    for token in chain(tokens(markup, 0, len(markup)), [None]):
        end = token.start if token else len(markup)
        if characters := "".join(decode_text(markup[position:end]).split()):
            yield characters, (start, end)
            start = end
        if token:
            start, position = token.end if token.closes else start, token.end
