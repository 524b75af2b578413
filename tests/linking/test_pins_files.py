"""`pins` as a list of files."""

from pathlib import Path

import pytest

from hyperlinker_core import HyperlinkerError, Settings, run
from tests.helpers import marked, write, write_site

pytestmark = pytest.mark.usefixtures("folder")

FILES = Settings(pins=["shared/pins.yml", "own.yml"])


def link(shared, own):
    write_site({"a.html": "<p>Ask Ada Quill about Orbit.</p>", "one.html": "", "two.html": ""})
    write({"shared/pins.yml": shared, "own.yml": own})
    return run("site", FILES)


def test_the_pins_of_every_file_hold():
    link("- {text: Ada Quill, url: /one.html}", "- {text: Orbit, url: /two.html}")
    assert marked("a.html") == "<p>Ask [[Ada Quill|one.html]] about [[Orbit|two.html]].</p>"


@pytest.mark.parametrize(
    ("earlier", "later"), [("", ""), (", pages: a.html", ""), (", kind: person", ", kind: person")]
)
def test_the_later_file_wins_without_a_warning(earlier, later):
    report = link(
        f"- {{text: Ada Quill, url: /one.html{earlier}}}",
        f"- {{text: Ada Quill, url: /two.html{later}}}",
    )
    assert marked("a.html") == "<p>Ask [[Ada Quill|two.html]] about Orbit.</p>"
    assert report.warnings == []


def test_only_the_last_files_pins_are_reported_as_unused():
    report = link("- {text: Comet, url: /one.html}", "- {text: Meteor, url: /two.html}")
    assert [each.message for each in report.warnings] == ["own.yml:1: no page mentions `Meteor`"]


def test_answers_go_to_the_last_file_and_each_file_must_exist():
    assert FILES.pins_file == Path("own.yml").absolute()
    write_site({"a.html": ""})
    write({"own.yml": ""})
    with pytest.raises(HyperlinkerError, match=r"pins\.yml: does not exist"):
        run("site", FILES)
