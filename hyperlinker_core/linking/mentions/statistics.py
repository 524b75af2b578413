"""Counts how the whole site writes each entry."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from hyperlinker_core.linking.mentions.mention import Mention, PageMentions, may_revive
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.names.matches import SHORTENED


@dataclass(slots=True)
class Tally:
    """How a site writes an entry in its running text, outside links."""

    lower: int = 0
    capitalised: int = 0
    """Not counting the start of a sentence, or a piece of a longer name."""
    uses: dict[str, int] = field(default_factory=dict)
    """How often each page uses it, by the page's path."""
    heads: tuple[str, ...] = ()
    """Words such as `Microsoft`, which stand before the entry both in mid-sentence and at the
    start of one. The first shows that the second is a longer name too."""
    stands_out: bool = False
    """Some mention of it is weighed even if the entry is dropped."""
    passages: dict[str, str] = field(default_factory=dict)
    """What the site says of each address that is claimed for it. `passages.py` finds that."""

    @property
    def pages(self) -> int:
        """How many pages use it."""
        return len(self.uses)


SiteStatistics = Mapping[str, Tally]
"""By the entry's key."""


class EntryUses(NamedTuple):
    """What one page adds to an entry's `Tally`."""

    uses: int
    lower: int
    capitalised: int
    stands_out: bool


class PageUses(NamedTuple):
    """How one page writes the entries that it mentions."""

    entries: dict[str, EntryUses]
    heads: list[tuple[str, str]]
    """An entry, and a capitalised word before it in mid-sentence."""
    openers: list[tuple[str, str, str]]
    """An entry, such a word at the start of a sentence, and the mention's text."""


def uses_in(mentions: PageMentions) -> PageUses:
    """Count one page."""
    counts = {each.entry: [0, 0, 0, False] for each in mentions}
    heads, openers, plain = set(), set(), {}
    for each in mentions:
        # Mentions in links and headings are found only for some entries, such as pinned ones.
        if not (each.free or each.name.person):
            continue
        if each.titled or may_revive(each):
            counts[each.entry][3] = True
        if each.before:
            heads.add((each.entry, each.before))
        if each.opener:
            openers.add((each.entry, each.opener, each.text))
        if each.free and each.distance < SHORTENED:
            plain[each.entry, each.start] = each
    for each in plain.values():
        count = counts[each.entry]
        count[0] += 1
        if each.text.partition(" ")[0].islower():
            # A table's cell often holds a value, such as a host's name, and not a word.
            count[1] += not each.alone
        elif not (each.before or each.after) and _has_chosen_capital(each):
            count[2] += 1
    entries = {entry: EntryUses._make(count) for entry, count in counts.items()}
    return PageUses(entries, sorted(heads), sorted(openers))


def count_uses(pages: Iterable[tuple[Document, PageUses]]) -> SiteStatistics:
    """The tally of each entry that is mentioned. Only the public pages add to it."""
    tallies: defaultdict[str, Tally] = defaultdict(Tally)
    heads: set[tuple[str, str]] = set()
    openers: set[tuple[str, str, str]] = set()
    for document, page in pages:
        path, is_public = document.page.path, document.is_published
        for entry, (uses, lower, capitalised, stands_out) in page.entries.items():
            tally = tallies[entry]
            if is_public:
                tally.lower += lower
                tally.capitalised += capitalised
                tally.stands_out |= stands_out
                if uses:
                    tally.uses[path] = uses
        if is_public:
            heads.update(page.heads)
            openers.update(page.openers)
    # `Acme Widgets` is a longer name for the entry `Widgets` too, if it is one for `Widget`.
    longer = {(head, text) for key, head, text in openers if (key, head) in heads}
    for key, head in sorted({(key, head) for key, head, text in openers if (head, text) in longer}):
        tallies[key].heads += (head,)
    return dict(tallies)


def _has_chosen_capital(mention: Mention) -> bool:
    """Whether a mention has a capital that its place in the sentence does not explain."""
    text = mention.text
    return not mention.starts_sentence or any(word[:1].isupper() for word in text.split()[1:])
