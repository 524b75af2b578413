"""Real builds beside other people's Pelican plugins."""

import json
import re
from pathlib import Path

import pytest

from tests.helpers import command, last_report
from tests.hosts.builds import added, pelican, pelican_site
from tests.hosts.sites import CONTENT

TO_ADA = {"Ada Quill": "pages/ada-quill.html"}
TRANSLATED = {
    **{path: f"Lang: en\n{text}" for path, text in CONTENT.items()},
    "news-cs.md": "Title: Zprávy\nSlug: news\nLang: cs\n\nPoradí Ada Quill.",
    "pages/ada-cs.md": "Title: Ada Quill\nLang: cs\n\nPracuje v Tarn Observatory.",
}

either_order = pytest.mark.parametrize("order", [1, -1], ids=["ours last", "ours first"])


@either_order
def test_minified_pages_have_the_links(order):
    config = {"THEME": "notmyidea", "AUTHOR": "Ada Quill", "HYPERLINKER": {"once_per": "mention"}}
    pelican_site(CONTENT, PLUGINS=["minify", "hyperlinker"][::order], **config)
    assert "2 links added" in pelican("--fatal", "warnings")
    assert "Ask <a" in Path("output/news.html").read_text()
    assert "2 pages changed" in command("unlink", "output")


@either_order
@pytest.mark.parametrize("address", ["", "https://example.org"])
def test_subsites_in_the_main_site_are_one_site_with_it(order, address):
    plugins = ["i18n_subsites", "hyperlinker"][::order]
    pelican_site(TRANSLATED, PLUGINS=plugins, I18N_SUBSITES={"cs": {}}, SITEURL=address)
    assert pelican().count("links added") == 1
    assert added("output/news.html") == added("output/cs/news.html") == TO_ADA
    assert (last_report()["pages_read"], last_report()["ambiguous"]) == (4, [])


def test_a_subsite_at_another_address_has_its_own_rows_and_report():
    subsites = {"cs": {"SITEURL": "https://cs.example.org"}}
    pelican_site(TRANSLATED, PLUGINS=["i18n_subsites", "hyperlinker"], I18N_SUBSITES=subsites)
    pelican()
    first = command("list")
    pelican()
    assert added("output/news.html") == added("output/cs/news.html") == TO_ADA
    assert last_report()["pages_read"] == last_report(".hyperlinker/cs")["pages_read"] == 2
    sources = {row["source"] for row in json.loads(command("list", "--format", "json"))}
    assert sources == {"../pelicanconf.py", "../pelicanconf.py#cs"}
    assert command("list") == first


def test_a_subsite_at_another_address_has_its_own_lock_and_says_how_to_write_it():
    subsites = {"cs": {"SITEURL": "https://cs.example.org"}}
    config = {"PLUGINS": ["i18n_subsites", "hyperlinker"], "I18N_SUBSITES": subsites}
    pelican_site(TRANSLATED, **config, HYPERLINKER={"lock_mode": "fail"})
    assert "differs from hyperlinker.lock" in pelican(status=1)
    command("lock")
    (advice,) = re.findall("and run `hyperlinker (.*)`", pelican(status=1))
    report = Path(".hyperlinker/cs/report.md").read_text("utf-8")
    assert f"`hyperlinker {advice}` accepts them" in report
    page = Path(".hyperlinker/cs/report.html").read_text("utf-8")
    assert "hyperlinker review --report-dir .hyperlinker/cs --browser" in page
    assert command(*advice.split()).startswith("hyperlinker.cs.lock: 2 links")
    assert pelican().count("no differences") == 2

    Path("hyperlinker.lock").unlink()
    pelican_site(**config)
    assert "hyperlinker.cs.lock: no differences" in pelican()


def test_a_subsite_of_a_site_that_does_not_ask_is_left_alone():
    pelican_site(TRANSLATED, PLUGINS=..., I18N_SUBSITES={"cs": {}})
    pelican()
    assert "hyperlinker" not in Path("output/cs/news.html").read_text()
    assert not Path(".hyperlinker").exists()
