"""What the plugins need beyond the public API. They import no other private module.

The command loads a plugin's config reader for every call, so whatever is slow to load comes when it
is used.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from hyperlinker_core.config.python_files import run_config_file
from hyperlinker_core.config.readers import ConfigReader, SiteConfig
from hyperlinker_core.config.yaml_files import MAX_BYTES
from hyperlinker_core.plumbing.files import (
    OWN_FOLDER,
    explaining_os_errors,
    read_text,
    replace_file,
)
from hyperlinker_core.site import RenderedPage, Subsite, VersionedSite

if TYPE_CHECKING:
    from hyperlinker_core.builds.linker import Linker
    from hyperlinker_core.builds.log import BuildLog
    from hyperlinker_core.linking.harvest.database import source_name
    from hyperlinker_core.linking.pages.files import SiteFiles
    from hyperlinker_core.linking.pages.listing import NOT_FOUND_PAGE
    from hyperlinker_core.linking.pages.saved_list import as_saved, load_page_list
    from hyperlinker_core.linking.privacy.own_files import own_files
    from hyperlinker_core.report.preview import keep_preview
    from hyperlinker_core.stages.inputs import authors_files
    from hyperlinker_core.state.last_run import path_from

__all__ = [
    "MAX_BYTES",
    "NOT_FOUND_PAGE",
    "OWN_FOLDER",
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
    "explaining_os_errors",
    "keep_preview",
    "load_page_list",
    "own_files",
    "path_from",
    "read_text",
    "replace_file",
    "run_config_file",
    "source_name",
]

_SLOW_TO_LOAD = {
    "BuildLog": "builds.linker",
    "Linker": "builds.linker",
    "NOT_FOUND_PAGE": "linking.pages.listing",
    "SiteFiles": "linking.pages.files",
    "as_saved": "linking.pages.saved_list",
    "authors_files": "stages.inputs",
    "keep_preview": "report.preview",
    "load_page_list": "linking.pages.saved_list",
    "own_files": "linking.privacy.own_files",
    "path_from": "state.last_run",
    "source_name": "linking.harvest.database",
}


def __getattr__(name: str) -> Any:
    if name not in _SLOW_TO_LOAD:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"hyperlinker_core.{_SLOW_TO_LOAD[name]}"), name)
