"""Plans one page: first the updates of the author's links, then the links to add."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import Self

from hyperlinker_core.linking.addresses import is_own, page_address, page_key
from hyperlinker_core.linking.index.address_book import AddressBook, State
from hyperlinker_core.linking.mentions.mention import PageMentions, unpack
from hyperlinker_core.linking.mentions.statistics import SiteStatistics
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pages.writer import Edits, NewHref
from hyperlinker_core.linking.plan.answered import is_for_model, with_answer
from hyperlinker_core.linking.plan.attributes import link_attributes
from hyperlinker_core.linking.plan.choose import Chooser
from hyperlinker_core.linking.plan.code import CodeMention
from hyperlinker_core.linking.plan.create import best_matches, outbid_until_pinned
from hyperlinker_core.linking.plan.deciders import Decider
from hyperlinker_core.linking.plan.model import Outcome, PagePlan, Revision, Verdict
from hyperlinker_core.linking.plan.pinned_patterns import PatternMatches, match_patterns
from hyperlinker_core.linking.plan.placement import PageLink, place_links
from hyperlinker_core.linking.plan.quotes import quote
from hyperlinker_core.linking.plan.rulings import Rulings
from hyperlinker_core.linking.plan.update import AuthorsLink, inspect_links
from hyperlinker_core.linking.trust.decisions import Action, Decision
from hyperlinker_core.markup import Anchor, NewLink
from hyperlinker_core.report.model import Notice, Orphan


def plan_found(
    document: Document, packed: bytes, tallies: SiteStatistics, decider: Decider
) -> PagePlan:
    """The stage that the cache keeps. `tallies` are those of the entries that the page mentions."""
    decider.evidence.tallies = tallies
    return plan_page(document, unpack(packed, decider.names), decider)


def plan_page(
    document: Document, mentions: PageMentions, decider: Decider, *, with_dropped: bool = False
) -> PagePlan:
    """The edits to a page, and all that the report needs to know of it.

    `with_dropped` also gives the outcomes that the report leaves out, for `explain`.
    """
    return _Planner(document, mentions, decider).run(with_dropped).plan()


def before_placement(
    document: Document, mentions: PageMentions, decider: Decider
) -> tuple[list[Verdict], list[PageLink]]:
    """The verdicts that compete for a page's links, and the links that its author has made."""
    planner = _Planner(document, mentions, decider).run(with_dropped=False)
    return planner.candidates, [*planner.page_links()]


