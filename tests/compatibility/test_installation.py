"""The distribution, installed outside the checkout beside one generator alone."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.compatibility.sphinx.sites import DOCUMENTS
from tests.hosts.builds import added, mkdocs_site, pelican_site, sphinx_site
from tests.hosts.sites import CONTENT, DOCS

CHECKOUT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def away_from_the_checkout(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def build_wheel():
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", "dist", CHECKOUT)
    return next(Path("dist").absolute().glob("*.whl"))


def git_url():
    if not (CHECKOUT / ".git").exists():
        pytest.skip("this is no git checkout")
    return f"git+{CHECKOUT.as_uri()}"


def test_the_wheel_holds_every_source_file_and_the_licence():
    names = set(zipfile.ZipFile(build_wheel()).namelist())
    for package in ("hyperlinker_core", "mkdocs_plugin", "pelican_plugin", "sphinx_plugin"):
        files = [file for file in (CHECKOUT / package).rglob("*.*") if file.suffix != ".pyc"]
        assert {file.relative_to(CHECKOUT).as_posix() for file in files} <= names | {
            f"{package}/namespace.py"
        }
        assert f"{package}/py.typed" in names
    assert any(name.endswith("licenses/LICENSE") for name in names)
    assert {
        name for name in names if name.startswith(("pelican/", "sphinxcontrib/", "tests/"))
    } == {
        "pelican/plugins/hyperlinker/__init__.py",
        "sphinxcontrib/hyperlinker/__init__.py",
    }


@pytest.mark.parametrize("origin", [lambda: build_wheel().as_uri(), git_url], ids=["wheel", "git"])
@pytest.mark.parametrize("generator", ["mkdocs", "pelican", "sphinx"])
def test_it_works_with_one_generator(origin, generator):
    run(sys.executable, "-m", "venv", "--without-pip", "env")
    pip = (sys.executable, "-m", "pip", "--python", "env/bin/python")
    run(*pip, "install", "--no-compile", f"hyperlinker[{generator}] @ {origin()}")
    assert {"mkdocs", "pelican", "sphinx"} & set(run(*pip, "list").lower().split()) == {generator}

    if generator == "mkdocs":
        mkdocs_site(DOCS)
        run("env/bin/mkdocs", "build", "--strict")
        page = Path("site/index.html")
    elif generator == "sphinx":
        sphinx_site(DOCUMENTS)
        run("env/bin/sphinx-build", "-W", "docs", "html")
        page = Path("html/index.html")
    else:
        pelican_site(CONTENT)
        run("env/bin/pelican", "--fatal", "warnings")
        page = Path("output/news.html")

    assert list(added(page)) == ["Ada Quill"]
    assert "2 links added, 0 pages changed" in run("env/bin/hyperlinker", "run", page.parent)
    assert "watch" in run("env/bin/hyperlinker", "--help")
