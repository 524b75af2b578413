"""A place where a name stands, and how far it is from the name as stored."""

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
    """`start` and `end` are half-open character offsets; `first` and `last` number the words."""

    start: int
    end: int
    first: int
    last: int
    name: Name
    distance: int
    base_form: str = ""
    """For a person: this mention uninflected and in the usual order, as a pin would say it."""
    titled: bool = False
    """The mention includes some of the person's titles."""
