"""Files that the first release read or wrote still work. Never change those in `format-1/`.

The database dumps and the backup there are opened in `tests/store/` and `tests/exchange/`.
"""

import json
import shutil
from pathlib import Path

import pytest
import yaml

from hyperlinker_core.web.limits import Limits
from hyperlinker_core.web.watch_file import read_watch_file
from tests.helpers import command, link_site, marked, write
from tests.loopback import Loopback
from tests.released.test_interface import RELEASED


@pytest.fixture(autouse=True)
def old_files(folder):
    shutil.copytree(Path(__file__).with_name("format-1"), folder, dirs_exist_ok=True)


def test_a_pins_file_with_every_key_gives_the_same_links():
    pins = yaml.safe_load(Path("pins.yml").read_bytes())
    for sort, keys in RELEASED["pin_keys"].items():
        assert {key for pin in pins if sort in pin for key in pin} == {sort, *keys}
    notes = (
        '<p>Ask Gabo about RFC 12, netcat and Octave. See the <a href="https://example.org/h">'
        'Handbook</a> and <a href="https://old.example.org/a">this</a>.</p>'
    )
    other = "<h1>Octave</h1><p>The Handbook quotes G. García Márquez on RFC 12.</p>"
    bodies = {"notes.html": notes, "other.html": other}
    link_site(bodies, "--pins", "pins.yml", "--modes", "harvest,update,create")
    assert marked("notes.html") == (
        "<p>Ask [[Gabo|https://example.org/gabo]] about [[RFC 12|https://example.org/rfc12]], "
        "[[netcat|https://example.org/tools]] and Octave. "
        'See the <a href="https://example.org/handbook">Handbook</a> '
        'and <a href="https://example.org/a">this</a>.</p>'
    )
    assert "[[G. García Márquez|https://example.org/gabo]] on RFC 12." in marked("other.html")


def test_a_watch_file_with_every_key_is_read_and_finds_its_stored_state():
    written = yaml.safe_load(Path("watch.yml").read_bytes())
    assert {key for watch in written["watches"] for key in watch} == set(RELEASED["watch_keys"])
    assert set(written["smtp"]) == set(RELEASED["smtp_keys"])
    read = read_watch_file(Path("watch.yml"))
    assert [watch.state_name for watch in read.watches] == [
        "watch.yml: mayor",
        "watch.yml: RFC <NB> on http://127.0.0.1:8000/",
        "watch.yml: tool.grf on http://127.0.0.1:8000/",
        "watch.yml: Boris Petrić on http://127.0.0.1:8000/",
    ]
    mayor, plain = read.watches[:2]
    assert (mayor.limits, mayor.every) == (Limits(3, 50, 90, same_site=False), 1800)
    assert (plain.limits, plain.every) == (Limits(2, 10_000, 1200, same_site=True), 3600)
    assert (len(mayor.recipients), mayor.save_to.name, read.smtp.port) == (2, "hits", 2525)


def test_a_watch_does_not_repeat_what_the_first_release_reported():
    """`news-state.json` is the state after one run on `news.html`."""
    command("import", "news-state.json")
    served = Path("news.html").read_text("utf-8") + "<p>Boris Petrić closes a school.</p>"
    with Loopback({"/": served}) as site:
        watch = f"{{name: mayor, url: '{site.url}', text: Boris Petrić, depth: 1}}"
        write({"news.yml": f"watches: [{watch}]"})
        assert command("watch", "news.yml", "--once").startswith("mayor: 1 new match on")
    assert "4 matches reported in all" in command("watch", "news.yml", "--status")


def test_the_written_report_has_every_key_of_the_old_one():
    bodies = {"ada.html": "<h1>Ada Lovelace</h1>", "b.html": "<p>Ask Ada Lovelace.</p>"}
    old, new = json.loads(Path("report.json").read_bytes()), link_site(bodies)
    assert old.keys() <= new.keys()
    assert old["linked"][0].keys() <= new["linked"][0].keys()
    assert old["linked"][0]["mentions"][0].keys() <= new["linked"][0]["mentions"][0].keys()
