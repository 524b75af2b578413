"""The questions for a language model, as plain data."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class CaseTarget:
    """What a language model is told of a target."""

    url: str
    title: str = ""
    opening: str = ""
    linked_in: str = ""
    """A sentence in which an author links it, for a target without an `opening`."""


@dataclass(frozen=True, slots=True)
class Sentence:
    """A mention, as a language model sees it."""

    page: str
    """As a pin names it."""
    title: str
    """The page's."""
    marked: str
    """With the mention in `[[ ]]`."""


@dataclass(frozen=True, slots=True)
class Case:
    """A question for a language model. It holds no text of a page that is not public."""

    text: str
    targets: list[CaseTarget]
    sentences: list[Sentence]
    """One from each page, or from a sample of them."""
    pages: int


@dataclass(frozen=True, slots=True)
class Consultation:
    """All that a language model is told."""

    subject: str
    """What the site is about."""
    open_cases: list[Case]
    """What no pin and no model has answered. Those on most pages come first."""
    known_cases: list[Case]
    """Links that the authors made, with which a model is tested."""
