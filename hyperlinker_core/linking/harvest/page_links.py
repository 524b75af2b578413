"""Harvests a page's links and its own names: its title, aliases and glossary terms."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.linking.addresses import (
    SiteAddresses,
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
from hyperlinker_core.linking.pages.metadata import Metadata
from hyperlinker_core.linking.privacy.addresses import why_not_learnt
from hyperlinker_core.markup import Anchor, Prose
from hyperlinker_core.names.languages import language_for
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.records import Link, Origin, PageRecord, PassedOver
from hyperlinker_core.site import Page

_UNENDORSED = {"nofollow", "sponsored"}
# Our own links, and those that documentation tools make for identifiers and notes.
_GENERATED = {"autorefs", "md-tag", "toclink", "toc-backref", "citation-reference", "hyperlinker"}


def harvest_page(document: Document, addresses: SiteAddresses, titles: bool) -> PageRecord:
    """All that one page could teach. With `titles`, its title is one of its names."""
    page, links = document.page, {*_authors_links(document, addresses)}
    links.update(_own_names(document, titles))
    title = document.title[: 4 * MAX_LENGTH]
    return PageRecord(page.path, tuple(sorted(links)), title, document.language, page.source or "")


def without_secrets(record: PageRecord, withheld: str = "") -> tuple[PageRecord, list[PassedOver]]:
    """A record without the links that stay on its page. `withheld`: why all of them do."""
    of_page = withheld and f"the page is not public: {withheld}"
    reasons = {link: of_page or why_not_learnt(link.url, record.path) for link in record.links}
    place = record.source_file or record.path
    left_out = [PassedOver(link.text, place, why) for link, why in reasons.items() if why]
    return record._replace(links=tuple(k for k in record.links if not reasons[k])), left_out


def _authors_links(document: Document, addresses: SiteAddresses) -> Iterator[Link]:
    prose, path = document.prose, document.page.path
    here, code = document.key, dict(prose.code)
    for anchor in prose.links:
        if anchor.href.startswith("#") or code.get(anchor.start, -1) >= anchor.end:
            continue
        names = names_in_link(prose.text[anchor.start : anchor.end], document.language)
        if not names or not _GENERATED.isdisjoint(anchor.classes.split()):
            continue
        address = addresses.resolve(anchor.href, path, prose.base)
        if address and page_key(address) != here:
            yield from (Link(name, address, _origin(anchor, address)) for name in names)


@lru_cache(maxsize=1 << 14)
def names_in_link(link_text: str, language: str) -> list[str]:
    """The names that a link with this text teaches."""
    vocabulary = Vocabulary(language_for(language))
    text = without_lead_in(clean(link_text), vocabulary)
    names = (text, *name_and_short_name(text), *person_in(text))
    return [name for name in names if not why_no_name(name, vocabulary)]


def _origin(anchor: Anchor, address: str) -> Origin:
    weak = is_mail(address) or not _UNENDORSED.isdisjoint(anchor.rel.split())
    return Origin.WEAK_LINK if weak else Origin.LINK


def _own_names(document: Document, titles: bool) -> Iterator[Link]:
    """The names of the page itself, and of the terms that it defines."""
    path, metadata = document.page.path, document.metadata
    if titles and 0 < len(title := clean(document.title)) <= MAX_LENGTH:
        for text in names_in_title(title):
            # In `Jan Novák (JN)`, the kind is that of the words outside the brackets.
            kind = metadata.kind if text == title.partition(" (")[0] else ""
            yield Link(text, page_address(path), Origin.TITLE, kind)
        # `Ada Quill, CEO` is her own page. `Ada Quill, one year on` is only worth a suggestion.
        owner = person_with_role(title, Vocabulary(language_for(document.language)))
        for text in owner or person_in(title):
            yield Link(text, page_address(path), Origin.TITLE if owner else Origin.WEAK_LINK)
    if titles and (heading := fuller_heading(document)):
        yield Link(heading, page_address(path), Origin.TITLE, metadata.kind)
    for alias in metadata.aliases:
        is_name = metadata.kind == "person" and " " in alias
        yield Link(
            alias[:MAX_LENGTH], page_address(path), Origin.ALIAS, "person" if is_name else ""
        )
    # The terms of a glossary for some pages are not for other sites, and so are not stored.
    if metadata.glossary and not metadata.glossary_pages:
        yield from glossary_links(document)


def glossary_links(document: Document) -> Iterator[Link]:
    """The terms of a page that is marked as a glossary."""
    for term in read_glossary(document.prose):
        address = page_address(document.page.path) + tail_of("", term.fragment)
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
    return without_secrets(harvest_page(document, addresses, settings.titles))[0]
