"""What the command can tell about a built MkDocs site from its sources, without MkDocs."""

import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from hyperlinker_core import Page
from hyperlinker_core.plugin_support import NOT_FOUND_PAGE, SiteFiles

MARKDOWN_SUFFIXES = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")

_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)(?:\.\.\.|---)[ \t]*\n", re.DOTALL)
_TOP_HEADING = re.compile(r"^(?:#[^#]|.++\n=++$)", re.MULTILINE)
# These repeat other pages.
_LISTINGS = (
    rb'<article class="md-post md-post--excerpt"',  # a view of Material's blog
    rb"""<h[1-6] id=[^<>]*>\s*<span class="?md-tag\b""",  # Material's tags
    rb"""<div id="?print-site-page\b""",  # mkdocs-print-site
)
_LISTING = re.compile(b"|".join(_LISTINGS))


def built_pages(folder: Path, docs: Path, directory_urls: bool) -> list[Page]:
    """The pages in `folder`, without copied files and listings, and with their sources if known."""
    files = SiteFiles(folder)
    sources = {files.find(path): source for path, source in _sources(docs, directory_urls)}
    return [
        _page(path, docs, sources[path]) if path in sources else Page(path)
        for path in files.html
        if path != NOT_FOUND_PAGE
        and not (docs / path).is_file()
        and not _LISTING.search(_content(folder / path))
    ]


def _sources(docs: Path, directory_urls: bool) -> Iterator[tuple[str, str]]:
    """Each Markdown file's output path. An `index.md` comes after the `README.md` that it beats."""
    for file in sorted(docs.rglob("*")):
        if file.suffix in MARKDOWN_SUFFIXES:
            source = file.relative_to(docs).as_posix()
            stem = source.removesuffix(file.suffix)
            if file.stem in ("index", "README"):
                yield posixpath.join(posixpath.dirname(source), "index.html"), source
            else:
                yield f"{stem}/index.html" if directory_urls else f"{stem}.html", source


def _page(path: str, docs: Path, source: str) -> Page:
    text = _content(docs / source).decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
    metadata = _front_matter(text)
    return Page(path, source=source, title=_title(source, text, metadata), metadata=metadata)


def _title(source: str, text: str, metadata: dict[str, Any]) -> str | None:
    """MkDocs' title, where that is not the built page's first `h1`."""
    if isinstance(title := metadata.get("title"), str):
        return title
    front_matter = _FRONT_MATTER.match(text)
    markdown = text[front_matter.end() if front_matter else 0 :].lstrip()
    heading = _TOP_HEADING.search(markdown)
    if not heading or heading.start() == 0 or markdown.startswith("<!--"):
        return None
    # A heading further down names a section, and the file names the page.
    name = re.sub("[-_]", " ", Path(source).stem)
    return name.capitalize() if name.islower() else name


def _front_matter(text: str) -> dict[str, Any]:
    """As in MkDocs, front matter that cannot be read is none."""
    found = _FRONT_MATTER.match(text)
    try:
        values = found and yaml.load(found[1], yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        return {}
    return values if isinstance(values, dict) else {}


def _content(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError:  # the core warns of a page that it cannot read
        return b""
