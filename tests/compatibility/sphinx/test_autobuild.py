"""A real sphinx-autobuild, with our files among the sources that it watches."""

import re
from pathlib import Path

import pytest

from sphinx_plugin.preview import _program
from tests.compatibility.sphinx.sites import DOCUMENTS, PINS, REPORT, document
from tests.helpers import command, snapshot, wait_until, write
from tests.hosts.builds import fetch, free_port, running, sphinx_site


def own_file_times():
    return {file: file.stat().st_mtime_ns for file in Path(REPORT).rglob("*")}


def test_a_preview_has_links_and_does_not_start_its_own_rebuild():
    sphinx_site(DOCUMENTS, others=["myst_parser"])
    port, page = free_port(), Path("docs/people/ada.rst")
    with running("sphinx_autobuild", "docs", "docs/_build", "--port", port) as log:

        def is_idle():
            return log().count("Serving on") == log().count("Rebuilding...") + 1

        def is_built_with(text):
            """Read from disk: the server breaks off a page that changes while it is sent."""
            return text in Path("docs/_build/people/ada.html").read_text() and is_idle()

        def edit():
            if is_idle():
                page.write_text(document("Ada Quill", "She has left the Tarn Observatory."))

        wait_until(lambda: "Waiting to detect changes" in log())
        own_files = own_file_times()
        wait_until(lambda: "Rebuilding..." in log(), nudge=edit)
        wait_until(lambda: is_built_with("She has left"))

        write({PINS: "- {text: Tarn Observatory, url: 'https://new.example/'}"})
        wait_until(lambda: is_built_with("new.example"))

        assert own_file_times() == own_files

        # A new link changes the database, which starts one further build.
        builds = log().count("Rebuilding...")
        text = "Bruno Vale drew the `Lunar Atlas <https://atlas.example/>`__."
        page.write_text(document("Ada Quill", text))
        wait_until(lambda: log().count("Serving on") >= builds + 3)
        own_files = own_file_times()
        write({PINS: "- {text: Bruno Vale, url: 'https://vale.example/'}"})
        wait_until(lambda: is_built_with("vale.example"))
        assert own_file_times() == own_files

        assert "address already in use" not in log()
        assert 'class="hyperlinker">Bruno Vale' in fetch(port, "/people/ada.html")
        assert not any("report" in path for path in snapshot("docs"))
        assert "last run: 1 mention linked" in command("explain", "Bruno Vale")
        assert "Nothing to review" in command("review")


def test_a_preview_that_differs_from_the_lock_only_warns():
    sphinx_site(DOCUMENTS, {"lock_mode": "fail"})
    with running("sphinx_autobuild", "docs", "docs/_build", "--port", free_port()) as log:
        wait_until(lambda: "Waiting to detect changes" in log())

        assert "WARNING: hyperlinker: the build differs" in re.sub(r"\x1b\[[\d;]*m", "", log())
        assert "exited with exit code" not in log()


@pytest.mark.parametrize(
    ("words", "program"),
    [
        ("/env/bin/python3.11 /env/bin/sphinx-autobuild docs html", "sphinx-autobuild"),
        ("python -u -m sphinx_autobuild docs html", "sphinx_autobuild"),
        ("Scripts/sphinx-autobuild.exe docs html", "sphinx-autobuild"),
        ("uv run --with sphinx-autobuild sphinx-build docs html", "uv"),
        ("", ""),
    ],
)
def test_the_program_of_a_command(words, program):
    assert _program(words.split()) == program
