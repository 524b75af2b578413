import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import command, last_report, wait_until, write
from tests.hosts.builds import (
    added,
    pelican,
    pelican_site,
    run_module,
    running,
    unlinked,
)
from tests.hosts.sites import AMBIGUOUS, CONTENT, PINS, TARN

NEWS, ADA = "output/news.html", "output/pages/ada-quill.html"
TO_ADA = {"Ada Quill": "pages/ada-quill.html"}
PUBLISH = "import sys\nsys.path.append('.')\nfrom pelicanconf import *\n"


@pytest.mark.parametrize("theme", ["simple", "notmyidea"])
def test_only_links_in_articles_and_pages_change_in_each_theme(theme):
    pelican_site(CONTENT, THEME=theme, AUTHOR="Ada Quill", PLUGINS=[])
    pelican("-o", "plain")
    pelican_site(CONTENT, THEME=theme, AUTHOR="Ada Quill")

    log = pelican("--fatal", "warnings")

    assert "2 links added, 2 pages changed, 0 open ambiguities; report: .hyperlinker/" in log
    assert (added(NEWS), added(ADA)) == (TO_ADA, TARN)
    assert unlinked("output") == unlinked("plain")
    linked = {str(file) for file in Path("output").rglob("*.*ml") if added(file)}
    assert linked == {NEWS, ADA}
    assert "0 pages changed" in command("run", "output")


@pytest.mark.parametrize(
    "config",
    [{"RELATIVE_URLS": True}, {"SITEURL": ""}, {"SITEURL": "https://example.org/dept"}],
    ids=str,
)
def test_links_to_own_pages_are_understood_however_they_are_written(config):
    content = CONTENT | {
        "pages/a.md": "Title: A\n\n[Lunar Atlas]({filename}/news.md), by Ada Quill.",
        "b.rst": "B\n=\n\nThe Lunar Atlas.",
    }
    pelican_site(content, **config)
    pelican()
    assert added("output/pages/a.html") == {"Ada Quill": "ada-quill.html"}
    assert added("output/b.html") == {"Lunar Atlas": "news.html"}
    assert last_report()["warnings"] == []


@pytest.mark.parametrize("url", ["{slug}/", "{slug}/index.html"])
def test_links_end_as_the_sites_own_do(url):
    pelican_site(CONTENT, PAGE_URL=url, PAGE_SAVE_AS="{slug}/index.html")
    pelican()
    assert added(NEWS) == {"Ada Quill": url.format(slug="ada-quill")}


@pytest.mark.parametrize(("config", "links"), [({}, {}), ({"HYPERLINKER": {}}, TO_ADA)])
def test_without_plugins_it_acts_only_when_it_has_settings(config, links):
    pelican_site(CONTENT, PLUGINS=..., **config)
    pelican()
    assert added(NEWS) == links
    assert Path(".hyperlinker").exists() == bool(links)


def test_a_site_that_does_not_ask_never_loads_the_core():
    pelican_site(CONTENT, PLUGINS=...)
    program = "import pelican, sys; pelican.main([]); sys.exit('hyperlinker_core' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
    assert Path(NEWS).exists()


def test_drafts_and_hidden_pages_get_links_but_are_no_targets():
    body = "\n\nAda Quill, [{}](https://{}.example/)."
    content = CONTENT | {
        "d.md": "Title: Secret Plans\nStatus: draft" + body.format("Vela Array", "vela"),
        "pages/h.md": "Title: Quiet Corner\nStatus: hidden" + body.format("Orbis Lab", "orbis"),
        "a.md": "Title: A\n\nSecret Plans, Quiet Corner, Vela Array and Orbis Lab.",
    }
    pelican_site(content)
    pelican()
    assert added("output/a.html") == {}
    assert list(added("output/drafts/secret-plans.html")) == ["Ada Quill"]
    assert list(added("output/pages/quiet-corner.html")) == ["Ada Quill"]
    assert "0 pages changed" in command("run", "output")


