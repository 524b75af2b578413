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

    # Decisions are keys of dictionaries, and `Enum` hashes its name in Python.
    __hash__ = object.__hash__


class Option(NamedTuple):
    """An address and what speaks for it."""

    address: str
    evidence: str
    chance: float = 1.0
    """That an editor keeps a link to it. It is 1 for what an author pinned or declared."""
    linked_on: int = 0
    """How many pages link it with this text by hand."""


class Decision(NamedTuple):
    """An outcome with a reason that a person can read. The first option is the one to link."""

    action: Action
    reason: str
    options: tuple[Option, ...] = ()
    by_majority: bool = False
    pin: Pin | None = None
    doubts: str = ""
    """What speaks against a link that the model made all the same."""
    doubts_form: bool = False
    """The doubt is whom this form means, as with `J. Novák`, and not where a name leads."""
    is_held: bool = False
    """It would be a link, and waits until the lock has it."""
    is_repeat: bool = False
    """It would be a link, if its target were not linked nearby."""
    is_final: bool = False
    """It is dropped for a reason that a pin would not change."""
    is_guess: bool = False
    """Only the site's vocabulary speaks for it. As a question, it yields to a link inside it."""

    @property
    def adds_link(self) -> bool:
        """Whether the page gets the link."""
        return self.action is Action.LINK and not self.is_held

    def demoted(self, action: Action, reason: str) -> "Decision":
        """The same targets, with less trust."""
        return Decision(action, reason, self.options, pin=self.pin)

    def doubting_form(self, action: Action, reason: str, chance: float) -> "Decision":
        """The same targets, for a form that has only this `chance` of meaning their entry."""
        options = tuple(o._replace(chance=round(o.chance * chance, 2)) for o in self.options)
        return Decision(action, reason, options, doubts_form=True)

    def as_data(self) -> "Decision":
        """Without its pin, for a plan. The reason names the pin's file and line."""
        return self._replace(pin=None) if self.pin else self
