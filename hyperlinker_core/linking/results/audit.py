"""What only the whole site shows: dead targets, broken imports, and pages that nothing links."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from hyperlinker_core.linking.addresses import is_own
from hyperlinker_core.linking.index.address_book import AddressBook, State
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pins.model import Pins
from hyperlinker_core.linking.plan.model import PagePlan, PatternStop
from hyperlinker_core.records import Contents, PassedOver
from hyperlinker_core.report.model import Linked, Notice, Orphan
from hyperlinker_core.report.wording import counted

PASSED_OVER = "passed-over"

_WORD = re.compile(r"\w+")


def dead_targets(book: AddressBook) -> Iterator[Notice]:
    """The author's links that `check` found dead."""
    for page in book.own.pages.values():
        for url in dict.fromkeys(link.url for link in page.links if not is_own(link.url)):
            if book.state(url) is State.DEAD:
                problem = f"`{url}` {State.DEAD.value}, and gets no new links"
                yield Notice("dead-target", f"{page.source_file or page.path}: {problem}")


def missing_imports(contents: Contents, book: AddressBook) -> Iterator[Notice]:
    """The paths in imported lists that this site lacks."""
    for source in contents.sources.values():
        rows = source.pages[""].links if "" in source.pages else ()
        for url in dict.fromkeys(row.url for row in rows if is_own(row.url)):
            address = book.from_source(url, source, imported=True)
            if address and book.state(book.follow(address).address) is State.MISSING:
                yield Notice("broken-link", f"{source.name}: `{url}` does not exist on this site")


def stopped_patterns(plans: Sequence[PagePlan], pins: Pins) -> Iterator[Notice]:
    """One warning for each pattern that reached a limit, on however many pages."""
    stops: defaultdict[int, list[PatternStop]] = defaultdict(list)
    for plan in plans:
        for stop in plan.pattern_stops:
            stops[stop.pin].append(stop)
    for pin in pins.patterns:
        if pin.number in stops:
            (_, path, problem), *others = stops[pin.number]
            pages = f"{path} and {counted(len(others), 'other page')}" if others else path
            yield Notice("pattern-limit", f"{pin.place}: it links nothing on {pages}: {problem}")


def orphans(plans: Sequence[PagePlan]) -> list[Orphan]:
    """The published pages that no other page's prose links. The home page needs no link."""
    linked = {"/"}.union(*(plan.linked_pages for plan in plans))
    return [plan.as_orphan for plan in plans if plan.as_orphan and plan.key not in linked]


def passed_over_names(
    names: Iterable[PassedOver], documents: Iterable[Document], linked: Iterable[Linked]
) -> Iterator[Notice]:
    """The names that public pages mention, and that are not linked for privacy's sake."""
    linked_texts = {row.text for row in linked}
    unlinked = {each.text: each for each in sorted(names) if each.text not in linked_texts}
    text = "".join(each.prose.text for each in documents if each.is_published) if unlinked else ""
    # This spares most names a search of the whole site.
    words = set(_WORD.findall(" ".join(set(text.split()))))
    for name, place, reason in unlinked.values():
        if words.issuperset(_WORD.findall(name)) and name in text:
            yield Notice(PASSED_OVER, f"{place}: `{name}` is not learnt, since {reason}")
