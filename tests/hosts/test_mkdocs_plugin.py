import json
import os
import re
import shutil
import time
from pathlib import Path

import pytest

from tests.helpers import command, last_report, write
from tests.hosts.builds import added, mkdocs, mkdocs_site, run_module, unlinked
from tests.hosts.sites import AMBIGUOUS, DOCS, PINS, TARN

HOME, ADA = "site/index.html", "site/people/ada/index.html"
MATERIAL = {"name": "material", "font": False}


@pytest.mark.parametrize("theme", ["mkdocs", "readthedocs", MATERIAL], ids=str)
def test_only_links_change_in_each_theme(theme):
    config = {"theme": theme, "copyright": "Ada Quill", "site_url": "https://example.org/"}
    mkdocs_site(DOCS, False, ["search"], **config)
    mkdocs("-d", "plain")
    mkdocs_site(DOCS, None, ["search"], **config)

    log = mkdocs("--strict")

    assert "2 links added, 2 pages changed, 0 open ambiguities; report: .hyperlinker/" in log
    assert (added(HOME), added(ADA)) == ({"Ada Quill": "people/ada/"}, TARN)
    assert unlinked("site") == unlinked("plain")
    assert "hyperlinker" not in Path("site/search/search_index.json").read_text()
    command("run", "plain")
    for page in ("index.html", "people/ada/index.html"):
        assert added(f"plain/{page}") == added(f"site/{page}")


def test_it_builds_inside_materials_group_plugin():
    group = {"group": {"enabled": True, "plugins": ["hyperlinker"]}}
    mkdocs_site(DOCS, False, [group], theme=MATERIAL)
    assert "2 links added" in mkdocs("--strict")
    assert added(HOME) == {"Ada Quill": "people/ada/"}


def test_an_unknown_themes_own_text_is_left_alone():
    mkdocs_site(DOCS | {"other.md": "# Other\n\nNothing."}, {"once_per": "mention"})
    mkdocs()
    assert Path(HOME).read_text().count('class="hyperlinker"') == 1
    assert added("site/other/index.html") == {}


@pytest.mark.parametrize(
    "config", [{"use_directory_urls": False}, {"others": ["offline"], "theme": MATERIAL}]
)
def test_flat_urls_name_the_file(config):
    mkdocs_site(DOCS | {"team/index.md": "# Orbit Team", "a.md": "The Orbit Team."}, **config)
    mkdocs()
    assert added(HOME) == {"Ada Quill": "people/ada.html"}
    assert added("site/a.html") == {"Orbit Team": "team/index.html"}


def test_links_are_relative_and_encoded_under_a_sub_path():
    docs = {
        "lidé/věra malá.md": "# Věra Malá",
        "a.md": "[Lunar Atlas](https://example.org/dept/atlas/)",
        "atlas.md": "---\ntitle: 1984\n---\nMaps.",
        "index.md": "Věra Malá drew the Lunar Atlas.",
    }
    mkdocs_site(docs, site_url="https://example.org/dept/")
    mkdocs("--strict")
    assert added(HOME) == {
        "Věra Malá": "lid%C3%A9/v%C4%9Bra%20mal%C3%A1/",
        "Lunar Atlas": "atlas/",
    }


def test_a_title_is_its_plain_text():
    mkdocs_site({"a.md": "# Quill & *Tarn* Limited", "index.md": "We met Quill & Tarn Limited."})
    mkdocs()
    assert added(HOME) == {"Quill &amp; Tarn Limited": "a/"}


def test_files_that_are_no_pages_are_left_alone():
    static = "<main><p>Ada Quill and <a href='https://no.example/'>Lunar Atlas</a></p></main>"
    mkdocs_site(DOCS | {"static.html": static, "a.md": "The Lunar Atlas."}, theme="mkdocs")
    mkdocs()
    assert Path("site/static.html").read_text() == static
    assert added("site/a/index.html") == {}
    assert last_report()["pages_read"] == 3


def test_a_landing_page_without_its_content_is_no_warning():
    mkdocs_site(DOCS | {"index.md": "---\ntemplate: hero.html\n---\nUnused text."})
    write({"theme/hero.html": "<main><p>Ada Quill</p></main>"})
    mkdocs("--strict")
    assert added(HOME) == {}


def test_permalinks_footnotes_and_addresses_are_not_names():
    docs = {
        "a.md": "# Notes\n\n## Lunar Atlas\n\nSee[^1] <ada@example.org>.\n\n[^1]: A note.",
        "index.md": "# Welcome\n\nThe Lunar Atlas, ¶, 1 and ada@example.org.",
    }
    mkdocs_site(
        docs, {"titles": False}, markdown_extensions=["footnotes", {"toc": {"permalink": 1}}]
    )
    mkdocs()
    assert added(HOME) == {}
    assert "¶" not in command("list")