def test_a_pin_misses_a_removed_post_but_finds_another_tools_file():
    post = {"g.md": "Title: G\n\nText."}
    pelican_site(post | {"a.md": "Title: A\n\nAsk Greta Lunmox about the Vela Array."})
    pins = "- {text: Greta Lunmox, url: /g.html}\n- {text: Vela Array, url: /api.html}"
    write({"hyperlinker.pins.yml": pins, "output/api.html": "<p>Made by another tool."})
    pelican()
    assert len(added("output/a.html")) == 2

    Path("content/g.md").unlink()
    for _ in range(2):
        assert "`/g.html` does not exist" in pelican()
        assert list(added("output/a.html")) == ["Vela Array"]
    command("run", "output")
    assert list(added("output/a.html")) == ["Vela Array"]

    pelican_site(post)
    pelican()
    assert len(added("output/a.html")) == 2


def test_a_file_left_by_an_earlier_build_is_not_harvested():
    pelican_site(CONTENT)
    pelican()
    Path("content/pages/ada.md").unlink()
    pelican()
    assert Path(ADA).exists()
    assert added(NEWS) == {}


def test_titles_are_markup_and_metadata_are_strings():
    content = {
        "q.md": "Title: Quill &amp; <em>Tarn</em> Limited\nSlug: q\n"
        "Hyperlinker_aliases: Vela Array, Orbis Lab\n\nText.",
        "a.md": "Title: A\n\nQuill & Tarn Limited, Orbis Lab.",
        "b.md": "Title: B\nHyperlinker: false\n\nQuill & Tarn Limited.",
    }
    pelican_site(content, HYPERLINKER={"once_per": "mention"})
    pelican("--fatal", "warnings")
    assert added("output/a.html") == {"Quill &amp; Tarn Limited": "q.html", "Orbis Lab": "q.html"}
    assert added("output/b.html") == {}


def test_a_landing_page_without_its_content_is_no_warning():
    content = CONTENT | {"pages/home.md": "Title: Home\nTemplate: hero\n\nUnused text."}
    pelican_site(content, THEME_TEMPLATES_OVERRIDES=["theme"])
    write({"theme/hero.html": "<main><p>Ada Quill</p></main>"})
    pelican("--fatal", "warnings")
    assert added("output/pages/home.html") == {}


def test_a_static_file_that_is_linked_into_the_output_stays_as_it_is():
    static = "<main><p>Ada Quill</p></main>"
    config = {"STATIC_PATHS": ["extra"], "ARTICLE_EXCLUDES": ["extra"], "STATIC_CREATE_LINKS": True}
    pelican_site(CONTENT | {"extra/a.html": static}, **config)
    pelican()
    command("run", "output")
    assert Path("output/extra/a.html").samefile("content/extra/a.html")
    assert Path("content/extra/a.html").read_text() == static


def test_the_report_is_not_taken_for_an_article():
    pelican_site(PATH=..., HYPERLINKER={"report_dir": "links"}, ARTICLE_EXCLUDES=["output"])
    write(CONTENT)
    pelican()
    assert "report." not in pelican("--fatal", "warnings").replace("report: links/report.html", "")


@pytest.mark.parametrize(
    ("settings", "files", "message"),
    [
        ({"once_pre": "page"}, {}, "pelicanconf.py:9: there is no setting `once_pre`"),
        (["harvest"], {}, "pelicanconf.py:9: hyperlinker's settings must be a mapping"),
        ({}, {PINS: "- text: [a"}, f"{PINS}:2: is not valid YAML"),
    ],
)
def test_bad_input_fails_before_the_last_build_is_cleaned_away(settings, files, message):
    pelican_site(CONTENT, DELETE_OUTPUT_DIRECTORY=True, HYPERLINKER=settings)
    write(files | {NEWS: "the last build"})
    assert message in pelican(status=1)
    assert unlinked("output") == {Path("news.html"): "the last build"}


