"""Finding the body that a generator rendered in the page that was written."""

from collections.abc import Iterator
from itertools import accumulate

from hyperlinker_core.markup import strip_added
from hyperlinker_core.markup.entities import decode_text
from hyperlinker_core.markup.prose import Span
from hyperlinker_core.markup.tokens import tokens


def find_body(source: str, body: str) -> Span | None:
    """Where the body stands, even after a minifier or the like has respelled its markup."""
    if not body.strip():
        return 0, 0
    body = strip_added(body)
    # On Windows, a generator may write other line ends than it showed us.
    for spelling in (body, body.replace("\n", "\r\n")):
        # A short body may also stand in the page's description, which comes first.
        if (start := source.rfind(spelling)) >= 0:
            return start, start + len(spelling)
    return _find_by_text(source, body)


def _find_by_text(source: str, body: str) -> Span | None:
    """The stretch with the body's characters, and the tags between it and the texts beside it."""
    wanted = "".join(characters for characters, _, _ in _texts(body))
    if not wanted:
        return 0, 0
    texts = [("", 0, 0), *_texts(source), ("", len(source), len(source))]
    offsets = accumulate(len(characters) for characters, _, _ in texts[:-1])
    text_ending_at = {offset: index for index, offset in enumerate(offsets)}
    start = "".join(characters for characters, _, _ in texts).rfind(wanted)
    if start not in text_ending_at or start + len(wanted) not in text_ending_at:
        return None
    return texts[text_ending_at[start]][2], texts[text_ending_at[start + len(wanted)] + 1][1]


def _texts(source: str) -> Iterator[tuple[str, int, int]]:
    """The characters, without white space, the start and the end of each text that has any."""
    start = 0
    tags = [(token.start, token.end) for token in tokens(source, 0, len(source))]
    for end, next_start in (*tags, (len(source), len(source))):
        if characters := "".join(decode_text(source[start:end]).split()):
            yield characters, start, end
        start = next_start