class _Planner:
    """Collects the parts of one page's plan."""

    def __init__(self, document: Document, mentions: PageMentions, decider: Decider) -> None:
        self._document, self._mentions, self._decider = document, mentions, decider
        self._book = decider.index.address_book
        self._chooser = Chooser(document, mentions, decider)
        self._written = list(authors_links(document, self._book))
        self._addresses: dict[Anchor, str] = dict(self._written)
        """The address of each of the author's links, once the updates are made."""
        self._hrefs: list[NewHref] = []
        self._revisions: list[Revision] = []
        self._links: list[NewLink] = []
        self._outcomes: list[Outcome] = []
        self._repeats: set[tuple[str, str]] = set()
        self._patterns = PatternMatches()
        self._code: list[CodeMention] = []
        self._notices: list[Notice] = []
        self.candidates: list[Verdict] = []
        """The verdicts before `place_links` has dropped any."""

    def run(self, with_dropped: bool) -> Self:
        modes = self._decider.settings.modes
        if "update" in modes:
            self._update()
        if "create" in modes and self._document.metadata.add_links:
            self._create(with_dropped)
        return self

    def _update(self) -> None:
        document = self._document
        for (anchor, old), decision, notice in inspect_links(
            document, self._written, self._mentions, self._chooser, self._decider
        ):
            self._notices += [notice] if notice else []
            if not decision:
                continue
            if decision.action is Action.LINK:
                if not (href := self._href(decision)):
                    continue
                self._hrefs.append(NewHref(anchor, href))
                self._addresses[anchor] = decision.options[0].address
            words = quote(document, anchor.start, anchor.end)
            self._revisions.append(Revision(old, decision.as_data(), words))

    def _create(self, with_dropped: bool) -> None:
        document, decider = self._document, self._decider
        self._patterns = match_patterns(document, decider.index)
        names = [*Rulings(document, self._chooser, decider, with_dropped).verdicts(self._mentions)]
        self._code = [*decider.code.mentions(document)] if decider.code else []
        code = [_open_to_model(each.verdict) for each in self._code]
        if decider.index.pins.answers:
            names = [(mention, with_answer(each, document, decider)) for mention, each in names]
            code = [with_answer(each, document, decider) for each in code]
        winners, links = best_matches(document, names, self._patterns.hits), [*self.page_links()]
        verdicts = place_links(document, [*winners, *code], links, decider)
        dropped = [each for _, each in names if each.decision.action is Action.DROP]
        dropped = dropped if with_dropped else [*_unbeaten(dropped, verdicts)]
        self.candidates = [*winners, *code, *dropped]
        verdicts += dropped
        kept = {each[:2] for each in dropped}
        verdicts += (each for each in outbid_until_pinned(names, winners) if each[:2] not in kept)
        self._notices += self._dead_fragments()
        for start, end, label, decision, thing, reach in verdicts:
            if decision.is_repeat:
                self._repeats.add((thing, decision.options[0].address))
            if not with_dropped and (decision.action is Action.SILENCE or decision.is_final):
                continue
            if decision.adds_link:
                if not (href := self._href(decision)):
                    continue
                attributes = link_attributes(decision, thing, decider)
                self._links.append(NewLink(start, end, href, attributes))
            elif not with_dropped and decision.action is Action.DROP and not reach.texts:
                continue
            words = quote(document, start, end)
            self._outcomes.append(Outcome(label, decision.as_data(), words, thing, reach))

    def page_links(self) -> Iterator[PageLink]:
        """The author's links, with those from one place on the page to another."""
        prose, here = self._document.prose, page_address(self._document.page.path)
        within = {each: here + each.href for each in prose.links if each.href.startswith("#")}
        for anchor, address in (self._addresses | within).items():
            text = prose.text[anchor.start : anchor.end]
            yield PageLink(anchor.start, self._book.follow(address).address, text)

    def _dead_fragments(self) -> Iterator[Notice]:
        """The authors' links that would be repeated on this page, if their fragments existed."""
        entries = self._decider.index.dictionary.entries
        for entry in map(entries.__getitem__, {m.entry: None for m in self._mentions if m.free}):
            for target in () if entry.pins else self._decider.targets(entry)[:1]:
                if target.state is State.NO_FRAGMENT:
                    url = self._book.addresses.shown(target.address)
                    problem = f"`{url}` {target.state.value}, so `{entry.label}` is not linked"
                    remedy = f"correct it where it is {target.evidence}"
                    yield Notice("missing-fragment", f"{problem}; {remedy}")

    def _href(self, decision: Decision) -> str | None:
        path, base = self._document.page.path, self._document.prose.base
        page, _, fragment = (address := decision.options[0].address).partition("#")
        href = self._book.addresses.href(address, path, base)
        is_within = fragment and base is None and page == page_address(path)
        return href[href.index("#") :] if href and is_within else href

    def plan(self) -> PagePlan:
        document, page, follow = self._document, self._document.page, self._book.follow
        text, find = document.prose.text, self._decider.index.glossaries.find
        added = (each for each in self._outcomes if each.decision.adds_link)
        links = [(follow(to).address, text[a.start : a.end]) for a, to in self._addresses.items()]
        links += ((each.decision.options[0].address, each.thing) for each in added)
        own = [(address, words) for address, words in links if is_own(address)]
        terms = {(page_key(d.address), d.term.key) for link in own if (d := find(*link))}
        accepted = self._decider.accepted
        needs_link = document.title and document.is_published
        return PagePlan(
            path=page.path,
            edits=Edits(tuple(self._links), tuple(self._hrefs)),
            outcomes=tuple(self._outcomes),
            revisions=tuple(self._revisions),
            linked_pages=tuple(sorted({page_key(address) for address, _ in own} - {document.key})),
            linked_terms=tuple(sorted(term for term in terms if term[0] != document.key)),
            used_pins=tuple(sorted({*self._used_pins()})),
            pattern_stops=tuple(self._patterns.stops),
            notices=(*self._notices, *self._patterns.notices),
            as_orphan=Orphan(page.path, page.source, document.title) if needs_link else None,
            is_draft=page.draft,
            repeats=tuple(sorted(self._repeats)),
            locked_things=accepted.mentioned(document, self._mentions) if accepted.lines else (),
        )

    def _used_pins(self) -> Iterator[int]:
        yield from self._patterns.used_pins
        yield from (number for each in self._code for number in each.pins)
        for link in self._written:
            yield from self._book.follow(link.address).pins
        index, page = self._decider.index, self._document.page
        for key in {mention.entry for mention in self._mentions} if index.pins.texts else ():
            for _, pin in self._decider.pins.on_page(index.dictionary.entries[key], page):
                yield pin.number


def _open_to_model(code: Verdict) -> Verdict:
    """Code has no score, so what its rules drop is not dropped narrowly."""
    if code.decision.action is Action.DROP or not is_for_model(code.decision):
        return code
    return code._replace(reach=code.reach._replace(open_as=code.thing))


def _unbeaten(dropped: list[Verdict], winners: list[Verdict]) -> Iterator[Verdict]:
    """The dropped mentions that a pin reaches, and that would then beat the names over them."""
    ends = [winner.end for winner in winners]
    for verdict in dropped:
        if not verdict.reach.texts:
            continue
        start, end = verdict.start, verdict.end
        first = bisect_right(ends, start)
        overlapping = [each for each in winners[first : first + 2] if each.start < end]
        if not overlapping or all(
            start <= each.start and each.end <= end and each[:2] != (start, end)
            for each in overlapping
        ):
            yield verdict


def authors_links(document: Document, book: AddressBook) -> Iterator[AuthorsLink]:
    """The page's links to other pages."""
    path, base = document.page.path, document.prose.base
    for anchor in document.prose.links:
        leaves_page = anchor.href and not anchor.href.startswith("#")
        if leaves_page and (address := book.addresses.resolve(anchor.href, path, base)):
            yield AuthorsLink(anchor, book.nested(address))
