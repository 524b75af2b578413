"""Compares a build with the lock, and draws up the lock that would accept the build."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from hyperlinker_core.linking.pins.lock import AMBIGUOUS, LockLine
from hyperlinker_core.linking.plan.accepted import AcceptedLinks, LinkKey
from hyperlinker_core.linking.plan.model import PagePlan
from hyperlinker_core.linking.trust.decisions import Action
from hyperlinker_core.report.model import CHANGES, Change, Mention


class Comparison:
    """Drafts are left out, since one build has them and the next does not."""

    def __init__(self, plans: Sequence[PagePlan], accepted: AcceptedLinks) -> None:
        self._plans = [plan for plan in plans if not plan.is_draft]
        self._accepted = accepted
        self._lines: dict[LinkKey, LockLine] = {}
        self._mentions: defaultdict[LinkKey, list[Mention]] = defaultdict(list)
        mentions_of: defaultdict[tuple[str, str], list[Mention]] = defaultdict(list)
        for plan in self._plans:
            for thing, address, mention in _links_and_ambiguities(plan):
                mentions_of[thing, address].append(mention)
        for link, mentions in sorted(mentions_of.items()):
            key = accepted.key(line := accepted.line(*link))
            self._lines.setdefault(key, accepted.lines.get(key, line))
            self._mentions[key] += mentions
        # A link that `once_per` holds back today returns with the next edit, so its line stays.
        for link in {link for plan in self._plans for link in plan.repeats}:
            if (key := accepted.key(accepted.line(*link))) in accepted.lines:
                self._lines[key] = accepted.lines[key]

    def next_lock(self) -> list[LockLine]:
        """A line that the lock has already keeps its spelling."""
        return list(self._lines.values())

    def changes(self, with_removals: bool) -> list[Change]:
        """The differences, those on most pages first within each sort."""
        gone: defaultdict[str, list[LockLine]] = defaultdict(list)
        for key, line in sorted(self._accepted.lines.items()):
            if key not in self._lines and key.target != AMBIGUOUS:
                gone[key.thing].append(line)
        changes = []
        for key, line in self._lines.items():
            if key not in self._accepted.lines:
                old = gone[key.thing].pop(0).url if gone[key.thing] else ""
                changes.append(_change(line, old, self._mentions[key]))
        if with_removals:
            changes += self._removals(gone)
        return sorted(changes, key=lambda c: (CHANGES.index(c.change), -len(c.pages), c.text))

    def _removals(self, gone: dict[str, list[LockLine]]) -> Iterator[Change]:
        mentions = defaultdict(list)
        for plan in self._plans:
            for thing, mention in plan.locked_things:
                mentions[thing].append(mention)
        for thing, lines in gone.items():
            for line in lines:
                yield _row("removed", line.text, "", line.url, mentions[thing])


def _links_and_ambiguities(plan: PagePlan) -> Iterator[tuple[str, str, Mention]]:
    for outcome in plan.outcomes:
        if outcome.decision.action is Action.LINK:
            yield outcome.thing, outcome.decision.options[0].address, outcome.quote
        elif outcome.decision.action is Action.ASK:
            yield outcome.thing, AMBIGUOUS, outcome.quote
    for revision in plan.revisions:
        if revision.decision.action is Action.ASK:
            yield revision.quote.text, AMBIGUOUS, revision.quote


def _change(line: LockLine, old: str, mentions: list[Mention]) -> Change:
    if line.url == AMBIGUOUS:
        return _row("ambiguous", line.text, "", old, mentions)
    return _row("retargeted" if old else "added", line.text, line.url, old, mentions)


def _row(change: str, text: str, url: str, old_url: str, mentions: list[Mention]) -> Change:
    mentions = sorted(mentions, key=lambda mention: mention.page)
    pages = list(dict.fromkeys(mention.page for mention in mentions))
    return Change(change, text, _as_reported(url), _as_reported(old_url), pages, mentions)


def _as_reported(url: str) -> str:
    """The lock escapes a space in one of the site's paths, and the report does not."""
    return url.replace("%20", " ") if url.startswith("/") else url
