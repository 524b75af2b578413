"""Collects the symbols: API anchors, headings, the authors' links on code, and imports."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from typing import NamedTuple
from urllib.parse import unquote

from hyperlinker_core.linking.addresses import is_mail, page_address, url_parts
from hyperlinker_core.linking.index.address_book import AddressBook
from hyperlinker_core.linking.index.knowledge import Knowledge
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.privacy.addresses import why_not_learnt
from hyperlinker_core.linking.symbols.option_sources import DocumentedOption, documented_options
from hyperlinker_core.linking.symbols.spelling import Spelling, read_mention, read_signature
from hyperlinker_core.linking.symbols.surroundings import explained_names, owned_classes
from hyperlinker_core.markup import Heading, Prose
from hyperlinker_core.markup.prose import TERM_LEVEL
from hyperlinker_core.records import ApiObject, Contents

# What Sphinx puts before a name in an id: `c.PyObject`, `envvar-PATH`. Its other prefixes, such as
# `cmdoption-`, mark no symbol.
_ID_PREFIX = re.compile(r"c\.|envvar-|opcode-")
# On a page with fewer such headings, `ViewSet` in plain type is a topic and defines nothing.
_SYMBOLS_IN_A_REFERENCE = 3


class Source(Enum):
    """How we know a symbol, in the report's words. The best source comes first."""

    LIST = "is in an imported list"
    ANCHOR = "is documented there"
    HEADING = "is a heading there"
    INVENTORY = "is in an imported inventory"
    LINK = "is linked there by an author"


class Symbol(NamedTuple):
    """A name, as fully as its source gives it, and its address."""

    spelling: Spelling
    address: str
    source: Source
    page: str = ""
    """The path of the page that has the anchor, the heading or the link."""


class KnownSymbols(NamedTuple):
    """All that the rules know of the site's code."""

    symbols: list[Symbol]
    explained: list[tuple[str, str]]
    """Each name that a page explains in passing, with the page's key."""
    owned: list[tuple[str, str]]
    """Each class to which a page gives an owner, with that owner."""
    options: list[DocumentedOption]


def known_symbols(
    public: Sequence[Document], knowledge: Knowledge, book: AddressBook
) -> KnownSymbols:
    """Collect them from the public pages and the imports."""
    own = (symbol for document in public for symbol in _site_symbols(document, book))
    return KnownSymbols(
        [*dict.fromkeys((*own, *_imported_symbols(knowledge.objects, knowledge.contents, book)))],
        sorted({(name, each.key) for each in public for name in explained_names(each.prose)}),
        sorted({pair for each in public for pair in owned_classes(each.prose)}),
        [*dict.fromkeys(option for each in public for option in documented_options(each))],
    )


def _site_symbols(document: Document, book: AddressBook) -> Iterator[Symbol]:
    """What one page documents and links."""
    yield from _anchors(document)
    yield from _headings(document)
    yield from _links(document, book)


def _imported_symbols(
    objects: Iterable[ApiObject], contents: Contents, book: AddressBook
) -> Iterator[Symbol]:
    """The inventories' objects, and the rows of lists whose text is a name in code."""
    for name, url, role in objects:
        spelling = None if role.lower().endswith(("param", "parameter")) else read_mention(name)
        if spelling and (address := book.addresses.localise(url)):
            is_called = role.endswith(("function", "method"))
            yield Symbol(spelling._replace(is_called=is_called), address, Source.INVENTORY)
    for source in contents.sources.values():
        # An inventory's source is named by its URL, and its titles and terms are no symbols.
        is_list = "" in source.pages and not source.name.endswith(".inv")
        for link in source.pages[""].links if is_list else ():
            spelling = read_mention(link.text)
            if spelling and (address := book.from_source(link.url, source, imported=True)):
                yield Symbol(spelling, address, Source.LIST)


def _anchors(document: Document) -> Iterator[Symbol]:
    path = document.page.path
    for identifier in document.prose.api_ids:
        prefix = _ID_PREFIX.match(identifier)
        name = identifier[prefix.end() if prefix else 0 :]
        if "-" not in name and (spelling := read_mention(name)):
            yield Symbol(spelling, f"{page_address(path)}#{identifier}", Source.ANCHOR, path)


def _headings(document: Document) -> Iterator[Symbol]:
    """`send()` under the heading `Client` is `Client.send`."""
    prose, path = document.prose, document.page.path
    anchors = set(prose.api_ids)
    spellings = [None if h.id in anchors else _symbol_in(h, prose) for h in prose.headings]
    is_reference = len({*spellings} - {None}) >= _SYMBOLS_IN_A_REFERENCE
    above: list[tuple[int, Spelling | None]] = []
    for heading, found in zip(prose.headings, spellings, strict=True):
        spelling = found if is_reference or prose.code.overlap(heading.start, heading.end) else None
        above = [each for each in above if each[0] < heading.level]
        owner = above[-1][1] if above else None
        if spelling and owner and _is_member(spelling, owner):
            spelling = spelling._replace(parts=owner.parts + spelling.parts)
        above.append((heading.level, spelling))
        if spelling and (heading.id or heading.level == 1):
            fragment = "" if heading.level == 1 else f"#{heading.id}"
            yield Symbol(spelling, page_address(path) + fragment, Source.HEADING, path)


def _symbol_in(heading: Heading, prose: Prose) -> Spelling | None:
    """The name that is all of a heading. Without code type, only `ViewSet` and the like count."""
    if not (spelling := read_signature(heading.text)) or spelling.is_file:
        return None
    if prose.code.overlap(heading.start, heading.end):
        return spelling
    looks_like_code = (
        spelling.sign or spelling.is_called or (spelling.is_compound and "-" not in spelling.name)
    )
    return spelling if looks_like_code and heading.level < TERM_LEVEL else None


def _is_member(spelling: Spelling, owner: Spelling) -> bool:
    return owner.name[0].isupper() and not (spelling.is_qualified or spelling.name[0].isupper())


def _links(document: Document, book: AddressBook) -> Iterator[Symbol]:
    prose, path = document.prose, document.page.path
    code = dict(prose.code)
    for anchor in prose.links:
        if code.get(anchor.start, -1) < anchor.end or "hyperlinker" in anchor.classes.split():
            continue
        spelling = read_mention(prose.text[anchor.start : anchor.end])
        address = spelling and book.addresses.resolve(anchor.href, path, prose.base)
        if spelling and address and not (is_mail(address) or why_not_learnt(address)):
            # A tool that ignores case sends `typing.io` to the anchor of `typing.IO`.
            name, fragment = spelling.text, address.partition("#")[2]
            is_miscased = fragment != name == fragment.lower()
            if not is_miscased:
                yield Symbol(spelling, book.nested(address), Source.LINK, path)


def is_named_by_address(symbol: Symbol) -> bool:
    """Whether the fragment or the end of the path has the name, as `api/#httpx.Client` has."""
    _, path, _, fragment = url_parts(symbol.address)
    last_step = path.removesuffix("index.html").rstrip("/").rpartition("/")[2]
    return letters(symbol.spelling.name) in letters(unquote(last_step + fragment))


def letters(text: str) -> str:
    """A name without its case and signs, to compare it with a part of an address."""
    return "".join(filter(str.isalnum, text.lower()))
