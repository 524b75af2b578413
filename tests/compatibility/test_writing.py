"""`write` on a Zensical site."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.helpers import write

ADA = {"people/ada.md": "# Ada Quill"}


@pytest.mark.parametrize(
    "config", [{"zensical.toml": '[project]\nsite_name = "Sky"'}, {"mkdocs.yml": "site_name: Sky"}]
)
def test_zensical_with_its_default_extensions(config):
    zensical = shutil.which(os.environ.get("ZENSICAL", "zensical"))
    if not zensical:
        pytest.skip("zensical is not installed; put it on PATH or set ZENSICAL")
    page = "---\nby: Ada Quill\n---\n# Notes\n\n!!! note\n\n    :smile: Ask Ada Quill.\n"
    write(config)
    write(ADA | {"a.md": page}, Path("docs"))
    subprocess.run([zensical, "build"], check=True)

    for arguments in (["run", "site"], ["write"]):  # its own environment has no MkDocs
        subprocess.run([Path(zensical).with_name("hyperlinker"), *arguments], check=True)

    linked = page.replace("Ask Ada Quill", "Ask [Ada Quill](people/ada.md)")
    assert Path("docs/a.md").read_text("utf-8") == linked
