"""Finds the links that an answer adds because `once_per` no longer holds them back.

A page that says `Word` and then `Microsoft Word` gets one link. If `Word` is rejected, the second
name gets it. Likewise, a page that links `Word` itself gets a link if it is pinned elsewhere.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set

from hyperlinker_core.linking.addresses import page_address, page_key, url_key
from hyperlinker_core.linking.plan.model import Outcome, PagePlan
from hyperlinker_core.linking.plan.things import pin_key
from hyperlinker_core.records import PageRecord
from hyperlinker_core.report.model import Repeat


class Repeats:
    """`covered` always holds the `pin_key` of each thing that the answer's pin decides."""

    def __init__(self, plans: Iterable[PagePlan], pages: Mapping[str, PageRecord]) -> None:
        self._pages = pages
        self._on_page: dict[str, Sequence[tuple[str, str]]] = {}
        self._of_thing: defaultdict[str, list[tuple[str, str, str]]] = defaultdict(list)
        for plan in plans:
            self._on_page[plan.path] = plan.repeats
            for thing, address in plan.repeats:
                self._of_thing[pin_key(thing)].append((plan.path, thing, address))

    def heirs(self, listed: Iterable[Outcome], covered: Set[str], address: str) -> list[Repeat]:
        """The other names that wait behind a listed link, if that is removed or gets `address`."""
        found: set[tuple[str, str]] = set()
        for outcome in listed:
            page, decision = outcome.quote.page, outcome.decision
            if decision.adds_link and (old := url_key(decision.options[0].address)) != url_key(
                address
            ):
                found.update(
                    (page, thing)
                    for thing, target in self._on_page[page]
                    if url_key(target) == old and pin_key(thing) not in covered
                )
        return self._rows(found)

    def repointed(self, listed: Iterable[Outcome], covered: Set[str], address: str) -> list[Repeat]:
        """The covered names on further pages, which now repeat a link to another address."""
        known = {outcome.quote.page for outcome in listed}
        return self._rows(
            {
                (page, thing)
                for key in covered
                for page, thing, old in self._of_thing.get(key, ())
                if page not in known
                and url_key(old) != url_key(address)
                and page_key(page_address(page)) != page_key(address)
            }
        )

    def _rows(self, found: Set[tuple[str, str]]) -> list[Repeat]:
        return [Repeat(page, self._source(page), thing) for page, thing in sorted(found)]

    def _source(self, page: str) -> str | None:
        return (self._pages[page].source_file or None) if page in self._pages else None
