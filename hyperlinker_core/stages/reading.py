"""Reads the pages' files."""

from collections.abc import Sequence

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.linking.pages.files import SiteFiles
from hyperlinker_core.linking.pages.reader import Reading, arguments_for, options_of, read_page
from hyperlinker_core.site import Page
from hyperlinker_core.state.cache import Cache

READINGS = "readings"


def read_pages(
    pages: Sequence[Page], files: SiteFiles, settings: Settings, cache: Cache, name: str = READINGS
) -> list[Reading]:
    """A reading of each page. `name` is that of the cache's file."""
    # A run that adds no links must leave those of the last run in place.
    keep_added = "update" in settings.modes and "create" not in settings.modes
    readings = cache.each(
        name,
        read_page,
        Reading,
        pages,
        lambda page: arguments_for(page, files, keep_added),
        options_of(settings),
        shown_as="Reading",
    )
    return [*readings]
