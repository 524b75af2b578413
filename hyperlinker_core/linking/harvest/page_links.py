"""Harvests a page's links and its own names: its title, aliases and glossary terms."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.files import read_bytes
from hyperlinker_core.linking.addresses import (
    SiteAddresses,
    has_password,
    is_mail,
    page_address,
    page_key,
    tail_of,
)
from hyperlinker_core.linking.harvest.glossary import read_glossary
from hyperlinker_core.linking.harvest.link_texts import (
    MAX_LENGTH,
    clean,
    name_and_short_name,
    names_in_title,
    person_in,
    person_with_role,
    why_no_name,
    without_lead_in,
)
from hyperlinker_core.linking.pages.document import Document, title_of
from hyperlinker_core.linking.pages.files import is_valid_name
from hyperlinker_core.linking.pages.listing import Listing, is_excluded
from hyperlinker_core.linking.pages.metadata import Metadata
from hyperlinker_core.linking.pages.reader import SitePages
from hyperlinker_core.markup import Anchor, Prose, decode, scan
from hyperlinker_core.names.languages import language_for
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.records import Link, Move, Origin, PageRecord, Source
from hyperlinker_core.settings import Settings
from hyperlinker_core.site import Page, Site

# A page that only redirects is small, so larger files that are no pages need not be opened.
MAX_REDIRECT_BYTES = 8 << 10
REDIRECTS = "the old page redirects there"

_UNENDORSED = {"nofollow", "sponsored"}
# Our own links, and those that documentation tools make for identifiers and notes.
_GENERATED = {"autorefs", "md-tag", "toclink", "toc-backref", "citation-reference", "hyperlinker"}


def harvest_site(
    name: str,
    site: Site,
    listing: Listing,
    read: SitePages,
    addresses: SiteAddresses,
    settings: Settings,
    record_of: Callable[[Document], PageRecord],
) -> Source:
    """The source for one build. It also lists the pages that we did not read, since they exist."""
    documents = read.documents
    stubs = {} if site.partial else _unlisted_redirects(listing, settings)
    redirects = _destinations({each.page.path: each.prose for each in documents} | stubs, addresses)
    pages = {path: PageRecord(path) for path in listing.files.html} if not site.partial else {}
    pages = {path: page for path, page in pages.items() if is_valid_name(path)}
    pages |= {path: PageRecord(path, linkable=False) for path in read.encrypted}
    for document in documents:
        if document.page.path not in redirects:
            pages[document.page.path] = record_of(document)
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
        document.language,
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
        if address and page_key(address) != here and not has_password(address):
            yield from (Link(name, address, _origin(anchor, address)) for name in names)


@lru_cache(maxsize=1 << 14)
def _names_in(link_text: str, language: str) -> list[str]:
    vocabulary = Vocabulary(language_for(language))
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
        # `Ada Quill, CEO` is her own page. `Ada Quill, one year on` is only worth a suggestion.
        owner = person_with_role(title, Vocabulary(language_for(document.language)))
        for text in owner or person_in(title):
            yield Link(text, page_address(path), Origin.TITLE if owner else Origin.WEAK_LINK)
    if settings.titles and (heading := fuller_heading(document)):
        yield Link(heading, page_address(path), Origin.TITLE, metadata.kind)
    for alias in metadata.aliases:
        is_name = metadata.kind == "person" and " " in alias
        yield Link(
            alias[:MAX_LENGTH], page_address(path), Origin.ALIAS, "person" if is_name else ""
        )
    for term in read_glossary(document.prose) if metadata.glossary else ():
        address = page_address(path) + tail_of("", term.fragment)
        yield from (Link(name, address, Origin.GLOSSARY) for name in term.names)


def fuller_heading(document: Document) -> str:
    """The first heading, if the title is a piece of it: `Orbit Team` for the menu's `Team`."""
    heading, title = clean(document.prose.title), set(document.title.casefold().split())
    opens_page = heading and heading in document.prose.text[: 4 * MAX_LENGTH]
    is_fuller = title and title < set(heading.casefold().split())
    return heading if opens_page and is_fuller and len(heading) <= MAX_LENGTH else ""


def harvest_fetched(url: str, prose: Prose, settings: Settings) -> PageRecord:
    """The record of a live page. We cannot see the files behind it, so its URLs stay whole."""
    language = language_for(settings.language or prose.language).code
    addresses = SiteAddresses("", True, lambda _: None)
    base = addresses.resolve(prose.base, "", url) if prose.base else None
    prose = replace(prose, base=base or url)
    document = Document(Page(url), prose, Metadata(), language, title_of(prose))
    return harvest_page(document, addresses, settings)


def _unlisted_redirects(listing: Listing, settings: Settings) -> dict[str, Prose]:
    """The files that may only redirect. Generators do not count them among their pages."""
    files, found = listing.files, {}
    listed = {page.path for page in (*listing.pages, *listing.left_alone)}
    for path in files.html:
        if path in listed or is_excluded(Page(path), settings) or files.is_link(path):
            continue
        with suppress(HyperlinkerError):
            data = read_bytes(files.folder / path, MAX_REDIRECT_BYTES)
            if b"refresh" in data.lower():
                found[path] = scan(decode(data)[0])
    return found


def _destinations(pages: Mapping[str, Prose], addresses: SiteAddresses) -> dict[str, str]:
    """The address that each redirecting page leads to, by the page's path."""
    return {
        path: address
        for path, prose in pages.items()
        if prose.redirect and (address := addresses.resolve(prose.redirect, path, prose.base))
    }
