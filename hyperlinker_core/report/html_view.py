"""`report.html`: the files of `page/` joined into one, with `report.json` inside it."""

import base64
import hashlib
import html
import json
import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from pathlib import Path
from string import Template
from urllib.parse import quote

import msgspec

from hyperlinker_core.plumbing.files import read_bytes
from hyperlinker_core.report.advice import Advice
from hyperlinker_core.report.json_view import MAX_BYTES
from hyperlinker_core.report.linked_site import LinkedSite, Targets
from hyperlinker_core.report.preview import PREVIEW
from hyperlinker_core.report.wording import printable
from hyperlinker_core.state.last_run import path_from

# They are joined into one script, and each may use what the earlier ones define.
SCRIPTS = (
    *("elements.js", "pins.js", "choices.js", "controls.js", "places.js"),
    *("search.js", "addresses.js", "questions.js", "tables.js", "keyboard.js", "main.js"),
)
_SITE_JSON = re.compile(rb'<script id="site" type="application/json">([^<]*)')


def render_html(
    report_json: Iterable[bytes], advice: Advice, site: LinkedSite | None, folder: Path
) -> Iterator[bytes]:
    """The page as UTF-8. Its script shows the report's values as text, never as markup."""
    script = "".join(map(page_file, SCRIPTS))
    values = {
        "style": page_file("style.css"),
        "script": script,
        "script_hash": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        "pins_name": html.escape(printable(advice.pins_name)),
        "review_command": html.escape(advice.review),
        "lock_command": html.escape(advice.lock),
        "site_json": _site_json(site, folder),
    }
    before, after = (
        Template(part).substitute(values).encode()
        for part in page_file("report.html").split("$report_json")
    )
    yield before
    # Escape `<`, or a `</script>` in the site's text would end the element that holds the data.
    yield from (piece.replace(b"<", b"\\u003c") for piece in report_json)
    yield after


def _site_json(site: LinkedSite | None, folder: Path) -> str:
    """Where the site is from the report's folder, and what its targets are about."""
    root, targets = "", site.targets if site else Targets()
    if site:
        is_preview = site.folder == folder / PREVIEW  # `path_from` would follow the link
        path = Path(PREVIEW if is_preview else path_from(folder, site.folder))
        url = path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))
        root = f"{url}/"
    return json.dumps({"root": root, **msgspec.to_builtins(targets)}).replace("<", "\\u003c")


def read_targets(folder: Path) -> Targets:
    """Those of the last `report.html`."""
    file = folder / "report.html"
    found = _SITE_JSON.search(read_bytes(file, MAX_BYTES)) if file.exists() else None
    return msgspec.convert(json.loads(found[1]) if found else {}, Targets)


@cache
def page_file(name: str) -> str:
    """One of the files in `page/`."""
    return (files(__package__) / "page" / name).read_text("utf-8")
