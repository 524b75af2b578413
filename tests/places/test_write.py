"""`hyperlinker write`, after real builds."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from hyperlinker_core.cli import main
from hyperlinker_core.places.differences import link_differences
from tests.helpers import command, last_report, link_site, snapshot, write
from tests.hosts.builds import added, mkdocs, mkdocs_site, pelican, pelican_site, run_module
from tests.hosts.sites import CONTENT, DOCS, PINS

ADA = {"people/ada.md": "# Ada Quill\n\n## Work"}
LINK = "[Ada Quill](people/ada.md)"


def text(name, folder="docs"):
    return Path(folder, name).read_bytes().decode()


def built(docs, settings=None, pins=None, **config):
    mkdocs_site(ADA | docs, settings, **config)
    write({PINS: pins} if pins else {})
    mkdocs()


def test_links_are_written_as_mkdocs_authors_write_them():
    pins = """
        - {text: Lunar Atlas, url: "people/ada.md#work"}
        - {text: Star Chart, url: "/files/star chart.pdf"}
        - {text: Odd Address, url: "https://odd.example/a)b|c"}
    """
    page = "Ask Ada Quill for the Lunar Atlas, the Star Chart and the Odd Address.\n"
    built(DOCS | ADA | {"a/b.md": page, "files/star chart.pdf": "%PDF"}, pins=pins)

    assert command("write") == "5 links written into 2 files.\n"

    assert text("a/b.md") == (
        "Ask [Ada Quill](../people/ada.md) for the [Lunar Atlas](../people/ada.md#work), the "
        "[Star Chart](../files/star%20chart.pdf) and the "
        "[Odd Address](https://odd.example/a%29b%7Cc).\n"
    )
    mkdocs("--strict")
    assert last_report()["links_added"] == 0


def test_links_are_written_as_pelicans_authors_write_them():
    post = "Title: Post\nTags: stars\nSummary: Ask Ada Quill.\n\nAsk Ada Quill. See Star Notes.\n"
    rest = "Old\n###\n\nAsk Ada Quill.\n"
    pelican_site(CONTENT | {"2025/post.md": post, "old.rst": rest})
    write({PINS: "- {text: Star Notes, url: /tag/stars.html}"})
    pelican()

    output = run_module("hyperlinker_core", "write")

    assert text("2025/post.md", "content") == post.replace(
        "Ada Quill. See Star Notes",
        "[Ada Quill]({filename}/pages/ada.md). See [Star Notes]({tag}stars)",
    )
    assert "not Markdown\n  content/old.rst: Ada Quill -> /pages/ada-quill.html" in output
    pelican("--fatal", "warnings")
    assert 'href="https://example.org/tag/stars.html">Star Notes' in text("post.html", "output")
    assert added("output/old.html") == {"Ada Quill": "pages/ada-quill.html"}


def test_pelicans_content_folder_may_come_from_its_command_line():
    pelican_site(CONTENT, PATH=...)
    pelican("content")
    run_module("hyperlinker_core", "write")
    assert "[Ada Quill]({filename}/pages/ada.md)" in text("news.md", "content")


def test_nothing_else_in_the_file_changes():
    page = "\ufeff---\r\nby: Ask Ada Quill\r\n---\r\n# Start\r\n"
    page += "## Ask Ada Quill\r\n\r\n> Ask Ada\r\n> Quill  "
    built({"a.md": page})
    Path("docs/a.md").chmod(0o640)

    command("write")

    assert text("a.md") == page.replace("Ada\r\n> Quill", "[Ada\r\n> Quill](people/ada.md)")
    assert Path("docs/a.md").stat().st_mode & 0o777 == 0o640


def test_inline_code_is_linked_with_its_backticks():
    pins = "- {text: '`open()`', url: 'https://py.example/'}"
    built({"a.md": "Call `open()` first."}, {"code": True}, pins)
    command("write")
    assert text("a.md") == "Call [`open()`](https://py.example/) first."


def test_a_name_is_not_taken_for_its_twin_in_code():
    built({"a.md": "Ask `Ada Quill`.\n\nAsk Ada Quill."}, {"code": True})
    command("write")
    assert text("a.md") == f"Ask `Ada Quill`.\n\nAsk {LINK}."


def test_of_two_sentences_with_the_same_words_the_linked_one_is_taken():
    built({"a.md": "\\*C++\\*.\n\nC++."}, pins="- {text: C++, url: 'https://cpp.example/'}")
    command("write")
    assert text("a.md") == "\\*C++\\*.\n\n[C++](https://cpp.example/)."


def test_an_updated_address_is_changed_where_it_stands():
    page = (
        'See [one](../old/#work "Title"), [two][ref], [three][ref] and `[one](../old/#work)`.\n\n'
        'See [four](<https://old.example/a>) and <a href="https://old.example/a">five</a>.\n\n'
        "[ref]: https://old.example/b  'Title'\n"
    )
    pins = """
        - {moved: /old/, url: people/ada.md}
        - {moved: "https://old.example/*", url: "https://new.example/*"}
    """
    built({"a.md": page}, {"modes": ["harvest", "update"]}, pins)

    output = command("write")

    assert text("a.md") == (
        page.replace("../old/#work ", "people/ada.md#work ")
        .replace("<https://old", "<https://new")
        .replace(": https://old", ": https://new")
    )
    assert "4 new addresses written into 1 file; 1 left" in output


def test_a_definition_stays_if_another_link_needs_it():
    page = "[Lunar Atlas][ref] and [her page][ref]\n\n[ref]: people/ada.md\n"
    pins = "- {text: Lunar Atlas, url: 'https://atlas.example/', update: true}"
    built({"a.md": page}, {"modes": ["harvest", "update"]}, pins)
    assert "serves other links\n  docs/a.md: Lunar Atlas" in command("write")
    assert text("a.md") == page


def test_pelicans_stale_filename_link_is_mended():
    post = "Title: Post\n\nAsk [Ada Quill]({filename}/gone.md)."
    pelican_site(CONTENT | {"post.md": post}, HYPERLINKER={"modes": ["harvest", "update"]})
    pelican()
    run_module("hyperlinker_core", "write")
    assert text("post.md", "content") == post.replace("gone", "pages/ada")


def test_what_cannot_be_placed_is_listed_and_keeps_its_link():
    docs = {
        "raw.md": "<div>\nAsk Ada Quill.\n</div>\n",
        "macro.md": '{{ note("Ask Ada Quill") }}',
        "deep/host.md": '--8<-- "docs/shared.md"',
        "shared.md": "Meet Ada Quill.",
    }
    built(docs, markdown_extensions=["pymdownx.snippets"])
    before = snapshot("docs")

    output = command("write")

    assert snapshot("docs") == before
    assert "raw HTML\n  docs/raw.md: Ada Quill -> /people/ada/" in output
    assert "includes this file\n  docs/shared.md" in output
    assert "may make it\n  docs/deep/host.md: Ada Quill -> /people/ada/\n  docs/macro.md" in output
    assert output.endswith("0 links written into 0 files; 4 left to the build.\n")


@pytest.mark.parametrize("is_pelican", [False, True])
def test_a_changed_source_is_left_alone_whatever_its_time(is_pelican):
    pages = {name: "Title: " + name[0] + "\n\nAsk Ada Quill." for name in ("a.md", "b.md")}
    folder = Path("content" if is_pelican else "docs")
    (pelican_site(CONTENT | pages), pelican()) if is_pelican else built(pages)
    write({"a.md": pages["a.md"] + " Now.", "b.md": pages["b.md"]}, folder)
    os.utime(folder / "a.md", (0, 0))

    output = run_module("hyperlinker_core", "write")

    assert f"changed since the build; build again\n  {folder}/a.md" in output
    assert "[" not in text("a.md", folder) and "[Ada Quill](" in text("b.md", folder)


def test_nothing_is_written_through_a_symbolic_link():
    write({"outside/a.md": "Ask Ada Quill.", "docs/real.md": "Meet Ada Quill."})
    Path("docs/a.md").symlink_to("../outside/a.md")
    Path("docs/folder").symlink_to("../outside")
    Path("docs/deep").mkdir()
    Path("docs/deep/twin.md").symlink_to("../real.md")
    built({})
    assert command("write").endswith("0 links written into 0 files; 4 left to the build.\n")
    assert text("a.md", "outside") == "Ask Ada Quill." and Path("docs/a.md").is_symlink()


@pytest.mark.parametrize("mode_of_build", ["hold", "report"])
def test_a_held_link_is_not_written(mode_of_build):
    write({"hyperlinker.lock": "hyperlinker lock 1\nAda Quill -> /people/ada/\n"})
    pins = "- {text: Lunar Atlas, url: 'https://atlas.example/'}"
    built({"a.md": "Ask Ada Quill for the Lunar Atlas."}, {"lock_mode": mode_of_build}, pins)
    assert "run `hyperlinker lock`" in command("write", "--lock-mode", "hold")
    assert text("a.md") == f"Ask {LINK} for the Lunar Atlas."


def test_only_the_named_files_are_written():
    built(dict.fromkeys(("a.md", "b.md", "c/d.md"), "Ask Ada Quill."))
    assert "not among the site's sources" in command("write", "mkdocs.yml", status=2)
    assert command("write", "docs/a.md", "docs/c") == "2 links written into 2 files.\n"
    assert text("b.md") == "Ask Ada Quill."


def test_a_dry_run_prints_a_patch():
    built({"a.md": "One\r\n\r\nAsk Ada Quill.\r\n", "b.md": "Ask Ada Quill."})
    before = snapshot()
    patch = CliRunner().invoke(main, ["write", "--dry-run"]).stdout_bytes
    assert snapshot() == before
    subprocess.run(["git", "apply"], input=patch, check=True)
    assert (text("a.md"), text("b.md")) == (f"One\r\n\r\nAsk {LINK}.\r\n", f"Ask {LINK}.")


def test_it_asks_for_a_whole_and_current_build():
    mkdocs_site(ADA | {"a.md": "Ask Ada Quill."})
    assert "build the site" in command("write", status=2)
    mkdocs()
    write({PINS: "- {text: Ada Quill, never: true}"})
    assert "changed after the last build" in command("write", status=2)
    Path(PINS).unlink()
    write({"docs/a.md": "Meet Ada Quill."})
    mkdocs("--dirty")
    assert "build all of the site" in command("write", status=2)


def test_it_needs_a_generator():
    link_site({"a.html": "<h1>Ada Quill</h1>", "b.html": "Ask Ada Quill."})
    assert "needs a MkDocs, Zensical or Pelican site" in command("write", status=2)


def test_the_command_on_a_site_built_without_the_plugin():
    built({"a.md": "Ask Ada Quill."}, settings=False)
    command("run", "site")
    command("write")
    assert text("a.md") == f"Ask {LINK}."


@pytest.mark.parametrize(
    "new",
    [
        '<p>A <a href="x">B</a> <a href="c">C</a>.</p>',
        '<p>A B <a href="c" title="t">C</a></p>',
        "<p>A B C</p>",
        '<p>A <a href="x">B <a href="c">C</a></a></p>',
        '<p>A <a href="x"><em>B</em></a> <a href="c">C</a></p>',
    ],
)
def test_any_other_difference_is_noticed(new):
    old = '<p>A B <a href="c">C</a></p>'
    assert link_differences(old, new) is None
    assert len(link_differences(old, re.sub("B", '<a href="x">B</a>', old))) == 1


def test_a_pins_link_to_what_is_not_public_is_left_to_the_build():
    pins = """
        - {text: Board Notes, url: "plan.md#pay"}
        - {text: Pay Sheet, url: "https://a.example/f?token=1"}
        - {text: Staff Wiki, url: "http://wiki.internal/"}
    """
    page = "Ask Ada Quill and Hugo Vortal for the Board Notes, the Pay Sheet and the Staff Wiki.\n"
    plan = "# Plan\n\n## Pay\n\nAsk [Hugo Vortal](https://a.example/S3CRET)."
    built({"index.md": page, "plan.md": plan}, pins=pins, not_in_nav="plan.md")

    assert "3 links not written: its target is not public" in command("write")

    assert text("index.md") == page.replace("Ada Quill", LINK)
    mkdocs()
    assert [*added("site/index.html")] == ["Board Notes", "Pay Sheet", "Staff Wiki"]


def built_with_doubts(doubtful, linked, by_hand):
    """`Monitoring` is a question, a link, and the author's link on so many pages."""
    kinds = {
        "doubt": (doubtful, "We like monitoring tools.\n"),
        "see": (linked, "See Monitoring.\n"),
        "hand": (by_hand, "Our [monitoring](monitoring.md).\n"),
    }
    pages = {f"{kind}{n}.md": words for kind, (count, words) in kinds.items() for n in range(count)}
    built({"monitoring.md": "# Monitoring", "c.md": "Ask Ada Quill.\n"} | pages)
    assert last_report()["links_added"] == linked + 1


