"""The manual says what the code does."""

import dataclasses
import inspect
import re
import runpy
from pathlib import Path

import pytest
import yaml

import hyperlinker_core
from hyperlinker_core import Page, Settings, Site, run
from hyperlinker_core.cli import MODULES
from hyperlinker_core.config.settings import SETTING_NAMES
from hyperlinker_core.linking.index.address_book import State
from hyperlinker_core.linking.pages import metadata
from hyperlinker_core.linking.pins import reader as pins
from hyperlinker_core.linking.results.audit import PASSED_OVER
from tests.helpers import command, page, write
from tests.hosts.builds import mkdocs

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/**/*.md"))]

pytestmark = pytest.mark.usefixtures("folder")


def text_of(name):
    return (ROOT / name).read_text("utf-8")


def examples(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text_of(name), re.M | re.S)


def table(name, first_heading):
    """The rows of the table whose first column has this heading."""
    rows = text_of(name).partition(f"\n| {first_heading} |")[2].partition("\n\n")[0]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in rows.splitlines()[2:]]


def names(name, first_heading):
    return [word for row in table(name, first_heading) for word in re.findall(r"`(\w+)", row[0])]


def test_the_settings_page_has_every_setting_with_its_default():
    assert names("docs/reference/settings.md", "Setting") == list(SETTING_NAMES)
    for name, default, _ in table("docs/reference/settings.md", "Setting"):
        documented = None if default == "none" else yaml.safe_load(default.strip("`"))
        assert Settings(**{name.strip("`"): documented}) == Settings()


def test_the_manual_has_every_command_metadata_key_and_key_of_a_text_pin():
    assert names("docs/reference/settings.md", "Command") == list(MODULES)
    assert names("docs/reference/settings.md", "Key") == list(metadata.KEYS)
    assert names("docs/reference/pins.md", "Key") == ["text", *pins.KEYS["text"]]


def test_the_api_page_has_the_whole_public_surface():
    assert sorted(names("docs/reference/api.md", "Name")) == hyperlinker_core.__all__
    assert names("docs/reference/api.md", "Argument") == list(inspect.signature(run).parameters)
    for record in (Site, Page):
        fields = [field.name for field in dataclasses.fields(record)]
        assert names("docs/reference/api.md", f"`{record.__name__}` field") == fields


def test_the_report_page_has_every_kind_of_warning():
    source = "".join(file.read_text("utf-8") for file in ROOT.glob("hyperlinker_core/**/*.py"))
    used = set(
        re.findall(r'(?:Notice\(|_Warning\(|notice_about\(.*?,|kind =)\s*"(\w+-[\w-]+)"', source)
    )
    used |= {state.warning_kind for state in State} | {PASSED_OVER}
    rows = table("docs/reference/report.md", "Kind of warning")
    assert used == {row[0].strip("`") for row in rows}


def test_the_readmes_before_and_after_are_true():
    linking, before, after = examples("README.md", "html")
    write({"site/a.html": page(linking, "cs"), "site/b.html": page(before, "cs")})
    command("run", "site")
    assert Path("site/b.html").read_text("utf-8") == page(after, "cs")


@pytest.mark.parametrize(
    ("name", "once_per"), [("README.md", "page"), ("docs/reference/settings.md", "section")]
)
@pytest.mark.parametrize(
    ("language", "file"), [("yaml", "mkdocs.yml"), ("python", "pelicanconf.py")]
)
def test_the_config_examples_are_read(name, once_per, language, file):
    twice = "<p>Ask Ada Lovelace.</p><h2>More</h2><p>Ask Ada Lovelace.</p>"
    write({file: examples(name, language)[0], "built/a.html": page(twice)})
    write({"hyperlinker.pins.yml": "- {text: Ada Lovelace, url: 'https://example.org/'}"})
    assert command("run", "built").startswith("2 links" if once_per == "section" else "1 link")


@pytest.mark.parametrize(
    "name", ["README.md", "docs/pins.md", "docs/updating.md", "docs/manuals.md"]
)
def test_the_pin_examples_are_valid(name):
    (example,) = [text for text in examples(name, "yaml") if text.startswith("- ")]
    write({"hyperlinker.pins.yml": example})
    read = pins.read_pins(Settings())
    assert len(read.texts + read.moves) == len(yaml.safe_load(example))


def test_the_api_example_runs(capsys):
    write({"site/a.html": page("<h1>Ada Lovelace</h1>"), "site/b.html": page("Ask Ada Lovelace.")})
    write({"example.py": examples("docs/reference/api.md", "python")[0]})
    runpy.run_path("example.py")
    assert capsys.readouterr().out == "1 []\n"


@pytest.mark.parametrize("file", PAGES, ids=lambda file: file.relative_to(ROOT).as_posix())
def test_links_between_the_pages_lead_somewhere(file):
    for path, fragment in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", file.read_text("utf-8")):
        target = file.parent / path if path else file
        assert target.is_file()
        if fragment:
            headings = re.findall("^#+ (.*)", target.read_text("utf-8"), re.M)
            assert fragment in [
                re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings
            ]


@pytest.mark.parametrize("name", ["README.md", "docs/index.md", "manual/mkdocs.yml"])
def test_every_page_is_listed(name):
    listed = set(re.findall(r"(?:docs/)?([\w/-]+\.md)", text_of(name)))
    pages = {file.relative_to(ROOT / "docs").as_posix() for file in ROOT.glob("docs/**/*.md")}
    assert pages - listed - {"index.md"} == set()


def test_the_glossary_example_gives_its_four_names():
    names = ["replica set", "replica group", "write-ahead log", "WAL"]
    write({"mkdocs.yml": "site_name: Store\nplugins: [hyperlinker]"})
    write({"docs/glossary.md": examples("docs/manuals.md", "markdown")[0]})
    write({f"docs/{n}.md": f"We check the {name} daily." for n, name in enumerate(names)})
    mkdocs("--strict")
    for n, name in enumerate(names):
        assert f'class="hyperlinker">{name}</a>' in Path(f"site/{n}/index.html").read_text("utf-8")
