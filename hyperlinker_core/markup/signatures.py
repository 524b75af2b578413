"""Reads the signatures that Sphinx writes. They are no prose, but a link may lead to one."""

import re
from collections.abc import Iterable, Iterator

from hyperlinker_core.markup.entities import decode_text, well_formed
from hyperlinker_core.markup.prose import TERM_LEVEL, Heading
from hyperlinker_core.markup.roles import API_OBJECT, OPTED_OUT, UNREAD
from hyperlinker_core.markup.walk import Note

_LONGEST = 4000  # characters of HTML; each word has two `span`s round it
_END = re.compile(r"</?d[tdl]\b", re.IGNORECASE)
_TAG = re.compile(r"<[^<>]*>")


def signatures(source: str, notes: Iterable[Note]) -> Iterator[Heading]:
    """Each with an id. Only options have their text, as `cmdoption-n` does not spell `--number`."""
    for tag, element, position, offset, _ in notes:
        is_signature = element.labels & API_OBJECT and element.name == "dt"
        if not is_signature or element.outer.roles & (UNREAD | OPTED_OUT):
            continue
        identifier, start, words = (tag.attributes or {}).get("id", ""), position + tag.length, ""
        is_option = identifier.startswith(("cmdoption-", "confval-", "envvar-"))
        if is_option and (end := _END.search(source, start, start + _LONGEST)):
            words = well_formed(decode_text(_TAG.sub("", source[start : end.start()])))
        if identifier:
            yield Heading(
                identifier, " ".join(words.split()).strip(" ¶#\uf0c1"), TERM_LEVEL, offset, offset
            )
