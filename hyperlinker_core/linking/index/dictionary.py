"""Gathers the stored links and the text pins into one entry for each name."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from hyperlinker_core.linking.pins.model import PinScopes, TextPin
from hyperlinker_core.names.base_forms import base_forms, identity, singulars_of_term
from hyperlinker_core.names.languages import Language, language_for
from hyperlinker_core.names.parsing import Kind, Name, parse_name
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.records import GUESSED_ORIGINS, Contents, Link, Origin, PageRecord, Source
from hyperlinker_core.site import Page

UNSPELT = frozenset({Origin.TITLE, Origin.LABEL, Origin.SHORT_TITLE, Origin.BARE_HEADING})
"""These have capitals whatever they name, and so do not show how the site spells a name."""


class Claim(NamedTuple):
    """A stored link, title or alias: one page says that a name means an address."""

    name: Name
    link: Link
    page: PageRecord
    source: Source


class PinnedName(NamedTuple):
    """A pin, with its `text` or one of its `aliases`."""

    name: Name
    pin: TextPin


@dataclass(eq=False)
class Entry:
    """One name in all its spellings and inflections, with all that is said about it."""

    key: str
    language: Language
    names: list[Name] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    pins: list[PinnedName] = field(default_factory=list)

    @cached_property
    def label(self) -> str:
        """The base form as authors mostly spell it in links. Titles capitalise any word."""
        base = self.names[0].text
        if pinned := next((name for name, pin in self.pins if not pin.is_narrow), None):
            return pinned.text
        links = (claim.link for claim in self.claims if claim.link.text.lower() == base.lower())
        spellings = Counter(link.text for link in links if link.origin not in UNSPELT)
        return min(spellings, key=lambda text: (-spellings[text], text), default=base)

    @cached_property
    def is_only_rejected(self) -> bool:
        """Whether all that is known of it is that it is never linked."""
        return not self.claims and not any(pin.link for _, pin in self.pins)

    @cached_property
    def is_guessed(self) -> bool:
        """Whether only the site's vocabulary claims it.

        A pin does not change this, or an answer on `JTAG` would link the `Nokia` of `JTAG Nokia`.
        """
        origins = {claim.link.origin for claim in self.claims}
        return bool(origins) and origins <= GUESSED_ORIGINS

    @property
    def may_be_person(self) -> bool:
        """Whether any of its spellings has the shape of a person's name."""
        return any(name.person for name in self.names)

    @cached_property
    def is_person(self) -> bool:
        """Whether any of its spellings is surely a person's."""
        return any(name.kind == Kind.PERSON for name in self.names)


