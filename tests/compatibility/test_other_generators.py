"""The command on sites whose generators load no plugin of ours."""

from pathlib import Path

import pytest

from tests.helpers import command, last_report, write
from tests.hosts.builds import added, run_module, unlinked
from tests.hosts.sites import TARN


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
