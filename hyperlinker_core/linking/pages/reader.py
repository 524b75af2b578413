"""Reads a page's file into a `Document`."""

import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.linking.pages.body import SavedPage, read_body, with_authors_rel
from hyperlinker_core.linking.pages.document import Document, notice_about, title_of
from hyperlinker_core.linking.pages.files import SiteFiles
from hyperlinker_core.linking.pages.listing import Listing
from hyperlinker_core.linking.pages.metadata import description_in, read_metadata
from hyperlinker_core.markup import (
    UTF_8,
    Encoding,
    Prose,
    Span,
    added_tags,
    decode,
    element_ids,
    scan,
    strip_added,
    without,
)
from hyperlinker_core.markup.placeholders import placeholders
from hyperlinker_core.markup.prose import Positions
from hyperlinker_core.markup.roles import WRAPPERS
from hyperlinker_core.names.languages import language_for
from hyperlinker_core.plumbing.errors import HyperlinkerError, shown_path
from hyperlinker_core.report.model import Notice
from hyperlinker_core.site import Page, RenderedPage, plain_page

# What mkdocs-encryptcontent leaves in the place of a page's prose.
_ENCRYPTED = "mkdocs-encrypted-content"
_WORD = re.compile(r"\w")


class ReadOptions(NamedTuple):
    """The settings that reading depends on."""

    content: str | None
    skip: Sequence[str]
    code: bool
    language: str | None
    tooltips: bool
    creates: bool


class PageFile(NamedTuple):
    """What the writer must know of a page's file. Its markup is not kept, since sites are large."""

    checksum: int = 0
    """To notice when someone else writes the file before we do."""
    encoding: Encoding = UTF_8
    old_tags: tuple[Span, ...] = ()
    """Where it has the tags of links from an earlier run. The prose was read without them."""
    positions: Positions = Positions()
    placeholders: tuple[int, ...] = ()
    """The positions at which lists of mentions go, in the prose and in the theme."""


class Reading(NamedTuple):
    """What reading one page came to."""

    page: Page
    document: Document | None
    """None if the page is encrypted, or if a notice says why it cannot be read."""
    file: PageFile = PageFile()
    notices: tuple[Notice, ...] = ()
    is_all_form: bool = False
    """The page has no prose because a `<form>` wraps all of it, as ASP.NET does."""


def options_of(settings: Settings) -> ReadOptions:
    """The options of a run with these settings."""
    return ReadOptions(
        settings.content,
        settings.skip,
        settings.code,
        settings.language,
        settings.tooltips,
        "create" in settings.modes,
    )


def arguments_for(page: Page, files: SiteFiles, keep_added: bool) -> tuple[Page, bytes | str, bool]:
    """The first arguments of `read_page`."""
    keep_added |= isinstance(page, RenderedPage)
    try:
        return plain_page(page), b"" if page.encrypted else files.read_page(page.path), keep_added
    except HyperlinkerError as error:
        return plain_page(page), error.problem, keep_added


def read_page(page: Page, data: bytes | str, keep_added: bool, options: ReadOptions) -> Reading:
    """Read a page from its file's bytes, or say why there are none.

    Unless we `keep_added` links, it is read as it was before an earlier run added them.
    """
    bare = Page(page.path, source=page.source, draft=page.draft, hidden=page.hidden)
    try:
        if isinstance(data, str):
            raise HyperlinkerError(data)
        written, encoding = decode(data)
        if page.encrypted or (_ENCRYPTED in written and _ENCRYPTED in element_ids(written)):
            return Reading(replace(bare, encrypted=True), None)
        old_tags = () if keep_added else tuple(added_tags(written))
        markup = without(written, old_tags)
        page = _with_body_as_in(markup, page, keep_added)
        if found := _find_prose(page, markup, options):
            found = with_authors_rel(found, page.body)
    except HyperlinkerError as error:
        problem = f"left as it is: {error.problem}"
        return Reading(bare, None, notices=(notice_about(page, "skipped-page", problem),))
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
    document = Document(
        bare,
        _without_the_theme(prose, page),
        metadata,
        language_for(options.language or page.language or prose.language).code,
        " ".join((title_of(prose) if page.title is None else page.title).split()),
        description=description_in(page.metadata) if options.tooltips else "",
    )
    lists = placeholders(markup) if options.creates else ()
    file = PageFile(zlib.crc32(data), encoding, old_tags, prose.positions, lists)
    by_selector = bool(options.content) or page.body is None
    is_all_form = by_selector and not _WORD.search(prose.text) and _is_all_form(markup)
    return Reading(bare, document, file, tuple(notices), is_all_form)


def _without_the_theme(prose: Prose, page: Page) -> Prose:
    """Of the title and the description, we keep only what the generator has not told us better."""
    is_heading = any((each.level, each.text) == (1, prose.title) for each in prose.headings)
    return replace(
        prose,
        title=prose.title if page.title is None or is_heading else "",
        description=prose.description if page.body is None else "",
        head_title=prose.head_title if page.source is None and page.title is None else "",
        language="",
        positions=Positions(),
    )


def _with_body_as_in(markup: str, page: Page, keep_added: bool) -> Page:
    """The page with its body spelled as in `markup`, which has our links only if we keep them."""
    if isinstance(page, SavedPage) and page.fingerprint:
        body = page.fingerprint.body_in(strip_added(markup) if keep_added else markup)
        return replace(page, body=body, fingerprint=None)
    if page.body and not keep_added:
        return replace(page, body=strip_added(page.body))
    return page


def _find_prose(page: Page, markup: str, options: ReadOptions) -> Prose | None:
    """None if the generator gave us a body that the file does not hold."""
    content = options.content
    read = partial(scan, markup, skip=options.skip, with_code=options.code)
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


def reading_notices(
    readings: Sequence[Reading], listing: Listing, settings: Settings
) -> list[Notice]:
    """The warnings about each page, and of a mistake that leaves nothing to read."""
    return [
        *(n for each in readings for n in each.notices),
        *_site_notices(readings, listing, settings),
    ]


def _site_notices(
    readings: Sequence[Reading], listing: Listing, settings: Settings
) -> Iterator[Notice]:
    documents = [each.document for each in readings if each.document]
    files, folder = listing.files, Page(shown_path(listing.files.folder))
    for path in sorted(files.unreadable):
        yield notice_about(Page(path), "skipped-page", "cannot be read; check its permissions")
    if not listing.pages and not files.html:
        problem = "holds no HTML page; name the built site's folder"
        yield notice_about(folder, "skipped-page", problem)
    if documents and all(each.is_all_form for each in readings if each.document):
        problem = "no page has prose outside a <form>; end the form before the prose"
        yield notice_about(folder, "prose-not-found", problem)
    elif documents and not any(document.prose.found for document in documents):
        remedy = "correct the selector"
        problem = f"`content` is `{settings.content}`, which matches on no page; {remedy}"
        yield notice_about(folder, "prose-not-found", problem)