class Dictionary:
    """The entries, by their keys and by their names."""

    def __init__(
        self,
        contents: Contents,
        pins: list[TextPin],
        *,
        language: Language,
        is_ordinary: Callable[[str], bool],
        titles: bool,
    ) -> None:
        """`language` is that of the pins and of imported lists."""
        self.entry_of: dict[Name, Entry] = {}
        self._by_key: dict[str, Entry] = {}
        self._names_of: dict[TextPin, list[Name]] = {}
        self.language, self.is_ordinary = language, is_ordinary
        self._vocabularies: dict[str, Vocabulary] = {}
        self._contents, self._titles, self._has_pins = contents, titles, bool(pins)
        links = [each for each in _links(contents) if titles or each[0].origin != Origin.TITLE]
        # A kind that someone declared holds for every link with that text.
        kinds = {link.text.lower(): link.kind for link, _, _ in links if link.kind}
        narrow, pins = [p for p in pins if p.is_narrow], [p for p in pins if not p.is_narrow]
        self._exact = _told_apart_by_case(pins, [link for link, _, _ in links], language)
        for pin in pins:
            for pinned in self._pinned_names(pin, kinds, language):
                self._entry_for(pinned, language).pins.append(PinnedName(pinned, pin))
        kinds |= {pin.text.lower(): pin.kind for pin in pins if pin.kind}
        names: dict[str, Name] = {}
        for link, page, source in sorted(links, key=lambda each: each[0].origin in GUESSED_ORIGINS):
            if not (name := names.get(link.text)):
                its_language = language_for(page.language) if page.language else language
                kind = kinds.get(link.text.lower(), "")
                name = self._parse(link.text, kind, "", its_language)
                if link.origin in GUESSED_ORIGINS and name.kind == Kind.TITLE_OR_PERSON:
                    name = Name(link.text, Kind.TITLE)  # `Quorum Fencing` is no Mr Fencing
                self._entry_for(name, its_language)
                names[link.text] = name
            self.entry_of[name].claims.append(Claim(name, link, page, source))
        for name in list(self.entry_of):
            self._learn_base_forms(name)
        # These come last, so that they have no say in which names make one entry.
        self.local_names = self._add_narrow_pins(narrow, kinds, language)
        """The names that only pins with `pages` have. Other pages do not know them."""
        self._page_pins = [pin for pin in narrow if pin.pages]
        self._scopes = PinScopes(self._page_pins)
        self.entries = {entry.key: entry for entry in self.entry_of.values()}

    @cached_property
    def without_pins(self) -> "Dictionary":
        """The entries before pins add to them, respell them and part them.

        Figures on the whole site count these, so that a pin on one name moves no other's score.
        """
        if not self._has_pins:
            return self
        return Dictionary(
            self._contents,
            [],
            language=self.language,
            is_ordinary=self.is_ordinary,
            titles=self._titles,
        )

    def find(self, text: str) -> Entry | None:
        """The entry that has this text among its names."""
        name = self._parse(text, "", "", self.language)
        known = self.entry_of.get(name) or self._by_key.get(identity(name, self.language))
        return known or (None if name.kind == Kind.ACRONYM else self._by_key.get(text.lower()))

    def names_local_to(self, page: Page) -> list[Name]:
        """Those of `local_names` that a page knows."""
        pins = (self._page_pins[place] for place in self._scopes.places(page))
        return [name for pin in pins for name in self._names_of[pin]]

    def vocabulary(self, language: str) -> Vocabulary:
        """The ordinary words on this site, in the language with this code."""
        if language not in self._vocabularies:
            self._vocabularies[language] = Vocabulary(language_for(language), self.is_ordinary)
        return self._vocabularies[language]

    def _pinned_names(self, pin: TextPin, kinds: dict[str, str], language: Language) -> list[Name]:
        kind = pin.kind or kinds.get(pin.text.lower(), "")
        names = [own := self._parse(pin.text, kind, pin.surname, language)]
        for alias in pin.aliases:
            is_name = own.kind == Kind.PERSON and " " in alias and not alias.islower()
            names.append(self._parse(alias, Kind.PERSON if is_name else "", "", language))
        return names

    def _add_narrow_pins(
        self, pins: list[TextPin], kinds: dict[str, str], language: Language
    ) -> set[Name]:
        """Add the pins that have `pages` or `exact`, and return the names that are local."""
        everywhere = set(self.entry_of) if pins else set()
        for pin in pins:
            self._names_of[pin] = []
            for name in self._pinned_names(pin, kinds, language):
                is_new = name not in self.entry_of
                entry = self._entry_for(name, language) if is_new else self.entry_of[name]
                entry.pins.append(PinnedName(name, pin))
                if len(entry.names) == len(entry.pins) == 1 and is_new and not pin.exact:
                    self._learn_base_forms(name)
                self._names_of[pin] += self.entry_of[name].names
                if not pin.pages:
                    everywhere.add(name)
        return self.entry_of.keys() - everywhere if pins else set()

    def _parse(self, text: str, kind: str, surname: str, language: Language) -> Name:
        name = parse_name(text, kind, surname, language)
        is_exact = text in self._exact and name.kind in (Kind.TITLE, Kind.TITLE_OR_PERSON)
        return name._replace(exact_case=True) if is_exact else name

    def _entry_for(self, name: Name, language: Language) -> Entry:
        """Add a name to its entry, which is made if it is the first."""
        key = identity(name, language)
        # `Code For All` may be parsed as a person, and must still join the title `Code for all`.
        spelling = key if name.kind == Kind.ACRONYM or name.exact_case else name.text.lower()
        entry = self._by_key.get(key) or self._by_key.get(spelling) or Entry(key, language)
        self._by_key[key] = self._by_key[spelling] = self.entry_of[name] = entry
        entry.names.append(name)
        return entry

    def _learn_base_forms(self, name: Name) -> None:
        """Merge `Jana Nováka` into the entry `Jan Novák`, or else teach it that base form."""
        entry = self.entry_of[name]
        if name.exact_case:
            return
        if _is_term(name, entry):
            self._teach(entry, singulars_of_term(name, entry.language))
        bases = base_forms(name, entry.language)
        if not bases or not _may_be_inflected(name, entry):
            return
        keys = [identity(base, entry.language) for base in bases]
        known = [self._by_key[key] for key in keys if key in self._by_key]
        if others := [other for other in known if other is not entry]:
            if not _is_pinned_plural(name, entry):
                self._merge(entry, max(others, key=lambda other: _share_an_address(entry, other)))
        else:
            self._teach(entry, bases)

    def _teach(self, entry: Entry, bases: list[Name]) -> None:
        """Give an entry those of its base forms that are no other entry's name."""
        for base in bases:
            if self._by_key.setdefault(identity(base, entry.language), entry) is entry:
                self.entry_of[base] = entry
                entry.names.append(base)

    def _merge(self, entry: Entry, base: Entry) -> None:
        for name in entry.names:
            self.entry_of[name] = base
            for key in (identity(name, entry.language), name.text.lower()):
                if self._by_key.get(key) is entry:
                    self._by_key[key] = base
        base.names += entry.names
        base.claims += entry.claims
        base.pins += entry.pins


