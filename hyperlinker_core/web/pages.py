"""One fetched page: its bytes, its prose, and where it leads."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hyperlinker_core.markup import Prose, decode, page_links, scan, strip_added
from hyperlinker_core.web.directives import read_directives
from hyperlinker_core.web.feeds import FeedItem, read_feed
from hyperlinker_core.web.fetch import Reply
from hyperlinker_core.web.urls import requestable, with_fragment

HTML_TYPES = ("text/html", "application/xhtml+xml", "")

# Not worth a request to learn that it is no page.
_FILE_SUFFIXES = """7z avi avif bmp bz2 css csv deb dmg doc docx epub exe flac gif gz ico iso jar
    jpeg jpg js json m4a mkv mov mp3 mp4 msi odp ods odt ogg pdf png ppt pptx rar rpm rss svg tar
    tgz tif tiff ttf wav webm webp whl woff woff2 xls xlsx xz zip""".split()
_FILE = re.compile(rf"\w+://[^/]*/[^?]*\.(?:{'|'.join(_FILE_SUFFIXES)})", re.IGNORECASE)


class Version(NamedTuple):
    """A page's HTTP validators, and its links, which a crawl follows if the page is unchanged."""

    etag: str
    last_modified: str
    links: tuple[str, ...]

    @property
    def conditions(self) -> dict[str, str]:
        """The headers that ask for the page only if it has changed."""
        if self.etag:  # a date cannot tell two edits in one second apart
            return {"If-None-Match": self.etag}
        return {"If-Modified-Since": self.last_modified} if self.last_modified else {}


@dataclass(frozen=True)
class FetchedPage:
    """An HTML page of a crawl, or a feed."""

    url: str
    """Where it was found, after redirects."""
    data: bytes
    charset: str | None
    """As the HTTP header gave it."""
    source: str
    """Decoded, and without the anchors that hyperlinker added."""
    prose: Prose
    version: Version
    redirect: str | None
    """Where a `<meta>` refresh leads, with any fragment."""
    indexable: bool = True
    """False if the page asks crawlers not to index it."""
    feed: tuple[FeedItem, ...] | None = None
    """The items of a feed, which has no `source` or `prose` of its own."""

    @property
    def served(self) -> str:
        """Decoded, with the anchors that hyperlinker added."""
        return decode(self.data, self.charset, lenient=True)[0]


def read_page(url: str, reply: Reply, content: str | None, skip: Sequence[str]) -> FetchedPage:
    """Read a reply as a browser would. Raises UnreadablePage."""
    data = reply.body or b""
    charset = reply.content_type.charset
    source = strip_added(decode(data, charset, lenient=True)[0])
    prose = scan(source, content=content, skip=skip)
    base = (prose.base and requestable(prose.base, url)) or url
    followed = {href: None for href, rel in page_links(source) if "nofollow" not in rel}
    directives = read_directives(reply, source)
    version = _version(reply, followed if directives.may_follow else (), base)
    redirect = with_fragment(prose.redirect, base) if prose.redirect else None
    if redirect and redirect.startswith(f"{url}#"):  # a browser only scrolls
        redirect = None
    if redirect:
        version = Version("", "", version.links)  # always read it again, to follow its redirect
    return FetchedPage(url, data, charset, source, prose, version, redirect, directives.may_index)


def read_feed_page(url: str, reply: Reply) -> FetchedPage | None:
    """Read a reply as a feed, if it is one. Raises UnreadablePage.

    Blogs send `noindex` with feeds to keep them out of search results. It is not meant for a
    subscriber, so only `nofollow` counts here.
    """
    data, charset = reply.body or b"", reply.content_type.charset
    if (items := read_feed(url, data, charset)) is None:
        return None
    followed = [item.url for item in items] if read_directives(reply).may_follow else []
    version = _version(reply, followed, url)
    return FetchedPage(url, data, charset, "", scan(""), version, None, feed=items)


def _version(reply: Reply, hrefs: Iterable[str], base: str) -> Version:
    addresses = {requestable(href, base): None for href in hrefs}
    links = tuple(link for link in addresses if link and not _FILE.fullmatch(link))
    return Version(_validator(reply, "etag"), _validator(reply, "last-modified"), links)


def _validator(reply: Reply, header: str) -> str:
    """A header's value, if it can be stored and sent back as it is."""
    value = reply.headers.get(header, "")
    return value if re.fullmatch(r"[ -~]{1,255}", value) else ""
