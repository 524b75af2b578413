"""One fetched page: its bytes, its prose, and where it leads."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hyperlinker_core.markup import Prose, decode, page_links, scan, strip_added
from hyperlinker_core.web.fetch import Reply
from hyperlinker_core.web.urls import crawl_key, requestable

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
    """An HTML page of a crawl."""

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
    """The other page to which a `<meta>` refresh leads."""

    @property
    def served(self) -> str:
        """Decoded, with the anchors that hyperlinker added."""
        return decode(self.data, self.charset, lenient=True)[0]


def read_page(url: str, reply: Reply, content: str | None, skip: Sequence[str]) -> FetchedPage:
    """Read a reply as a browser would. Raises UnreadablePage."""
    data = reply.body or b""
    source = strip_added(decode(data, reply.charset, lenient=True)[0])
    prose = scan(source, content=content, skip=skip)
    base = (prose.base and requestable(prose.base, url)) or url
    followed = {href: None for href, rel in page_links(source) if "nofollow" not in rel}
    addresses = {requestable(href, base): None for href in followed}
    links = tuple(link for link in addresses if link and not _FILE.fullmatch(link))
    redirect = requestable(prose.redirect, base) if prose.redirect else None
    if redirect and crawl_key(redirect) == crawl_key(url):
        redirect = None
    version = Version(_validator(reply, "etag"), _validator(reply, "last-modified"), links)
    if redirect:
        version = Version("", "", links)  # always read it again, to follow its redirect
    return FetchedPage(url, data, reply.charset, source, prose, version, redirect)


def _validator(reply: Reply, header: str) -> str:
    """A header's value, if it can be stored and sent back as it is."""
    value = reply.headers.get(header, "")
    return value if re.fullmatch(r"[ -~]{1,255}", value) else ""
