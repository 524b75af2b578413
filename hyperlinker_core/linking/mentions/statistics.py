"""Counts how the whole site writes each entry."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from hyperlinker_core.linking.mentions.mention import Mention, PageMentions
from hyperlinker_core.names.matches import SHORTENED


@dataclass(slots=True)
class Tally:
    """How a site writes an entry in its running text, outside links."""

    lower: int = 0
    capitalised: int = 0
    """Not counting the start of a sentence, or a piece of a longer name."""
    pages: int = 0
    heads: tuple[str, ...] = ()
    """Words such as `Microsoft`, which stand before the entry both in mid-sentence and at the
    start of one. The first shows that the second is a longer name too."""


SiteStatistics = Mapping[str, Tally]
"""By the entry's key."""


def count_uses(pages: Iterable[PageMentions]) -> SiteStatistics:
    """The tally of each entry that these pages mention."""
    tallies: defaultdict[str, Tally] = defaultdict(Tally)
    heads: set[tuple[str, str]] = set()
    openers: set[tuple[str, str]] = set()
    for mentions in pages:
        plain = {}
        for each in mentions:
            if each.before:
                heads.add((each.entry, each.before))
            if each.opener:
                openers.add((each.entry, each.opener))
            if each.free and each.distance < SHORTENED:
                plain[each.entry, each.start] = each
        for (key, _), each in plain.items():
            if each.text.partition(" ")[0].islower():
                tallies[key].lower += 1
            elif not (each.before or each.after) and _has_chosen_capital(each):
                tallies[key].capitalised += 1
        for key in {key for key, _ in plain}:
            tallies[key].pages += 1
    for key, head in sorted(heads & openers):
        tallies[key].heads += (head,)
    return dict(tallies)


def _has_chosen_capital(mention: Mention) -> bool:
    """Whether a mention has a capital that its place in the sentence does not explain."""
    text = mention.text
    return not mention.starts_sentence or any(word[:1].isupper() for word in text.split()[1:])
