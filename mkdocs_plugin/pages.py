"""A MkDocs page as the core wants it."""

import re
from html import unescape

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, InclusionLevel
from mkdocs.structure.pages import Page as MkDocsPage

from hyperlinker_core import Page
from hyperlinker_core.plugin_support import RenderedPage

_NOT_PUBLISHED = (InclusionLevel.DRAFT, InclusionLevel.EXCLUDED)
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
# The heading under which Material's tags plugin lists the pages with one tag.
_TAG_LISTING = re.compile(r"""<h[1-6] id="[^"]*">\s*<span class="md-tag\b""")


def translate(page: MkDocsPage, content: str, output: str) -> Page | None:
    """None for a page that only repeats others. `output` is the page as its theme rendered it."""
    is_blog_view = hasattr(page, "posts")
    # An archive, a category or a later page of the blog is generated; its first page is written.
    if is_blog_view and (page.file.generated_by or page not in getattr(page, "pages", [page])[:1]):
        return None
    if "template" in page.meta and content not in output:
        content = ""  # a landing page, whose template has its own text
    title = unescape(_TAG.sub("", str(page.title or "")))  # `title: 1984` is a number
    listing = _TAG_LISTING.search(content)
    return RenderedPage(
        page.file.dest_uri,
        source=page.file.src_uri,
        title="" if is_blog_view or listing else title,
        body=content[: listing.start()] if listing else content,
        draft=page.file.inclusion in _NOT_PUBLISHED or _is_draft_post(page),
        encrypted=hasattr(page, "encryptcontent"),
        metadata=page.meta,
    )


def guess(file: File) -> Page | None:
    """A file's page as it will probably be written; None for any other file."""
    content = (file.page and file.page.content) or ""
    return translate(file.page, content, content) if file.page else None


def theme_language(config: MkDocsConfig) -> str:
    """The `lang` that the theme will probably give its pages. Material has a key of its own."""
    return str(config.theme.get("language") or config.theme.locale.language)


def _is_draft_post(page: MkDocsPage) -> bool:
    """Material's blog builds its drafts for a preview. Elsewhere `draft: true` means nothing."""
    return getattr(getattr(page, "config", None), "draft", None) is True
