"""A place on a page where an entry stands, as plain data."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import msgspec

from hyperlinker_core.names.parsing import Name


class Sought(NamedTuple):
    """A name, and all that the finder may know of its entry."""

    name: Name
    entry: str
    is_pinned: bool
    is_known: bool
    """A link, or a pin for some pages, says whom it means."""
    is_doubtful: bool
    """It is only rejected by a pin, or only guessed, and so may be no name."""
    is_local: bool
    """Only pins with `pages` have it, and other pages do not know it."""


class Mention(NamedTuple):
    """A match of one of an entry's names, with its surroundings. Mentions may overlap."""

    start: int
    end: int
    first: int
    """The number of its first word on the page."""
    last: int
    entry: str
    """The entry's key."""
    name: Name
    distance: int
    """How it differs from `name`, in the bits of `names.matches`."""
    base_form: str
    """For a person: this mention uninflected and in the usual order, as a pin would say it."""
    titled: bool
    """It includes some of the person's titles."""
    text: str
    free: bool
    """A link may be added here."""
    starts_sentence: bool
    alone: bool
    """It is all that its list item, cell or paragraph holds."""
    before: str
    """A capitalised word that may make it a longer name: `Microsoft` before `Outlook`."""
    opener: str
    """Such a word at the start of a sentence, where its capital proves nothing."""
    after: str
    """A capitalised word or a number that may continue the name: `Express` after `Outlook`."""
    beside_slash: bool
    next_word: str
    """Only after an inflected name of several words, whose last word may then be a verb."""
    before_object: bool
    """One word before `the`, `our` or the like, and so a verb: `view our policy`."""
    reference: int
    """How surely the sentence sends the reader to a page of this name: 2 for `see Monitoring.`,
    1 for `in the Monitoring section.`, and else 0."""
    words_beside: int
    """On how many sides the phrase goes on: 1 for `bank` in `your bank details`."""


READING = slice(Mention._fields.index("entry"), None)
"""All of a mention but its place. Mentions that are equal in this *read alike*."""


PageMentions = tuple[Mention, ...]


_NAME = Mention._fields.index("name")


def pack(mentions: PageMentions, numbers: Mapping[Name, int]) -> bytes:
    """Mentions in little room. Each name is given by its number."""
    rows = [(*each[:_NAME], numbers[each.name], *each[_NAME + 1 :]) for each in mentions]
    return msgspec.msgpack.encode(rows)


def unpack(packed: bytes, names: Sequence[Name]) -> PageMentions:
    """The mentions that `pack` was given."""
    rows = msgspec.msgpack.decode(packed)
    for row in rows:
        row[_NAME] = names[row[_NAME]]
    return tuple(map(Mention._make, rows))


def may_revive(mention: Mention) -> bool:
    """Whether to score a mention though its entry was dropped: `Release Plan` may be a title."""
    return mention.reference > 0 or (mention.first < mention.last and mention.text[0].isupper())