@pytest.mark.parametrize(("doubtful", "linked"), [(3, 1), (2, 3)])
def test_links_that_would_vouch_for_doubtful_ones_are_left_to_the_build(doubtful, linked):
    built_with_doubts(doubtful, linked, by_hand=1)

    assert "a written link would vouch" in command("write")
    assert (text("see0.md"), text("c.md")) == ("See Monitoring.\n", f"Ask {LINK}.\n")


@pytest.mark.parametrize(("doubtful", "linked", "by_hand"), [(1, 2, 1), (3, 1, 5)])
def test_links_that_would_vouch_for_little_are_written(doubtful, linked, by_hand):
    built_with_doubts(doubtful, linked, by_hand)

    assert "not written" not in command("write")
    assert text("see0.md") == "See [Monitoring](monitoring.md).\n"


def test_a_settled_target_is_written_though_its_question_has_a_likelier_one():
    often = "Use [Zorblat](https://example.org/tools/zorblat).\n\n## More\n\nWe run Zorblat too.\n"
    pages = {f"often{n}.md": often for n in range(5)}
    pages |= {f"rival{n}.md": "Use [Zorblat](https://zorblat.org/).\n" for n in range(2)}
    pages |= {f"doubt{n}.md": "We run Zorblat here.\n" for n in range(4)}
    built(pages, settings={"once_per": "section"})
    assert [each["linked_on"] for each in last_report()["review"][0]["candidates"]] == [2, 5]

    assert "5 links written" in command("write")
