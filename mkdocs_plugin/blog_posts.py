"""Finds the source of each built post of a blog, which has an address of the blog's own making.

A preview builds the drafts too, and nothing on a draft's page says that it is one.
"""

import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from html import unescape
from typing import Any, NamedTuple

_HEADING = re.compile(r"^#[ \t]+(.+)|^(.+)\n=+$", re.MULTILINE)
_BUILT_HEADING = re.compile(r"<h1\b[^<>]*>(.*?)</h1>", re.DOTALL)
# A tag, the address of a link, and attributes such as `{#id}`.
_MARKUP = re.compile(r"<[^<>]*>|\]\([^()]*\)|\{[^{}]*\}")


class Blog(NamedTuple):
    """One instance of the `blog` plugin."""

    folder: str
    posts_folder: str
    hides_future: bool

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> "Blog":
        """Both folders end in a slash, but for the root, which is empty."""
        folder = str(options.get("blog_dir") or "blog")
        posts = str(options.get("post_dir") or "{blog}/posts").replace("{blog}", folder)
        folder, posts = (f"{posixpath.normpath(f)}/".removeprefix("./") for f in (folder, posts))
        return cls(folder, posts, bool(options.get("draft_if_future_date")))


class Post(NamedTuple):
    """What a post's source says that helps to know its page."""

    source: str
    names: frozenset[str]
    day: str
    is_draft: bool


def post_of(blog: Blog, source: str, metadata: Mapping[str, Any], markdown: str) -> Post:
    """The names are those that its page may have as a heading or in its address."""
    heading = _HEADING.search(markdown)
    stem = posixpath.splitext(posixpath.basename(source))[0]
    title = heading[1] or heading[2] if heading else stem
    names = {_letters(str(name or "")) for name in (title, *map(metadata.get, ("title", "slug")))}
    date = metadata.get("date")
    date = str((date.get("created") if isinstance(date, dict) else date) or "").replace("T", " ")
    is_future = blog.hides_future and date > f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S}"
    is_draft = str(metadata.get("draft", is_future)).lower() in ("true", "yes", "on")
    return Post(source, frozenset(names - {""}), date[:10], is_draft)


def match_posts(
    built: Iterable[tuple[str, str]], posts: Sequence[Post]
) -> Iterator[tuple[str, str | None, bool]]:
    """For each built page's path and HTML: that path, its source if certain, and if it is a draft.

    A page that could be a draft's counts as one.
    """
    by_name: dict[str, set[Post]] = {}
    for post in posts:
        for name in post.names:
            by_name.setdefault(name, set()).add(post)
    matches = {}
    for path, html in built:
        heading = _BUILT_HEADING.search(html)
        slug = posixpath.basename(path.removesuffix("/index.html").removesuffix(".html"))
        names = (_letters(slug), _letters(heading[1] if heading else ""))
        named = {post for name in names for post in by_name.get(name, ())}
        matches[path] = {post for post in named if post.day.replace("-", "/") in path} or named
    unmatched = set(posts).difference(*(each for each in matches.values() if len(each) == 1))
    for path, found in matches.items():
        source = next(iter(found)).source if len(found) == 1 else None
        yield path, source, any(post.is_draft for post in found or unmatched)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, unescape(_MARKUP.sub("", text)).casefold()))
