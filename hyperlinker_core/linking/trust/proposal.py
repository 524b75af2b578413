"""The facts that features are measured on."""

import re
from functools import cached_property
from typing import NamedTuple
from urllib.parse import unquote

from hyperlinker_core.linking.addresses import is_mail, is_own, split_own, url_parts
from hyperlinker_core.linking.index.dictionary import UNSPELT, Entry
from hyperlinker_core.linking.index.targets import Target
from hyperlinker_core.linking.mentions.mention import Mention
from hyperlinker_core.linking.trust.address_match import Subject, telling_folders
from hyperlinker_core.linking.trust.evidence import Evidence
from hyperlinker_core.linking.trust.standpoint import Standpoint
from hyperlinker_core.linking.vocabulary.commonness import (
    frequency,
    is_native,
    share_of_manuals,
    words_in,
)
from hyperlinker_core.names.languages.frequencies import RARE

# The frequency from which a German noun is an everyday one, whatever its capital suggests.
_EVERYDAY = 3
_ENCYCLOPEDIA = re.compile(r"(?:^|\.)(?:wikipedia\.org|wiktionary\.org|britannica\.com)$")


class Proposal:
    """The idea of linking an entry's mentions to one of its targets."""

    def __init__(self, entry: Entry, target: Target, evidence: Evidence) -> None:
        self.entry, self.target, self.evidence = entry, target, evidence
        self.tally, self.style = evidence.tally(entry), evidence.style(entry)
        self.vocabulary = evidence.vocabulary(entry)
        self.match = evidence.about(entry, target)
        self.text = (
            entry.names[0].person.plain
            if entry.is_person and entry.names[0].person
            else entry.label
        )
        self.pages_at_risk = evidence.pages_at_risk(entry)
        self.is_like_person = evidence.is_like_person(entry)
        self.words = words_in(self.text)
        self.subject = Subject(self.text, self.vocabulary)
        self.record = evidence.address_book.record(target.address)
        """The target's page, if it is on this site or another source in the database."""
        self.url = url_parts(target.address)
        self.is_in_encyclopedia = bool(_ENCYCLOPEDIA.search(self.url.host))
        self.folders = [] if is_mail(target.address) else telling_folders(self.url.path)
        self.slug = self.folders[-1] if self.folders else ""
        self.fragment = unquote(self.url.fragment)
        self.own_page = split_own(target.address).path if is_own(target.address) else ""
        """The target's path, if it is on this site."""

    @cached_property
    def spellings(self) -> frozenset[str]:
        """How authors wrote the text for this target. A title's capitals tell nothing."""
        links = [claim.link for claim in self.target.claims]
        return frozenset(k.text for k in links if k.origin not in UNSPELT or k.text.islower())

    @cached_property
    def frequencies(self) -> list[float]:
        """How common each word is in the language."""
        return [frequency(word, self.entry.language.code) for word in self.words]

    @cached_property
    def is_known_word(self) -> bool:
        """Whether it is one word that the language at large, or other manuals, use too."""
        if len(self.words) != 1:
            return False
        return self.frequencies[0] > RARE or share_of_manuals(self.words) > 0

    @property
    def is_everyday_noun(self) -> bool:
        """Whether it is a word such as `Sicherheit`, which has a capital only as a noun."""
        language = self.entry.language
        if not language.capitalises_nouns or len(self.words) != 1 or not self.text.istitle():
            return False
        return is_native(self.text, language.code) and self.frequencies[0] >= _EVERYDAY


class Wording(NamedTuple):
    """A proposal, with one way of writing its text."""

    proposal: Proposal
    text: str
    starts_sentence: bool
    is_person: bool


class Occasion(NamedTuple):
    """A proposal at one mention."""

    proposal: Proposal
    mention: Mention
    page_path: str
    standpoint: Standpoint
