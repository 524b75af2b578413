"""Counts how the whole site writes each entry."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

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

    @property
    def pages(self) -> int:
        """How many pages use it."""
        return len(self.uses)


SiteStatistics = Mapping[str, Tally]
"""By the entry's key."""


def count_uses(pages: Iterable[tuple[Document, PageMentions]]) -> SiteStatistics:
    """The tally of each entry that the published pages mention."""
    tallies: defaultdict[str, Tally] = defaultdict(Tally)
    heads: set[tuple[str, str]] = set()
    openers: set[tuple[str, str, str]] = set()
    for document, mentions in pages:
        if not document.is_published:
            continue
        path, plain = document.page.path, {}
        for each in mentions:
            # Mentions in links and headings are found only for some entries, such as pinned ones.
            if not (each.free or each.name.person):
                continue
            if each.titled or may_revive(each):
                tallies[each.entry].stands_out = True
            if each.before:
                heads.add((each.entry, each.before))
            if each.opener:
                openers.add((each.entry, each.opener, each.text))
            if each.free and each.distance < SHORTENED:
                plain[each.entry, each.start] = each
        for (key, _), each in plain.items():
            tally = tallies[key]
            tally.uses[path] = tally.uses.get(path, 0) + 1
            if each.text.partition(" ")[0].islower():
                # A table's cell often holds a value, such as a host's name, and not a word.
                tally.lower += not each.alone
            elif not (each.before or each.after) and _has_chosen_capital(each):
                tally.capitalised += 1
    # `Acme Widgets` is a longer name for the entry `Widgets` too, if it is one for `Widget`.
    longer = {(head, text) for key, head, text in openers if (key, head) in heads}
    for key, head in sorted({(key, head) for key, head, text in openers if (head, text) in longer}):
        tallies[key].heads += (head,)
    return dict(tallies)


def _has_chosen_capital(mention: Mention) -> bool:
    """Whether a mention has a capital that its place in the sentence does not explain."""
    text = mention.text
    return not mention.starts_sentence or any(word[:1].isupper() for word in text.split()[1:])
