"""A script that parses one feed, in a process of its own so that it can be given a time limit.

feedparser cannot be interrupted, and an item with 100,000 categories keeps it busy for minutes.
The feed comes as UTF-8 on standard input, and its items go out as JSON. The argument is its URL.
"""

import html
import io
import json
import sys
from typing import Any

import feedparser


def main() -> None:
    """Write each item's link, HTML and language, or exit with 1 if the feed is damaged."""
    headers = {"content-type": "application/xml; charset=utf-8", "content-location": sys.argv[1]}
    parsed = feedparser.parse(
        io.BytesIO(sys.stdin.buffer.read()),  # it would open plain bytes that look like a path
        response_headers=headers,
        sanitize_html=False,  # our scanner reads the HTML, and only its text is shown
        resolve_relative_uris=False,
    )
    if parsed.bozo and not parsed.entries:
        sys.exit(1)
    language = parsed.feed.get("language") or ""
    json.dump([_item(entry, language) for entry in parsed.entries], sys.stdout)


def _item(entry: Any, feed_language: str) -> dict[str, str]:
    parts = [entry.get("title_detail"), entry.get("summary_detail"), *entry.get("content", ())]
    parts = [part for part in parts if part]
    blocks = (part.value if "html" in part.type else html.escape(part.value) for part in parts)
    languages = (part.get("language") for part in parts)
    return {
        "link": entry.get("link") or "",
        "html": "".join(f"<div>{block}</div>" for block in blocks),
        "language": entry.get("language") or next(filter(None, languages), feed_language),
    }


if __name__ == "__main__":
    main()