def test_a_fatal_warning_comes_after_everything_is_written():
    pelican_site(CONTENT)
    write({PINS: "- {text: Tarn Observatory, url: gone.md}"})
    done = subprocess.run(
        [sys.executable, "-m", "pelican", "--fatal", "warnings"], capture_output=True, text=True
    )
    assert (done.returncode, "gone.md" in done.stdout) == (1, True)
    assert added(NEWS) == TO_ADA
    assert [each["kind"] for each in last_report()["warnings"]] == ["missing-target"]


def test_fail_on_ambiguity_fails_the_build_and_leaves_the_report():
    content = {"a.md": f"Title: A\n\n{AMBIGUOUS}", "x/b.md": "Title: B\n\nBy Corvid Press."}
    pelican_site(content, SITEURL="", HYPERLINKER={"fail_on_ambiguity": True})
    assert "1 ambiguity is open" in pelican(status=1)
    assert last_report()["ambiguous"][0]["mentions"][0]["source"] == "x/b.md"


def test_development_and_publishing_are_one_source_wherever_they_start(folder, monkeypatch):
    pelican_site(CONTENT, SITEURL="")
    write({"publishconf.py": f"{PUBLISH}SITEURL = 'https://example.org'"})
    pelican()
    pelican("-s", "publishconf.py")
    command("run", "output", "--config", "publishconf.py")
    monkeypatch.chdir("content")
    pelican("-s", "../pelicanconf.py", "-o", "../output")
    monkeypatch.chdir(folder)
    assert {row["source"] for row in json.loads(command("list", "--format", "json"))} == {
        "../pelicanconf.py"
    }
    assert not Path("content/.hyperlinker").exists()


def test_a_program_that_uses_pelicans_classes_gets_links_and_exceptions():
    pelican_site(CONTENT)
    program = """
from pathlib import Path
from pelican import Pelican
from pelican.settings import read_settings
from hyperlinker_core import HyperlinkerError

try:
    Pelican(read_settings("pelicanconf.py", {"HYPERLINKER": {"titles": 7}})).run()
except HyperlinkerError as error:
    print("caught", error)
Pelican(read_settings("pelicanconf.py")).run()
Pelican(read_settings("pelicanconf.py", {"PLUGINS": [], "OUTPUT_PATH": "plain"})).run()
"""
    write({"program.py": program})
    assert "caught pelicanconf.py: setting `titles`" in run_module("program")
    assert (added(NEWS), added("plain/news.html")) == (TO_ADA, {})


def test_autoreload_outlives_bad_input_without_spinning_and_forgets_deleted_pages():
    pelican_site(CONTENT)
    write({PINS: "- text: [a"})
    with running("pelican", "--autoreload") as log:
        wait_until(lambda: "Done" in log())
        assert "is not valid YAML" in log()
        assert "Caught exception" not in log()

        write({PINS: ""})
        wait_until(lambda: "2 links added" in log(), Path("content/news.md").touch)
        Path("content/pages/ada.md").unlink()
        wait_until(lambda: "0 links added" in log(), Path("content/news.md").touch)


@pytest.mark.xdist_group("mariadb")
def test_a_preview_never_writes_to_a_database_server(mariadb_server):
    database = mariadb_server.url(mariadb_server.new_database())
    pelican_site(CONTENT, HYPERLINKER={"database": database, "source": "news"})
    pelican()
    published = command("list")
    write(
        {"content/pages/ada.md": "Title: Ada Tarn\n\nNew.", "content/a.md": "Title: A\n\nAda Tarn"}
    )

    for address in ('""', '"http://localhost:8000"'):
        pelican("-e", f"SITEURL={address}")
        assert list(added("output/a.html")) == ["Ada Tarn"]
    with running("pelican", "--autoreload") as log:
        wait_until(lambda: "1 link added" in log())

    assert command("list") == published
    assert "Ada Quill" in published
