"""What is known about each entry. It is worked out once, and only if a page mentions the entry."""

from collections import Counter
from functools import cached_property

from hyperlinker_core.linking.addresses import is_own, split_own, url_parts
from hyperlinker_core.linking.index.address_book import State
from hyperlinker_core.linking.index.build import Index
from hyperlinker_core.linking.index.dictionary import Entry
from hyperlinker_core.linking.index.targets import Target, gather_targets
from hyperlinker_core.linking.mentions.statistics import SiteStatistics, Tally
from hyperlinker_core.linking.trust.address_match import (
    AddressMatch,
    Subject,
    is_in_catalogue,
    words_of,
)
from hyperlinker_core.linking.trust.kinship import Stems, telling_stems
from hyperlinker_core.linking.trust.model import Model
from hyperlinker_core.linking.trust.site_subject import SiteSubject
from hyperlinker_core.linking.trust.text_style import Style, style_of
from hyperlinker_core.linking.trust.topics import Topic, beginnings, topic_of
from hyperlinker_core.linking.vocabulary.commonness import frequency
from hyperlinker_core.names.languages.frequencies import RARE
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.records import Origin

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
        self._own_targets: dict[Entry, list[tuple[Target, str]]] = {}
        self._stems: dict[Entry, list[tuple[Target, Stems]]] = {}
        self._pages: dict[Entry, int] = {}
        self._topics: dict[str, Topic] = {}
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

    def own_targets(self, entry: Entry) -> list[tuple[Target, str]]:
        """Those of an entry's targets that are on this site, each with its page's path."""
        if entry not in self._own_targets:
            own = (each for each in self.targets(entry) if is_own(each.address))
            self._own_targets[entry] = [(each, split_own(each.address).path) for each in own]
        return self._own_targets[entry]

    def passage(self, entry: Entry, target: Target) -> str:
        """The start of a target, or else the sentences in which authors link it."""
        return self.tally(entry).passages.get(target.address, "")

    def stems_of_targets(self, entry: Entry) -> list[tuple[Target, Stems]]:
        """Each target whose links are scored, with the `telling_stems` of its passage."""
        if entry not in self._stems:
            self._stems[entry] = [
                (each, telling_stems(self.passage(entry, each), entry.label, entry.language.code))
                for each in self.targets(entry)
                if each.state is State.LIVE and not each.is_declared
            ]
        return self._stems[entry]

    def style(self, entry: Entry) -> Style:
        """Whether the site writes an entry as a name."""
        if entry not in self._styles:
            self._styles[entry] = style_of(entry, self.tally(entry), self.vocabulary(entry))
        return self._styles[entry]

    def pages_naming(self, entry: Entry) -> int:
        """The pages that have a text, linked or not. So the number stays when links are written."""
        if entry not in self._pages:
            linking = (page for target in self.targets(entry) for page in target.linking_pages)
            self._pages[entry] = len({*self.tally(entry).uses, *linking})
        return self._pages[entry]

    def pages_at_risk(self, entry: Entry) -> int:
        """The pages on which a text might mean something else than where it was linked."""
        return 1 if self.is_like_person(entry) else max(1, self.pages_naming(entry))

    @cached_property
    def known_names(self) -> int:
        """How many names the authors' links and the titles give."""
        return sum(not entry.is_guessed for entry in self._dictionary.without_pins.entries.values())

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
        """Whether a name of several words leads into a list of courses or people.

        `Machine Learning` is a course's name in its own university, and a subject anywhere else.
        """
        is_name = self.style(entry) in (Style.PERSON, Style.LONG_NAME)
        if is_name and not entry.is_person and self.site.is_foreign(target.address):
            return False
        return (
            is_name and is_in_catalogue(target.address) and self.about(entry, target) in _UNTELLING
        )

    def _has_rare_name(self, entry: Entry) -> bool:
        words = entry.label.split() if entry.may_be_person else []
        is_rare = not entry.is_guessed and any(
            frequency(word, entry.language.code) == RARE for word in words
        )
        return is_rare and not any(map(self.site.includes, words))

    def about(self, entry: Entry, target: Target) -> AddressMatch:
        """What a target's address and title say about the entry."""
        if target not in self._matches:
            self._matches[target] = self._address_match(entry, target)
        return self._matches[target]

    def topic_of(self, path: str) -> Topic:
        """What a page of this site is about."""
        if path not in self._topics:
            record = self.address_book.own.pages.get(path)
            vocabulary = self._dictionary.vocabulary((record and record.language) or "en")
            self._topics[path] = topic_of(path, record.title if record else "", vocabulary)
        return self._topics[path]

    def longer_names(self, entry: Entry) -> int:
        """How many other names have this one in them, as `build backend` has `backend`."""
        return self._pieces[beginnings(words_of(entry.label))]

    @cached_property
    def _pieces(self) -> Counter[tuple[str, ...]]:
        pieces: Counter[tuple[str, ...]] = Counter()
        for entry in self._dictionary.without_pins.entries.values():
            words = beginnings(words_of(entry.label))
            for size in range(1, min(len(words), 4)):
                pieces.update({words[n : n + size] for n in range(len(words) - size + 1)})
        return pieces

    def pages_linking_page(self, target: Target) -> int:
        """How many pages link any part of a target's page."""
        return self._pages_by_page[target.address.partition("#")[0]]

    @cached_property
    def _pages_by_page(self) -> Counter[str]:
        pages: Counter[str] = Counter()
        for address, count in self._pages_by_address.items():
            pages[address.partition("#")[0]] += count
        return pages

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
        match = min(Subject(text, vocabulary).about(target.address, title) for text in texts)
        # A person's blog is their site. An organisation's is one corner of its site.
        is_blog = url_parts(target.address).path.rstrip("/").endswith("/blog")
        is_corner = match is AddressMatch.OWN_SITE and is_blog and not entry.is_person
        return AddressMatch.INSIDE if is_corner and "blog" not in entry.label.lower() else match
