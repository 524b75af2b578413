"""Reads a page's file into a `Document`."""

import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from hyperlinker_core.errors import HyperlinkerError, shown_path
from hyperlinker_core.linking.pages.body import SavedPage, read_body, with_authors_rel
from hyperlinker_core.linking.pages.document import Document, notice_about, title_of
from hyperlinker_core.linking.pages.files import SiteFiles
from hyperlinker_core.linking.pages.listing import Listing
from hyperlinker_core.linking.pages.metadata import description_in, read_metadata
from hyperlinker_core.markup import (
    Prose,
    added_tags,
    decode,
    element_ids,
    scan,
    strip_added,
    without,
)
from hyperlinker_core.markup.placeholders import placeholders
from hyperlinker_core.markup.roles import WRAPPERS
from hyperlinker_core.names.languages import language_for
from hyperlinker_core.report.model import Notice
from hyperlinker_core.settings import Settings
from hyperlinker_core.site import Page, RenderedPage

# What mkdocs-encryptcontent leaves in the place of a page's prose.
_ENCRYPTED = "mkdocs-encrypted-content"
_WORD = re.compile(r"\w")


class UnreadPage(NamedTuple):
    """A page that stays as it is: it is encrypted, or else a notice says why it cannot be read."""

    page: Page
    notices: tuple[Notice, ...] = ()

    @property
    def is_encrypted(self) -> bool:
        """An encrypted page is no fault, and so has no notice."""
        return not self.notices


class SitePages(NamedTuple):
    """What reading a whole listing came to."""

    documents: list[Document]
    encrypted: frozenset[str]
    """The paths of the encrypted pages."""
    notices: list[Notice]


def site_pages(
    read: Sequence[Document | UnreadPage], listing: Listing, settings: Settings
) -> SitePages:
    """Sum up a listing's pages, and warn of a mistake that leaves nothing to read."""
    documents = [each for each in read if isinstance(each, Document)]
    encrypted = {e.page.path for e in read if isinstance(e, UnreadPage) and e.is_encrypted}
    notices = [notice for each in read for notice in each.notices]
    notices += _site_notices(documents, listing, settings)
    return SitePages(documents, frozenset(encrypted), notices)


def read_page(
    page: Page, files: SiteFiles, settings: Settings, keep_added: bool = False
) -> Document | UnreadPage:
    """Read one page, by default as it was before an earlier run added links to it."""
    if page.encrypted:
        return UnreadPage(page)
    try:
        data = files.read_page(page.path)
        written, encoding = decode(data)
        if _ENCRYPTED in written and _ENCRYPTED in element_ids(written):
            return UnreadPage(page)
        keep_added |= isinstance(page, RenderedPage)
        old_tags = () if keep_added else tuple(added_tags(written))
        markup = without(written, old_tags)
        page = _with_body_as_in(markup, page, keep_added)
        if found := _find_prose(page, markup, settings):
            found = with_authors_rel(found, page.body)
    except HyperlinkerError as error:
        problem = f"left as it is: {error.problem}"
        return UnreadPage(page, (notice_about(page, "skipped-page", problem),))
    prose, notices = found or scan(markup, region=(0, 0)), []
    if not found:
        remedy = "set `content` to the selector of the prose, or `exclude` the page"
        problem = f"its text is not in the built page; {remedy}"
        notices.append(notice_about(page, "prose-not-found", problem))
    metadata, problems = read_metadata(page.metadata)
    if metadata.glossary and not any(heading.level > 1 for heading in prose.headings):
        remedy = "write them as headings, or as a definition list with Markdown's `def_list`"
        problems.append(f"the glossary has no terms; {remedy}")
    notices += (notice_about(page, "bad-metadata", problem) for problem in problems)
    if page.body is not None and prose.description:
        # The generator has told us the page's own description. This one may be the site's.
        prose = replace(prose, description="")
    by_selector = bool(settings.content) or page.body is None
    return Document(
        replace(page, body=None, metadata={}),
        prose,
        metadata,
        language_for(settings.language or page.language or prose.language).code,
        " ".join(str(title_of(prose) if page.title is None else page.title).split()),
        zlib.crc32(data),
        encoding,
        old_tags,
        tuple(notices),
        is_all_form=by_selector and not _WORD.search(prose.text) and _is_all_form(markup),
        description=description_in(page.metadata) if settings.tooltips else "",
        placeholders=placeholders(markup) if "create" in settings.modes else (),
    )


def _with_body_as_in(markup: str, page: Page, keep_added: bool) -> Page:
    """The page with its body spelled as in `markup`, which has our links only if we keep them."""
    if isinstance(page, SavedPage) and page.fingerprint:
        body = page.fingerprint.body_in(strip_added(markup) if keep_added else markup)
        return replace(page, body=body, fingerprint=None)
    if page.body and not keep_added:
        return replace(page, body=strip_added(page.body))
    return page


def _find_prose(page: Page, markup: str, settings: Settings) -> Prose | None:
    """None if the generator gave us a body that the file does not hold."""
    content = settings.content
    read = partial(scan, markup, skip=settings.skip, with_code=settings.code)
    if content or page.body is None:
        return read(content=content)
    if prose := read_body(markup, page.body, read):
        return prose
    in_wrappers = (read(content=wrapper) for wrapper in WRAPPERS)
    return next((prose for prose in in_wrappers if prose.found), None)


def _is_all_form(markup: str) -> bool:
    """Whether forms take up most of a page. A search box takes far less."""
    forms = markup.lower().split("<form")[1:]
    return sum(len(form.partition("</form")[0]) for form in forms) > len(markup) // 2


def _site_notices(
    documents: Sequence[Document], listing: Listing, settings: Settings
) -> Iterator[Notice]:
    files, folder = listing.files, Page(shown_path(listing.files.folder))
    for path in sorted(files.unreadable):
        yield notice_about(Page(path), "skipped-page", "cannot be read; check its permissions")
    if not listing.pages and not files.html:
        problem = "holds no HTML page; name the built site's folder"
        yield notice_about(folder, "skipped-page", problem)
    if documents and all(document.is_all_form for document in documents):
        problem = "no page has prose outside a <form>; end the form before the prose"
        yield notice_about(folder, "prose-not-found", problem)
    elif documents and not any(document.prose.found for document in documents):
        remedy = "correct the selector"
        problem = f"`content` is `{settings.content}`, which matches on no page; {remedy}"
        yield notice_about(folder, "prose-not-found", problem)
