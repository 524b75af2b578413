"""Puts a new harvest in the place of the stored one, and notices which pages have moved."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from hyperlinker_core.linking.addresses import (
    is_own,
    page_address,
    public_url,
    split_own,
)
from hyperlinker_core.records import Contents, Move, PageRecord, Source, masked
from hyperlinker_core.site import Site, VersionedSite

KEPT_TITLE = "the page kept its title and changed its address"


def with_harvest(contents: Contents, harvest: Source, site: Site) -> Contents:
    """The contents as they are once a harvest is stored."""
    # The stored harvest may be of another version, whose pages stay where they are.
    earlier = None if isinstance(site, VersionedSite) else contents.sources.get(harvest.name)
    merged = merge_harvest(earlier, harvest, site.partial)
    others = {name: each for name, each in contents.sources.items() if not _is_copy(each, merged)}
    return replace(contents, sources={**others, merged.name: merged})


def original_of(harvest: Source, contents: Contents) -> str | None:
    """The name of a stored source that a site without an address is an exact copy of."""
    if harvest.site_url or harvest.name in contents.sources:
        return None
    sources = (each for each in contents.sources.values() if not each.site_url)
    return next((each.name for each in sources if each.pages == harvest.pages), None)


def _is_copy(source: Source, own: Source) -> bool:
    """Whether a source is an old copy of our site, with its `site_url` and most of its pages.

    A run on a copy leaves such a source behind, and it would keep deleted links alive.
    """
    if source.site_url != own.site_url:
        return False
    shared = source.pages.keys() & own.pages.keys()
    if not own.site_url:  # any two sites have an `index.html`, so the titles must agree too
        titles = ((source.pages[path].title, own.pages[path].title) for path in shared)
        agreeing = sum(1 for theirs, ours in titles if ours and theirs == ours)
        return 2 * agreeing > max(sum(1 for page in source.pages.values() if page.language), 2)
    return 2 * len(shared) > max(len(source.pages), 2)


def merge_harvest(earlier: Source | None, new: Source, partial: bool) -> Source:
    """The source after a new harvest. A `partial` one keeps the pages that it did not see."""
    if not earlier:
        return new
    pages = {**_not_seen_again(earlier, new), **new.pages} if partial else new.pages
    moves = {move.old: move for move in earlier.moves}
    if not partial:
        moves |= {move.old: move for move in _kept_titles(earlier.pages, pages)}
    if earlier.site_url and new.site_url and earlier.site_url != new.site_url:
        moves = {old: move for old, move in moves.items() if not old.startswith(new.site_url)}
        moves |= {move.old: move for move in _moved_with_the_site(earlier, pages)}
    moves = {old: move for old, move in moves.items() if not _is_back(old, pages)}
    moves |= {move.old: move for move in new.moves}
    complete = earlier.complete if partial else new.complete
    return replace(new, pages=pages, moves=tuple(sorted(moves.values())), complete=complete)


def _not_seen_again(earlier: Source, new: Source) -> dict[str, PageRecord]:
    """A page that has been hidden or published since has gained or lost its mask."""
    masks = set(map(masked, new.pages))
    pages = earlier.pages.items()
    return {path: page for path, page in pages if path not in masks and not new.record(path)}


def _kept_titles(
    before: Mapping[str, PageRecord], after: Mapping[str, PageRecord]
) -> Iterator[Move]:
    old_paths, new_paths = _paths_by_title(before), _paths_by_title(after)
    for title, old in old_paths.items():
        new = new_paths.get(title)
        if new and new != old and not (new in before and before[new].title):
            yield Move(page_address(old), page_address(new), KEPT_TITLE)


def _moved_with_the_site(earlier: Source, after: Mapping[str, PageRecord]) -> Iterator[Move]:
    """A move for each page, from its URL under the earlier `site_url`."""
    for path, page in earlier.pages.items():
        old = public_url(page_address(path), earlier)
        if old and page.title and path in after:
            yield Move(old, page_address(path), KEPT_TITLE)


def _paths_by_title(pages: Mapping[str, PageRecord]) -> dict[tuple[str, str], str]:
    """The path for each title and language that only one page has."""
    titled = [((page.title, page.language), page.path) for page in pages.values() if page.title]
    bearers = Counter(title for title, _ in titled)
    return {title: path for title, path in titled if bearers[title] == 1}


def _is_back(old: str, pages: Mapping[str, PageRecord]) -> bool:
    """Whether a real page stands at an old address, rather than a file left by an earlier build."""
    page = pages.get(split_own(old)[0] if is_own(old) else old)
    return bool(page and page.language)
