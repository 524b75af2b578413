"""How the page that holds a mention stands to an entry's targets."""

import posixpath
from functools import cached_property
from typing import NamedTuple

from hyperlinker_core.linking.index.dictionary import Entry
from hyperlinker_core.linking.index.targets import Target
from hyperlinker_core.linking.mentions.mention import Mention
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pages.globs import matches_page
from hyperlinker_core.linking.trust.address_match import words_of
from hyperlinker_core.linking.trust.evidence import Evidence
from hyperlinker_core.linking.trust.kinship import Kinship, kinship, stems_round
from hyperlinker_core.linking.trust.topics import beginnings
from hyperlinker_core.records import Origin

ON_TOPIC = 3
"""A page that uses a word so often is surely about it, in part."""


class Standpoint(NamedTuple):
    """All that the rules may know of the page. Pages with equal standpoints share their rulings."""

    names_in_full: bool = False
    """The page gives a person's full name, in its text or as its title."""
    closed: tuple[str, ...] = ()
    """The addresses that are no targets from here."""
    topics: tuple[tuple[str, int], ...] = ()
    """Each address, with how often this page has the rarest word of that page's title."""
    far: tuple[str, ...] = ()
    """The addresses in folders that this page neither is in nor mentions."""
    kinships: tuple[Kinship, ...] = ()
    """How near the words round one mention are to each of the entry's `stems_of_targets`."""


class Vantage:
    """Gives the standpoints of one page."""

    def __init__(self, document: Document, evidence: Evidence) -> None:
        self._page, self._evidence = document.page, evidence
        self._file = _file_of(document.page.path)
        self._title, self._prose = {*words_of(document.title)}, document.prose
        self._uses: dict[str, int] = {}

    def standpoint(self, entry: Entry, names_in_full: bool) -> Standpoint:
        """That on one entry."""
        targets = self._evidence.own_targets(entry)
        if not targets:
            return Standpoint(names_in_full)
        words = words_of(entry.label)
        is_here = any(path == self._page.path for _, path in targets)
        others = [(target, path) for target, path in targets if path != self._page.path]
        closed = (
            target.address
            for target, path in others
            # A page that has a section of this name needs no guess at another.
            if (is_here and target.is_guessed)
            or self._is_out_of_scope(target, path)
            or self._is_twin(target, path, words)
        )
        topics = ((t.address, self._uses_of_topic(path, words)) for t, path in others)
        far = (target.address for target, path in others if self._is_far(path))
        return Standpoint(names_in_full, tuple(closed), tuple(topics), tuple(far))

    def kinships(self, entry: Entry, mention: Mention) -> tuple[Kinship, ...]:
        """The part of the standpoint that differs from one mention of an entry to the next."""
        words = stems_round(self._prose.text, mention.start, mention.end, entry.language.code)
        return tuple([kinship(stems, words) for _, stems in self._evidence.stems_of_targets(entry)])

    def _is_far(self, path: str) -> bool:
        _, folder, stems = self._evidence.topic_of(path)
        if not stems or self._page.path.startswith(f"{folder}/"):
            return False
        return not any(self._uses_of(f" {stem}") for stem in stems)

    def _uses_of_topic(self, path: str, name: list[str]) -> int:
        least = ON_TOPIC
        for stem in self._evidence.topic_of(path).title_stems.difference(beginnings(name)):
            if not (least := min(least, self._uses_of(stem))):
                break
        return least

    def _uses_of(self, text: str) -> int:
        """Up to `ON_TOPIC`. Many targets share a title's words, so the page is searched once."""
        if (uses := self._uses.get(text)) is None:
            uses, at = 0, self._text.find(text)
            while at >= 0 and (uses := uses + 1) < ON_TOPIC:
                at = self._text.find(text, at + len(text))
            self._uses[text] = uses
        return uses

    @cached_property
    def _text(self) -> str:
        return self._prose.text.lower()

    def _is_out_of_scope(self, target: Target, path: str) -> bool:
        globs = self._evidence.address_book.scoped_glossaries.get(path)
        if not globs or Origin.GLOSSARY not in target.origins:
            return False
        return not matches_page(globs, self._page.path, self._page.source)

    def _is_twin(self, target: Target, path: str, name: list[str]) -> bool:
        """`US tech stipend` and `Canadian tech stipend` each mean their own by `tech stipend`."""
        if target.is_declared or "#" in target.address or not self._title.issuperset(name[-1:]):
            return False
        record = self._evidence.address_book.own.pages.get(path)
        theirs = {*words_of(record.title if record else "")}
        if self._title == theirs or _file_of(path) == self._file:
            return True
        # The name leaves out the word that tells the two pages apart.
        shared, own_words = theirs & self._title, theirs - self._title
        is_alike = bool(own_words) and len(shared) >= max(len(own_words), len(self._title - theirs))
        return is_alike and self._title != shared and own_words.isdisjoint(name)


def _file_of(path: str) -> str:
    """The name of a page, with or without directory URLs."""
    return posixpath.basename(path.removesuffix("/index.html").removesuffix(".html"))
