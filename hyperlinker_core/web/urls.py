"""Addresses as a crawler needs them: what to request, and when two are one page or one site."""

import re
from functools import lru_cache
from urllib.parse import quote, urljoin, urlsplit

import httpx

from hyperlinker_core.linking.addresses import is_tracking
from hyperlinker_core.plumbing.errors import HyperlinkerError

MAX_URL_LENGTH = 8192

_KEPT_IN_A_FRAGMENT = "/?:@!$&'()*+,;=%#"
_SLASHES_BEFORE_HOST = re.compile("^(https?:|)///+", re.IGNORECASE)


def requestable(address: str, base: str = "") -> str | None:
    """The address to request. None if it is not http(s), or if it holds a user or password."""
    if len(address) > MAX_URL_LENGTH:
        return None
    try:
        url = _on_the_wire(urljoin(base, _as_browsers_read(address).partition("#")[0]))
    except (httpx.InvalidURL, ValueError):
        return None
    return url if url and len(url) <= MAX_URL_LENGTH else None


def with_fragment(address: str, base: str, earlier: str = "") -> str | None:
    """As `requestable`, but with the fragment.

    A redirect that names no fragment keeps that of `earlier`, the address that led to it.
    """
    if not (url := requestable(address, base)):
        return None
    fragment = _as_browsers_read(address if "#" in address else earlier).partition("#")[2]
    return f"{url}#{quote(fragment, _KEPT_IN_A_FRAGMENT, errors='replace')}" if fragment else url


def _as_browsers_read(address: str) -> str:
    """Before the query a backslash is a slash, and `///host` is `//host`."""
    address = re.sub("[\t\r\n]", "", address.strip())
    if "\\" in address:
        address = re.sub(r"^[^?#]*", lambda path: path[0].replace("\\", "/"), address)
    return _SLASHES_BEFORE_HOST.sub(r"\1//", address)


@lru_cache(maxsize=2048)  # every page repeats its site's menus, and parsing is slow
def _on_the_wire(address: str) -> str | None:
    url = httpx.URL(address)
    if url.scheme not in ("http", "https") or not url.host or url.userinfo:
        return None
    # Copying spells out the root's `/` and drops a default port.
    spelled = str(url.copy_with(raw_path=url.raw_path))
    return spelled if urlsplit(spelled).port != 0 else None  # raises on an impossible port


def start_url(text: str) -> str:
    """The first address of a crawl, as a user typed it."""
    if url := requestable(text):
        return url
    raise HyperlinkerError(  # the text is not repeated: it may hold a password
        "the address must be a full one, such as https://example.org/, without a user or password"
    )


def site_of(url: str) -> str:
    """The host and port. Neither the scheme nor `www.` makes another site."""
    return urlsplit(url).netloc.removeprefix("www.")


def root_of(url: str) -> str:
    """The address of the top of the server that holds `url`."""
    return urljoin(url, "/")


def crawl_key(url: str) -> str:
    """A key that is equal for all spellings of one page's address.

    `/a` and `/a/` get different keys, because relative links resolve differently from them.
    """
    parts = urlsplit(url)
    path = re.sub(r"/index\.html?$", "/", parts.path)
    query = sorted(field for field in parts.query.split("&") if field and not is_tracking(field))
    return re.sub("%[0-9a-fA-F]{2}", _one_spelling, f"{site_of(url)}{path}?{'&'.join(query)}")


def falls_back_to_front(old: str, new: str) -> bool:
    """Whether a redirect leads from an inner page to its site's front page: a 404 in disguise."""
    front = crawl_key(root_of(old))
    is_index = urlsplit(old).path.lower().startswith(("/index.", "/default."))
    return crawl_key(new) == front and crawl_key(old) != front and not is_index


def _one_spelling(escape: re.Match[str]) -> str:
    character = chr(int(escape[0][1:], 16))
    return character if re.fullmatch(r"[\w.~-]", character, re.ASCII) else escape[0].upper()
