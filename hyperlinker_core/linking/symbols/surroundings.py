"""What the page round a piece of code says about its meaning."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from hyperlinker_core.linking.addresses import page_key
from hyperlinker_core.linking.index.address_book import AddressBook
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.symbols.spelling import read_mention, read_signature
from hyperlinker_core.linking.vocabulary.commonness import frequency
from hyperlinker_core.markup import BREAK, Prose, Span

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
_PARAGRAPH_REACH = 400  # characters
# The first word of `rsync` or of `git push --force`, but not of `size = 5`.
_PROGRAM = re.compile(r"(?:sudo |\$ )?([a-z][a-z\d-]+)(?: (?![=:])|$)")
# The words of "run Helm with `-f`", "rsync's `-f`" and "the `-f` flag of Helm".
_PROGRAM_BEFORE = re.compile(r"(?:\w ([\w-]+) (?:with|accepts|takes|has)|([\w-]+)['’]s) (?:\w+ )?$")
_PROGRAM_AFTER = re.compile(r"(?: (?:flag|option|switch))? (?:to|of|for|with|in) (?:the )?([\w-]+)")
_COMMON_WORD = 3.0  # on the Zipf scale
_VALUES = frozenset("true false yes no on off none null auto always never".split())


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

    def names_command(self, command: str, offset: int) -> bool:
        """Whether the paragraph at an offset has code that starts with this command."""
        prose = self.document.prose
        return bool(command) and any(
            f"{prose.text[start:end]} ".startswith(f"{command} ")
            for start, end in prose.code.within(*_paragraph(prose, offset))
        )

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


def programs_near(prose: Prose, start: int, end: int, language: str) -> Iterator[str]:
    """The programs that the flag in a range may belong to, by its paragraph's code and words."""
    first, last = _paragraph(prose, start)
    for left, right in prose.code.within(first, last):
        found = _PROGRAM.match(prose.text[left:right])
        if found and found[1] not in _VALUES:
            yield found[1]
    before = _PROGRAM_BEFORE.search(
        prose.text[max(first, start - _OWNER_REACH) : start].replace("\n", " ")
    )
    after = _PROGRAM_AFTER.match(prose.text[end:last].replace("\n", " "))
    for word in (before and (before[1] or before[2]), after and after[1]):
        if word and (word.istitle() or frequency(word, language) < _COMMON_WORD):
            yield word


def _paragraph(prose: Prose, offset: int) -> Span:
    first, last = max(0, offset - _PARAGRAPH_REACH), offset + _PARAGRAPH_REACH
    end = prose.text.find(BREAK, offset, last)
    return max(first, prose.text.rfind(BREAK, first, offset)), last if end < 0 else end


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
