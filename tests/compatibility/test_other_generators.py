"""The command on sites whose generators load no plugin of ours."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.helpers import command, last_report, write
from tests.hosts.builds import added, mkdocs_site, run_module, unlinked
from tests.hosts.sites import DOCS, PINS, TARN


def test_zensical_with_our_settings_in_mkdocs_yml():
    zensical = shutil.which(os.environ.get("ZENSICAL", "zensical"))
    if not zensical:
        pytest.skip("zensical is not installed; put it on PATH or set ZENSICAL")
    docs = DOCS | {"a.md": "---\nhyperlinker: false\n---\nAda Quill", "b.md": "See Lunar Atlas."}
    config = {"theme": {"font": False}, "copyright": "Ada Quill"}
    mkdocs_site(docs, {"once_per": "mention"}, **config)
    write({PINS: "- {text: Lunar Atlas, url: a.md}"})
    subprocess.run([zensical, "build"], check=True)
    plain = unlinked("site")

    # Its own environment has no MkDocs.
    subprocess.run([Path(zensical).with_name("hyperlinker"), "run", "site"], check=True)

    assert added("site/index.html") == {"Ada Quill": "people/ada/"}
    assert added("site/people/ada/index.html") == TARN
    assert added("site/b/index.html") == {"Lunar Atlas": "../a/"}
    assert last_report()["links_added"] == 3
    assert unlinked("site") == plain


@pytest.mark.parametrize("theme", ["alabaster", "classic"])
def test_sphinx(theme):
    index = "Welcome\n=======\n\nAsk Ada Quill at the `Tarn Observatory <https://tarn.example/>`_."
    files = {
        "conf.py": f"project = 'Sky'\ncopyright = 'Ada Quill'\nhtml_theme = '{theme}'",
        "index.rst": f"{index}\n\n.. toctree::\n\n   ada\n",
        "ada.rst": "Ada Quill\n=========\n\nShe works at the Tarn Observatory.\n",
    }
    write(files, Path("source"))
    run_module("sphinx", "-q", "source", "html")
    plain = unlinked("html")

    command("run", "html", "--once-per", "mention")

    assert (added("html/index.html"), added("html/ada.html")) == ({"Ada Quill": "ada.html"}, TARN)
    assert last_report()["links_added"] == 2
    assert unlinked("html") == plain
