"""The real sites that the labels are about. Their text is their authors', and is not kept here."""

import json
import os
import subprocess
import tarfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.accuracy.render import fetch_and_render, markdown_sites
from hyperlinker_core import Settings

SHARED = Path(os.environ.get("SHARED") or Path(__file__).parents[3] / "shared")
"""The folder with the labelled sites in `sites/`, and their scorer in `tools/`."""
PAGES_OF_SMALL_SITE = 6


class RealSite(NamedTuple):
    """A built site on disk."""

    name: str
    folder: Path
    url: str
    public_labels: Path | None = None
    """The labels that came with it, on which it is scored."""
    content: str | None = None
    exclude: tuple[str, ...] = ()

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
        """Those with which it is linked."""
        return Settings(site_url=self.url, content=self.content, exclude=self.exclude)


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
        site = _unpacked(archive, work)
        yield site._replace(public_labels=archive.with_name(f"{site.name}.tsv"))
    for name, manual in MANUALS.items():
        folder = debian_package(manual.package, work) / "usr/share" / manual.folder
        # Sphinx's listings of source code and its index are no prose.
        yield RealSite(name, folder, manual.url, None, manual.content, ("_modules/*", "genindex*"))
    for name, row in markdown_sites().items():
        if row["use"] == "fit":
            if not (archive := work / f"{name}.tar.xz").exists():
                fetch_and_render(row, archive)
            yield _unpacked(archive, work)


def small_sites(site: RealSite, work: Path) -> Iterator[RealSite]:
    """A site cut into very small ones, on which some of its labels still apply."""
    pages = sorted(site.folder.rglob("*.html"))
    for first in range(0, len(pages), PAGES_OF_SMALL_SITE):
        folder = work / str(first)
        for page in pages[first : first + PAGES_OF_SMALL_SITE]:
            copy = folder / page.relative_to(site.folder)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(page.read_bytes())
        yield site._replace(folder=folder)


def _unpacked(archive: Path, work: Path) -> RealSite:
    folder = work / (name := archive.name.removesuffix(".tar.xz"))
    if not folder.exists():
        with tarfile.open(archive) as packed:
            packed.extractall(folder, filter="data")
    url = json.loads((folder / "site.json").read_bytes())["site_url"]
    return RealSite(name, folder / "pages", url)


def debian_package(package: str, work: Path) -> Path:
    """The folder below `work` that holds a package's files. It is fetched if it is not there."""
    if not (folder := work / package).exists():
        subprocess.run(["apt-get", "download", "-qq", package], cwd=work, check=True)
        subprocess.run(
            ["dpkg", "--extract", max(work.glob(f"{package}_*.deb")), folder], check=True
        )
    return folder
