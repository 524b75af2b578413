"""What a generator, or the command, tells the core about a built site."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Page:
    """One HTML file of a built site."""

    path: str
    """The output path from the site's root, with `/` and without percent-encoding."""
    source: str | None = field(default=None, kw_only=True)
    """The file that the author edits, as pins and the report name it."""
    title: str | None = field(default=None, kw_only=True)
    """Plain text, empty for a page that names nothing. Without it, the `h1`, else `<title>`."""
    language: str | None = field(default=None, kw_only=True)
    """Without one, the page's `lang` attribute."""
    body: str | None = field(default=None, kw_only=True, repr=False)
    """The markup of the prose, as the generator rendered it. Without it, selectors find it."""
    draft: bool = field(default=False, kw_only=True)
    """A draft gets links, but is neither harvested nor linked to."""
    hidden: bool = field(default=False, kw_only=True)
    """A hidden page gets links and is harvested, but is not linked to."""
    encrypted: bool = field(default=False, kw_only=True)
    """An encrypted page is neither read nor linked to."""
    metadata: Mapping[str, object] = field(default_factory=dict, kw_only=True)
    """The author's metadata, of which the keys that start with `hyperlinker` count."""


@dataclass(frozen=True)
class Site:
    """A built site."""

    folder: Path
    pages: Sequence[Page] | None = field(default=None, kw_only=True)
    """Without them, every `.html` and `.htm` file in the folder."""
    name: str = field(default="", kw_only=True)
    """The site's own name, which is no target."""
    directory_urls: bool = field(default=True, kw_only=True)
    """Links end in `/` rather than `index.html`."""
    partial: bool = field(default=False, kw_only=True)
    """`pages` are only some of the site's; the database remembers the others."""
    preview: bool = field(default=False, kw_only=True)
    """A build for the author's eyes, which never writes to a database server."""
