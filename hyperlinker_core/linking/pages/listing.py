"""Which of a site's files are pages that we may read and link."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.linking.pages.body import is_removed
from hyperlinker_core.linking.pages.files import SiteFiles
from hyperlinker_core.linking.pages.globs import matches_page
from hyperlinker_core.records import Source
from hyperlinker_core.site import Page, Site
from hyperlinker_core.state.built_sources import last_metadata

# A server shows this page under any address, so no relative link holds on it.
NOT_FOUND_PAGE = "404.html"
# Where Pelican and others put their drafts, also below a translation's folder.
_DRAFT = re.compile(r"(?:[a-z]{2}(?:[-_][A-Za-z]{2})?/)?_?drafts/(?!index\.html?$)")


@dataclass(frozen=True)
class Listing:
    """The pages of one build."""

    files: SiteFiles
    pages: tuple[Page, ...]
    """Those that we read, in the order of their paths."""
    left_alone: tuple[Page, ...]
    """The 404 page, and those that `exclude` names."""


def list_pages(site: Site, settings: Settings, files: SiteFiles | None = None) -> Listing:
    """The pages that the generator named, or else every HTML file in the folder."""
    files = files or SiteFiles(site.folder)
    files.removed = {page.path for page in site.pages or () if is_removed(page)}
    named = map(page_at, files.html) if site.pages is None else site.pages
    pages: list[Page] = []
    left_alone: list[Page] = []
    for page in sorted({page.path: page for page in named}.values(), key=attrgetter("path")):
        is_ours = page.path != NOT_FOUND_PAGE and not is_excluded(page, settings)
        (pages if is_ours else left_alone).append(page)
    return Listing(files, tuple(pages), tuple(left_alone))


def page_at(path: str) -> Page:
    """A page of which no generator has told us anything."""
    return Page(path, draft=bool(_DRAFT.match(path)))


def is_excluded(page: Page, settings: Settings) -> bool:
    """Whether the setting `exclude` names a page."""
    return matches_page(settings.exclude, page.path, page.source)


def other_pages(listing: Listing, own: Source, settings: Settings) -> Iterator[Page]:
    """The pages that an earlier harvest read, and that this partial build did not make again."""
    listed, metadata = {page.path for page in listing.pages}, last_metadata(settings.report_folder)
    for path, record in sorted(own.pages.items()):
        # Only a page whose prose was read has a language.
        if record.language and path not in listed:
            page = Page(
                path,
                source=record.source_file or None,
                language=record.language,
                title=record.title,
                metadata=metadata.get(path, {}),
            )
            if not is_excluded(page, settings):
                yield page
