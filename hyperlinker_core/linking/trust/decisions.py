"""What is to become of an entry or a mention."""

from enum import Enum
from typing import NamedTuple

from hyperlinker_core.linking.pins.model import Pin


class Action(Enum):
    """The possible outcomes, from the most trusting down."""

    LINK = "link"
    ASK = "ask which target is meant"
    SUGGEST = "suggest"
    SILENCE = "never link"  # the words are spoken for, so no shorter name inside them is linked
    DROP = "drop"


class Option(NamedTuple):
    """An address and what speaks for it."""

    address: str
    evidence: str


class Decision(NamedTuple):
    """An outcome with a reason that a person can read. The first option is the one to link."""

    action: Action
    reason: str
    options: tuple[Option, ...] = ()
    by_majority: bool = False
    pin: Pin | None = None

    def demoted(self, action: Action, reason: str) -> "Decision":
        """The same targets, with less trust."""
        return Decision(action, reason, self.options, pin=self.pin)

    def as_data(self) -> "Decision":
        """Without its pin, for a plan. The reason names the pin's file and line."""
        return self._replace(pin=None) if self.pin else self
