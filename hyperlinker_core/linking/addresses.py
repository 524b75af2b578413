"""The spellings of an address: the `href` on a page, what we store, and what the report shows.

We store a page of the site itself as the path of its file. On `blog/post.html`, the `href`
`../staff/#jan` is the address `/staff/index.html#jan`, which the report shows as `/staff/#jan`.
Any other address is a full URL.
"""

import posixpath
import re
import sys
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from itertools import filterfalse
from typing import NamedTuple
from urllib.parse import quote, unquote, urljoin

from hyperlinker_core.records import Source

PAGE_SUFFIXES = (".html", ".htm")
INDEX_PAGES = ("index.html", "index.htm")

_HOST_START = r"[^\s/?#\\[]|\[[0-9a-f:.]+\]"
_SAFE_URL = re.compile(
    rf"(?:(?:https?|ftp)://(?:{_HOST_START})|mailto:\S)[^\0-\x1f\x7f]*", re.IGNORECASE
)
_SCHEME = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:")
_URL = re.compile(
    r"(?:[a-z][a-z0-9+.-]*://(?:www\.)?(?P<host>[^/?#]*?)(?::80|:443)?(?=[/?#]|$))?"
    r"(?P<path>[^?#]*)(?:\?(?P<query>[^#]*))?(?:#(?P<fragment>.*))?",
    re.IGNORECASE | re.DOTALL,
)
_PLAIN_RELATIVE = re.compile(r"[\w.][\w./-]*")
_TRACKING = re.compile(r"(?:utm_\w+|fbclid|gclid)=")
_INDEX_OR_SLASH = re.compile(r"/(?:index\.html?)?$")
_KEPT_IN_A_PATH = "/!$&'()*+,;=@~"
_KEPT_IN_A_URL = f"{_KEPT_IN_A_PATH}:?#%[]"
# Links are resolved against this when there is no `site_url`. It has a folder, so that we notice
# a link such as `../../x` that climbs out of the site.
_NOWHERE = "https://hyperlinker.invalid"
_NOWHERE_SITE = f"{_NOWHERE}/hyperlinker-site/"


class UrlParts(NamedTuple):
    """The parts of an address, without the signs between them. Any of them may be empty."""

    host: str
    """In lower case, and without `www.` or a default port."""
    path: str
    query: str
    fragment: str


class SitePath(NamedTuple):
    """An address inside a site, taken apart."""

    path: str
    """From the site's root, and not percent-encoded."""
    tail: str
    """The query and the fragment with their signs, as in `?page=2#top`."""


def is_tracking(field: str) -> bool:
    """Whether a `name=value` of a query only tells where a visitor came from."""
    return bool(_TRACKING.match(field))


def is_safe_url(url: str) -> bool:
    """Whether a full URL is one that we may write: http, https, ftp or mailto."""
    return bool(_SAFE_URL.fullmatch(url))


def has_scheme(href: str) -> bool:
    """Whether an `href` starts with a scheme, such as `https:` or `mailto:`."""
    return bool(_SCHEME.match(href))


def is_mail(address: str) -> bool:
    """Whether an address is for e-mail."""
    return address.lower().startswith("mailto:")


def tail_of(query: str, fragment: str) -> str:
    """A query and a fragment with their signs."""
    return f"{query and '?'}{query}{fragment and '#'}{fragment}"


def is_own(address: str) -> bool:
    """Whether an address is on the site that is being linked."""
    return address.startswith("/")


@lru_cache(maxsize=1 << 16)
def url_parts(url: str) -> UrlParts:
    """Take an address apart. Unlike `urlsplit`, this accepts any text."""
    found = _URL.match(url)
    assert found
    host, path, query, fragment = found.groups("")
    return UrlParts(host.lower(), path, query, fragment)


@lru_cache(maxsize=1 << 16)
def url_key(url: str) -> str:
    """A key that is equal for `http://www.a.org/x/index.html` and `https://a.org/x`."""
    host, path, query, fragment = url_parts(url)
    path = _INDEX_OR_SLASH.sub("", unquote(path)) or ("" if host else "/")
    if query:
        query = unquote("&".join(filterfalse(is_tracking, query.split("&"))).lstrip("&"))
    key = host + path + tail_of(query, unquote(fragment))
    return unicodedata.normalize("NFC", key)


@lru_cache(maxsize=1 << 16)
def page_key(url: str) -> str:
    """The `url_key` of an address without its fragment."""
    return url_key(url.partition("#")[0])


def own_address(path: str, tail: str = "") -> str:
    """The address of a file of the site. `tail` is a query and a fragment with their signs."""
    return "/" + path.replace("%", "%25").replace("#", "%23").replace("?", "%3F") + tail


def page_address(path: str) -> str:
    """The address of a source's page. A crawled page's path is its URL."""
    return path if "://" in path else own_address(path)


@lru_cache(maxsize=1 << 14)
def split_own(address: str) -> SitePath:
    """The file and the tail of a site's own address."""
    path = url_parts(address).path
    return SitePath(unquote(path[1:]), address[len(path) :])


@lru_cache(maxsize=1 << 14)
def _spelled(path: str, directory_urls: bool) -> str:
    folder, name = posixpath.split(path)
    if directory_urls and name == INDEX_PAGES[0]:
        path = folder and f"{folder}/"
    return quote(path, _KEPT_IN_A_PATH, errors="surrogateescape")


@lru_cache(maxsize=1 << 14)
def _escaped(url: str) -> str:
    return quote(url, _KEPT_IN_A_URL, errors="replace")


