"""What a site's pages say that their texts mean."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.files import read_bytes
from hyperlinker_core.linking.addresses import (
    SiteAddresses,
    is_own,
    page_address,
    page_key,
    public_url,
    split_own,
)
from hyperlinker_core.linking.link_texts import (
    MAX_LENGTH,
    clean,
    names_in_title,
    why_no_name,
    without_lead_in,
)
from hyperlinker_core.linking.metadata import Metadata
from hyperlinker_core.linking.reading import Document, PageReader
from hyperlinker_core.linking.site_files import is_valid_name
from hyperlinker_core.markup import Anchor, Prose, decode, scan
from hyperlinker_core.names.languages import Language, language_for
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.records import Link, Move, Origin, PageRecord, Source
from hyperlinker_core.settings import Settings
from hyperlinker_core.site import Page, Site

# A page that only redirects is small, so larger files that are no pages need not be opened.
MAX_REDIRECT_BYTES = 8 << 10
REDIRECTS = "the old page redirects there"
KEPT_TITLE = "the page kept its title and changed its address"

_WITH_PASSWORD = re.compile(r"\w+://[^/?#]*:[^/?#]*@")  # not to be copied to other pages
_UNENDORSED = {"nofollow", "sponsored"}
# The links that documentation tools make for identifiers and notes, not for names.
_GENERATED = {"autorefs", "md-tag", "toclink", "toc-backref", "citation-reference"}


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
    here, code = page_key(page_address(path)), dict(prose.code)
    for anchor in prose.links:
        if anchor.href.startswith("#") or code.get(anchor.start, -1) >= anchor.end:
            continue
        text = _name_in(prose.text[anchor.start : anchor.end], document.language)
        if not text or not _GENERATED.isdisjoint(anchor.classes.split()):
            continue
        address = addresses.resolve(anchor.href, path, prose.base)
        if address and page_key(address) != here and not _WITH_PASSWORD.match(address):
            yield Link(text, address, _origin(anchor, address))


@lru_cache(maxsize=1 << 14)
def _name_in(link_text: str, language: Language) -> str:
    vocabulary = Vocabulary(language)
    text = without_lead_in(clean(link_text), vocabulary)
    return "" if why_no_name(text, vocabulary) else text


def _origin(anchor: Anchor, address: str) -> Origin:
    weak = address.lower().startswith("mailto:") or not _UNENDORSED.isdisjoint(anchor.rel.split())
    return Origin.WEAK_LINK if weak else Origin.LINK


def _own_names(document: Document, settings: Settings) -> Iterator[Link]:
    """The names of the page itself, and of the terms that it defines."""
    path, metadata = document.page.path, document.metadata
    if settings.titles and 0 < len(title := clean(document.title)) <= MAX_LENGTH:
        names = names_in_title(title)
        for text in names:
            # In `Jan Novák (JN)`, the kind is that of the words outside the brackets.
            kind = metadata.kind if text == names[:2][-1] else ""
            yield Link(text, page_address(path), Origin.TITLE, kind)
    for alias in metadata.aliases:
        is_name = metadata.kind == "person" and " " in alias
        yield Link(
            alias[:MAX_LENGTH], page_address(path), Origin.ALIAS, "person" if is_name else ""
        )
    for term in document.prose.terms if metadata.glossary else ():
        if len(term_text := clean(term.text)) <= MAX_LENGTH and not _is_letter(term_text):
            for text in names_in_title(term_text):
                yield Link(text, f"{page_address(path)}#{term.id}", Origin.GLOSSARY)


def _is_letter(text: str) -> bool:
    """`A` heads a part of a glossary. In a script without case, one sign may be a word."""
    return not text or (len(text) == 1 and text.lower() != text.upper())


def harvest_fetched(url: str, prose: Prose, settings: Settings) -> PageRecord:
    """The record of a live page. We cannot see the files behind it, so its URLs stay whole."""
    language = language_for(settings.language or prose.language)
    addresses = SiteAddresses("", True, lambda _: None)
    base = addresses.resolve(prose.base, "", url) if prose.base else None
    prose = replace(prose, base=base or url)
    document = Document(Page(url), prose, Metadata(), language, prose.title, 0, was_linked=False)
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


def merge_harvest(earlier: Source | None, new: Source, partial: bool) -> Source:
    """A new harvest in the place of the earlier one, remembering which pages have moved."""
    if not earlier:
        return new
    pages = {**earlier.pages, **new.pages} if partial else new.pages
    moves = {move.old: move for move in earlier.moves}
    if not partial:
        moves |= {move.old: move for move in _kept_titles(earlier.pages, pages)}
    if earlier.site_url and new.site_url and earlier.site_url != new.site_url:
        moves = {old: move for old, move in moves.items() if not old.startswith(new.site_url)}
        moves |= {move.old: move for move in _with_the_site(earlier, pages)}
    moves = {old: move for old, move in moves.items() if not _is_back(old, pages)}
    moves |= {move.old: move for move in new.moves}
    complete = earlier.complete if partial else new.complete
    return replace(new, pages=pages, moves=tuple(sorted(moves.values())), complete=complete)


def _kept_titles(
    before: Mapping[str, PageRecord], after: Mapping[str, PageRecord]
) -> Iterator[Move]:
    old_paths, new_paths = _paths_by_title(before), _paths_by_title(after)
    for title, old in old_paths.items():
        new = new_paths.get(title)
        if new and new != old and not (new in before and before[new].title):
            yield Move(page_address(old), page_address(new), KEPT_TITLE)


def _with_the_site(earlier: Source, after: Mapping[str, PageRecord]) -> Iterator[Move]:
    """The pages that a new `site_url` took along."""
    for path, page in earlier.pages.items():
        old = public_url(page_address(path), earlier)
        if old and page.title and path in after:
            yield Move(old, page_address(path), KEPT_TITLE)


def _paths_by_title(pages: Mapping[str, PageRecord]) -> dict[tuple[str, str], str]:
    """The pages that are alone in bearing their title, in their language."""
    titled = [((page.title, page.language), page.path) for page in pages.values() if page.title]
    bearers = Counter(title for title, _ in titled)
    return {title: path for title, path in titled if bearers[title] == 1}


def _is_back(old: str, pages: Mapping[str, PageRecord]) -> bool:
    """Whether a real page stands at an old address, rather than a file left by an earlier build."""
    page = pages.get(split_own(old)[0] if is_own(old) else old)
    return bool(page and page.language)
