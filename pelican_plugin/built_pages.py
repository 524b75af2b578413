"""What the command can tell about a built Pelican site from its sources, without Pelican."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from hyperlinker_core import Page
from hyperlinker_core.plugin_support import NOT_FOUND_PAGE, SiteFiles

SOURCE_SUFFIXES = (".md", ".markdown", ".mkd", ".mdown", ".rst")
MAX_HEADER_LINES = 100

# Pelican's defaults for the settings that end in `_SAVE_AS`.
_PUBLISHED = {
    "ARTICLE": "{slug}.html",
    "ARTICLE_LANG": "{slug}-{lang}.html",
    "PAGE": "pages/{slug}.html",
    "PAGE_LANG": "pages/{slug}-{lang}.html",
}
_DRAFTS = {
    "DRAFT": "drafts/{slug}.html",
    "DRAFT_LANG": "drafts/{slug}-{lang}.html",
    "DRAFT_PAGE": "drafts/pages/{slug}.html",
    "DRAFT_PAGE_LANG": "drafts/pages/{slug}-{lang}.html",
}
_LISTINGS = {
    "CATEGORY": "category/{slug}.html",
    "TAG": "tag/{slug}.html",
    "AUTHOR": "author/{slug}.html",
    "YEAR_ARCHIVE": "",
    "MONTH_ARCHIVE": "",
    "DAY_ARCHIVE": "",
}
_DIRECT_TEMPLATES = ("index", "tags", "categories", "authors", "archives")

_FIELD = re.compile(r":?([\w-]+):[ \t]*(.*)")
_UNDERLINE = re.compile(r"([^\w\s])\1{2,}")
# The later pages of a listing: `index2.html` by default, and often `page/2/`.
_PAGE_NUMBER = re.compile(r"(?<!\d)\d+(?=\.html$)")
_PAGE_FOLDER = re.compile(r"(?:.*/)?page/\d+/index\.html")


def built_pages(folder: Path, content: Path, values: Mapping[str, Any]) -> list[Page]:
    """The articles and pages in `folder`, with their sources where a slug or `save_as` tells."""
    files = SiteFiles(folder).html
    known = _pages_with_sources(files, content, values)
    direct = values.get("DIRECT_TEMPLATES", _DIRECT_TEMPLATES) or ()
    listings = _patterns(_LISTINGS | {name.upper(): f"{name}.html" for name in direct}, values)
    listings.append(_PAGE_FOLDER)
    drafts = _patterns(_DRAFTS, values)
    templates = dict(values.get("TEMPLATE_PAGES") or {}).values()
    theme = f"{values.get('THEME_STATIC_DIR', 'theme')}/"

    def is_content(path: str) -> bool:
        is_copy = path.startswith(theme) or (content / path).is_file()
        is_listing = _fits(path, listings) or _fits(_PAGE_NUMBER.sub("", path), listings)
        return not (is_copy or is_listing or path in (NOT_FOUND_PAGE, *templates))

    return [
        known.get(path) or Page(path, draft=_fits(path, drafts))
        for path in files
        if path in known or is_content(path)
    ]


def _pages_with_sources(
    files: list[str], content: Path, values: Mapping[str, Any]
) -> dict[str, Page]:
    """The files that one source alone can have become."""
    language = str(values.get("DEFAULT_LANG", "en"))
    by_slug: dict[tuple[str, str, bool], set[str]] = defaultdict(set)
    for is_draft, defaults in ((False, _PUBLISHED), (True, _DRAFTS)):
        for pattern in _patterns(defaults, values):
            for found in filter(None, map(pattern.fullmatch, files)):
                fields = {"slug": "", "lang": language} | found.groupdict()
                by_slug[fields["slug"], fields["lang"], is_draft].add(found[0])
    claims = defaultdict(list)
    for page, slug in _sources(content, language, values):
        paths = {page.path} if page.path else by_slug[slug, str(page.language), page.draft]
        if len(paths) == 1:
            claims[min(paths)].append(page)
    return {path: replace(page, path=path) for path, (page, *more) in claims.items() if not more}


def _sources(content: Path, language: str, values: Mapping[str, Any]) -> Iterator[tuple[Page, str]]:
    """Each source as a page, whose path is empty unless it has `save_as`, and its slug."""
    defaults = dict(values.get("DEFAULT_METADATA") or {})
    for file in content.rglob("*"):
        source = file.relative_to(content).as_posix()
        if file.suffix not in SOURCE_SUFFIXES or "/." in f"/{source}":
            continue
        header = defaults | _header(file)
        status = str(header.get("status", "")).lower()
        page = Page(
            header.get("save_as", ""),
            source=source,
            language=header.get("lang", language),
            draft=status == "draft",
            hidden=status == "hidden",
            metadata=header,
        )
        name = file.stem if values.get("SLUGIFY_SOURCE") == "basename" else header.get("title", "")
        if "title" in header:
            yield page, header.get("slug") or _slug(name)


def _header(file: Path) -> dict[str, str]:
    """The metadata at the top of a Markdown or reStructuredText file."""
    try:
        with file.open(encoding="utf-8-sig", errors="replace") as stream:
            lines = [line.rstrip() for line in islice(stream, MAX_HEADER_LINES)]
    except OSError:
        return {}
    fields: dict[str, str] = {}
    key = ""
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        if file.suffix == ".rst" and line and _UNDERLINE.fullmatch(following):
            fields.setdefault("title", line.strip())
        elif found := _FIELD.fullmatch(line):
            fields[key := found[1].lower()] = found[2]
        elif key and line.startswith(" "):  # a further value
            fields[key] = f"{fields[key]}; {line.strip()}".removeprefix("; ")
        elif key or (line and not _UNDERLINE.fullmatch(line)):
            break
    return fields


def _slug(title: str) -> str:
    """Pelican's default slug, for the letters that are Latin ones with accents."""
    letters = re.sub(r"[^\w\s-]", "", unicodedata.normalize("NFKD", title))
    return re.sub(r"[-\s]+", "-", letters.strip()).lower()


def _patterns(defaults: Mapping[str, str], values: Mapping[str, Any]) -> list[re.Pattern[str]]:
    formats = (values.get(f"{name}_SAVE_AS", default) for name, default in defaults.items())
    return [_pattern(str(format_)) for format_ in formats if format_]


def _pattern(save_as: str) -> re.Pattern[str]:
    """The paths that a format such as `{date:%Y}/{slug}.html` can give."""
    pattern = ""
    for piece in re.split(r"(\{[^{}]*\})", save_as):
        if piece in ("{slug}", "{lang}") and f"<{piece[1:-1]}>" not in pattern:
            pattern += "(?P<slug>[^/]+)" if piece == "{slug}" else "(?P<lang>[a-z]{2,3})"
        elif piece.startswith("{date:"):
            pattern += re.sub(r"%(?:\\-)?\w", _date_part, re.escape(piece[len("{date:") : -1]))
        else:
            pattern += ".+" if piece.startswith("{") else re.escape(piece)
    return re.compile(pattern)


def _date_part(code: re.Match[str]) -> str:
    return r"\w+" if code[0][-1] in "aAbB" else r"\d+"


def _fits(path: str, patterns: Iterable[re.Pattern[str]]) -> bool:
    return any(pattern.fullmatch(path) for pattern in patterns)
