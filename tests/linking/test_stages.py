"""A page's plan has no hidden input."""

import random
import shutil
from pathlib import Path

import pytest

from hyperlinker_core import Settings, Site
from hyperlinker_core.graphs import search
from hyperlinker_core.linking.plan.page import plan_page
from hyperlinker_core.stages.surveying import examine
from tests.helpers import command, link_site, marked, write, write_site

pytestmark = pytest.mark.usefixtures("folder")


class Forgetful(dict):
    def __setitem__(self, key, value):
        pass


PIECES = [
    *(f'<a href="https://orvane.{end}/">Orvane</a>' for end in ("example", "example", "test")),
    '<a href="https://quill.example/ada">Ada Quill</a>',
    '<a href="https://quill.example/al">Alan Quill</a>',
    '<a href="https://tarn.example/">Tarn support</a>',
    *["Orvane", "Orvane/Tarn", "Orvane and Tarn", "Orvane Express", "Tarn supports it"] * 3,
    *["Tarn supports are", "Ada Quill", "A. Quill", "Quill", "Kes"] * 3,
]


@pytest.mark.parametrize("seed", range(5))
def test_mentions_that_share_a_ruling_are_decided_as_each_would_be_alone(seed):
    chance = random.Random(seed)
    pages = {
        f"{number}.html": "".join(f"<p>We hear {each}.</p>" for each in chance.sample(PIECES, 6))
        for number in range(30)
    }
    pins = "- {text: Orvane, url: 'https://velmar.example/', pages: '1*'}\n- {text: Kes, link: no}"
    write_site(pages, pins)
    pages, decider = examine(Site(Path("site")), Settings(once_per="mention"))
    shared = [plan_page(*page, decider) for page in pages]
    assert len(decider.rulings) < sum(len(plan.outcomes) for plan in shared)
    decider.rulings = Forgetful()
    assert [plan_page(*page, decider) for page in pages] == shared


# Only the other pages show that `tarn` is an ordinary word here, and `Orvane` a name.
USES = {
    "links.html": '<p>See <a href="https://orvane.example/">Orvane</a> and '
    '<a href="https://tarn.example/">Tarn</a>.</p>',
    **{f"{n}.html": "<p>A tarn is a tarn, says Orvane.</p>" for n in range(6)},
    "one.html": "<p>Tarn water is cold, says Orvane.</p>",
}


def test_a_run_on_one_file_links_as_the_whole_run_did_whatever_is_beside_the_report():
    link_site(USES, "--database", "links.db")
    whole = marked("one.html")
    assert whole == "<p>Tarn water is cold, says [[Orvane|https://orvane.example/]].</p>"
    explained = command("explain", "Tarn", "--database", "links.db").partition("last run")[0]
    shutil.rmtree(".hyperlinker")
    assert command("explain", "Tarn", "--database", "links.db").strip() == explained.strip()
    write_site({"one.html": USES["one.html"]})
    command("run", "site/one.html", "--database", "links.db")
    assert marked("one.html") == whole


def test_explain_heeds_the_settings_that_a_run_heeds():
    write({"mkdocs.yml": "site_name: Lab\nplugins: [hyperlinker: {external: false}]"})
    assert link_site(USES)["links_added"] == 0
    assert command("explain", "Orvane").startswith(
        "decision: drop\nreason: its target is on another site, and `external` is false"
    )


def test_a_pattern_that_reaches_its_limit_on_some_pages_still_links_the_others(monkeypatch):
    monkeypatch.setattr(search, "MAX_STEPS", 200)
    endless, fine = "<p>" + "go " * 500 + "</p>", "<p>Then go go stop.</p>"
    report = link_site(
        {"a.html": fine, "b.html": endless, "c.html": fine, "d.html": endless},
        pins="- {pattern: go go* stop, url: 'https://example.org/'}",
    )
    assert (
        marked("a.html") == marked("c.html") == "<p>Then [[go go stop|https://example.org/]].</p>"
    )
    (warning,) = report["warnings"]
    assert warning["kind"] == "pattern-limit" and "b.html and 1 other page" in warning["message"]
