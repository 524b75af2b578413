"""A list of names that comes from a file rather than from a site."""

from collections.abc import Iterable

from hyperlinker_core.linking.addresses import is_own, is_safe_url
from hyperlinker_core.records import Link, PageRecord, Source

ADDRESS_REMEDY = "start it with https://, http://, ftp:// or mailto:, or with / for the site's root"


def list_source(name: str, links: Iterable[Link]) -> Source:
    """The source that holds an imported list."""
    return Source(name, pages={"": PageRecord("", tuple(sorted(set(links))))})


def is_list(source: Source) -> bool:
    """Whether a source was imported rather than harvested."""
    return list(source.pages) == [""]


def is_address(url: str) -> bool:
    """Whether it is a safe URL or a path from the root. Browsers read `//x` as another host."""
    return is_safe_url(url) or (is_own(url) and not url.startswith(("//", "/\\")))
