"""Adds the plans up."""

from collections import Counter
from collections.abc import Sequence

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.linking.index.build import Index
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pins.answers import as_decisions
from hyperlinker_core.linking.pins.model import MovePin, Pins, TextPin
from hyperlinker_core.linking.pins.writer import as_decided
from hyperlinker_core.linking.plan.deciders import Decider
from hyperlinker_core.linking.plan.model import PagePlan
from hyperlinker_core.linking.results import audit, findings
from hyperlinker_core.linking.results.changes import Comparison
from hyperlinker_core.linking.results.mention_lists import MentionLists
from hyperlinker_core.linking.results.model import Results
from hyperlinker_core.linking.results.offers import Offers
from hyperlinker_core.linking.results.pin_notices import faulty_pins, unused_pins
from hyperlinker_core.linking.results.repeats import Repeats
from hyperlinker_core.linking.results.review import review_queue
from hyperlinker_core.linking.results.target_pages import target_pages
from hyperlinker_core.linking.trust.decisions import Action
from hyperlinker_core.records import PassedOver
from hyperlinker_core.report.model import AUTHOR, Decided, Report
from hyperlinker_core.state.last_run import path_from


def add_up(
    all_plans: Sequence[PagePlan],
    documents: Sequence[Document],
    decider: Decider,
    passed_over: Sequence[PassedOver],
    with_lists: Sequence[str],
    partial: bool,
) -> Results:
    """The plans of the `documents` come first. Any others count only for the lists of mentions."""
    index, plans = decider.index, all_plans[: len(documents)]
    edits = {plan.path: plan.edits for plan in plans}
    if paths := set(with_lists):
        lists = MentionLists(all_plans, index.address_book)
        for document in (each for each in documents if each.page.path in paths):
            path = document.page.path
            edits[path] = edits[path]._replace(lists=lists.lists(document))
    report = _report(plans, index, partial)
    report.warnings += audit.passed_over_names(passed_over, documents, report.linked)
    is_whole = "create" in decider.settings.modes and not partial
    comparison = Comparison(plans, decider.accepted)
    if index.knowledge.lock is not None:
        report.changes = comparison.changes(with_removals=is_whole)
        report.has_lock = True
    next_lock = comparison.next_lock() if is_whole else None
    return Results(edits, report, target_pages(report, documents, index), next_lock)


def _report(plans: Sequence[PagePlan], index: Index, partial: bool) -> Report:
    """A `partial` build has not seen every page, so it reports no unused pin and no orphan."""
    book, shown = index.address_book, index.address_book.addresses.shown
    contents, settings = index.knowledge.contents, index.knowledge.settings
    outcomes = [outcome for plan in plans for outcome in plan.outcomes]
    revisions = [revision for plan in plans for revision in plan.revisions]
    pages_of = Counter(page.source_file for page in book.own.pages.values() if page.source_file)
    shared_sources = {source for source, count in pages_of.items() if count > 1}
    exact = {text for pin in index.pins.texts if pin.exact for text in (pin.text, *pin.aliases)}
    offers = Offers(outcomes, book, shared_sources, Repeats(plans, book.own.pages), exact)
    linked = findings.linked_rows(outcomes, offers)
    questions = findings.question_rows(outcomes, offers)
    stale_links = list(findings.stale_link_questions(revisions, book))
    warnings = [
        *audit.missing_imports(contents, book),
        *(notice for plan in plans for notice in plan.notices),
        *audit.stopped_patterns(plans, index.pins),
        *faulty_pins(index),
        *audit.dead_targets(book),
    ]
    if not partial:
        used = {number for plan in plans for number in plan.used_pins}
        # The earlier files are shared, and another site may use their pins.
        pins, own_file = index.pins, settings.pins_file
        used |= {p.number for p in (*pins.texts, *pins.moves, *pins.patterns) if p.file != own_file}
        warnings += unused_pins(index, contents, used, creates="create" in settings.modes)
    return Report(
        pages_read=len(plans),
        links_added=sum(len(row.mentions) for row in linked),
        ambiguous=findings.most_mentions_first(questions[Action.ASK] + stale_links),
        suggested=findings.most_mentions_first(questions[Action.SUGGEST]),
        linked=linked,
        updated=findings.updated_rows(revisions, shown),
        warnings=list(dict.fromkeys(warnings)),
        orphans=[] if partial else audit.orphans(plans),
        review=review_queue(outcomes, stale_links, offers, settings.once_per),
        decisions=_decisions(index.pins, settings),
        shared_sources=sorted(shared_sources),
    )


def _decisions(pins: Pins, settings: Settings) -> list[Decided]:
    answers: list[TextPin | MovePin] = [*pins.texts, *pins.moves]
    names = {file: path_from(settings.folder, file) for file in {pin.file for pin in answers}}
    answers.sort(key=lambda pin: pin.number)
    by_author = [as_decided(pin, names[pin.file], AUTHOR) for pin in answers]
    return as_decisions(pins.answers, settings.answers_file.name) + by_author
