"""Matches the lines of the lock with the things that this build knows."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from unicodedata import normalize

from hyperlinker_core.linking.addresses import url_key
from hyperlinker_core.linking.index.build import Index
from hyperlinker_core.linking.mentions.mention import PageMentions
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pins.lock import AMBIGUOUS, LockLine, lock_line
from hyperlinker_core.linking.pins.model import is_code
from hyperlinker_core.linking.plan.quotes import quote
from hyperlinker_core.linking.plan.things import base_form, pin_key
from hyperlinker_core.names.matcher import Matcher
from hyperlinker_core.names.matches import SHORTENED, SURNAME_ONLY, Match
from hyperlinker_core.names.parsing import Name, parse_name
from hyperlinker_core.names.words import passages
from hyperlinker_core.report.model import Mention as Quote


class LinkKey(NamedTuple):
    """Equal for all the spellings of one thing and one address."""

    thing: str
    target: str
    """`AMBIGUOUS` for an ambiguity."""


class AcceptedLinks:
    """The lock of one build.

    A thing's name follows the authors' links, so it may be `Jana Nováka` today and `Jan Novák`
    tomorrow. A line is therefore looked up in the dictionary, and not compared as text.
    """

    def __init__(self, lines: Iterable[LockLine], index: Index) -> None:
        self._dictionary, self._shown = index.dictionary, index.address_book.addresses.shown
        self._things: dict[str, str] = {}
        self.lines = {self._own_key(line): line for line in sorted(lines, reverse=True)}
        self._keys: dict[LockLine, LinkKey] = {}
        self._names_at: defaultdict[str, list[LinkKey]] = defaultdict(list)
        for key, line in sorted(self.lines.items()):
            if key.target != AMBIGUOUS and not is_code(line.text):
                self._names_at[key.target].append(key)
        self._text_matchers: dict[str, Matcher] = {}
        links = [line for line in self.lines.values() if line.url != AMBIGUOUS]
        self._linked_things = {self._thing(line.text) for line in links}
        language = self._dictionary.language
        self._forgotten = {
            parse_name(line.text, "", "", language): self._thing(line.text)
            for line in links
            if not (is_code(line.text) or self._dictionary.find(line.text))
        }
        self._matchers: dict[str, Matcher] = {}

    def line(self, thing: str, address: str) -> LockLine:
        """The line for a link, or with `AMBIGUOUS` for an ambiguity."""
        return lock_line(thing, self._shown(address))

    def key(self, line: LockLine) -> LinkKey:
        """What two lines share if they say the same. It is in `lines` if the line is accepted."""
        if line not in self._keys:
            key = self._own_key(line)
            is_settled = key in self.lines or is_code(line.text)
            others = () if is_settled else self._names_at.get(key.target, ())
            covering = (each for each in others if self._covers(self.lines[each].text, line.text))
            self._keys[line] = next(covering, key)
        return self._keys[line]

    def _covers(self, accepted: str, text: str) -> bool:
        """Whether `text` is a fuller form of an accepted name, or that name in another form.

        A new link on `Mara K. Tolliver` takes over the mentions of `M. Tolliver`, and one on
        `Corvid Press Ltd` some of `Corvid Press`. To the same address, those links were accepted.
        """
        if any(not match.distance & SURNAME_ONLY for match in self._matches(accepted, text)):
            return True
        return any(
            match.end - match.start == len(normalize("NFC", accepted))
            for match in self._matches(text, accepted)
        )

    def _matches(self, name: str, text: str) -> Iterator[Match]:
        """Where a thing's name stands in a text, in any of its forms."""
        if name not in self._text_matchers:
            vocabulary = self._dictionary.vocabulary(self._dictionary.language.code)
            self._text_matchers[name] = Matcher(self._names(name), vocabulary)
        for words in passages(normalize("NFC", text)):
            yield from self._text_matchers[name].find(words, set())

    def _names(self, text: str) -> list[Name]:
        entry = self._dictionary.find(composed := normalize("NFC", text))
        return entry.names if entry else [parse_name(composed, "", "", self._dictionary.language)]

    def _own_key(self, line: LockLine) -> LinkKey:
        target = line.url if line.url == AMBIGUOUS else url_key(line.url)
        return LinkKey(self._thing(line.text), target)

    def lacks(self, thing: str, address: str) -> bool:
        """Whether a link is yet to be accepted."""
        return self.key(self.line(thing, address)) not in self.lines

    def mentioned(
        self, document: Document, mentions: PageMentions
    ) -> tuple[tuple[str, Quote], ...]:
        """The lock's things that a page names. If their link is gone, this page has lost it."""
        entries = self._dictionary.entries
        firsts = {m.entry: m for m in reversed(mentions) if m.free and m.distance < SHORTENED}
        found = [
            (self._thing(base_form(entries[key])), m.start, m.end) for key, m in firsts.items()
        ]
        found += self._forgotten_on(document)
        spans = {thing: span for thing, *span in sorted(found, reverse=True)}
        things = sorted(spans.keys() & self._linked_things)
        return tuple((thing, quote(document, *spans[thing])) for thing in things)

    def _forgotten_on(self, document: Document) -> Iterable[tuple[str, int, int]]:
        """The dictionary lacks a name whose only link was deleted, so it needs its own search."""
        if not self._forgotten:
            return ()
        code, prose = document.language, document.prose
        if code not in self._matchers:
            self._matchers[code] = Matcher([*self._forgotten], self._dictionary.vocabulary(code))
        return (
            (self._forgotten[match.name], match.start, match.end)
            for words in passages(prose.text)
            for match in self._matchers[code].find(words, set())
            if match.name in self._forgotten and prose.is_free(match.start, match.end)
        )

    def _thing(self, text: str) -> str:
        if text not in self._things:
            composed = normalize("NFC", text)
            entry = None if is_code(text) else self._dictionary.find(composed)
            self._things[text] = pin_key(base_form(entry) if entry else composed)
        return self._things[text]
