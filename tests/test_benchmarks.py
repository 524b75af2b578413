"""The benchmarks' own tools."""

import json
import subprocess
import tarfile
from pathlib import Path

import pytest

from benchmarks import timing
from benchmarks.accuracy.render import fetch_and_render
from tests.helpers import write

pytestmark = pytest.mark.usefixtures("folder")

FILES = {
    "mkdocs.yml": "hooks: [missing.py]\nnav: [index.md, Tools: guide/tools.md]\n",
    "docs/index.md": "# Home\n\nSee [the tools](/guide/tools/), or ask ada@orbit.example. {{ x }}",
    "docs/guide/tools.md": "We use `{{ zorblax }}`.",
    "docs/_draft.md": "# Draft",
}


@pytest.mark.parametrize(
    ("seconds", "expected"), [([4], "2.0"), ([6, 2, 3], "1.5 (1.0 to 3.0 in 3 rounds)")]
)
def test_a_ratio_has_a_spread_if_there_are_several_rounds(monkeypatch, seconds, expected):
    monkeypatch.setattr(timing, "ROUNDS", len(seconds))
    assert timing.compare(iter(seconds).__next__, lambda: 2).ratio(1) == expected


def commit(files):
    """Commit files to the repository `orbit/manual`, and return the commit's hash."""
    write(files, repository := Path("orbit/manual"))
    git = ["git", "-C", repository, "-c", "user.name=Ada", "-c", "user.email=ada@orbit.example"]
    for arguments in (["init"], ["add", "."], ["commit", "--message", "Write"]):
        subprocess.run([*git, *arguments], check=True, capture_output=True)
    return subprocess.check_output([*git, "rev-parse", "HEAD"], text=True).strip()


def test_a_site_is_fetched_at_its_commit_and_rendered_without_its_own_tools(monkeypatch):
    # Git takes the repository from this folder, and may use no other transport.
    write({"gitconfig": f'[url "{Path.cwd().as_uri()}/"]\ninsteadOf = https://github.com/\n'})
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(Path("gitconfig").resolve()))
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")
    about = {"site_url": "https://orbit.example/", "language": "cs", "commit": commit(FILES)}
    commit({"docs/later.md": "# Later"})
    site = {"name": "orbit", "repository": "orbit/manual", "docs": "docs", "exclude": "_*"}

    fetch_and_render(site | about | {"config": "mkdocs.yml"}, Path("orbit.tar.xz"))

    with tarfile.open("orbit.tar.xz") as archive:
        files = {e.name: archive.extractfile(e).read().decode() for e in archive if e.isfile()}
    assert json.loads(files.pop("./site.json")) == about | {"origin": "orbit/manual"}
    home, tools = files.pop("./pages/index.html"), files.pop("./pages/guide/tools.html")
    assert not files
    assert '<a href="guide/tools.html">the tools</a>, or ask someone@example.org. </p>' in home
    assert '<html lang="cs">' in tools
    assert "<h1>Tools</h1>\n<p>We use <code>{{ zorblax }}</code>.</p>" in tools