def test_page_metadata_counts():
    docs = {
        "ada.md": "---\nhyperlinker_aliases: [Addie Quill]\nhyperlinker: false\n---\nTidal Lock.",
        "terms.md": "---\nhyperlinker_glossary: true\n---\n# Terms\n\n## Tidal Lock\n\nA state.",
        "index.md": "Addie Quill studies Tidal Lock.",
    }
    mkdocs_site(docs)
    mkdocs("--strict")
    assert added(HOME) == {"Addie Quill": "ada/", "Tidal Lock": "terms/#tidal-lock"}
    assert added("site/ada/index.html") == {}


def test_an_ambiguity_passes_strict_until_it_is_told_to_fail_and_a_pin_settles_it():
    docs = {"a.md": AMBIGUOUS, "index.md": "Printed by Corvid Press."}
    mkdocs_site(docs)
    assert "1 open ambiguity" in mkdocs("--strict")
    [question] = last_report()["ambiguous"]
    assert question["mentions"][0]["source"] == "index.md"

    mkdocs_site(docs, {"fail_on_ambiguity": True})
    assert "1 ambiguity is open" in mkdocs(status=1)

    write({PINS: question["candidates"][0]["pin"]})
    mkdocs("--strict")
    assert added(HOME) == {"Corvid Press": question["candidates"][0]["url"]}


def test_strict_passes_an_unused_pin_and_an_authors_stale_link():
    mkdocs_site(DOCS | {"a.md": '<a href="../gone/">it</a>'}, {"modes": "harvest,update,create"})
    write({PINS: "- {text: Lunar Atlas, url: 'https://atlas.example/'}"})
    mkdocs("--strict")
    assert {each["kind"] for each in last_report()["warnings"]} == {"unused-pin", "broken-link"}


def test_strict_fails_on_a_pin_to_a_missing_page():
    mkdocs_site(DOCS)
    write({PINS: "- {text: Ada Quill, url: gone.md}"})
    assert f"WARNING -  hyperlinker: {PINS}:1: `gone.md`" in mkdocs("--strict", status=1)


@pytest.mark.parametrize(
    ("settings", "files", "message"),
    [
        ({"once_pre": "page"}, {}, "mkdocs.yml:7: there is no setting `once_pre`; did you mean"),
        (None, {PINS: "- text: [a"}, f"{PINS}:2: is not valid YAML"),
        ({"pins": "absent.yml"}, {}, "absent.yml: "),
        (None, {".hyperlinker/links.db": "no database" * 20}, "links.db"),
    ],
)
def test_bad_input_fails_before_the_last_build_is_cleaned_away(settings, files, message):
    mkdocs_site(DOCS, settings)
    write(files | {HOME: "the last build"})
    assert message in mkdocs(status=1)
    assert unlinked("site") == {Path("index.html"): "the last build"}


def test_a_dirty_build_links_changed_pages_and_remembers_the_others():
    mkdocs_site(DOCS | {"a.md": "Nothing yet."})
    mkdocs()
    home = Path(HOME).read_bytes()
    write({"docs/a.md": "Ada Quill left the Tarn Observatory."})
    os.utime("docs/a.md", (time.time() + 5,) * 2)

    assert "2 links added, 1 page changed" in mkdocs("--dirty")

    assert added("site/a/index.html") == {"Ada Quill": "../people/ada/", **TARN}
    assert Path(HOME).read_bytes() == home


def test_dirty_builds_know_the_metadata_of_the_pages_that_they_leave_alone():
    docs = {
        "terms.md": "---\nhyperlinker_glossary: db/*\n---\n# Terms\n\n## Shard\n\nA slice.",
        "ada.md": "---\ndescription: Our astronomer.\n---\n# Ada Quill\n\nShe was born in May.",
        "db/a.md": "Ask Ada Quill for a shard.",
        "b.md": "Mind the shard.",
    }
    mkdocs_site(docs, {"tooltips": True})
    mkdocs()
    pages = [Path("site/db/a/index.html"), Path("site/b/index.html")]

    def tooltips():
        pattern = 'class="hyperlinker"[^>]* title="([^"]*)"'
        return [re.findall(pattern, page.read_text("utf-8")) for page in pages]

    assert tooltips() == [["Our astronomer.", "A slice."], []]
    for _ in range(2):
        for page in pages:
            page.unlink()
        mkdocs("--dirty")
        assert last_report()["pages_read"] == 2
        assert tooltips() == [["Our astronomer.", "A slice."], []]


def test_only_the_metadata_of_public_pages_is_noted_for_dirty_builds():
    docs = {f"{n}.md": f"---\ndescription: {n}\n---\nText." for n in ("open", "unlisted", "out")}
    mkdocs_site(docs, {"exclude": ["out.md"]}, not_in_nav="unlisted.md\nout.md")
    mkdocs()
    note = json.loads(Path(".hyperlinker/built-sources.json").read_text())
    assert note["metadata"] == {"open/index.html": {"description": "open"}}


def test_a_dirty_build_of_nothing_keeps_the_report():
    mkdocs_site(DOCS)
    mkdocs()
    mkdocs("--dirty")
    assert last_report()["links_added"] == 2


def test_paths_start_at_the_config_file(folder, monkeypatch):
    mkdocs_site(DOCS)
    write({PINS: "- {text: Ada Quill, link: false}"})
    monkeypatch.chdir("theme")
    mkdocs("-f", "../mkdocs.yml")
    assert added(folder / HOME) == {}
    assert last_report(folder / ".hyperlinker")["links_added"] == 1


