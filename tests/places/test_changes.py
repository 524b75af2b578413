"""`hyperlinker changes`, in real repositories after real builds."""

import subprocess
from pathlib import Path

import pytest

from hyperlinker_core.places import branch_views
from tests.helpers import command, last_report, write
from tests.hosts.builds import mkdocs, mkdocs_site, pelican, pelican_site
from tests.hosts.sites import AMBIGUOUS, CONTENT, PINS

SPARK = "- {text: Spark, url: 'https://spark.example/'}"
OLD = "# Jobs\n\nWe run Spark at night.\n"
LOCKED = "The build matches the lock."


def git(*arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    subprocess.run(["git", *identity, *arguments], check=True, capture_output=True)


def commit():
    git("add", "--all")
    git("commit", "--message", "Edit")


def start(docs=None, settings=None, **config):
    """A locked site on `main`, and a branch from there."""
    mkdocs_site({"jobs.md": OLD} | (docs or {}), settings, **config)
    write({PINS: SPARK, ".gitignore": "site\n"})
    mkdocs()
    command("lock")
    git("init", "--initial-branch", "main")
    commit()
    git("switch", "--create", "work")


def changes(docs, *flags):
    write(docs, Path("docs"))
    mkdocs()
    return command("changes", "--since", "main", *flags)


def test_a_new_link_on_a_locked_name_is_shown():
    start({"phones.md": "# Phones\n"}, {"lock_mode": "hold"})
    output = changes({"phones.md": "# Phones\n\nOur New Zealand\ncarrier is *Spark*. Call us.\n"})
    assert output.splitlines() == [
        "Links on changed lines (1)",
        "  docs/phones.md:4: “Spark” links to https://spark.example/",
        "    > Our New Zealand carrier is Spark.",
        LOCKED,
        "There is no new question.",
    ]
    assert LOCKED in Path(".hyperlinker/report.md").read_text("utf-8")


def test_only_this_branchs_lines_count():
    start({"moved.md": "# Moved\n\nIt needs Spark too.\n"})
    git("switch", "main")
    write({"docs/jobs.md": OLD.replace("night", "noon")})
    commit()
    git("switch", "work")
    git("mv", "docs/moved.md", "docs/renamed.md")
    commit()
    assert changes({"jobs.md": f"Preface\n\n{OLD}"}).startswith("No link was added")
    assert "docs/new, ž.md:1: “Spark”" in changes({"new, ž.md": "Try Spark."})


def test_the_line_is_that_of_the_link_and_not_of_its_twin():
    start()
    page = "# Spark\n\n```\nSpark\n```\n\n- Spark\n- Spark\n"
    assert "(1)\n  docs/a.md:7: “Spark”" in changes({"a.md": page})


def test_links_in_raw_html_and_in_snippets_have_their_lines():
    write({"part.md": "Nothing yet.\n"})
    start({"a.md": '--8<-- "part.md"'}, markdown_extensions=["pymdownx.snippets"])
    write({"part.md": "Nothing yet.\n\nThe cluster has Spark now.\n"})
    output = changes({"b.md": "<div>\n<p>Try <b>Spark</b> today.</p>\n</div>"})
    assert "  part.md:3: “Spark”" in output and "docs/b.md:2: “Spark”" in output


def test_restructuredtext_has_lines_too():
    pelican_site(CONTENT)
    git("init", "--initial-branch", "main")
    commit()
    write({"content/old.rst": "Old\n###\n\nWe met\n**Ada Quill** there.\n"})
    pelican()
    assert "(1)\n  content/old.rst:5: “Ada Quill”" in command("changes", "--since", "main")


def test_differences_from_the_lock_have_their_places():
    atlas = "See the [Lunar Atlas](https://atlas.example/lunar-atlas)."
    start({"a.md": atlas, "b.md": "# B\n\nOpen the Lunar Atlas.", "c.md": "Ask Ada Quill."})

    output = changes({"a.md": "Gone.", "jobs.md": "# Jobs\n", "ada.md": "# Ada Quill"})

    assert "docs/c.md:1: “Ada Quill” added, to /ada/\n    > Ask Ada Quill." in output
    assert "docs/b.md:3: “Lunar Atlas” removed, was https://atlas.example/lunar-atlas" in output
    assert "docs/jobs.md:3: “Spark” removed, was https://spark.example/; its words were" in output
    assert "> We run Spark at night." in output
    report = Path(".hyperlinker/report.md").read_text("utf-8")
    assert "- `b.md`: Open the **Lunar Atlas**." in report and "its words were deleted" in report
    assert LOCKED not in report
    assert last_report()["changes"][0]["mentions"][0]["source"] == "c.md"


def test_only_new_questions_are_listed():
    start({"a.md": AMBIGUOUS, "b.md": "Write to Corvid Press.", "c.md": "Ask Heron Books."})
    assert "no new question" in changes({"d.md": "Nothing."})
    herons = AMBIGUOUS.replace("Corvid Press", "Heron Books").replace("corvid-press", "heron-books")
    questions = changes({"d.md": "Visit Corvid Press.", "e.md": herons}).partition("New questions")[
        2
    ]
    assert (
        "docs/d.md:1: “Corvid Press” is ambiguous: https://one.example/corvid-press or" in questions
    )
    assert "docs/c.md:1: “Heron Books”" in questions and "b.md" not in questions


def test_a_pages_text_is_no_workflow_command(monkeypatch):
    start()
    page = "::error:: try Spark, 100%0A ##[group]x &lt;b&gt; *now*"
    assert changes({"a,b.md": page}, "--format", "github").splitlines()[1] == (
        "::notice file=docs/a%2Cb.md,line=1,title=Links on changed lines::“Spark” links to "
        "https://spark.example/%0A: :error:: try Spark, 100%250A ## [group]x <b> now"
    )
    for view in ("text", "markdown"):
        output = command("changes", "--since", "main", "--format", view)
        assert "try Spark" in output and "##[" not in output
        assert not any(line.lstrip().startswith("::") for line in output.splitlines())
    assert "&lt;b>" in output
    monkeypatch.setattr(branch_views, "MAX_SECTION_BYTES", 10)
    assert "- and 1 more" in command("changes", "--since", "main", "--format", "markdown")


def test_annotations_name_files_from_the_repositorys_root(monkeypatch):
    git("init", "--initial-branch", "main")
    Path("manual").mkdir()
    monkeypatch.chdir("manual")
    mkdocs_site({"jobs.md": "# Jobs\n"})
    write({PINS: SPARK})
    commit()
    assert "file=manual/docs/jobs.md,line=3," in changes({"jobs.md": OLD}, "--format", "github")


def test_a_source_that_changed_after_the_build_is_named():
    start()
    write({"docs/jobs.md": "Other words."})
    assert "docs/jobs.md has changed since the build" in command("changes", "--since", "main")


@pytest.mark.parametrize("revision", ["nowhere", "--output=stolen"])
def test_it_says_what_to_do(monkeypatch, folder, revision):
    mkdocs_site({"a.md": "One"})
    assert "no Git repository" in command("changes", "--since", "main", status=2)
    git("init", "--initial-branch", "main")
    commit()
    assert "knows no revision" in command("changes", f"--since={revision}", status=2)
    assert "build the site" in command("changes", "--since", "main", status=2)
    git("switch", "--create", "work")
    write({"docs/a.md": "Two"})
    commit()
    git("clone", "--depth", "1", "--no-single-branch", folder.as_uri(), "shallow")
    monkeypatch.chdir("shallow")
    for missing in ("HEAD~1", "origin/main"):
        assert "fetch-depth: 0" in command("changes", "--since", missing, status=2)
