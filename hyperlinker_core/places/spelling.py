"""Between the report's addresses and those that a site's authors write in Markdown."""

import re
from urllib.parse import quote

from hyperlinker_core.config.dialect import Dialect
from hyperlinker_core.linking.addresses import (
    SiteAddresses,
    is_own,
    own_address,
    page_key,
    split_own,
    url_key,
)
from hyperlinker_core.places.last_build import LastBuild

# These would end an address, start its title, or split a table's row.
_BREAKS_A_LINK = re.compile(r"""[\s<>"'`|\\]""")
_PAIR_OF_PARENTHESES = re.compile(r"\([^()]*\)")


class Spelling:
    """The addresses of one built site."""

    def __init__(self, build: LastBuild, dialect: Dialect) -> None:
        self._build, self._dialect = build, dialect
        self._sources = {page_key(own_address(page)): each for page, each in build.sources.items()}
        self._addresses = SiteAddresses(
            build.settings.site_url or "",
            True,
            lambda path: path if path in build.sources else None,
        )

    def written(self, url: str, source: str) -> str | None:
        """What `source` must say to link to a `url` of the report. None if there is no way."""
        if not is_own(url):
            return _fit_for_markdown(url)
        path, tail = split_own(url)
        target = self._sources.get(page_key(url))
        dialect = self._dialect
        link = (
            dialect.link_to_page(target, source) if target else dialect.link_to_file(path, source)
        )
        return None if link is None else _fit_for_markdown(link + tail)

    def leads_to(self, href: str, source: str, page: str, url: str) -> bool:
        """Whether an address that the author wrote was the report's `url` in the built page."""
        link, sign, fragment = href.partition("#")
        link, mark, query = link.partition("?")
        pages = self._build.pages.get(self._dialect.file_named(link, source) or "", ())
        addresses = [own_address(each, mark + query + sign + fragment) for each in pages]
        addresses += filter(None, [self._addresses.resolve(href, page)])
        return url_key(url) in map(url_key, addresses)


def _fit_for_markdown(address: str) -> str:
    address = _BREAKS_A_LINK.sub(lambda found: quote(found[0]), address)
    if re.search("[()]", _PAIR_OF_PARENTHESES.sub("", address)):
        return address.replace("(", "%28").replace(")", "%29")
    return address