def test_enabled_false_turns_the_plugin_off():
    mkdocs_site(DOCS, {"enabled": False})
    mkdocs()
    assert added(HOME) == {}


def test_harvesting_alone_changes_no_page():
    mkdocs_site(DOCS, {"modes": ["harvest"]})
    assert "hyperlinker: 2 pages harvested" in mkdocs()
    assert added(HOME) == {}
    assert "Tarn Observatory" in command("list")


@pytest.mark.parametrize(
    "rewrite",
    [
        "output.replace('<p>', '<p class=new>\\n')",
        "output.replace('Ask', 'Do ask').replace('div>', 'main>')",
    ],
    ids=["its markup", "its text"],
)
def test_a_page_is_linked_after_a_hook_has_rewritten(rewrite):
    mkdocs_site(DOCS, {"once_per": "mention"}, hooks=["hook.py"])
    write({"hook.py": f"def on_post_page(output, **_): return {rewrite}"})
    mkdocs("--strict")
    assert Path(HOME).read_text().count('<a href="people/ada/" class="hyperlinker">') == 1


def test_prose_that_cannot_be_found_is_a_warning_that_content_mends():
    write({"hook.py": "def on_post_page(output, **_): return output.replace('Ask', 'Do ask')"})
    mkdocs_site(DOCS, hooks=["hook.py"])
    assert "index.md: its text is not in the built page; set `content`" in mkdocs()
    mkdocs_site(DOCS, {"content": "body > div"}, hooks=["hook.py"])
    mkdocs("--strict")
    assert added(HOME) == {"Ada Quill": "people/ada/"}


def test_a_program_can_build_again_after_a_failed_build():
    mkdocs_site(DOCS, hooks=["hook.py"])
    hook = "errors = [ValueError()]\ndef on_files(files, **_):\n  if errors: raise errors.pop()"
    program = (
        "from mkdocs.commands.build import build\nfrom mkdocs.config import load_config\n"
        "config = load_config()\ntry: build(config)\nexcept ValueError: build(config)"
    )
    write({"hook.py": hook, "program.py": program})
    run_module("program")
    assert added(ADA) == TARN


def test_update_follows_the_pages_of_mkdocs_redirects():
    redirects = {"redirects": {"redirect_maps": {"ada.md": "people/ada.md"}}}
    docs = DOCS | {"a.md": "Ask <a href='../ada/#top'>her</a>.", "people/ada.md": "# Top"}
    mkdocs_site(docs, {"modes": ["harvest", "update", "create"]}, [redirects])
    mkdocs("--strict")
    assert "<a href='../people/ada/#top'>her</a>" in Path("site/a/index.html").read_text()
    assert [(each["source"], each["old"]) for each in last_report()["updated"]] == [
        ("a.md", "/ada/#top")
    ]


def test_materials_listings_are_neither_harvested_nor_targets():
    post = "---\ndate: 2025-01-0{}\ncategories: [Lunar Studies]\ntags: [Orbits]\n---\n# {}\n\n{}"
    docs = DOCS | {
        "blog/index.md": "# Night Diary\n\nKept by Ada Quill.",
        "blog/posts/a.md": post.format(1, "First Light", "[Vela Array](https://vela.example/)"),
        "blog/posts/b.md": post.format(2, "Second Look", "With Ada Quill."),
        "tags.md": "# Topic Finder\n\n<!-- material/tags -->",
        "a.md": "Night Diary, Lunar Studies, Topic Finder, First Light and the Vela Array.",
    }
    mkdocs_site(docs, None, [{"blog": {"pagination_per_page": 1}}, "tags"], theme=MATERIAL)
    mkdocs("--strict")

    assert added("site/a/index.html") == {
        "First Light": "../blog/2025/01/01/first-light/",
        "Vela Array": "https://vela.example/",
    }
    assert added("site/blog/index.html") == {"Ada Quill": "../people/ada/"}
    assert list(added("site/blog/2025/01/02/second-look/index.html")) == ["Ada Quill"]
    by_plugin = added("site/a/index.html")
    for _ in ("as the plugin harvested it", "as the command did"):
        rows = json.loads(command("list", "--format", "json"))
        pages = {row["text"]: row["pages"] for row in rows}
        assert (len(pages["Vela Array"]), len(pages["First Light"])) == (1, 1)
        command("run", "site")
    assert added("site/a/index.html") == by_plugin


def test_an_offered_pin_holds_when_directory_urls_are_switched_off():
    docs = {"ada.md": "# Ada Quill", "ann.md": "# Ann Quill", "a.md": "Ask A. Quill."}
    mkdocs_site(docs)
    mkdocs()
    (question,) = last_report()["ambiguous"]
    write({"hyperlinker.pins.yml": question["candidates"][0]["pin"]})
    shutil.rmtree(".hyperlinker")  # a new clone, whose database knows of no move
    mkdocs("--strict", "--no-directory-urls")
    assert added("site/a.html") == {"A. Quill": "ada.html"}
