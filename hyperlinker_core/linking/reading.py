"""Reading a site's pages, once each."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from hyperlinker_core.config_readers import SiteConfig
from hyperlinker_core.errors import HyperlinkerError, shown_path
from hyperlinker_core.files import read_bytes
from hyperlinker_core.linking.addresses import PAGE_SUFFIXES
from hyperlinker_core.linking.body import find_body
from hyperlinker_core.linking.globs import matches_page
from hyperlinker_core.linking.metadata import Metadata, read_metadata
from hyperlinker_core.linking.site_files import SiteFiles, is_valid_name
from hyperlinker_core.markup import MAX_PAGE_BYTES, Prose, decode, scan, strip_added
from hyperlinker_core.markup.roles import WRAPPERS
from hyperlinker_core.names.languages import Language, language_for
from hyperlinker_core.report.model import Notice
from hyperlinker_core.settings import Settings
from hyperlinker_core.site import Page, Site

# A server shows this page under any address, so no relative link holds on it.
NOT_FOUND_PAGE = "404.html"
# What mkdocs-encryptcontent leaves in the place of a page's prose.
_ENCRYPTED = 'id="mkdocs-encrypted-content"'


@dataclass(slots=True, eq=False)
class Document:
    """A page that was read. Its source is not kept: most of it is no prose, and sites are large."""

    page: Page
    prose: Prose
    metadata: Metadata
    language: Language
    title: str
    checksum: int
    """Of the file, to notice when someone else writes it before we do."""
    was_linked: bool
    """The file holds links from an earlier run."""


class PageReader:
    """Turns a site's files into documents, and notes the pages that it must leave alone."""

    def __init__(self, site: Site, settings: Settings, warnings: list[Notice]) -> None:
        self.files = SiteFiles(site.folder)
        self._settings, self._warnings = settings, warnings
        if site.pages is None:
            pages = [Page(path) for path in self.files.html if path != NOT_FOUND_PAGE]
        else:
            pages = sorted({page.path: page for page in site.pages}.values(), key=_path)
        self.pages = [page for page in pages if not self.is_excluded(page)]
        self.excluded = {page.path for page in pages} - {page.path for page in self.pages}
        self.encrypted = {page.path for page in pages if page.encrypted}

    def is_excluded(self, page: Page) -> bool:
        """Whether the settings keep us off a page."""
        return matches_page(self._settings.exclude, page.path, page.source)

    def read_all(self, pages: Iterable[Page]) -> list[Document]:
        """The documents of these pages, with a warning where a mistake leaves nothing to read."""
        documents = list(filter(None, map(self.read, pages)))
        folder, content = Page(shown_path(self.files.folder)), self._settings.content
        for path in sorted(self.files.unreadable):
            self._warn("skipped-page", Page(path), "cannot be read; check its permissions")
        if not self.pages and not self.files.html:
            self._warn("skipped-page", folder, "holds no HTML page; name the built site's folder")
        if documents and not any(document.prose.found for document in documents):
            problem = f"`content` is `{content}`, which matches on no page; correct the selector"
            self._warn("prose-not-found", folder, problem)
        return documents

    def read(self, page: Page, keep_added: bool = False) -> Document | None:
        """A page's document, or None if it is encrypted or, with a warning, unreadable."""
        if page.encrypted:
            return None
        try:
            data = self.bytes_of(page.path)
            written, _ = decode(data)
            if _ENCRYPTED in written:
                self.encrypted.add(page.path)
                return None
            source = written if keep_added else strip_added(written)
            prose = self._scan(page, source)
        except HyperlinkerError as error:
            self._warn("skipped-page", page, f"left as it is: {error.problem}")
            return None
        return Document(
            replace(page, body=None),
            prose,
            read_metadata(page.metadata, partial(self._warn, "bad-metadata", page)),
            language_for(self._settings.language or page.language or prose.language),
            " ".join(str(prose.title if page.title is None else page.title).split()),
            zlib.crc32(data),
            was_linked=len(source) != len(written),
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
            return scan(source, content=content, skip=skip)
        if region := find_body(source, page.body):
            return scan(source, skip=skip, region=region)
        for wrapper in WRAPPERS:
            if (prose := scan(source, content=wrapper, skip=skip)).found:
                return prose
        remedy = "set `content` to the selector of the prose, or `exclude` the page"
        self._warn("prose-not-found", page, f"its text is not in the built page; {remedy}")
        return scan(source, region=(0, 0))

    def _warn(self, kind: str, page: Page, problem: str) -> None:
        name = (page.source or page.path).encode(errors="replace").decode()
        self._warnings.append(Notice(kind, f"{name}: {problem}"))


def _path(page: Page) -> str:
    return page.path


def site_at(path: Path, config: SiteConfig) -> Site:
    """The site that a command's PATH names: a folder, or one file as a partial build."""
    path = path.absolute()
    if not path.is_dir() and not path.name.lower().endswith(PAGE_SUFFIXES):
        raise HyperlinkerError("is no HTML page; name a built site, or one of its pages", path)
    folder = path if path.is_dir() else path.parent
    if config.output and path.is_file() and path.resolve().is_relative_to(config.output.resolve()):
        folder, path = config.output.resolve(), path.resolve()
    pages = config.describe(folder) if config.describe and is_site_of(folder, config) else None
    if path.is_file():
        name = path.relative_to(folder).as_posix()
        pages = [page for page in pages or () if page.path == name] or [Page(name)]
    return Site(
        folder,
        pages=pages,
        name=config.name,
        directory_urls=config.directory_urls,
        partial=path.is_file(),
    )


def is_site_of(folder: Path, config: SiteConfig) -> bool:
    """Whether a folder is the one that the config's generator builds into."""
    return bool(config.output and folder.resolve() == config.output.resolve())


def read_site(
    path: Path, config: SiteConfig, warn: Callable[[str], None]
) -> Iterator[tuple[str, Prose]]:
    """The path and the prose of each page, with our own links left in."""
    warnings: list[Notice] = []
    reader = PageReader(site_at(path, config), config.settings, warnings)
    for page in reader.pages:
        if document := reader.read(page, keep_added=True):
            yield page.path, document.prose
        while warnings:
            warn(warnings.pop(0).message)
