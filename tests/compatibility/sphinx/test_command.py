"""The command beside a Sphinx site."""

from pathlib import Path

import pytest

from tests.compatibility.sphinx.sites import ADA, DOCUMENTS, document, published
from tests.helpers import command, write, write_site
from tests.hosts.builds import added, run_module, sphinx, sphinx_site


@pytest.mark.parametrize("typed_in", [".", "docs"])
def test_review_lock_and_explain_need_no_flags(typed_in, monkeypatch):
    sphinx_site(DOCUMENTS, {"report_dir": "_build/links", "lock_mode": "fail"})
    make = ("sphinx", "-M", "dirhtml", Path("docs").absolute(), Path("docs/_build").absolute())
    assert "the build differs from" in run_module(*make, status=1)
    monkeypatch.chdir(typed_in)

    assert "Nothing to review" in command("review")
    assert "last run: 1 mention linked" in command("explain", "Ada Quill")
    assert "2 links and 0 ambiguities" in command("lock")

    assert "hyperlinker.lock: no differences" in run_module(*make)


@pytest.mark.parametrize("builder", ["html", "dirhtml"])
def test_run_gives_the_extensions_links(builder):
    off = document("Off", "Ask Ada Quill.", ":hyperlinker: false")
    sphinx_site(DOCUMENTS | {"people/off.rst": off})
    sphinx("-b", builder)
    built = published()
    assert "2 links added, 0 pages changed" in command("run", "html")
    assert published() == built


def test_run_refuses_a_folder_that_the_last_build_does_not_describe():
    sphinx_site(DOCUMENTS)
    sphinx()
    write({"html/new.html": "<h1>Bruno Vale</h1>"})
    assert "build it again" in command("run", "html", status=2)


def test_settings_count_without_the_extension_and_conf_py_has_its_tags():
    sphinx_site(DOCUMENTS, False)
    with Path("docs/conf.py").open("a") as config:
        config.write("hyperlinker = {'external': tags.has('online')}")
    sphinx()
    command("run", "html")
    assert (added("html/index.html"), added("html/people/ada.html")) == (ADA, {})


def test_a_conf_py_that_imports_its_values_is_found_after_a_build():
    sphinx_site(DOCUMENTS)
    Path("docs/conf.py").rename("docs/common_values.py")
    config = "import os, sys\nsys.path.append(os.getcwd())\nfrom common_values import *"
    write({"docs/conf.py": config})
    sphinx()
    assert "docs/hyperlinker.lock: 2 links" in command("lock")


@pytest.mark.parametrize(
    "start", ["\ufeffhyperlinker\t= ", "if True:\r\n  hyperlinker=", "hyperlinker: dict = "]
)
def test_the_settings_are_found_however_they_are_typed(start):
    write({"conf.py": start + "{'titles': False}\r\n"})
    write_site({"a.html": "<h1>Ada Quill</h1>", "b.html": "<p>Ask Ada Quill.</p>"})
    assert command("run", "site").startswith("0 links")


def test_a_conf_py_that_does_not_name_us_is_not_run():
    write({"conf.py": "raise SystemExit('Another program')"})
    write_site({"a.html": "<h1>Ada Quill</h1>", "b.html": "<p>Ask Ada Quill.</p>"})
    assert command("run", "site").startswith("1 link")


def test_a_conf_py_that_fails_is_named_with_its_line():
    write({"conf.py": "extensions = ['sphinxcontrib.hyperlinker']\nimport no_such_theme"})
    assert "conf.py:2: cannot be run (ModuleNotFoundError" in command("lock", status=2)