def main_language(source: Source) -> str:
    """The code of the language that most of a source's pages are in."""
    counts = Counter(page.language for page in source.pages.values() if page.language)
    return min(counts, key=lambda code: (-counts[code], code), default="")


def _links(contents: Contents) -> Iterator[tuple[Link, PageRecord, Source]]:
    for _, source in sorted(contents.sources.items()):
        for _, page in sorted(source.pages.items()):
            for link in page.links:
                yield link, page, source


def _told_apart_by_case(pins: list[TextPin], links: list[Link], language: Language) -> set[str]:
    """The texts that match only in their own case, as `PomDB` does if `pomdb` is pinned too.

    The spelling with the fewest capitals is left out, and so covers all the other cases. A
    glossary's heading has a capital whatever it names, but its `Make` is never the verb `make`.
    """
    pinned = {text for pin in pins for text in (pin.text, *pin.aliases)}
    terms = {link.text for link in links if link.origin == Origin.GLOSSARY}
    exact = {t for t in terms if t.istitle() and t.lower() in language.listed["only verbs"]}
    for texts in (pinned, terms):
        spellings = defaultdict(list)
        for text in texts:
            spellings[text.lower()].append(text)
        for alike in spellings.values():
            if alike[1:]:
                exact.update(sorted(alike, key=lambda t: (sum(map(str.isupper, t)), t))[1:])
    return exact


def _is_term(name: Name, entry: Entry) -> bool:
    """Whether a text is declared as an ordinary word, unlike `Windows` or a link on `requests`."""
    if not entry.claims:
        return name.text.islower()
    origins = {claim.link.origin for claim in entry.claims if claim.name == name}
    is_guessed_word = name.text.islower() and not origins.isdisjoint(GUESSED_ORIGINS)
    return is_guessed_word or any(claim.link.origin == Origin.GLOSSARY for claim in entry.claims)


def _may_be_inflected(name: Name, entry: Entry) -> bool:
    """A link's text is inflected to fit its sentence. A pin or a title is at most a plural."""
    if not entry.language.declines:
        return bool(entry.claims) or not _is_pinned_plural(name, entry)
    if not entry.claims:
        return name.kind == Kind.PERSON
    origins = {claim.link.origin for claim in entry.claims} - GUESSED_ORIGINS
    return bool(origins) and origins <= {Origin.LINK, Origin.WEAK_LINK}


def _is_pinned_plural(name: Name, entry: Entry) -> bool:
    """Whether a pin says that a name such as `Microsoft Windows` is no plural of another."""
    last = name.text.rpartition(" ")[2]
    return bool(entry.pins) and last.istitle() and not entry.language.declines


def _share_an_address(one: Entry, other: Entry) -> bool:
    return not {c.link.url for c in one.claims}.isdisjoint(c.link.url for c in other.claims)
