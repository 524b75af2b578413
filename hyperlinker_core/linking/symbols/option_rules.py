"""Decides whether code that names a documented option is linked, asked about or left alone."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from hyperlinker_core.linking.index.address_book import AddressBook, State
from hyperlinker_core.linking.symbols.option_names import Kind, OptionName
from hyperlinker_core.linking.symbols.option_sources import DocumentedOption
from hyperlinker_core.linking.symbols.surroundings import (
    Surroundings,
    owner_before,
    programs_near,
)
from hyperlinker_core.linking.trust.decisions import Action, Decision, Option
from hyperlinker_core.linking.trust.thresholds import MAX_CANDIDATES
from hyperlinker_core.linking.vocabulary.commonness import frequency, share_of_manuals
from hyperlinker_core.names.languages.frequencies import RARE

# The scores that the report shows. The rules have no finer ones.
SURE, DOUBTFUL = 0.97, 0.5
_SHORT_FLAG = re.compile(r"-\w")


class Options:
    """One for the whole site. `is_site` tells whether a word is the site's own name."""

    def __init__(
        self, known: Iterable[DocumentedOption], book: AddressBook, is_site: Callable[[str], bool]
    ) -> None:
        self._book, self._is_site = book, is_site
        self._by_ending: defaultdict[tuple[str, ...], list[DocumentedOption]] = defaultdict(list)
        for each in known:
            parts = each.name.parts
            for first in range(len(parts) - each.least_parts + 1):
                self._by_ending[parts[first:]].append(each)
        self._meanings: dict[tuple[OptionName, str], list[DocumentedOption]] = {}

    def meanings(self, name: OptionName, language: str) -> list[DocumentedOption]:
        """The options whose names end so, one for each live address."""
        if name.parts not in self._by_ending:
            return []
        if (name, language) not in self._meanings:
            book, fitting = self._book, self._by_ending[name.parts]
            if name.parts[1:]:
                fitting = [each for each in fitting if each.name == name] or fitting
            moved = {book.follow(each.address).address: each for each in fitting}
            live = [each for each in moved if book.state_for_new_link(each) is State.LIVE]
            wanted = sorted(book.in_language(live, language)) if live else []
            self._meanings[name, language] = [moved[a]._replace(address=a) for a in wanted]
        return self._meanings[name, language]

    def decide(self, name: OptionName, start: int, end: int, page: Surroundings) -> Decision | None:
        """The decision on the code in a range of a page; None if no page documents it."""
        if not (meanings := self.meanings(name, page.document.language)):
            return None
        if name.kind is Kind.KEY and not name.parts[1:] and not name.spelling.is_compound:
            return Decision(Action.DROP, "a single word is as likely an argument or a value")
        if len(meanings) > 1 and name.kind is Kind.FLAG:
            meanings = [m for m in meanings if page.names_command(m.command, start)] or meanings
        if _SHORT_FLAG.fullmatch(name.text) and not page.names_command(meanings[0].command, start):
            return Decision(Action.DROP, "many commands have a flag of this letter")
        if len(meanings) > MAX_CANDIDATES:
            return Decision(Action.DROP, f"{len(meanings)} options have this name")
        if len(meanings) > 1:
            options = tuple(_target(each, round(1 / len(meanings), 2)) for each in meanings)
            return Decision(Action.ASK, "several options have this name", options)
        if doubt := next(self._doubts(name, meanings[0], start, end, page), ""):
            return Decision(Action.SUGGEST, doubt, (_target(meanings[0], DOUBTFUL),))
        target = _target(meanings[0], SURE)
        return Decision(Action.LINK, target.evidence, (target,))

    def _doubts(
        self, name: OptionName, known: DocumentedOption, start: int, end: int, page: Surroundings
    ) -> Iterator[str]:
        """Why the code may mean something other than the one option that we know by its name."""
        prose, language = page.document.prose, page.document.language
        owners = [owner_before(prose, start)]
        if name.kind is Kind.FLAG:
            near = programs_near(prose, start, end, language)
            owners += (each for each in near if (each,) not in self._by_ending)
        ours = re.split("[ .]", known.command.lower())
        if any(each and each.lower() not in ours and not self._is_site(each) for each in owners):
            yield "it may belong to another program that is named beside it"
        if name.spelling.may_be_file_or_host and name != known.name:
            yield "it may be the name of a file or a host"
        if not (_is_distinctive(name, known, language) or _has_context(name, known, start, page)):
            yield "other things may have such an option, and the section is not about this one's"


def _is_distinctive(name: OptionName, known: DocumentedOption, language: str) -> bool:
    """Whether the name means this option wherever on the site it stands."""
    words = name.spelling.words
    if name.kind is Kind.KEY:
        return len(name.parts) >= known.sure_parts
    if len(words) > 1:
        return True
    if name.kind is Kind.VARIABLE and not known.has_anchor:  # `SERVFAIL`
        return False
    return all(frequency(w, language) <= RARE and not share_of_manuals([w]) for w in words)


def _has_context(name: OptionName, known: DocumentedOption, start: int, page: Surroundings) -> bool:
    """Whether the section names the key's parent or the flag's command, or links its page."""
    parents = known.name.parts[: -len(name.parts)][-1:]
    is_surely_option = known.has_anchor or name.kind is Kind.FLAG
    return (
        page.names_any(parents, start)
        or (is_surely_option and page.names_command(known.command, start))
        or (is_surely_option and page.links_page(known.address, start))
    )


def _target(known: DocumentedOption, chance: float) -> Option:
    return Option(known.address, f"`{known.name.text}` is documented there", chance)
