"""A Pelican article or page as the core wants it."""

from pathlib import Path

from markupsafe import Markup
from pelican.contents import Content

from hyperlinker_core import Page
from hyperlinker_core.plugin_support import RenderedPage


def translate(file: Path, folder: Path, content: Content) -> Page:
    """`file` is where Pelican wrote the content, below the output folder."""
    body = content.content  # now, because with RELATIVE_URLS it depends on the page being written
    if "template" in content.metadata and body not in file.read_text("utf-8", errors="replace"):
        body = ""  # a landing page, whose template has its own text
    return RenderedPage(
        file.relative_to(folder).as_posix(),
        source=content.relative_source_path,
        title=Markup(getattr(content, "title", "")).striptags(),
        language=content.lang,
        body=body,
        draft=content.status == "draft",
        hidden=content.status == "hidden",
        metadata=content.metadata,
    )