def public_url(address: str, source: Source) -> str | None:
    """The full URL of a stored address. None for a page of a source that has no `site_url`."""
    if not is_own(address):
        return address
    path, tail = split_own(address)
    spelled = _spelled(path, source.directory_urls) + tail
    return source.site_url.rstrip("/") + "/" + spelled if source.site_url else None


def path_under(url: str, site_url: str) -> SitePath | None:
    """Where a URL lies below `site_url`, if it does. The scheme and `www.` may differ."""
    host, path, query, fragment = url_parts(url)
    site_host, site_path, _, _ = url_parts(site_url)
    if host != site_host or not url.lower().startswith("http"):
        return None
    path, prefix = unquote(path), unquote(site_path).rstrip("/")
    if path != prefix and not path.startswith(f"{prefix}/"):
        return None
    return SitePath(path[len(prefix) + 1 :], tail_of(query, fragment))


def find_page(path: str, find_file: Callable[[str], str | None]) -> str:
    """The file that a server sends for a path: `a/index.html` for `a/`, even if it is missing."""
    if not path or path.endswith("/"):
        choices = [path + index for index in INDEX_PAGES]
    else:
        choices = [path, *(f"{path}/{index}" for index in INDEX_PAGES), f"{path}.html"]
    return next(filter(None, map(find_file, choices)), choices[0])


class SiteAddresses:
    """Turns the `href`s on one site's pages into addresses, and addresses into `href`s."""

    def __init__(
        self, site_url: str, directory_urls: bool, find_file: Callable[[str], str | None]
    ) -> None:
        self.site_url = site_url
        self._directory_urls = directory_urls
        self.find_file = find_file
        self._root = site_url or _NOWHERE_SITE
        self._by_path: dict[str, str] = {}
        self._resolved: dict[tuple[str, str], str | None] = {}

    def resolve(self, href: str, page: str, base: str | None = None) -> str | None:
        """The address of a link on a page; None for a scheme that we do not keep."""
        link, sign, fragment = href.partition("#")
        # Most links are the same from every page of a folder, and resolving one is slow.
        place = page if base or not link or link[0] == "?" else page.rpartition("/")[0]
        key = (link, "" if has_scheme(link) else f"{place}\0{base}")
        if key not in self._resolved:
            self._resolved[key] = self._resolve(link, page, base)
        address = self._resolved[key]
        return address and address + (sign + fragment if fragment else "")

    def _resolve(self, link: str, page: str, base: str | None) -> str | None:
        if has_scheme(link):
            return self.localise(link)
        if not base and _PLAIN_RELATIVE.fullmatch(link):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(page), link))
            if not path.startswith(".."):
                path = f"{path}/" if link.endswith(("/", ".")) else path
                if path not in self._by_path:
                    self._by_path[path] = self.of_path(path)
                return self._by_path[path]
        try:
            here = self._root + _spelled(page, directory_urls=False)
            if base:
                here = self._join(here, base)
            return self.localise(self._join(here, link.replace("\\", "/")))
        except ValueError:
            return None

    def _join(self, here: str, link: str) -> str:
        if here.startswith(_NOWHERE) and link.startswith("/") and not link.startswith("//"):
            return urljoin(_NOWHERE_SITE, f".{link}")
        return urljoin(here, link)

    def localise(self, url: str) -> str | None:
        """The address of a full URL, which may lie in this site. None if it is not safe."""
        if not is_safe_url(url):
            return None
        if found := path_under(url, self._root):
            return self.of_path(*found)
        return None if url.startswith(_NOWHERE) else url

    def of_path(self, path: str, tail: str = "") -> str:
        """The address of a decoded path from the site's root."""
        inside = posixpath.normpath(f"/{path.lstrip('/')}")[1:]
        slash = "/" if inside and path.endswith("/") else ""
        return own_address(find_page(inside + slash, self.find_file), tail)

    def of_pin(self, url: str) -> str | None:
        """The address of a pin's `url`: a full URL, or a path that starts where `site_url` ends."""
        if has_scheme(url):
            return self.localise(url)
        path = re.split("[?#]", url, maxsplit=1)[0]
        return None if url.startswith("//") else self.of_path(unquote(path), url[len(path) :])

    def shown(self, address: str) -> str:
        """An address as pins and the report spell it."""
        if not is_own(address):
            return address
        path, tail = split_own(address)
        if self._directory_urls and posixpath.basename(path) == INDEX_PAGES[0]:
            path = path.removesuffix(INDEX_PAGES[0])
        return own_address(path, tail)

    def href(self, address: str, page: str, base: str | None = None) -> str | None:
        """The `href`, in ASCII, that leads from a page to an address.

        None if there is none: under a `<base>` on another host, our own pages need a `site_url`.
        """
        if not is_own(address):
            return _escaped(address) if is_safe_url(address) else None
        path, tail = split_own(address)
        if base is not None:
            if not self.site_url and (has_scheme(base) or base.startswith("//")):
                return None
            return _escaped(f"{self.site_url or '/'}{_spelled(path, self._directory_urls)}{tail}")
        up, down = _way_between(page, path)
        spelled = up + _spelled(down, self._directory_urls)
        # Many pages get the same `href`, and a large site has room for only one copy of it.
        return sys.intern((spelled or "./") + _escaped(tail))


def _way_between(page: str, target: str) -> tuple[str, str]:
    """`../` and `c/d.html`, from `a/b/index.html` to `a/c/d.html`."""
    shared = 0
    while (end := page.find("/", shared) + 1) and target.startswith(page[:end]):
        shared = end
    return "../" * page.count("/", shared), target[shared:]
