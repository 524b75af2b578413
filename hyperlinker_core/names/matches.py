"""A place in a text where a name was found, and how the text differs from the stored name."""

from dataclasses import dataclass

from hyperlinker_core.names.parsing import Name

# The bits of `Match.distance`, from the slightest difference to the greatest.
OTHER_CASE = 1
INFLECTED = 2
SURNAME_FIRST = 4
OTHER_ACCENTS = 8
SHORTENED = 16  # abbreviated on either side, or without a middle name
SURNAME_ONLY = 32
INITIAL_EXPANDED = 64  # only an initial is stored, so the mention may be anyone's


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
    """The mention includes some of the person's titles."""
