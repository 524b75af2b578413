"""The extension in real builds."""

import shutil
from pathlib import Path

import pytest

from tests.compatibility.sphinx.sites import ADA, DOCUMENTS, PINS, REPORT, document, published
from tests.helpers import ADDED, last_report, snapshot, write
from tests.hosts.builds import added, run_module, sphinx, sphinx_site
from tests.hosts.sites import TARN

THEMES = ["alabaster", "furo", "pydata_sphinx_theme", "sphinx_rtd_theme", "classic"]
CORVIDS = " or ".join(f"`Corvid Press <https://{n}.example/corvid-press>`__" for n in "ab")


def assert_like_a_clean_build(*arguments):
    shutil.rmtree(REPORT)
    sphinx(*arguments, out="clean")
    # Sphinx's own search index depends on the order in which it met the documents.
    clean = {path: data for path, data in published("clean").items() if path != "searchindex.js"}
    assert {path: data for path, data in published().items() if path in clean} == clean
    shutil.rmtree("clean")


@pytest.mark.parametrize("theme", THEMES)
def test_only_the_prose_gets_links_and_nothing_else_changes(theme):
    sphinx_site(DOCUMENTS, False, html_theme=theme)
    sphinx("-W", out="plain")
    sphinx_site({}, {"once_per": "mention"}, html_theme=theme)

    assert "hyperlinker: 2 links added" in sphinx("-W")

    assert (added("html/index.html"), added("html/people/ada.html")) == (ADA, TARN)
    unlinked = {p: ADDED.sub(r"\2", d.decode("latin-1")) for p, d in published().items()}
    assert unlinked == {p: data.decode("latin-1") for p, data in published("plain").items()}


def test_dirhtml_links_to_folders():
    sphinx_site(DOCUMENTS)
    sphinx("-W", "-b", "dirhtml")
    assert added("html/index.html") == {"Ada Quill": "people/ada/"}
    assert added("html/people/ada/index.html") == TARN


@pytest.mark.parametrize("builder", ["singlehtml", "epub", "text"])
def test_other_builders_are_left_alone(builder):
    sphinx_site(DOCUMENTS)
    assert "hyperlinker:" not in sphinx("-b", builder)
    assert not any(b"hyperlinker" in data for data in published().values())
    assert not Path(REPORT).exists()


def test_a_parallel_build_is_like_a_serial_one():
    notes = {f"people/{n}.rst": document(f"Note {n}", "Ask Ada Quill.") for n in range(12)}
    sphinx_site(DOCUMENTS | notes)
    assert "14 links added" in sphinx("-W", "-j", "2")
    assert_like_a_clean_build()


def test_an_incremental_build_is_like_a_clean_one():
    sphinx_site(DOCUMENTS | {"people/note.rst": document("Note", "See Lunar Atlas.")})
    sphinx()
    assert "0 added, 0 changed, 0 removed" in sphinx()
    assert added("html/people/ada.html") == TARN

    # One page loses a link and another gains one, though Sphinx writes neither.
    write({"docs/index.rst": document("Welcome", "Ask Ada Quill.", toctree=["people/*"])})
    write({PINS: "- {text: Lunar Atlas, url: people/ada.rst}"})
    assert "0 added, 1 changed, 0 removed" in sphinx("-W")

    assert added("html/people/ada.html") == {}
    assert added("html/people/note.html") == {"Lunar Atlas": "ada.html"}
    assert_like_a_clean_build()


@pytest.mark.parametrize("undone_by", ["pins", "modes"])
def test_an_updated_address_comes_back_in_an_incremental_build(undone_by):
    sphinx_site(DOCUMENTS, {"modes": ["harvest", "update", "create"]})
    write({PINS: "- {moved: 'https://tarn.example/', url: 'https://new.example/'}"})
    sphinx("-W")
    assert "tarn.example" not in Path("html/index.html").read_text()

    write({PINS: ""}) if undone_by == "pins" else sphinx_site()
    sphinx()

    assert "tarn.example" in Path("html/index.html").read_text()
    assert_like_a_clean_build()


def test_linking_does_not_hide_from_sphinx_that_a_page_is_outdated():
    sphinx_site(DOCUMENTS)
    sphinx("-d", "doctrees")
    write({"docs/people/ada.rst": document("Ada Quill", "She has left the Tarn Observatory.")})
    sphinx("-d", "doctrees", "-b", "text", out="text")
    write({PINS: "- {text: Tarn Observatory, url: 'https://new.example/'}"})
    sphinx("docs/index.rst", "-d", "doctrees")
    assert "She works" in Path("html/people/ada.html").read_text()
    assert added("html/people/ada.html") == {"Tarn Observatory": "https://new.example/"}

    sphinx("-d", "doctrees")

    assert "She has left" in Path("html/people/ada.html").read_text()


