"""What is known about each entry. It is worked out once, and only if a page mentions the entry."""

from collections import Counter
from functools import cached_property

from hyperlinker_core.linking.addresses import is_own
from hyperlinker_core.linking.index.address_book import State
from hyperlinker_core.linking.index.build import Index
from hyperlinker_core.linking.index.dictionary import Entry
from hyperlinker_core.linking.index.targets import Target, gather_targets
from hyperlinker_core.linking.mentions.statistics import SiteStatistics, Tally
from hyperlinker_core.linking.trust.address_match import AddressMatch, Subject, is_in_catalogue
from hyperlinker_core.linking.trust.commonness import frequency
from hyperlinker_core.linking.trust.model import Model
from hyperlinker_core.linking.trust.site_subject import SiteSubject
from hyperlinker_core.linking.trust.text_style import Style, style_of
from hyperlinker_core.names.languages.frequencies import RARE
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.records import Origin

# The model was fitted on large sites, where it tells against a link that nothing confirms it. A
# site with fewer names than this has no means to confirm one, and gets so few links that its author
# sees them all at a glance. There, ten pages that use a text count as one page at risk.
_FEW_NAMES = 50
_FEW_NAMES_DISCOUNT = 10

# A course's address often has its year, and then looks like that of an article.
_UNTELLING = (AddressMatch.OPAQUE, AddressMatch.ARTICLE)


class Evidence:
    """Answers questions about the entries of one site."""

    def __init__(self, index: Index) -> None:
        self.address_book, self._dictionary = index.address_book, index.dictionary
        self.site = SiteSubject(index.address_book.own, index.knowledge.site_name)
        self.model = Model(index.knowledge.weights)
        self.tallies: SiteStatistics = {}
        """Only of the entries on the page at hand, since no others are in its plan's key."""
        self._targets: dict[Entry, list[Target]] = {}
        self._like_person: dict[Entry, bool] = {}
        self._styles: dict[Entry, Style] = {}
        self._matches: dict[Target, AddressMatch] = {}

    def tally(self, entry: Entry) -> Tally:
        """How the site's running text writes an entry."""
        return self.tallies[entry.key]

    def vocabulary(self, entry: Entry) -> Vocabulary:
        """The ordinary words of the entry's language."""
        return self._dictionary.vocabulary(entry.language.code)

    def targets(self, entry: Entry) -> list[Target]:
        """The addresses that an entry may mean, the likeliest first."""
        if entry not in self._targets:
            self._targets[entry] = gather_targets(entry.claims, self.address_book)
        return self._targets[entry]

    def style(self, entry: Entry) -> Style:
        """Whether the site writes an entry as a name."""
        if entry not in self._styles:
            self._styles[entry] = style_of(entry, self.tally(entry), self.vocabulary(entry))
        return self._styles[entry]

    def pages_at_risk(self, entry: Entry) -> int:
        """The pages on which a text might mean something else than where it was linked."""
        pages = 1 if self.is_like_person(entry) else max(1, self.tally(entry).pages)
        has_few_names = len(self._dictionary.entries) < _FEW_NAMES
        return pages // _FEW_NAMES_DISCOUNT if has_few_names else pages

    def is_like_person(self, entry: Entry) -> bool:
        """Whether a name means the same on every page, as a person's does.

        We do not know every given name, so two capitalised words count too if one of them is rare.
        So does the name of a course.
        """
        if entry not in self._like_person:
            self._like_person[entry] = (
                entry.is_person
                or self._has_rare_name(entry)
                or any(self.is_catalogued(entry, each) for each in self.targets(entry))
            )
        return self._like_person[entry]

    def is_catalogued(self, entry: Entry, target: Target) -> bool:
        """Whether a name of several words leads into a list of courses or people."""
        is_name = self.style(entry) in (Style.PERSON, Style.LONG_NAME)
        return (
            is_name and is_in_catalogue(target.address) and self.about(entry, target) in _UNTELLING
        )

    def _has_rare_name(self, entry: Entry) -> bool:
        words = entry.label.split() if entry.may_be_person else []
        is_rare = any(frequency(word, entry.language.code) == RARE for word in words)
        return is_rare and not any(map(self.site.includes, words))

    def about(self, entry: Entry, target: Target) -> AddressMatch:
        """What a target's address and title say about the entry."""
        if target not in self._matches:
            self._matches[target] = self._address_match(entry, target)
        return self._matches[target]

    def pages_linking(self, target: Target) -> int:
        """How many pages link a target, under any text."""
        return self._pages_by_address[target.address]

    @cached_property
    def _pages_by_address(self) -> Counter[str]:
        entries = self._dictionary.entries.values()
        links = {link for entry in entries for link in self._links_of(entry)}
        return Counter(address for address, _ in links)

    def _links_of(self, entry: Entry) -> list[tuple[str, str]]:
        """Each address that is linked with an entry's text, with the linking page."""
        book = self.address_book
        links = [
            (book.follow(claim.link.url).address, claim.page.path)
            for claim in entry.claims
            if claim.link.origin is Origin.LINK and claim.source.name == book.own.name
        ]
        if any(is_own(address) and book.state(address) is State.MISSING for address, _ in links):
            # A broken link counts for the page to which update mode repoints it.
            return [(t.address, page) for t in self.targets(entry) for page in t.linking_pages]
        return links

    def _address_match(self, entry: Entry, target: Target) -> AddressMatch:
        if target.bears_name:
            return AddressMatch.NAMED
        record, vocabulary = self.address_book.record(target.address), self.vocabulary(entry)
        title = record.title if record else ""
        texts = dict.fromkeys(n.person.plain if n.person else n.text for n in entry.names)
        return min(Subject(text, vocabulary).about(target.address, title) for text in texts)
