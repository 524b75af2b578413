"""Real builds beside other people's MkDocs plugins."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import command, last_report, snapshot, write
from tests.hosts.builds import added, mkdocs, mkdocs_site, unlinked
from tests.hosts.sites import DOCS, TARN

HOME, ADA = "site/index.html", "site/people/ada/index.html"
TO_ADA = {"Ada Quill": "people/ada/"}
MATERIAL = {"theme": {"name": "material", "font": False}, "site_url": "https://example.org/"}
MINIFY = {"minify": {"minify_html": True, "htmlmin_opts": {"remove_comments": True}}}
RSS = {"rss": {"use_git": False, "abstract_chars_count": -1}}
LANGUAGES = [
    {"locale": "en", "name": "English", "default": True},
    {"locale": "cs", "name": "Česky"},
]

either_order = pytest.mark.parametrize("order", [1, -1], ids=["ours last", "ours first"])


def build_with(others, order, docs=DOCS, **config):
    """Build without our plugin into `plain`, then with it into `site`."""
    mkdocs_site(docs, plugins=others, **config)
    mkdocs("-d", "plain")
    mkdocs_site(
        docs, plugins=[*others, "hyperlinker"] if order > 0 else ["hyperlinker", *others], **config
    )
    return mkdocs("--strict")


@pytest.mark.parametrize(
    ("other", "order"),
    # print-site warns unless it is the last plugin.
    [(MINIFY, 1), (MINIFY, -1), ("glightbox", 1), ("glightbox", -1), ("print-site", -1)],
    ids=lambda value: "minify" if value is MINIFY else None,
)
def test_only_links_change_beside(other, order):
    docs = DOCS | {"a.md": "![A map](a.png) *by* Ada Quill &amp; co.", "a.png": ""}
    build_with(["search", other], order, docs, **MATERIAL)
    assert (added(HOME), added(ADA)) == (TO_ADA, TARN)
    assert list(added("site/a/index.html")) == ["Ada Quill"]
    assert unlinked("site") == unlinked("plain")
    assert last_report()["pages_read"] == 3
    assert "0 pages changed" in command("run", "site")
    assert last_report()["pages_read"] == 3


def test_a_minified_page_of_an_unknown_theme_keeps_its_footer_unlinked():
    mkdocs_site(DOCS, {"once_per": "mention"}, [MINIFY])
    mkdocs("--strict")
    assert (added(HOME), added(ADA)) == (TO_ADA, TARN)
    assert "By Ada Quill" in Path(HOME).read_text()


@either_order
def test_feeds_get_no_links(order):
    build_with([RSS], order, **MATERIAL)
    assert added(HOME) == TO_ADA
    feeds = [file.read_text() for file in Path("site").glob("feed_*")]
    assert feeds
    assert all("Ask Ada Quill" in feed and "hyperlinker" not in feed for feed in feeds)


@either_order
def test_docstrings_get_links_and_cross_references_are_not_harvested(order):
    write({"sky.py": 'def aim():\n    """Written by Ada Quill."""\n'})
    docs = DOCS | {"api.md": "::: sky.aim", "a.md": "[Star Finder][sky.aim]", "b.md": "Star Finder"}
    build_with(
        [{"mkdocstrings": {"handlers": {"python": {"paths": ["."]}}}}], order, docs, **MATERIAL
    )
    assert added("site/api/index.html") == {"Ada Quill": "../people/ada/"}
    assert added("site/b/index.html") == {}
    assert unlinked("site") == unlinked("plain")


def test_code_is_linked_to_mkdocstrings_anchors_and_its_inventory_is_accepted():
    write({"sky.py": 'class Scope:\n    """Looks up."""\n    def aim(self):\n        """Turns."""'})
    docs = {"api.md": "::: sky", "index.md": "A `Scope` can `aim()`, unlike a `name`."}
    others = [{"mkdocstrings": {"handlers": {"python": {"paths": ["."]}}}}]
    own = {"file": "site/objects.inv", "url": MATERIAL["site_url"]}
    links = {"<code>Scope</code>": "api/#sky.Scope", "<code>aim()</code>": "api/#sky.Scope.aim"}
    for settings in ({"code": True, "imports": [own]}, {"code": True}):
        mkdocs_site(docs, settings, others, **MATERIAL)
        mkdocs("--strict")
        assert (added(HOME), added("site/api/index.html")) == (links, {})

    Path("site/objects.inv").rename("sky.inv")
    Path("docs/api.md").unlink()
    imports = [{"file": "sky.inv", "url": "https://sky.example/"}]
    mkdocs_site(None, {"code": True, "imports": imports}, **MATERIAL)
    mkdocs("--strict")
    assert added(HOME) == {text: f"https://sky.example/{to}" for text, to in links.items()}
    assert "3 API objects" in command("import", "sky.inv", "--site-url", "https://sky.example/")


def test_links_with_attributes_and_lists_come_off_after_a_minifier():
    import htmlmin  # only this environment has it

    ada = "---\ndescription: 'Our \"star\" > all'\n---\n# Ada Quill\n\nShe looks up.\n\n"
    docs = DOCS | {"people/ada.md": ada + '<div class="hyperlinker-mentions"></div>'}
    attributes = {"internal": {"class": "x", "data-preview": True}}
    mkdocs_site(docs, {"tooltips": True, "attributes": attributes}, [MINIFY])
    mkdocs("--strict")
    for file in map(Path, (HOME, ADA)):
        file.write_text(htmlmin.minify(file.read_text()))
    assert "<ul class=hyperlinker>" in Path(ADA).read_text()
    assert "star" in Path(HOME).read_text()
    command("unlink", "site")
    assert "<ul" not in Path(ADA).read_text()
    assert "Ask Ada Quill about" in Path(HOME).read_text()


@either_order
def test_each_language_links_within_its_own_tree(order):
    docs = DOCS | {"index.cs.md": "# Vítejte\n\nZeptejte se: Ada Quill."}
    log = build_with([{"i18n": {"languages": LANGUAGES}}], order, docs, **MATERIAL)
    assert added(HOME) == added("site/cs/index.html") == TO_ADA
    assert added("site/cs/people/ada/index.html") == TARN
    assert len(re.findall("links added", log)) == 1
    assert (last_report()["pages_read"], last_report()["ambiguous"]) == (4, [])
    assert unlinked("site") == unlinked("plain")


@either_order
@pytest.mark.parametrize("part", ["", "inject_id: secret\n"], ids=["whole", "one part"])
def test_nothing_protected_reaches_the_database_or_the_report(order, part):
    secret = f"---\npassword: correct-horse-battery-staple-91\n{part}---\n# Nightjar Plan\n\n"
    secret += '<div id="secret"><a href="https://vela.example/">Vela Array</a>, Ada Quill</div>'
    docs = DOCS | {"s.md": secret, "a.md": "Nothing about Ada Quill."}
    options = {"kdf_pow": 4, "password_inventory": {}, "sign_files": "signatures.json"}
    encrypt = {"encryptcontent": options}
    others = [encrypt, "hyperlinker"][::order]
    mkdocs_site(docs, plugins=others, **MATERIAL)

    mkdocs()
    assert added(HOME) == TO_ADA
    assert Path("site/signatures.json").is_file()
    for _ in ("after the plugin", "after the command"):
        assert added("site/s/index.html") == {}
        kept = b"".join(snapshot(".hyperlinker").values())
        assert b"Tarn Observatory" in kept
        assert not re.search(b"(?i)nightjar|vela", kept)
        command("run", "site")


def properdocs(*arguments, status=0):
    """In a new process, because it stands in for MkDocs only if MkDocs is not yet imported."""
    command_line = [sys.executable, "-m", "properdocs", "build", *arguments]
    done = subprocess.run(command_line, capture_output=True, text=True)
    assert done.returncode == status and "Traceback" not in done.stderr, done.stderr
    return done.stderr


def test_properdocs_loads_the_plugin():
    mkdocs_site(DOCS, **MATERIAL)
    Path("mkdocs.yml").rename("properdocs.yml")
    assert "2 links added" in properdocs("--strict")
    assert added(HOME) == TO_ADA
    assert "0 pages changed" in command("run", "site")


def test_properdocs_counts_our_warnings_and_errors():
    mkdocs_site(DOCS, **MATERIAL)
    write({"hyperlinker.pins.yml": "- {text: Ada Quill, url: gone.md}"})
    assert "gone.md" in properdocs("--strict", status=1)
    write({"hyperlinker.pins.yml": "- text: [a"})
    assert "is not valid YAML" in properdocs(status=1)


def deploy(version):
    """Publish a version with mike, which leaves its build in `site`."""
    programs = str(Path(sys.executable).parent)
    roles = ("AUTHOR_NAME", "AUTHOR_EMAIL", "COMMITTER_NAME", "COMMITTER_EMAIL")
    author = {f"GIT_{role}": "ada@example.org" for role in roles}
    environment = os.environ | author | {"PATH": programs + os.pathsep + os.environ["PATH"]}
    for git in ("init", f"commit --allow-empty --message {version}"):
        subprocess.run(["git", *git.split()], env=environment, check=True)
    subprocess.run([f"{programs}/mike", "deploy", version], env=environment, check=True)


@pytest.mark.parametrize("listed", [[], ["mike"]], ids=["mike adds itself", "mike is listed"])
def test_the_versions_that_mike_deploys_are_one_source_and_never_leak(listed):
    older = "[the first edition](https://example.org/1.0/people/ada/)"
    docs = DOCS | {"old.md": "# Vela Array", "a.md": f"Ada Quill, the Vela Array and {older}."}
    mkdocs_site(docs, {"modes": ["harvest", "update", "create"]}, listed, **MATERIAL)
    deploy("0.9")
    deploy("1.0")
    assert added("site/a/index.html")["Vela Array"] == "../old/"
    Path("docs/old.md").unlink()
    deploy("2.0")
    assert added("site/a/index.html") == {"Ada Quill": "../people/ada/"}
    assert last_report()["updated"] == []
    rows = json.loads(command("list", "--format", "json"))
    assert {row["source"] for row in rows} == {"../mkdocs.yml"}


def test_write_gives_an_untranslated_page_its_link_once():
    languages = [{"locale": "en", "name": "en", "default": True}, {"locale": "cs", "name": "cs"}]
    docs = {"index.md": "Welcome.", "people/ada.md": "# Ada Quill"}
    docs |= {"a.md": "Ask Ada Quill.", "b.md": "Hello.", "b.cs.md": "Tady je Ada Quill."}
    mkdocs_site(
        docs, others=[{"i18n": {"languages": languages}}], theme={"name": "material", "font": False}
    )
    mkdocs()

    assert command("write") == "2 links written into 2 files.\n"

    assert Path("docs/a.md").read_text("utf-8") == "Ask [Ada Quill](people/ada.md)."
    mkdocs("--strict")
    assert 'href="../people/ada/">Ada' in Path("site/cs/b/index.html").read_text("utf-8")
