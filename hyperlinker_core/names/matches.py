"""A place in a text where a name was found, and how the text differs from the stored name."""

from dataclasses import dataclass

from hyperlinker_core.names.parsing import Name

# The bits of `Match.distance`, from the slightest difference to the greatest.
OTHER_CASE = 1
INFLECTED = 2
SURNAME_FIRST = 4
OTHER_ACCENTS = 8
SHORTENED = 16  # abbreviated on either side, or without a middle name
LENGTHENED = 32  # with a middle initial or a patronymic that the stored name lacks
SURNAME_ONLY = 64
# Likely, but it may be someone else: `Bill` for William, or `Jan` where only `J.` is stored.
UNSURE = 128


@dataclass(slots=True)  # faster to make and to read than a named tuple
class Match:
    """One name at one place.

    `start` and `end` are half-open character offsets. `first` and `last` are the numbers of its
    first and last word. `distance` is 0 for the name exactly as stored.
    """

    start: int
    end: int
    first: int
    last: int
    name: Name
    distance: int
    base_form: str = ""
    """For a person, the mention as a pin would spell it: `J. Novák` for `Nováka, J.`"""
    titled: bool = False
    """The mention has some of the person's titles, or follows one that is spelt out."""
    complete: bool = False
    """A capitalised word follows a person's full name, and is known to be no part of it."""
