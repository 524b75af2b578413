"""`report.html`: the files of `page/` joined into one, with `report.json` inside it."""

import base64
import hashlib
import html
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from string import Template

from hyperlinker_core.report.wording import printable

# In the order in which they build on each other; they share one scope.
SCRIPTS = ("elements.js", "choices.js", "questions.js", "tables.js", "main.js")


def render_html(report_json: Iterable[bytes], pins_name: str) -> Iterator[bytes]:
    """The view as UTF-8. The script draws the data, and only ever as text."""
    script = "".join(map(_page_file, SCRIPTS))
    values = {
        "style": _page_file("style.css"),
        "script": script,
        "script_hash": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        "pins_name": html.escape(printable(pins_name)),
    }
    before, after = (
        Template(part).substitute(values).encode()
        for part in _page_file("report.html").split("$report_json")
    )
    yield before
    # Without `<`, no text can close the script element that holds the data.
    yield from (piece.replace(b"<", b"\\u003c") for piece in report_json)
    yield after


@cache
def _page_file(name: str) -> str:
    return (files(__package__) / "page" / name).read_text("utf-8")
