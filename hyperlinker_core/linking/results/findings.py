"""Gathering what each page came to into the report."""

import re
from collections import defaultdict
from collections.abc import Callable
from typing import TypeVar

from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pins.writer import format_pin
from hyperlinker_core.linking.plan.create import Outcome
from hyperlinker_core.linking.plan.update import Revision
from hyperlinker_core.linking.trust.decisions import Action, Decision
from hyperlinker_core.markup import BREAK, OPAQUE
from hyperlinker_core.report.model import Candidate, Linked, Mention, Question, Report, Updated

# How far a sentence is followed on either side of a mention.
CONTEXT = 110

# A stop after one capital, or after a short word with one, ends an initial or a title.
_SENTENCE_END = re.compile(
    r"""[.!?] (?<!\b[^\W\d].) (?<!\b[A-Z][a-z].) (?<!\b[A-Z][a-z]{2}.)
        ["'’”)]* \s+ (?![a-z0-9])""",
    re.VERBOSE,
)

Item = TypeVar("Item", Question, Linked)


def mention_at(document: Document, start: int, end: int) -> Mention:
    """A place on a page, in its sentence."""
    text = document.prose.text
    reach_left, reach_right = max(0, start - CONTEXT), end + CONTEXT
    block_start, block_end = (
        text.rfind(BREAK, reach_left, start),
        text.find(BREAK, end, reach_right),
    )
    left = text[max(reach_left, block_start + 1) : start]
    right = text[end : reach_right if block_end < 0 else block_end]
    if earlier := [*_SENTENCE_END.finditer(left)]:
        left = left[earlier[-1].end() :]
    elif block_start < 0 and reach_left:
        left = f"…{left.partition(' ')[2] or left}"
    if later := _SENTENCE_END.search(right):
        right = right[: later.end()]
    elif block_end < 0 and reach_right < len(text):
        right = f"{right.rpartition(' ')[0] or right}…"
    sentence = f"{left}\0{text[start:end]}\0{right}".replace(OPAQUE, "…").replace("\u00ad", "")
    left, *middle, right = " ".join(sentence.split()).split("\0")
    words, page = "".join(middle), document.page
    return Mention(page.path, page.source, words, left + words + right, len(left))


class Findings:
    """Collects mentions by their text and decision."""

    def __init__(self, shown: Callable[[str], str]) -> None:
        self._shown = shown
        self._mentions: defaultdict[tuple[str, Decision], list[Mention]] = defaultdict(list)
        self._stale: defaultdict[tuple[str, str, Decision], list[Mention]] = defaultdict(list)
        self._updated: list[Updated] = []

    def add(self, document: Document, outcome: Outcome) -> None:
        """Note a mention that was linked or left open."""
        start, end, label, decision = outcome
        self._mentions[label, decision].append(mention_at(document, start, end))

    def add_revision(self, document: Document, revision: Revision) -> None:
        """Note a link that was updated, or that could go to several places."""
        anchor, old, decision = revision
        mention, old = mention_at(document, anchor.start, anchor.end), self._shown(old)
        if decision.action is Action.ASK:
            self._stale[mention.text, old.partition("#")[0], decision].append(mention)
        else:
            new = self._shown(decision.options[0].address)
            updated = Updated(mention.page, mention.source, mention.text, old, new, decision.reason)
            self._updated.append(updated)

    def fill(self, report: Report) -> None:
        """Put everything into the report, most mentions first."""
        questions: dict[tuple[object, ...], Question] = {}
        linked: dict[tuple[str, str, bool], Linked] = {}
        for (text, decision), mentions in self._mentions.items():
            never, reason = format_pin(text=text, link=False), decision.reason
            if decision.action is Action.LINK:
                url, by_majority = self._shown(decision.options[0].address), decision.by_majority
                if earlier := linked.get((text, url, by_majority)):
                    mentions = earlier.mentions + mentions
                    reason = min(earlier.reason, reason, key=len)  # the most general
                linked[text, url, by_majority] = Linked(
                    text, url, reason, by_majority, mentions, never
                )
                continue
            # One pin settles a text whatever its case, and whatever the reason for the doubt.
            key = (text.lower(), decision.action, *(option.address for option in decision.options))
            if key not in questions:
                candidates = self._candidates(decision, text=text)
                questions[key] = Question(text, reason, candidates, [], never)
                is_open = decision.action is Action.ASK
                (report.ambiguous if is_open else report.suggested).append(questions[key])
            questions[key].mentions.extend(mentions)
        report.linked = list(linked.values())
        for (text, old, decision), mentions in self._stale.items():
            reason = f"its link to {old} is stale, and several addresses could replace it"
            candidates = self._candidates(decision, moved=old)
            report.ambiguous.append(Question(text, reason, candidates, mentions, ""))
        report.updated = self._updated
        report.links_added = sum(len(linked.mentions) for linked in report.linked)
        _sort(report.ambiguous)
        _sort(report.suggested)
        _sort(report.linked)

    def _candidates(self, decision: Decision, **subject: str) -> list[Candidate]:
        urls = [(self._shown(address), evidence) for address, evidence in decision.options]
        return [Candidate(url, evidence, format_pin(**subject, url=url)) for url, evidence in urls]


def _sort(items: list[Item]) -> None:
    for item in items:
        item.mentions.sort(key=lambda mention: mention.page)
    items.sort(key=lambda item: (-len(item.mentions), item.text))
