"""Link a name once, and every other mention of it follows.

These names are the whole public API, as docs/reference/api.md describes it.
Every other module is private.
"""

from typing import TYPE_CHECKING, Any

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.site import Page, Site

if TYPE_CHECKING:
    from hyperlinker_core.pipeline import run
    from hyperlinker_core.report.model import Report

__all__ = ["HyperlinkerError", "Page", "Report", "Settings", "Site", "run"]


def __getattr__(name: str) -> Any:
    # The pipeline is slow to load, and `--help` and `find` should not wait for it.
    if name in ("run", "Report"):
        from hyperlinker_core import pipeline

        return getattr(pipeline, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
