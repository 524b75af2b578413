"""`report.html`: the files of `page/` joined into one, with `report.json` inside it."""

import base64
import hashlib
import html
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from string import Template

from hyperlinker_core.report.wording import printable

# They are joined into one script, and each may use what the earlier ones define.
SCRIPTS = ("elements.js", "choices.js", "questions.js", "tables.js", "main.js")


def render_html(report_json: Iterable[bytes], pins_name: str) -> Iterator[bytes]:
    """The page as UTF-8. Its script shows the report's values as text, never as markup."""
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
    # Escape `<`, or a `</script>` in the site's text would end the element that holds the data.
    yield from (piece.replace(b"<", b"\\u003c") for piece in report_json)
    yield after


@cache
def _page_file(name: str) -> str:
    return (files(__package__) / "page" / name).read_text("utf-8")
