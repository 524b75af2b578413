"""The real sites that the labels are about. Their text is their authors', and is not kept here."""

import json
import os
import subprocess
import tarfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core import Settings

SHARED = Path(os.environ.get("SHARED") or Path(__file__).parents[3] / "shared")
"""The folder with the labelled sites in `sites/`, and their scorer in `tools/`."""


class RealSite(NamedTuple):
    """A built site on disk."""

    name: str
    folder: Path
    url: str
    public_labels: Path | None = None
    """The labels that came with it, on which it is scored."""
    content: str | None = None

    @property
    def sample(self) -> str:
        """The set that its public labels belong to."""
        return (
            "typical"
            if self.public_labels and self.public_labels.parent.name == "typical"
            else "first"
        )

    @property
    def settings(self) -> Settings:
        """Sphinx's listings of source code and its index are no prose."""
        exclude = [] if self.public_labels else ["_modules/*", "genindex*"]
        return Settings(site_url=self.url, content=self.content, exclude=exclude)


class Manual(NamedTuple):
    """A manual that Debian 12 packages."""

    package: str
    folder: str
    url: str
    content: str | None = None
    """The selector of the prose, for a theme that we do not know."""


MANUALS = {
    "borg": Manual("borgbackup-doc", "doc/borgbackup/html", "https://borgbackup.readthedocs.io/"),
    "celery": Manual(
        "python-celery-doc", "doc/python-celery-doc/html", "https://docs.celeryq.dev/"
    ),
    "debian-developers": Manual(
        "developers-reference",
        "developers-reference",
        "https://www.debian.org/doc/manuals/developers-reference/",
    ),
    "django": Manual(
        "python-django-doc",
        "doc/python-django-doc/html",
        "https://docs.djangoproject.com/en/3.2/",
        "#yui-main",
    ),
    "markdown": Manual(
        "python-markdown-doc", "doc/python-markdown-doc/docs", "https://python-markdown.github.io/"
    ),
    "mkdocs": Manual("mkdocs-doc", "doc/mkdocs/html", "https://www.mkdocs.org/"),
    "scrapy": Manual("python-scrapy-doc", "doc/python-scrapy-doc/html", "https://docs.scrapy.org/"),
    "sphinx": Manual("sphinx-doc", "doc/sphinx-doc/html", "https://www.sphinx-doc.org/en/master/"),
    "cinder": Manual("cinder-doc", "doc/cinder-doc/html", "https://docs.openstack.org/cinder/"),
    "kitty": Manual("kitty-doc", "doc/kitty/html", "https://sw.kovidgoyal.net/kitty/"),
    "mopidy": Manual("mopidy-doc", "doc/mopidy/html", "https://docs.mopidy.com/"),
    "nova": Manual("nova-doc", "doc/nova-doc/html", "https://docs.openstack.org/nova/"),
    "pytest": Manual("python-pytest-doc", "doc/python-pytest-doc/html", "https://docs.pytest.org/"),
    "snakemake": Manual("snakemake-doc", "doc/snakemake/html", "https://snakemake.readthedocs.io/"),
    "xarray": Manual("python-xarray-doc", "doc/python-xarray-doc/html", "https://docs.xarray.dev/"),
}


def real_sites(work: Path) -> Iterator[RealSite]:
    """Unpack each site below `work`, unless it is there already."""
    for archive in sorted((SHARED / "sites").rglob("*.tar.xz")):
        folder = work / (name := archive.name.removesuffix(".tar.xz"))
        if not folder.exists():
            with tarfile.open(archive) as packed:
                packed.extractall(folder, filter="data")
        url = json.loads((folder / "site.json").read_bytes())["site_url"]
        yield RealSite(name, folder / "pages", url, archive.with_name(f"{name}.tsv"))
    for name, manual in MANUALS.items():
        folder = debian_package(manual.package, work) / "usr/share" / manual.folder
        yield RealSite(name, folder, manual.url, content=manual.content)


def debian_package(package: str, work: Path) -> Path:
    """The folder below `work` that holds a package's files. It is fetched if it is not there."""
    if not (folder := work / package).exists():
        subprocess.run(["apt-get", "download", "-qq", package], cwd=work, check=True)
        subprocess.run(
            ["dpkg", "--extract", max(work.glob(f"{package}_*.deb")), folder], check=True
        )
    return folder
