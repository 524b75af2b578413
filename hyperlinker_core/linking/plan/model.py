"""The plan for one page, as plain data that the cache can keep."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from hyperlinker_core.linking.addresses import page_address, page_key
from hyperlinker_core.linking.pages.writer import Edits
from hyperlinker_core.linking.trust.decisions import Decision
from hyperlinker_core.report.model import Mention as Quote
from hyperlinker_core.report.model import Notice, Orphan


class Reach(NamedTuple):
    """The pins that would decide one mention."""

    texts: tuple[str, ...]
    """Their texts. One is in lower case if a pin with a capital would miss the mention."""
    needs_pages: bool = False
    """A pin with `pages` decides it now, and only another one can overrule that."""
    needs_exact: bool = False
    """The same, for `exact`."""
    open_as: str = ""
    """The text of a model's answer that would decide it. Empty if none would, or one has."""
    model_is_unsure: bool = False


class Verdict(NamedTuple):
    """The decision on a range of a page's text."""

    start: int
    end: int
    label: str
    """The text of the pin that would settle it."""
    decision: Decision
    thing: str
    """The text of the pin that would settle it with its other forms."""
    reach: Reach


class Ruling(NamedTuple):
    """The verdict on the matches that cover some words, wherever those words stand."""

    chosen: int
    """Which of the matches is meant."""
    label: str
    decision: Decision
    thing: str
    reach: Reach


class Outcome(NamedTuple):
    """What becomes of one mention. One that is dropped is kept only if a pin would link it."""

    label: str
    """The text of the pin that would settle it."""
    decision: Decision
    quote: Quote
    thing: str
    """The text of the pin that would settle it with its other forms: `Jan Novák` for `J. Novák`."""
    reach: Reach


class Revision(NamedTuple):
    """An author's link that is stale. The decision gives its new address, or asks which it is."""

    old: str
    decision: Decision
    quote: Quote


class PatternStop(NamedTuple):
    """A pattern pin that reached a limit on a page."""

    pin: int
    path: str
    problem: str


@dataclass(frozen=True, slots=True)
class PagePlan:
    """All that the page's file and the report need to know."""

    path: str
    edits: Edits
    outcomes: tuple[Outcome, ...]
    revisions: tuple[Revision, ...]
    linked_pages: tuple[str, ...]
    """The `page_key` of every page of the site that this one will link, by hand or through us."""
    linked_terms: tuple[tuple[str, str], ...]
    """The glossary terms among its targets, each as its page's key and its own."""
    used_pins: tuple[int, ...]
    """The numbers of the pins that fit something on the page."""
    pattern_stops: tuple[PatternStop, ...]
    notices: tuple[Notice, ...]
    as_orphan: Orphan | None
    """The row that the report has for the page if nothing links it; None if it needs no link."""
    is_draft: bool
    repeats: tuple[tuple[str, str], ...]
    """The thing and the address of each link that `once_per` left out."""
    locked_things: tuple[tuple[str, Quote], ...]
    """The things of the lock that the page mentions, each with its first mention."""

    @property
    def key(self) -> str:
        """The `page_key` of the page."""
        return page_key(page_address(self.path))


def with_shared_parts(plans: Iterable[PagePlan]) -> Iterator[PagePlan]:
    """Most outcomes differ only in their sentence. A large site has no room for the copies."""
    parts: dict[Any, Any] = {}
    one = parts.setdefault
    for plan in plans:
        outcomes = (
            Outcome(
                one(label, label),
                one(decision, decision),
                Quote(
                    plan.path,
                    one(at.source, at.source),
                    one(at.text, at.text),
                    at.context,
                    at.offset,
                ),
                one(thing, thing),
                one(reach, reach),
            )
            for label, decision, at, thing, reach in plan.outcomes
        )
        yield replace(plan, outcomes=tuple(outcomes))
