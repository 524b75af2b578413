"""Two sites of different generators keep each other's links current."""

from contextlib import chdir
from pathlib import Path

from tests.helpers import command, last_report, write
from tests.hosts.builds import added, mkdocs, mkdocs_site, pelican, pelican_site

STAFF, NEWS = "https://staff.example.org/", "https://news.example.org"


def test_when_a_page_moves_the_other_sites_next_build_follows(database):
    settings = {"database": database, "modes": ["harvest", "update", "create"]}
    news = {"SITEURL": NEWS, "HYPERLINKER": settings}
    for site in ("staff", "news"):
        Path(site).mkdir()
    with chdir("staff"):
        docs = {
            "ada.md": "# Ada Quill",
            "index.md": "Come to the Vela Open Night.",
            "a.md": f"See [this]({NEWS}/night.html).",
        }
        mkdocs_site(docs, settings, site_url=STAFF)
        mkdocs()
    with chdir("news"):
        content = {
            "a.md": "Title: Vela Open Night\nSlug: night\n\nAda Quill will speak.",
            "b.md": f"Title: Prize\n\nIt goes to [our colleague]({STAFF}ada/).",
        }
        pelican_site(content, **news)
        pelican()
        assert added("output/night.html") == {"Ada Quill": f"{STAFF}ada/"}

    with chdir("staff"):
        Path("docs/people").mkdir()
        Path("docs/ada.md").rename("docs/people/quill.md")
        mkdocs("--strict")
        assert added("site/index.html") == {"Vela Open Night": f"{NEWS}/night.html"}
    with chdir("news"):
        pelican("--fatal", "warnings")

        moved = f"{STAFF}people/quill/"
        assert added("output/night.html") == {"Ada Quill": moved}
        assert f'<a href="{moved}">our colleague</a>' in Path("output/prize.html").read_text()
        assert [(each["source"], each["new"]) for each in last_report()["updated"]] == [
            ("b.md", moved)
        ]

        # The other way round. Pelican leaves the old file in its output.
        pelican_site({"a.md": "Title: Vela Open Night\nSlug: evening\n\nMoved."}, **news)
        pelican()
    with chdir("staff"):
        mkdocs()
        assert added("site/index.html") == {"Vela Open Night": f"{NEWS}/evening.html"}
        assert f'<a href="{NEWS}/evening.html">this</a>' in Path("site/a/index.html").read_text()


def test_the_versions_of_a_site_are_one_source_in_any_database(database, monkeypatch):
    # What mike's plugin does. The compatibility tests run the real one.
    hook = "import os\ndef on_config(config): config.site_url += os.environ['MIKE_DOCS_VERSION']"
    write({"version.py": hook})
    docs = {"old.md": "# Vela Array", "index.md": "See the Vela Array."}
    mkdocs_site(docs, {"database": database}, site_url=STAFF, hooks=["version.py"])
    monkeypatch.setenv("MIKE_DOCS_VERSION", "1.0")
    mkdocs("--strict")
    assert added("site/index.html") == {"Vela Array": "old/"}
    Path("docs/old.md").unlink()
    monkeypatch.setenv("MIKE_DOCS_VERSION", "2.0")
    mkdocs("--strict")
    assert added("site/index.html") == {}
    assert "Vela Array" not in command("list")