@pytest.mark.parametrize(
    "files",
    [
        {
            "people/off.rst": document("Off", "Ask Ada Quill.", ":hyperlinker: false"),
            "people/mill.rst": document("Mill", "", ":hyperlinker_aliases: Žofie Malá; Old Forge"),
        },
        {
            "people/off.md": "---\nhyperlinker: false\n---\n# Off\n\nAsk Ada Quill.",
            "people/mill.md": "---\nhyperlinker_aliases: [Žofie Malá, Old Forge]\n"
            "hyperlinker_kind:\n---\n# Mill",
        },
    ],
    ids=["rst", "myst"],
)
def test_metadata(files):
    note = document("Note", "We met Žofie Malá.")
    sphinx_site(DOCUMENTS | files | {"people/note.rst": note}, others=["myst_parser"])
    sphinx("-W")
    assert added("html/people/off.html") == {}
    assert added("html/people/note.html") == {"Žofie Malá": "mill.html"}


def test_names_inflect_in_the_sites_language_and_a_section_number_is_no_part_of_a_title():
    index = document("Úvod", "Děkujeme Františku Ptáčkovi.") + ".. toctree::\n :numbered:\n\n p"
    sphinx_site({"index.rst": index, "p.rst": document("František Ptáček")}, language="cs")
    sphinx("-W")
    assert added("html/index.html") == {"Františku Ptáčkovi": "p.html"}


def test_generated_and_copied_pages_are_no_prose():
    api = document("Lens", ".. index:: Ada Quill\n\n.. automodule:: lens\n   :members:")
    files = {
        "people/api.rst": api,
        "lens.py": 'def focus():\n    """Written by Ada Quill."""',
        "extra/copied.html": "<main><p>Ask Ada Quill.</p></main>",
        "404.rst": document("Lost", "Ask Ada Quill.", ":orphan:"),
    }
    others = ["sphinx.ext.autodoc", "sphinx.ext.viewcode"]
    sphinx_site(DOCUMENTS | files, others=others, html_extra_path=["extra"])
    with Path("docs/conf.py").open("a") as config:
        config.write("import sys; sys.path.append('docs')")
    sphinx("-W", "-b", "dirhtml")

    linked = {path for path, data in published().items() if b'class="hyperlinker"' in data}
    assert linked == {"index.html", "people/ada/index.html", "people/api/index.html"}
    assert Path("html/_modules/lens/index.html").exists()
    assert last_report(REPORT)["pages_read"] == 3


def test_a_generated_or_copied_page_stays_a_target_when_sphinx_has_nothing_to_write():
    links = "`Lunar Atlas <lunar-atlas.html>`__ and `Corvid Register <genindex.html>`__"
    files = {
        "index.rst": document("Welcome", links, toctree=["note"]),
        "note.rst": document("Note", "See the Lunar Atlas and the Corvid Register."),
        "extra/lunar-atlas.html": "<p>Maps</p>",
    }
    sphinx_site(files, html_extra_path=["extra"])
    for _ in range(2):
        sphinx("-W")
        targets = {"Lunar Atlas": "lunar-atlas.html", "Corvid Register": "genindex.html"}
        assert added("html/note.html") == targets


def test_a_warning_fails_a_strict_build_unless_it_is_suppressed():
    sphinx_site(DOCUMENTS)
    write({PINS: "- {text: Tarn Observatory, url: /100%-missing.html}"})
    assert "WARNING: hyperlinker: " in sphinx("-W", status=1)
    sphinx("-W", "-D", "suppress_warnings=hyperlinker")


def test_an_ambiguity_fails_the_build_only_if_asked_to():
    files = {"people/a.rst": document("A", CORVIDS), "people/b.rst": document("B", "Corvid Press.")}
    sphinx_site(DOCUMENTS | files)
    sphinx("-W")
    output = sphinx("-D", "hyperlinker.fail_on_ambiguity=true", status=1)
    assert "1 ambiguity is open" in output


@pytest.mark.parametrize(
    ("settings", "pins", "message"),
    [
        ({"once_pre": "page"}, "", "conf.py:4: there is no setting `once_pre`"),
        ("yes", "", "conf.py:4: hyperlinker's settings must be a mapping"),
        (None, "- {text: Ada, ulr: a}", "hyperlinker.pins.yml:1"),
    ],
)
def test_bad_input_stops_the_build_at_once(settings, pins, message):
    sphinx_site(DOCUMENTS, settings)
    write({PINS: pins})
    assert message in sphinx(status=2)
    assert published() == {}


def test_a_failed_build_is_not_linked():
    sphinx_site({"people/ada.rst": DOCUMENTS["people/ada.rst"]}, root_doc="index")
    script = """
        from sphinx.application import Sphinx
        from sphinx.errors import SphinxError
        try:
            Sphinx("docs", "docs", "html", "doctrees", "html").build()
        except SphinxError:
            print("It failed")
    """
    write({"build.py": "if True:" + script})
    assert "It failed" in run_module("build")
    assert snapshot(REPORT) == {}


def test_it_works_without_a_conf_py():
    write(DOCUMENTS, Path("docs"))
    sphinx("-W", "-C", "-D", "extensions=sphinxcontrib.hyperlinker")
    assert added("html/index.html") == ADA
