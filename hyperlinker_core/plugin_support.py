"""What the two plugins need beyond the public API. They import no other private module.

A build's own process waits for this module, so whatever is slow to load comes when it is used.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from hyperlinker_core.builds.helper import BuildLog
from hyperlinker_core.builds.input_files import authors_files, check_inputs
from hyperlinker_core.builds.linker import Linker
from hyperlinker_core.config_readers import ConfigReader, SiteConfig
from hyperlinker_core.files import explaining_os_errors, read_text
from hyperlinker_core.site import RenderedPage, Subsite, VersionedSite
from hyperlinker_core.yaml_files import MAX_BYTES

if TYPE_CHECKING:
    from hyperlinker_core.linking.harvest.database import source_name
    from hyperlinker_core.linking.pages.files import SiteFiles
    from hyperlinker_core.linking.pages.listing import NOT_FOUND_PAGE
    from hyperlinker_core.linking.pages.saved_list import as_saved, load_page_list

__all__ = [
    "MAX_BYTES",
    "NOT_FOUND_PAGE",
    "BuildLog",
    "ConfigReader",
    "Linker",
    "RenderedPage",
    "SiteConfig",
    "SiteFiles",
    "Subsite",
    "VersionedSite",
    "as_saved",
    "authors_files",
    "check_inputs",
    "explaining_os_errors",
    "load_page_list",
    "read_text",
    "source_name",
]

_SLOW_TO_LOAD = {
    "NOT_FOUND_PAGE": "pages.listing",
    "SiteFiles": "pages.files",
    "as_saved": "pages.saved_list",
    "load_page_list": "pages.saved_list",
    "source_name": "harvest.database",
}


def __getattr__(name: str) -> Any:
    if name not in _SLOW_TO_LOAD:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"hyperlinker_core.linking.{_SLOW_TO_LOAD[name]}"), name)
