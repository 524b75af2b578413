"""What the two plugins need beyond the public API. They import no other private module.

A config reader imports this module too, so whatever loads SQLAlchemy is imported when it is used.
"""

from hyperlinker_core.build_log import build_failure, logged_summary, logged_warnings
from hyperlinker_core.config_readers import ConfigReader, SiteConfig
from hyperlinker_core.files import explaining_os_errors, read_text
from hyperlinker_core.linking.pages.files import SiteFiles
from hyperlinker_core.linking.pages.listing import NOT_FOUND_PAGE
from hyperlinker_core.linking.pages.saved_list import as_saved, load_page_list, save_page_list
from hyperlinker_core.settings import Settings
from hyperlinker_core.site import RenderedPage, Site, VersionedSite
from hyperlinker_core.yaml_files import MAX_BYTES

__all__ = [
    "MAX_BYTES",
    "NOT_FOUND_PAGE",
    "ConfigReader",
    "RenderedPage",
    "SiteConfig",
    "SiteFiles",
    "VersionedSite",
    "as_saved",
    "build_failure",
    "check_inputs",
    "explaining_os_errors",
    "load_page_list",
    "logged_summary",
    "logged_warnings",
    "read_text",
    "save_page_list",
    "source_name",
]


def check_inputs(site: Site, settings: Settings) -> None:
    """Raise now what `run` would raise about its inputs, to spare a long build."""
    from hyperlinker_core.exchange.imports import read_imports
    from hyperlinker_core.linking.harvest.database import check_database
    from hyperlinker_core.linking.pins.lock import read_lock
    from hyperlinker_core.linking.pins.patterns import compile_patterns
    from hyperlinker_core.linking.pins.reader import read_pins

    compile_patterns(read_pins(settings).patterns)
    read_lock(settings)
    # mkdocstrings writes its inventory into the site, during the build.
    folder = site.folder.resolve()
    read_imports(i for i in settings.imported_files if not i.file.resolve().is_relative_to(folder))
    source_name(site, settings)
    check_database(settings)


def source_name(site: Site, settings: Settings) -> str:
    """The name under which the database holds a site."""
    from hyperlinker_core.linking.harvest import database

    return database.source_name(site, settings)
