"""What the page round a piece of code says about its meaning."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from hyperlinker_core.linking.addresses import page_key
from hyperlinker_core.linking.index.address_book import AddressBook
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.symbols.spelling import read_mention, read_signature
from hyperlinker_core.markup import BREAK, Prose

_IDENTIFIER = re.compile(r"\w+")
_DEFINES = re.compile(rf"[^\S{BREAK}]*(?::|[-–—] )")
_OWNER_REACH = 70  # characters
# A name with `'s`, perhaps with its version, and no end of a clause after it.
_POSSESSIVE = re.compile(rf"\b([A-Z]\w+)(?: [\d.]+)?['’]s (?:[^.;:{BREAK}]|\.(?=\w))*$")
_NO_OWNERS = ("Here", "It", "Let", "That", "There", "What")
_FROM = re.compile(r"\s+(?:class\s+)?from\s+(?:the\s+)?")
_NO_CLASS = re.compile(
    rf"[^\S{BREAK}]+(?:(?:environment|env|shell|system)\s+var(?:iable)?"
    r"|(?:(?:HTTP|request|response)\s+)?header|button|column|directory|folder|menu|tab)s?\b"
)


class Surroundings:
    """One page."""

    def __init__(self, document: Document, book: AddressBook) -> None:
        self.document, self._book = document, book

    def names_any(self, words: Iterable[str], offset: int) -> bool:
        """Whether the section at an offset has one of these words in its code."""
        return not self._topics[self.document.prose.section_at(offset)].isdisjoint(words)

    def links_page(self, address: str, offset: int) -> bool:
        """Whether the section at an offset has a link to the page at an address."""
        return page_key(address) in self._topics[self.document.prose.section_at(offset)]

    @cached_property
    def _topics(self) -> defaultdict[int, set[str]]:
        """The words in each section's code, and the keys of the pages that it links."""
        prose, path = self.document.prose, self.document.page.path
        topics: defaultdict[int, set[str]] = defaultdict(set)
        for start, end in prose.code:
            topics[prose.section_at(start)].update(_IDENTIFIER.findall(prose.text, start, end))
        for anchor in prose.links:
            if address := self._book.addresses.resolve(anchor.href, path, prose.base):
                now = self._book.follow(address).address
                topics[prose.section_at(anchor.start)].add(page_key(now))
        return topics


def owner_before(prose: Prose, offset: int) -> str:
    """`Flask` in "Flask's built-in `Request`"; empty if the sentence names no owner."""
    found = _POSSESSIVE.search(prose.text, max(0, offset - _OWNER_REACH), offset)
    return found[1] if found and found[1] not in _NO_OWNERS else ""


def module_after(prose: Prose, end: int) -> str:
    """`pathlib` in "a `Path` from `pathlib`", for the code that ends at `end`; or nothing."""
    found = _FROM.match(prose.text, end)
    for start, stop in prose.code.within(found.end(), found.end() + 1) if found else ():
        module = read_mention(prose.text[start:stop])
        if module and module.text.islower() and not (module.is_called or module.is_file):
            return module.parts[0]
    return ""


def is_called_no_class(prose: Prose, end: int) -> bool:
    """Whether the code that ends at `end` is said to be another thing: "the `Accept` header"."""
    return bool(_NO_CLASS.match(prose.text, end))


def owned_classes(prose: Prose) -> Iterator[tuple[str, str]]:
    """Each class with the owner that a page gives it: "Flask's `Request`", `flask.app.Request`."""
    for start, end in prose.inline_code:
        spelling = read_mention(prose.text[start:end])
        if spelling and spelling.name[0].isupper():
            # The first of only two parts may as well be a variable or a module of the site's own.
            owner = spelling.parts[0] if spelling.parts[2:] else owner_before(prose, start)
            if owner:
                yield spelling.name, owner


def explained_names(prose: Prose) -> Iterator[str]:
    """The names that a page explains in passing, as lists of arguments do: "`size` - The…"."""
    for start, end in prose.inline_code:
        line = prose.text[max(0, start - 10) : start].rpartition(BREAK)[2]
        is_first = not line.strip() and _DEFINES.match(prose.text, end)
        if is_first and (spelling := read_signature(prose.text[start:end])):
            yield spelling.name
