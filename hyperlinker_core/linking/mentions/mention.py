"""A place on a page where an entry stands, as plain data."""

from typing import NamedTuple

from hyperlinker_core.names.parsing import Name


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
    among_names: bool
    """A comma, `and` or `or` parts it from a word with a capital."""
    next_word: str
    """Only after an inflected name of several words, whose last word may then be a verb."""


READING = slice(Mention._fields.index("entry"), None)
"""All of a mention but its place. Mentions that are equal in this *read alike*."""


PageMentions = tuple[Mention, ...]


def may_revive(mention: Mention) -> bool:
    """Whether to score a mention though its entry was dropped: `Release Plan` may be a title."""
    return mention.first < mention.last and mention.text[0].isupper()
