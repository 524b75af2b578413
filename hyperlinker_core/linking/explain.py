"""Says why a text is or is not linked, by planning a page that holds nothing else."""

import html
from collections.abc import Iterator

from hyperlinker_core.linking.harvest.link_texts import clean, why_no_name
from hyperlinker_core.linking.index.address_book import State
from hyperlinker_core.linking.index.dictionary import Entry
from hyperlinker_core.linking.index.targets import Target
from hyperlinker_core.linking.mentions.finder import Finder, sought_in
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pages.metadata import Metadata
from hyperlinker_core.linking.pins.model import is_code
from hyperlinker_core.linking.plan.deciders import Decider
from hyperlinker_core.linking.plan.page import plan_page
from hyperlinker_core.linking.plan.things import base_form
from hyperlinker_core.linking.trust.decisions import Action, Decision
from hyperlinker_core.markup import scan
from hyperlinker_core.report.wording import counted
from hyperlinker_core.site import Page

MAX_TARGETS_SHOWN = 10

# No file has this name, so no pin's `pages` names it and no link leads to it.
_PAGE = Page("\0")


def explain(text: str, decider: Decider) -> Iterator[str]:
    """The decision on a text in the middle of a sentence, and its evidence, a line at a time."""
    text, dictionary = " ".join(text.split()), decider.index.dictionary
    in_code, text = is_code(text), text.strip("`")
    markup = f"<code>{html.escape(text)}</code>" if in_code else html.escape(text)
    prose = scan(f"<p>0, {markup}, 0</p>", with_code=in_code)
    document = Document(_PAGE, prose, Metadata(), dictionary.language.code, "")
    mentions = Finder(sought_in(dictionary), dictionary.is_ordinary, False).find(document, ())
    outcomes = plan_page(document, mentions, decider, with_dropped=True).outcomes
    whole = [each.decision for each in outcomes if clean(each.quote.text) == clean(text)]
    decision = whole[0] if whole else Decision(Action.DROP, _why_unknown(text, in_code, decider))
    yield f"decision: {decision.action.value}"
    yield f"reason: {decision.reason}"
    for option in decision.options:
        yield f"target: {decider.index.address_book.addresses.shown(option.address)}"
    for part in () if whole else dict.fromkeys(each.quote.text for each in outcomes):
        yield f"a part of it is known: {part}"
    keys = [each.entry for each in mentions if clean(each.text) == clean(text)]
    keys += (dictionary.entry_of[n].key for n in dictionary.local_names if n.text == clean(text))
    for key in dict.fromkeys(keys):
        yield from _evidence(dictionary.entries[key], decider)


def _why_unknown(text: str, in_code: bool, decider: Decider) -> str:
    if "create" not in decider.settings.modes:
        return "no link is added, since `modes` lacks `create`"
    if in_code:
        return "no symbol has this name" if decider.code else "the setting `code` is off"
    dictionary = decider.index.dictionary
    noise = why_no_name(clean(text), dictionary.vocabulary(dictionary.language.code))
    return noise or "no link, title, alias or pin has this text"


def _evidence(entry: Entry, decider: Decider) -> Iterator[str]:
    evidence, shown = decider.evidence, decider.index.address_book.addresses.shown
    yield ""
    yield f"{entry.label} ({entry.names[0].kind})"
    for _, pin in entry.pins:
        pages = f", on {', '.join(pin.pages)}" if pin.pages else ""
        yield f"  {pin.place}: {pin.url if pin.link else 'never link'}{pages}"
    for answer in decider.answers.about(base_form(entry)):
        pages = f"on {', '.join(answer.pages)}, " if answer.pages else ""
        yield f"  {answer.url or ', '.join(answer.offered)}: {pages}{answer.reason}"
    if not entry.claims:
        return
    tally, targets = evidence.tally(entry), evidence.targets(entry)
    yield f"  {evidence.style(entry).value}"
    yield (
        f"  unlinked on {counted(tally.pages, 'page')}: {counted(tally.lower, 'time')} in lower"
        f" case, {counted(tally.capitalised, 'time')} with a capital in mid-sentence"
    )
    for target in targets[:MAX_TARGETS_SHOWN]:
        yield f"  {shown(target.address)}: {target.evidence}"
        yield from (f"    {line}" for line in _score(entry, target, decider))
    if more := len(targets[MAX_TARGETS_SHOWN:]):
        yield f"  and {counted(more, 'more target')}"


def _score(entry: Entry, target: Target, decider: Decider) -> Iterator[str]:
    if target.state is not State.LIVE:
        yield f"it {target.state.value}"
    elif not target.is_declared:
        score = decider.scorer.score(entry, target)
        yield f"chance that an editor keeps the link: {score.chance:.0%}"
        for feature, points in score.parts:
            yield f"{points:+4} {feature.sentence}"
