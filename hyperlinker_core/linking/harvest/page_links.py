"""What a site's pages say that their texts mean."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.files import read_bytes
from hyperlinker_core.linking.addresses import (
    SiteAddresses,
    is_mail,
    page_address,
    page_key,
)
from hyperlinker_core.linking.harvest.link_texts import (
    MAX_LENGTH,
    clean,
    name_and_short_name,
    names_in_title,
    person_in,
    why_no_name,
    without_lead_in,
)
from hyperlinker_core.linking.pages.document import Document, title_of
from hyperlinker_core.linking.pages.files import is_valid_name
from hyperlinker_core.linking.pages.metadata import Metadata
from hyperlinker_core.linking.pages.reader import PageReader
from hyperlinker_core.markup import Anchor, Prose, decode, scan
from hyperlinker_core.names.languages import Language, language_for
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.records import Link, Move, Origin, PageRecord, Source
from hyperlinker_core.settings import Settings
from hyperlinker_core.site import Page, Site

# A page that only redirects is small, so larger files that are no pages need not be opened.
MAX_REDIRECT_BYTES = 8 << 10
REDIRECTS = "the old page redirects there"

_WITH_PASSWORD = re.compile(r"\w+://[^/?#]*:[^/?#]*@")  # not to be copied to other pages
_UNENDORSED = {"nofollow", "sponsored"}
# Our own links, and those that documentation tools make for identifiers and notes.
_GENERATED = {"autorefs", "md-tag", "toclink", "toc-backref", "citation-reference", "hyperlinker"}


def harvest_site(
    name: str,
    site: Site,
    documents: Sequence[Document],
    reader: PageReader,
    addresses: SiteAddresses,
    settings: Settings,
) -> Source:
    """All that a build says. Files that we do not read are listed too: they exist."""
    redirects = _find_redirects(documents, reader, addresses, whole_site=not site.partial)
    pages = {path: PageRecord(path) for path in reader.files.html} if not site.partial else {}
    pages = {path: page for path, page in pages.items() if is_valid_name(path)}
    pages |= {path: PageRecord(path, linkable=False) for path in reader.encrypted}
    for document in documents:
        if document.page.path not in redirects:
            pages[document.page.path] = harvest_page(document, addresses, settings)
    moves = sorted(Move(page_address(path), new, REDIRECTS) for path, new in redirects.items())
    site_url = settings.site_url or ""
    return Source(name, site_url, pages, tuple(moves), site.directory_urls, not site.partial)


def harvest_page(document: Document, addresses: SiteAddresses, settings: Settings) -> PageRecord:
    """The record of one page."""
    page = document.page
    if page.draft:
        return PageRecord(page.path, linkable=False)
    links = {*_authors_links(document, addresses)}
    if not page.hidden:
        links.update(_own_names(document, settings))
    return PageRecord(
        page.path,
        tuple(sorted(links)),
        "" if page.hidden else document.title[: 4 * MAX_LENGTH],
        document.language.code,
        page.source or "",
        linkable=not page.hidden,
    )


def _authors_links(document: Document, addresses: SiteAddresses) -> Iterator[Link]:
    prose, path = document.prose, document.page.path
    here, code = document.key, dict(prose.code)
    for anchor in prose.links:
        if anchor.href.startswith("#") or code.get(anchor.start, -1) >= anchor.end:
            continue
        names = _names_in(prose.text[anchor.start : anchor.end], document.language)
        if not names or not _GENERATED.isdisjoint(anchor.classes.split()):
            continue
        address = addresses.resolve(anchor.href, path, prose.base)
        if address and page_key(address) != here and not _WITH_PASSWORD.match(address):
            yield from (Link(name, address, _origin(anchor, address)) for name in names)


@lru_cache(maxsize=1 << 14)
def _names_in(link_text: str, language: Language) -> list[str]:
    vocabulary = Vocabulary(language)
    text = without_lead_in(clean(link_text), vocabulary)
    names = (text, *name_and_short_name(text), *person_in(text))
    return [name for name in names if not why_no_name(name, vocabulary)]


def _origin(anchor: Anchor, address: str) -> Origin:
    weak = is_mail(address) or not _UNENDORSED.isdisjoint(anchor.rel.split())
    return Origin.WEAK_LINK if weak else Origin.LINK


def _own_names(document: Document, settings: Settings) -> Iterator[Link]:
    """The names of the page itself, and of the terms that it defines."""
    path, metadata = document.page.path, document.metadata
    if settings.titles and 0 < len(title := clean(document.title)) <= MAX_LENGTH:
        for text in names_in_title(title):
            # In `Jan Novák (JN)`, the kind is that of the words outside the brackets.
            kind = metadata.kind if text == title.partition(" (")[0] else ""
            yield Link(text, page_address(path), Origin.TITLE, kind)
        # It may as well be an interview, so a title that says more than the name only suggests.
        for text in person_in(title):
            yield Link(text, page_address(path), Origin.WEAK_LINK)
    if settings.titles and (heading := _fuller_heading(document)):
        yield Link(heading, page_address(path), Origin.TITLE, metadata.kind)
    for alias in metadata.aliases:
        is_name = metadata.kind == "person" and " " in alias
        yield Link(
            alias[:MAX_LENGTH], page_address(path), Origin.ALIAS, "person" if is_name else ""
        )
    for term in document.prose.terms if metadata.glossary else ():
        if len(term_text := clean(term.text)) <= MAX_LENGTH and not _is_letter(term_text):
            for text in names_in_title(term_text):
                yield Link(text, f"{page_address(path)}#{term.id}", Origin.GLOSSARY)


def _fuller_heading(document: Document) -> str:
    """The page's first heading, where a menu has shortened it to make the title."""
    heading, title = clean(document.prose.title), set(document.title.casefold().split())
    opens_page = heading and heading in document.prose.text[: 4 * MAX_LENGTH]
    is_fuller = title and title < set(heading.casefold().split())
    return heading if opens_page and is_fuller and len(heading) <= MAX_LENGTH else ""


def _is_letter(text: str) -> bool:
    """`A` heads a part of a glossary. In a script without case, one sign may be a word."""
    return not text or (len(text) == 1 and text.lower() != text.upper())


def harvest_fetched(url: str, prose: Prose, settings: Settings) -> PageRecord:
    """The record of a live page. We cannot see the files behind it, so its URLs stay whole."""
    language = language_for(settings.language or prose.language)
    addresses = SiteAddresses("", True, lambda _: None)
    base = addresses.resolve(prose.base, "", url) if prose.base else None
    prose = replace(prose, base=base or url)
    document = Document(Page(url), prose, Metadata(), language, title_of(prose))
    return harvest_page(document, addresses, settings)


def _find_redirects(
    documents: Iterable[Document], reader: PageReader, addresses: SiteAddresses, whole_site: bool
) -> dict[str, str]:
    """Where each redirect page leads. Generators do not count them among their pages."""
    scanned = {document.page.path: document.prose for document in documents}
    known = {page.path for page in reader.pages} | reader.excluded
    for path in reader.files.html if whole_site else ():
        if path in known or reader.is_excluded(Page(path)) or reader.files.is_link(path):
            continue
        try:
            data = read_bytes(reader.files.folder / path, MAX_REDIRECT_BYTES)
            if b"refresh" in data.lower():
                scanned[path] = scan(decode(data)[0])
        except HyperlinkerError:
            continue
    return {
        path: address
        for path, prose in scanned.items()
        if prose.redirect and (address := addresses.resolve(prose.redirect, path, prose.base))
    }
