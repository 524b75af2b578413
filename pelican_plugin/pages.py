"""A Pelican article or page as the core wants it."""

from collections.abc import Iterator, Set
from pathlib import Path
from typing import Any

from markupsafe import Markup
from pelican.contents import Article, Content
from pelican.contents import Page as PelicanPage

from hyperlinker_core import Page, plugin_support
from hyperlinker_core.plugin_support import RenderedPage


def translate(file: Path, folder: Path, content: Content) -> Page:
    """`file` is where Pelican wrote the content, below the output folder."""
    body = content.content  # now, because with RELATIVE_URLS it depends on the page being written
    if "template" in content.metadata and body not in file.read_text("utf-8", errors="replace"):
        body = ""  # a landing page, whose template has its own text
    return _page(file.relative_to(folder).as_posix(), body, content)


def guess(content: object) -> Page | None:
    """An article or a page as it will probably be written; None for anything else.

    Its links are left as the author wrote them: resolving them now could change the site.
    """
    if not isinstance(content, Article | PelicanPage):
        return None
    try:
        path = content.save_as
    except (AttributeError, LookupError, TypeError, ValueError):  # Pelican will skip this one
        return None
    return _page(path, content._content, content) if path else None


def other_paths(context: dict[str, Any]) -> Iterator[str]:
    """The static files and the listings that the site will probably have."""
    yield from (each.save_as for each in context["static_content"].values())
    yield from context["TEMPLATE_PAGES"].values()
    yield from (f"{name}.html" for name in context["DIRECT_TEMPLATES"])
    for kind in ("tags", "categories", "authors"):
        yield from filter(None, (each.save_as for each, _ in context.get(kind, ())))


def leftovers(folder: Path, written: Set[Path]) -> list[Page]:
    """The files of earlier builds, which Pelican leaves in place even if a post is withdrawn.

    Like encrypted pages, they are neither read nor linked to.
    """
    paths = plugin_support.SiteFiles(folder).html
    return [Page(path, encrypted=True) for path in paths if folder / path not in written]


def _page(path: str, body: str, content: Content) -> Page:
    return RenderedPage(
        path,
        source=content.relative_source_path,
        title=Markup(getattr(content, "title", "")).striptags(),
        language=content.lang,
        body=body,
        draft=content.status == "draft",
        hidden=content.status == "hidden",
        metadata=content.metadata,
    )
