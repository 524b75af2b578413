"""What a generator, or the command, tells the core about a built site."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

_TEXT_FIELDS = ("path", "source", "title", "language", "body")
_KEYS_READ = ("hyperlinker", "description", "robots")


@dataclass(frozen=True)
class Page:
    """One HTML file of a built site."""

    path: str
    """The output path from the site's root, with `/` and without percent-encoding."""
    source: str | None = field(default=None, kw_only=True)
    """The source file, which the author edits. Pins and the report use this spelling."""
    title: str | None = field(default=None, kw_only=True)
    """Plain text. An empty title offers no target. If None, the `h1` or else `<title>` is used."""
    language: str | None = field(default=None, kw_only=True)
    """If None, the page's `lang` attribute is used."""
    body: str | None = field(default=None, kw_only=True, repr=False)
    """The markup of the prose, as the generator rendered it. If None, selectors find it."""
    draft: bool = field(default=False, kw_only=True)
    """A draft gets links, but teaches nothing and is no target. The lock leaves it out."""
    hidden: bool = field(default=False, kw_only=True)
    """A hidden page gets links, but teaches nothing and is no target."""
    encrypted: bool = field(default=False, kw_only=True)
    """An encrypted page is neither read nor linked to."""
    metadata: Mapping[str, object] = field(default_factory=dict, kw_only=True)
    """The page's metadata. We read `description`, `robots` and the `hyperlinker…` keys."""


@dataclass(frozen=True)
class Site:
    """A built site."""

    folder: Path
    pages: Sequence[Page] | None = field(default=None, kw_only=True)
    """If None, every `.html` and `.htm` file in the folder is a page."""
    name: str = field(default="", kw_only=True)
    """The site's own name, which is never linked."""
    directory_urls: bool = field(default=True, kw_only=True)
    """Links end in `/` rather than `index.html`."""
    partial: bool = field(default=False, kw_only=True)
    """`pages` are only some of the site's; the database remembers the others."""
    preview: bool = field(default=False, kw_only=True)
    """A local preview, such as `mkdocs serve`. It writes to no database but the default one."""
    unlisted: Sequence[str] = field(default=(), kw_only=True)
    """Patterns, as in `.gitignore`, of source files that the author keeps out of sight."""
    copied: Sequence[Path] = field(default=(), kw_only=True)
    """The folders whose files the generator publishes, but for those that start with a dot."""


# The three below are private. They carry what only our own plugins know.


class RenderedPage(Page):
    """A page that its generator has just written, so that every link on it is the author's."""


class VersionedSite(Site):
    """One of several versions that are published side by side, as `/1.0/` and `/2.0/`."""


class Subsite(Site):
    """A translation that is published apart from its main site, with its own report and lock."""


def plain_page(page: Page) -> Page:
    """A page without the generator's own objects. Of an encrypted one, nothing that it says."""
    if page.encrypted:
        return Page("".join(page.path), source=_text(page.source), encrypted=True)
    metadata = {
        str(key): [*map(_text, value)] if isinstance(value, list | tuple) else _text(value)
        for key, value in page.metadata.items()
        if value is not None and str(key).lower().startswith(_KEYS_READ)
    }
    texts = {name: _text(getattr(page, name)) for name in _TEXT_FIELDS}
    return replace(page, **texts, metadata=metadata)  # type: ignore[arg-type]


def _text(value: object) -> str | None:
    """A hook may give a subclass of `str`, whose `str()` is that subclass again."""
    return value if value is None or type(value) is str else "".join(str(value))
