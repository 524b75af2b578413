"""The site that a command's PATH names."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from hyperlinker_core.config.readers import SiteConfig
from hyperlinker_core.linking.addresses import PAGE_SUFFIXES
from hyperlinker_core.linking.pages.listing import list_pages, page_at
from hyperlinker_core.linking.pages.reader import arguments_for, options_of, read_page
from hyperlinker_core.markup import Prose
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.site import Site


def site_at(path: Path, config: SiteConfig) -> Site:
    """The site that a command's PATH names: a whole one, or a page or folder as a part of one."""
    path = path.absolute()
    if not path.is_dir() and not path.name.lower().endswith(PAGE_SUFFIXES):
        raise HyperlinkerError("is no HTML page; name a built site, or one of its pages", path)
    folder = path if path.is_dir() else path.parent
    if config.output and config.output.resolve() in path.resolve().parents:
        folder, path = config.output.resolve(), path.resolve()
    pages = config.describe(folder) if config.describe and is_site_of(folder, config) else None
    if path.is_file():
        name = path.relative_to(folder).as_posix()
        pages = [page for page in pages or () if page.path == name] or [page_at(name)]
    elif path != folder:
        pages = [page for page in pages or () if (folder / page.path).is_relative_to(path)]
    return Site(
        folder,
        pages=pages,
        name=config.name,
        directory_urls=config.directory_urls,
        partial=path != folder,
        unlisted=config.unlisted,
        copied=config.copied,
    )


def is_site_of(folder: Path, config: SiteConfig) -> bool:
    """Whether a folder is the one that the config's generator builds into."""
    return bool(config.output and folder.resolve() == config.output.resolve())


def read_site(
    path: Path, config: SiteConfig, warn: Callable[[str], None]
) -> Iterator[tuple[str, Prose]]:
    """The path and the prose of each page, with our own links left in."""
    listing = list_pages(site_at(path, config), config.settings)
    for page in listing.pages:
        read = read_page(*arguments_for(page, listing.files, True), options_of(config.settings))
        if read.document:
            yield page.path, replace(read.document.prose, language=read.document.language)
        for notice in read.notices:
            warn(notice.message)
