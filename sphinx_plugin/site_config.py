"""Sphinx's config values as our settings, alike for the extension and the command."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from hyperlinker_core import Settings
from hyperlinker_core.plugin_support import SiteConfig

CONFIG_NAME = "conf.py"
SETTINGS = "hyperlinker"


def site_config(values: Mapping[str, Any], file: Path) -> SiteConfig:
    """What the values of `conf.py` say. Under `sphinx-build -C` there is no such file."""
    site_url = str(values.get("html_baseurl") or "")
    copied = [*(values.get("html_static_path") or ()), *(values.get("html_extra_path") or ())]
    return SiteConfig(
        Settings.from_config(values.get(SETTINGS), file, site_url),
        name=str(values.get("project") or ""),
        copied=[file.parent / path for path in copied],
    )
