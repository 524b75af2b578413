"""The pages of a site that was built without our plugin, as far as its sources tell.

There is no generator to ask: Zensical loads no plugins, and MkDocs would run the site's own code.
"""

import posixpath
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from hyperlinker_core import Page
from hyperlinker_core.plugin_support import NOT_FOUND_PAGE, SiteFiles
from mkdocs_plugin.blog_posts import Blog, match_posts, post_of

MARKDOWN_SUFFIXES = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")

_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)(?:\.\.\.|---)[ \t]*\n", re.DOTALL)
# Metadata without the `---` lines: `key: value`, which indented lines continue.
_FIELD = r" {0,3}([A-Za-z0-9_-]+):(.*\n?(?:(?: {4}|\t)[ \t]*\S.*\n?)*)"
_FIELDS = re.compile(f"(?:{_FIELD})*")
_TOP_HEADING = re.compile(r"^(?:#[^#]|.++\n=++$)", re.MULTILINE)
# These repeat other pages.
_LISTINGS = (
    rb'<article class="md-post md-post--excerpt"',  # a view of Material's blog
    rb"""<h[1-6] id=[^<>]*>\s*<span class="?md-tag\b""",  # Material's tags
    rb"""<div id="?print-site-page\b""",  # mkdocs-print-site
)
_LISTING = re.compile(b"|".join(_LISTINGS))
_ZENSICAL = re.compile(rb"""<meta [^<>]*content=["']?zensical-\d""")


class Sources(NamedTuple):
    """What the config file says about a site's Markdown files."""

    folder: Path
    directory_urls: bool
    nav: object
    meta_file: str | None
    unpublished: Sequence[str]
    """The patterns of `draft_docs` and of `exclude_docs`. `zensical serve` builds the drafts."""
    blogs: Sequence[Blog]


def is_built_by_zensical(folder: Path) -> bool:
    """Whether a site's pages name Zensical as their generator."""
    return any(_ZENSICAL.search(_content(folder / name)) for name in ("index.html", NOT_FOUND_PAGE))


def built_pages(folder: Path, sources: Sources) -> list[Page]:
    """The pages in `folder`, without copied files and listings, and with their sources if known."""
    files, docs = SiteFiles(folder), sources.folder
    usual_paths = [*_sources(docs, sources.directory_urls)]
    known = {files.find(path): source for path, source in usual_paths}
    is_unpublished = _matcher_of(sources.unpublished)
    # A page that `nav` has twice takes its first title.
    titles = dict(reversed([*_nav_titles(sources.nav)]))

    @cache
    def inherited(path: Path) -> dict[str, Any]:
        if not sources.meta_file:
            return {}
        outer = inherited(path.parent) if path.name else {}
        return _merged(outer, _yaml(_text(docs / path / sources.meta_file)))

    def read(source: str) -> tuple[dict[str, Any], str]:
        own, markdown = _split(_text(docs / source))
        return _merged(inherited(Path(source).parent), own), markdown

    def page(path: str) -> Page:
        if not (source := known.get(path)):
            return Page(path, draft=path in drafts)
        metadata, markdown = read(source)
        title = titles.get(source) or _title(source, markdown, metadata)
        is_draft = path in drafts or is_unpublished(source)
        return Page(path, source=source, title=title, metadata=metadata, draft=is_draft)

    paths = [
        path
        for path in files.html
        if path != NOT_FOUND_PAGE
        and not (docs / path).is_file()
        and not _LISTING.search(_content(folder / path))
    ]
    drafts = set()
    # A blog at the root comes last, since its folder holds the other blogs.
    for blog in sorted(sources.blogs, reverse=True):
        own = [source for _, source in usual_paths if source.startswith(blog.posts_folder)]
        posts = [post_of(blog, source, *read(source)) for source in own]
        posts = [p._replace(is_draft=p.is_draft or is_unpublished(p.source)) for p in posts]
        # `post_url_format` may give a post the address that any other page would have.
        open_to = {None, *own}
        built = [p for p in paths if p.startswith(blog.folder) and known.get(p) in open_to]
        for path, source, is_draft in match_posts(((p, _text(folder / p)) for p in built), posts):
            known[path] = known.get(path) or source or ""
            drafts |= {path} if is_draft else set()
    return [*map(page, paths)]


def _matcher_of(settings: Sequence[str]) -> Callable[[str], bool]:
    """Whether a source matches any of these settings, each of which is like a `.gitignore`."""
    if not any(settings):
        return lambda _: False
    from pathspec import GitIgnoreSpec  # slow to load, and few sites need it

    specs = [GitIgnoreSpec.from_lines(text.splitlines()) for text in settings]
    return lambda source: any(spec.match_file(source) for spec in specs)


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


def _nav_titles(nav: object) -> Iterator[tuple[str, str]]:
    """Each source file to which `nav` gives a title, and that title."""
    for item in nav if isinstance(nav, list) else [nav]:
        for title, value in item.items() if isinstance(item, dict) else ():
            if isinstance(value, str):
                yield posixpath.normpath(value).lstrip("/"), str(title)
            else:
                yield from _nav_titles(value)


def _title(source: str, markdown: str, metadata: dict[str, Any]) -> str | None:
    """MkDocs' title, where that is not the built page's first `h1`."""
    if isinstance(title := metadata.get("title"), str):
        return title
    markdown = markdown.lstrip()
    heading = _TOP_HEADING.search(markdown)
    if not heading or heading.start() == 0 or markdown.startswith("<!--"):
        return None
    # A heading further down names a section, and the file names the page.
    name = re.sub("[-_]", " ", Path(source).stem)
    return name.capitalize() if name.islower() else name


def _split(text: str) -> tuple[dict[str, Any], str]:
    """A source file's metadata, and the Markdown after it."""
    if found := _FRONT_MATTER.match(text):
        return _yaml(found[1]), text[found.end() :]
    header = found[0] if (found := _FIELDS.match(text)) else ""
    fields = {key.lower(): " ".join(value.split()) for key, value in re.findall(_FIELD, header)}
    return fields, text[len(header) :]


def _yaml(text: str) -> dict[str, Any]:
    """As in MkDocs, metadata that cannot be read is none."""
    try:
        values = yaml.load(text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        return {}
    return values if isinstance(values, dict) else {}


def _merged(outer: dict[str, Any], inner: dict[str, Any]) -> dict[str, Any]:
    """A page's values replace its folder's, but lists are joined."""
    lists = (key for key in inner if isinstance(inner[key], list))
    joined = {key: outer[key] + inner[key] for key in lists if isinstance(outer.get(key), list)}
    return outer | inner | joined


def _text(file: Path) -> str:
    return _content(file).decode("utf-8-sig", errors="replace").replace("\r\n", "\n")


def _content(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError:  # the core warns of a page that it cannot read
        return b""
