"""Pelican's settings as ours, alike for the plugin and the command."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from hyperlinker_core import Settings
from hyperlinker_core.plugin_support import SiteConfig

MAIN_CONFIG = "pelicanconf.py"
# Pelican gives the plugin this `SITENAME` if the file has none. It says nothing about the site.
_UNNAMED = "A Pelican Blog"


def site_config(values: Mapping[str, Any], file: Path | None) -> SiteConfig:
    """What the values of a settings file say."""
    main = _main_config(file) if file else None
    site_url = str(values.get("SITEURL") or "")
    settings = Settings.from_config(
        values.get("HYPERLINKER"),
        file if file and b"HYPERLINKER" in file.read_bytes() else main,
        f"https:{site_url}" if site_url.startswith("//") else site_url,
    )
    settings = replace(settings, config=main)
    urls = (str(values.get(name)) for name in ("ARTICLE_URL", "PAGE_URL"))
    content = settings.folder / str(values.get("PATH") or ".")
    site_name = str(values.get("SITENAME") or "")
    return SiteConfig(
        settings,
        output=settings.folder / str(values.get("OUTPUT_PATH") or "output"),
        name="" if site_name == _UNNAMED else site_name,
        directory_urls=not any(url.endswith("/index.html") for url in urls),
        copied=[content / path for path in values.get("STATIC_PATHS", ["images"])],
    )


def _main_config(file: Path) -> Path:
    """`publishconf.py` builds the same site as the file it imports, so both name one source."""
    main = file.with_name(MAIN_CONFIG)
    return main if main.is_file() and main.stem.encode() in file.read_bytes() else file
