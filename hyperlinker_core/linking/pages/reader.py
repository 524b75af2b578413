"""Reading a site's pages, once each."""

import re
import zlib
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from operator import attrgetter

from hyperlinker_core.errors import HyperlinkerError, shown_path
from hyperlinker_core.files import read_bytes
from hyperlinker_core.linking.pages.body import find_body
from hyperlinker_core.linking.pages.document import Document, notice_about, title_of
from hyperlinker_core.linking.pages.files import SiteFiles, is_valid_name
from hyperlinker_core.linking.pages.globs import matches_page
from hyperlinker_core.linking.pages.metadata import read_metadata
from hyperlinker_core.markup import (
    MAX_PAGE_BYTES,
    Prose,
    added_tags,
    decode,
    element_ids,
    scan,
    without,
)
from hyperlinker_core.markup.roles import WRAPPERS
from hyperlinker_core.names.languages import language_for
from hyperlinker_core.report.model import Notice
from hyperlinker_core.settings import Settings
from hyperlinker_core.site import Page, Site

# A server shows this page under any address, so no relative link holds on it.
NOT_FOUND_PAGE = "404.html"
# What mkdocs-encryptcontent leaves in the place of a page's prose.
_ENCRYPTED = "mkdocs-encrypted-content"
_WORD = re.compile(r"\w")


class PageReader:
    """Turns a site's files into documents, and notes the pages that it must leave alone."""

    def __init__(self, site: Site, settings: Settings, warnings: list[Notice]) -> None:
        self.files = SiteFiles(site.folder)
        self._settings, self._warnings = settings, warnings
        self._pages_of_forms = 0
        if site.pages is None:
            pages = [Page(path) for path in self.files.html]
        else:
            pages = sorted(
                {page.path: page for page in site.pages}.values(), key=attrgetter("path")
            )
        self.pages = [
            page for page in pages if page.path != NOT_FOUND_PAGE and not self.is_excluded(page)
        ]
        self.excluded = {page.path for page in pages} - {page.path for page in self.pages}
        self.encrypted = {page.path for page in pages if page.encrypted}

    def is_excluded(self, page: Page) -> bool:
        """Whether the settings keep us off a page."""
        return matches_page(self._settings.exclude, page.path, page.source)

    def read_all(self, pages: Iterable[Page]) -> list[Document]:
        """The documents of these pages, with a warning where a mistake leaves nothing to read."""
        # With nothing to add them again, an update must leave the added links in place.
        keep_added = "update" in self._settings.modes and "create" not in self._settings.modes
        documents = [document for page in pages if (document := self.read(page, keep_added))]
        for document in documents:
            if document.metadata.glossary and not document.prose.terms:
                remedy = "give them ids, as Markdown's `toc` or `attr_list` extension does"
                self._warn("bad-metadata", document.page, f"no glossary term has an id; {remedy}")
        folder, content = Page(shown_path(self.files.folder)), self._settings.content
        for path in sorted(self.files.unreadable):
            self._warn("skipped-page", Page(path), "cannot be read; check its permissions")
        if not self.pages and not self.files.html:
            self._warn("skipped-page", folder, "holds no HTML page; name the built site's folder")
        if documents and self._pages_of_forms == len(documents):
            problem = "no page has prose outside a <form>; end the form before the prose"
            self._warn("prose-not-found", folder, problem)
        elif documents and not any(document.prose.found for document in documents):
            problem = f"`content` is `{content}`, which matches on no page; correct the selector"
            self._warn("prose-not-found", folder, problem)
        return documents

    def read(self, page: Page, keep_added: bool = False) -> Document | None:
        """A page's document, or None if it is encrypted or, with a warning, unreadable."""
        if page.encrypted:
            return None
        try:
            data = self.bytes_of(page.path)
            written, encoding = decode(data)
            if _ENCRYPTED in written and _ENCRYPTED in element_ids(written):
                self.encrypted.add(page.path)
                return None
            old_tags = [] if keep_added else added_tags(written)
            prose = self._scan(page, without(written, old_tags))
        except HyperlinkerError as error:
            self._warn("skipped-page", page, f"left as it is: {error.problem}")
            return None
        return Document(
            replace(page, body=None),
            prose,
            read_metadata(page.metadata, partial(self._warn, "bad-metadata", page)),
            language_for(self._settings.language or page.language or prose.language),
            " ".join(str(title_of(prose) if page.title is None else page.title).split()),
            zlib.crc32(data),
            encoding,
            old_tags,
        )

    def bytes_of(self, path: str) -> bytes:
        """The content of a page that we may replace."""
        if not is_valid_name(path):
            raise HyperlinkerError("its name is not valid UTF-8 text; rename it")
        if self.files.is_link(path):
            raise HyperlinkerError("it is a symbolic link; put a copy in its place to link it")
        return read_bytes(self.files.folder / path, MAX_PAGE_BYTES)

    def _scan(self, page: Page, source: str) -> Prose:
        content, skip = self._settings.content, self._settings.skip
        if content or page.body is None:
            prose = scan(source, content=content, skip=skip)
            self._pages_of_forms += not _WORD.search(prose.text) and _is_all_form(source)
            return prose
        if region := find_body(source, page.body):
            return scan(source, skip=skip, region=region)
        for wrapper in WRAPPERS:
            if (prose := scan(source, content=wrapper, skip=skip)).found:
                return prose
        remedy = "set `content` to the selector of the prose, or `exclude` the page"
        self._warn("prose-not-found", page, f"its text is not in the built page; {remedy}")
        return scan(source, region=(0, 0))

    def _warn(self, kind: str, page: Page, problem: str) -> None:
        self._warnings.append(notice_about(page, kind, problem))


def _is_all_form(source: str) -> bool:
    """ASP.NET wraps whole pages in a form. A search box takes far less than half a page."""
    forms = source.lower().split("<form")[1:]
    return sum(len(form.partition("</form")[0]) for form in forms) > len(source) // 2
