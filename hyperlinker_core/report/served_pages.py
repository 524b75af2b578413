"""The report and the site's pages as `review --browser` sends them. The files stay as they are."""

import json
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from hyperlinker_core.plumbing.files import read_bytes, unicode_encoding
from hyperlinker_core.report.html_view import page_file
from hyperlinker_core.report.json_view import MAX_BYTES, read_report
from hyperlinker_core.report.model import Linked
from hyperlinker_core.report.queue import page_name
from hyperlinker_core.report.wording import further_links, readable_url, with_likelihood

# No file of the site is served from a folder whose name starts with a dot.
REPORT_PATH = "/.hyperlinker/report.html"
OVERLAY_PATH = "/.hyperlinker/overlay.js"
SAVE_PATH = "/.hyperlinker/pins"
UNSAVED_PATH = "/.hyperlinker/unsaved"

_OVERLAY_SCRIPTS = ("elements.js", "pins.js", "choices.js", "overlay.js")


def overlay_script() -> bytes:
    """The script that marks the added links on a page."""
    return "".join(map(page_file, _OVERLAY_SCRIPTS)).encode()


class ServedPages:
    """Follows the report, which a build may write again while the author reviews."""

    def __init__(self, report_folder: Path) -> None:
        self._folder = report_folder
        self._version: object = None
        self._rows: dict[str, list[Linked]] = {}
        self._shared_sources: set[str] = set()

    def report(self, origin: str, state: Mapping[str, object]) -> bytes:
        """`report.html`, told that it can save. `state` is what the author has chosen so far."""
        page = read_bytes(self._folder / "report.html", MAX_BYTES)
        return page + self._server_data(origin, state).encode()

    def with_overlay(
        self, page: bytes, path: str, origin: str, state: Mapping[str, object]
    ) -> bytes:
        """A page of the site. A browser takes what follows `</html>` as the end of the body."""
        rows = [
            _overlay_row(row, path, self._shared_sources)
            for row in self._rows_by_page().get(path, ())
        ]
        style = page_file("overlay.css")
        data = self._server_data(origin, state, rows=rows, style=style)
        script = f'<script type="module" src="{origin}{OVERLAY_PATH}"></script>'
        # The addition is ASCII, so only UTF-16 needs another encoding.
        return page + (data + script).encode(unicode_encoding(page).codec)

    def _server_data(self, origin: str, state: Mapping[str, object], **more: object) -> str:
        data = {
            "project": str(self._folder),
            "saveUrl": origin + SAVE_PATH,
            "reportUrl": origin + REPORT_PATH,
            "unsavedUrl": origin + UNSAVED_PATH,
            **state,
        }
        text = json.dumps(data | more).replace("<", "\\u003c")
        return f'<script id="hyperlinker-server" type="application/json">{text}</script>'

    def _rows_by_page(self) -> dict[str, list[Linked]]:
        file = self._folder / "report.json"
        status = file.stat() if file.exists() else None
        if (version := status and (status.st_ino, status.st_mtime_ns)) != self._version:
            rows, report = defaultdict(list), read_report(self._folder)
            self._shared_sources = set(report.shared_sources)
            for row in report.linked:
                for page in {mention.page for mention in row.mentions}:
                    rows[page].append(row)
            self._rows, self._version = rows, version
        return self._rows


def _overlay_row(row: Linked, path: str, shared_sources: set[str]) -> dict[str, object]:
    here = [mention for mention in row.mentions if mention.page == path]
    return {
        "page": page_name(here[0], shared_sources),
        "text": row.text,
        "url": readable_url(row.url),
        "reason": with_likelihood(row.score, row.reason),
        "instead": further_links(row.links_instead),
        "never_pin": row.never_pin,
        "spellings": sorted({mention.text for mention in here}),
        "links": len(row.mentions),
        "pages": len({mention.page for mention in row.mentions}),
    }
