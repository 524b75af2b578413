"""Nothing of ours is published, and nothing that the author keeps out of sight spreads."""

from pathlib import Path

import pytest

from tests.compatibility.sphinx.sites import ADA, DOCUMENTS, PINS, document, published
from tests.helpers import command, snapshot, write
from tests.hosts.builds import added, run_module, sphinx, sphinx_site
from tests.hosts.sites import TARN

NOTE = {"people/note.rst": document("Note", "Ask Bruno Vale about the Lunar Atlas.")}
ATLAS = "He wrote the `Lunar Atlas <https://atlas.example/lunar-atlas>`__ with Ada Quill."
SPREAD = {"Bruno Vale", "Lunar Atlas"}


@pytest.mark.parametrize(
    ("name", "field"),
    [
        ("bruno [1]", ":orphan:"),
        ("people/bruno", ":nosearch:"),
        ("people/bruno", ":no-search:"),
        ("people/bruno", ":robots: noindex"),
    ],
)
def test_a_page_out_of_sight_gets_links_but_teaches_nothing(name, field):
    sphinx_site(DOCUMENTS | NOTE | {f"{name}.rst": document("Bruno Vale", ATLAS, field)})
    sphinx("-W")
    assert list(added(f"html/{name}.html")) == ["Ada Quill"]
    assert added("html/people/note.html") == {}
    assert "0 pages changed" in command("run", "html")


def test_the_pages_below_an_orphan_are_out_of_sight_too():
    files = {
        "plans.rst": document("Plans", "", ":orphan:", toctree=["bruno"]),
        "bruno.rst": document("Bruno Vale", ATLAS),
    }
    sphinx_site(DOCUMENTS | NOTE | files)
    sphinx("-W")
    assert added("html/people/note.html") == {}


@pytest.mark.parametrize(
    "files",
    [
        {"people/bruno.rst": document("Bruno Vale", ATLAS, ":orphan:")},
        {"bruno.rst": document("Bruno Vale", ATLAS)},
        {
            "bruno.rst": document("Bruno Vale", ATLAS, ":orphan:"),
            "people/list.rst": document("List", "See :doc:`/bruno`."),
        },
    ],
    ids=["in a toctree", "merely in no toctree", "linked by hand"],
)
def test_such_a_page_is_public(files):
    sphinx_site(DOCUMENTS | NOTE | files)
    sphinx()
    assert set(added("html/people/note.html")) == SPREAD


def test_the_file_of_a_removed_document_is_no_target():
    by_hand = document("List", "See `Bruno Vale <bruno.html>`__.")
    files = {"people/bruno.rst": document("Bruno Vale", ATLAS), "people/list.rst": by_hand}
    sphinx_site(DOCUMENTS | NOTE | files)
    sphinx()
    assert set(added("html/people/note.html")) == SPREAD

    Path("docs/people/bruno.rst").unlink()
    sphinx("-W")

    assert Path("html/people/bruno.html").exists()
    assert added("html/people/note.html") == {}
    assert "0 pages changed" in command("run", "html")


def test_a_pin_to_a_removed_document_warns_as_in_a_clean_build():
    sphinx_site(DOCUMENTS | NOTE | {"people/bruno.rst": document("Bruno")})
    write({PINS: "- {text: Bruno Vale, url: /people/bruno.html}"})
    sphinx("-W")
    assert added("html/people/note.html") == {"Bruno Vale": "bruno.html"}

    Path("docs/people/bruno.rst").unlink()

    assert "`/people/bruno.html` does not exist" in sphinx("-W", status=1)
    assert added("html/people/note.html") == {}


@pytest.mark.parametrize("report_dir", [".hyperlinker", "links [new]", "."])
def test_our_report_is_no_document(report_dir):
    suffixes = {".rst": "restructuredtext", ".md": "markdown", ".txt": "restructuredtext"}
    sphinx_site(DOCUMENTS, {"report_dir": report_dir}, ["myst_parser"], source_suffix=suffixes)
    sphinx("-W")
    first = published()
    assert Path("docs", report_dir, "report.md").exists()

    assert "0 added, 0 changed, 0 removed" in sphinx("-W")
    sphinx("-W", "-b", "text", out="text")

    assert published().keys() == first.keys()
    assert published("text").keys() == {"index.txt", "people/ada.txt"}


@pytest.mark.parametrize("report_dir", [".hyperlinker", ".links"])
def test_our_files_are_not_copied_with_html_extra_path(report_dir):
    write(DOCUMENTS, Path("pages"))
    sphinx_site({}, {"report_dir": report_dir}, html_extra_path=["."])
    write({PINS: "- {text: Secret Name, url: 'https://example.org/'}"})

    run_module("sphinx", "pages", "html", "-c", "docs", "-W")
    write({f"docs/{report_dir}/hyperlinker-review.json": "{}"})
    run_module("sphinx", "pages", "html", "-c", "docs", "-W")

    assert (added("html/index.html"), added("html/people/ada.html")) == (ADA, TARN)
    assert "conf.py" in published()
    assert [path for path in published() if "link" in path] == []


@pytest.mark.parametrize("report_dir", ["../html/links", "_static/links", "extra"])
def test_a_report_that_would_be_published_is_refused(report_dir):
    folders = {"html_static_path": ["_static"], "html_extra_path": ["extra"]}
    files = {"_static/a.css": "", "extra/robots.txt": ""}
    sphinx_site(DOCUMENTS | files, {"report_dir": report_dir}, **folders)
    assert "would be published with the site" in sphinx(status=2)


def test_the_databases_password_is_not_pickled_into_the_output():
    # This builder opens no database, and pickles the config as every builder does.
    sphinx_site(DOCUMENTS, {"database": "mysql://me:sesame@db.example/links"})
    sphinx("-b", "text")
    files = snapshot("html")
    assert b"Ada Quill" in files[".doctrees/environment.pickle"]
    assert [path for path, data in files.items() if b"sesame" in data] == []
