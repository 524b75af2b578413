import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from hyperlinker_core import HyperlinkerError, Settings
from hyperlinker_core.config import readers
from hyperlinker_core.config.readers import ConfigReader, SiteConfig, read_config
from tests.helpers import command, write
from tests.hosts.builds import added, mkdocs, mkdocs_site, pelican, pelican_site
from tests.hosts.sites import CONTENT, DOCS


def read(files, name=None):
    write(files)
    return read_config(name and Path(name))


def described(folder):
    return {page.path: page for page in read_config(None).describe(Path(folder))}


@pytest.mark.parametrize(
    "plugins",
    [
        "[search, hyperlinker: {once_per: block}]",
        "{search: , hyperlinker: {once_per: block, enabled: true}}",
        "[group: {enabled: true, plugins: [hyperlinker: {once_per: block}]}]",
    ],
)
def test_our_settings_are_found_however_the_plugins_are_listed(plugins):
    assert read({"mkdocs.yml": f"plugins: {plugins}"}).settings.once_per == "block"


@pytest.mark.parametrize("text", ["", "plugins:", "plugins: [hyperlinker]", "plugins: [[7]]"])
def test_a_mkdocs_config_without_our_settings_gives_the_defaults(text, folder):
    config = read({"mkdocs.yaml": text})
    assert (config.settings.once_per, config.output) == ("page", folder / "site")


def test_mkdocs_tags_and_inheritance_are_read_without_running_code(monkeypatch, folder):
    monkeypatch.setenv("ADDRESS", "https://example.org/dept")
    monkeypatch.setenv("TITLES", "false")
    base = """
site_name: Base
site_dir: public
site_url: !ENV [UNSET_ADDRESS, ADDRESS, 'https://default.example/']
markdown_extensions:
  - emoji: {index: !!python/name:absent.module.index , base: !relative $docs_dir}
  - made: !!python/object/apply:os.mkdir [made]
plugins:
  offline:
  hyperlinker: {once_per: block, titles: !ENV TITLES, source: !ENV UNSET_SOURCE}
"""
    child = "INHERIT: ../base.yml\nplugins: {hyperlinker: {language: !ENV [UNSET_LANGUAGE, cs]}}"

    config = read({"base.yml": base, "web/site.yml": child}, "web/site.yml")

    settings = config.settings
    assert (settings.once_per, settings.titles, settings.language) == ("block", False, "cs")
    assert (settings.site_url, settings.source) == ("https://example.org/dept/", None)
    assert (config.name, config.output) == ("Base", folder / "web/public")
    assert not config.directory_urls
    assert not Path("made").exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_mkdocs_config_saved_on_windows_is_read(encoding):
    text = "site_name: Věda\r\nplugins:\r\n  - hyperlinker:\r\n      once_per: block\r\n"
    config = read({"mkdocs.yml": text.encode(encoding)})
    assert (config.name, config.settings.once_per) == ("Věda", "block")


def test_publishconf_gets_what_it_imports_and_prints_apart_from_our_output(folder, capsys):
    files = {
        "web/pelicanconf.py": "HYPERLINKER = {'once_per': 'block'}\nprint('hello')",
        "web/publishconf.py": "from pelicanconf import *\nSITEURL = '//example.org'",
    }
    config = read(files, "web/publishconf.py")
    assert (config.settings.once_per, config.settings.site_url) == ("block", "https://example.org/")
    assert config.output == folder / "web/output"
    assert capsys.readouterr().out == ""
    assert (Path.cwd(), "pelicanconf" in sys.modules) == (folder, False)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("mkdocs.yml", "a: 1\nb: c: d", "mkdocs.yml:2: is not valid YAML"),
        ("mkdocs.yml", "a: 2025-13-45", "mkdocs.yml: is not valid YAML"),
        ("mkdocs.yml", "a: \x01", "mkdocs.yml: is not valid YAML"),
        ("mkdocs.yml", "[" * 5000, "mkdocs.yml: is not valid YAML"),
        ("mkdocs.yml", "a: !ENV {b: c}", "mkdocs.yml:1: is not valid YAML"),
        ("mkdocs.yml", "- a list", "mkdocs.yml: must be lines of `key: value`"),
        ("mkdocs.yml", "INHERIT: mkdocs.yml", "mkdocs.yml: inherits from itself"),
        ("mkdocs.yml", "INHERIT: absent.yml", "absent.yml: cannot be read"),
        ("mkdocs.yml", "plugins:\n- hyperlinker:\n    title: no", "mkdocs.yml:3: there is no"),
        ("zensical.toml", "[project", "zensical.toml: is not valid TOML"),
        ("zensical.toml", "project = 1", "zensical.toml: `project` must be one table"),
        ("zensical.toml", "[project]\n[plugins.hyperlinker]", "zensical.toml: has our settings"),
        ("zensical.toml", "[project.hyperlinker]", "zensical.toml: has our settings"),
        ("zensical.toml", "[project.plugins.hyperlinker]\ntitle = 1", "zensical.toml:2: there is"),
        ("hyperlinker.yml", "code: true\ntitle: no", "hyperlinker.yml:2: there is no setting"),
        ("hyperlinker.yml", "code: true\ncode: no", "hyperlinker.yml:2: `code` is given twice"),
        ("hyperlinker.yml", "hyperlinker:\n  code: true", "hyperlinker.yml:2: the settings are"),
        ("hyperlinker.yml", "database: !ENV LINKS", "hyperlinker.yml: is not plain YAML"),
        ("hyperlinker.yml", "nonsense", "hyperlinker.yml: hyperlinker's settings must be"),
        ("pelicanconf.py", "A = 1\nB = (", "pelicanconf.py:2: cannot be run (SyntaxError"),
        ("pelicanconf.py", "A = 1\nimport absent", "pelicanconf.py:2: cannot be run (Module"),
        ("pelicanconf.py", "raise SystemExit", "pelicanconf.py:1: cannot be run"),
        ("pelicanconf.py", "\nHYPERLINKER = {'modes': 'all'}", "pelicanconf.py:2: setting `modes`"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_config_is_one_clear_error(name, text, message):
    with pytest.raises(HyperlinkerError) as caught:
        read({name: text})
    assert str(caught.value).startswith(message)


@pytest.mark.parametrize(
    "text",
    [
        "[project.plugins.offline]\n[project.plugins.hyperlinker]\nonce_per = 'block'",
        "[project]\nplugins = ['offline', {hyperlinker = {once_per = 'block'}}]",
        "\ufeff[plugins.offline]\r\n[plugins.hyperlinker]\r\nonce_per = 'block'\r\n",
    ],
)
def test_zensicals_config_is_read_as_mkdocs_is(text):
    config = read({"zensical.toml": text})
    assert (config.settings.once_per, config.directory_urls) == ("block", False)


def test_of_configs_side_by_side_the_generators_choice_is_read():
    for name in ("mkdocs.yaml", "mkdocs.yml", "properdocs.yaml", "properdocs.yml", "zensical.toml"):
        assert read({name: ""}).settings.config.name == name


@pytest.mark.parametrize("name", ["hyperlinker.yml", "hyperlinker.yaml", "web/links.yml"])
def test_our_own_file_has_the_settings_at_its_top(name, folder):
    text = "language: 'no'\ntitles: false\nlock:\nskip: [.note]\npins: pins.yml"
    settings = read({name: text}, name if "/" in name else None).settings
    assert (settings.language, settings.titles, settings.lock) == ("no", False, None)
    assert settings.skip == (".note",)
    assert settings.pins_file == (folder / name).with_name("pins.yml")


def test_our_own_file_beside_a_generators_is_not_passed_over_in_silence():
    with pytest.raises(HyperlinkerError, match=r"hyperlinker\.yml: is not read beside mkdocs\.yml"):
        read({"hyperlinker.yml": "code: true", "mkdocs.yml": "site_name: A"})
    assert read({}, "hyperlinker.yml").settings.code


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("x.yml", ""),
        ("x.yml", "nonsense"),
        ("x.yml", "- {text: A pin, url: /a/}"),
        ("_config.yml", "title: Blog\nplugins: [jekyll-feed]\nexclude: [vendor]"),
        ("hugo.toml", "title = 'Blog'"),
        ("x.json", "{}"),
    ],
)
def test_a_config_that_is_nobodys_is_an_error_that_says_what_is_read(name, text):
    with pytest.raises(HyperlinkerError, match=r"no config file .*mkdocs\.yml.*hyperlinker\.yml"):
        read({name: text}, name)


@pytest.mark.parametrize(
    "text",
    [
        "SITENAME = 'Blog'",
        "\ufeffSITENAME='Blog'\r\n",
        "if True:\n    SITENAME: str = 'Blog'",
        "from pelicanconf import *",
    ],
)
def test_a_named_python_file_is_pelicans_if_it_has_settings(text):
    files = {"pelicanconf.py": "globals()['SITENAME'] = 'Blog'", "live.py": text}
    assert read(files, "live.py").name == read({}, "pelicanconf.py").name == "Blog"


@pytest.mark.parametrize("name", ["setup.py", "conf.py"])
def test_any_other_program_is_refused_and_not_run(name):
    with pytest.raises(HyperlinkerError, match="no config file"):
        read({name: "import os\nproject = os.mkdir('ran')"}, name)
    assert not Path("ran").exists()


def test_a_named_python_file_that_is_missing_is_a_clear_error():
    with pytest.raises(HyperlinkerError, match=r"live\.py"):
        read({}, "live.py")


def test_a_reader_may_look_in_folders_and_tell_its_files_by_their_content(monkeypatch):
    theirs = SiteConfig(Settings(), name="Theirs")
    reader = ConfigReader(["docs/conf.py"], lambda _: theirs, lambda f: "mine" in f.read_text())
    point = SimpleNamespace(name="theirs", load=lambda: reader)
    pelicans = readers.entry_points(group="hyperlinker.config_readers", name="pelican")
    monkeypatch.setattr(readers, "entry_points", lambda group: [*pelicans, point])

    assert read({"docs/conf.py": ""}).name == ""
    assert read({"docs/conf.py": "mine = 1"}) is theirs
    assert read({"other.py": "mine = 1"}, "other.py") is theirs
    assert read({"other.py": "SITENAME = 'Blog'"}, "other.py").name == "Blog"
    assert read({"pelicanconf.py": "SITENAME = 'mine'"}).name == "mine"
    assert read({}, "pelicanconf.py").name == "mine"


@pytest.mark.parametrize("name", ["mkdocs.yml", "pelicanconf.py"])
def test_reading_a_config_imports_no_generator(name):
    write({name: ""})
    program = (
        "import sys; from hyperlinker_core.config.readers import read_config;"
        "config = read_config(None);"
        "sys.exit(bool({'mkdocs', 'pelican', 'sqlalchemy'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


@pytest.mark.parametrize("directory_urls", [True, False])
def test_the_command_knows_the_sources_and_metadata_of_a_mkdocs_build(directory_urls):
    docs = DOCS | {
        "team/README.md": "\ufeff---\r\nhyperlinker_aliases: [Orbit Team]\r\n---\r\n# Team",
        "a.md": "---\n: broken [\n---\nThe Orbit Team.",
        "static.html": "<p>Ada Quill</p>",
    }
    mkdocs_site(docs, False, theme="mkdocs", use_directory_urls=directory_urls)
    mkdocs()

    pages = {page.source: path for path, page in described("site").items()}
    command("run", "site")

    assert set(pages) == {"index.md", "people/ada.md", "team/README.md", "a.md"}
    href = "../team/" if directory_urls else "team/index.html"
    assert added(f"site/{pages['a.md']}") == {"Orbit Team": href}


def test_a_built_post_that_could_be_a_drafts_counts_as_one():
    def post(day, heading, *lines):
        return "\n".join(["---", f"date: {day}", *lines, "---", f"# {heading}"])

    sources = {
        "a.md": post("2025-01-01", "Notes"),
        "b.md": post("2025-02-02", "Notes", "draft: true"),
        "c.md": post("2999-01-01", "The *Far* [Future](x.md)"),
        "d.md": post("2025-03-03", "{{ macro }} Plans", "draft: true"),
        "e.md": post("2025-04-04", "Long Title", "slug: short"),
    }
    built = {
        "2025/01/01/notes": ("Notes", "news/posts/a.md", False),
        "2025/02/02/notes": ("Notes", "news/posts/b.md", True),
        "2999/01/01/far": ("The <em>Far</em> Future", "news/posts/c.md", True),
        "2025/03/03/secret-plans": ("Secret Plans", None, True),
        "2025/04/04/short": ("Other", "news/posts/e.md", False),
    }
    write({"mkdocs.yml": "plugins: [blog: {blog_dir: news, draft_if_future_date: true}]"})
    write(sources, Path("docs/news/posts"))
    write({f"site/news/{path}/index.html": f"<h1>{row[0]}</h1>" for path, row in built.items()})
    assert {path: (page.source, page.draft) for path, page in described("site").items()} == {
        f"news/{path}/index.html": row[1:] for path, row in built.items()
    }


def test_the_command_takes_the_titles_that_mkdocs_does():
    docs = {
        "a.md": "---\ntitle: Vela Array\n---\n# Overview",
        "b.md": "---\nhide: [toc]\n---\n\nOrbis Lab\n=========\n\n# Details",
        "lunar_atlas.md": "Maps.\n\n# Tidal Charts",
        "index.md": "# Welcome\n\nVela Array, Orbis Lab, Lunar Atlas and Tidal Charts.",
    }
    mkdocs_site(docs)
    mkdocs()
    assert list(added("site/index.html")) == ["Vela Array", "Orbis Lab", "Lunar Atlas"]
    assert "0 pages changed" in command("run", "site")


@pytest.mark.parametrize(
    "addresses",
    [
        {},
        {
            "ARTICLE_SAVE_AS": "{date:%Y}/{date:%b}/{slug}/index.html",
            "PAGE_SAVE_AS": "{slug}/index.html",
            "TAG_SAVE_AS": "topics/{slug}/index.html",
            "YEAR_ARCHIVE_SAVE_AS": "{date:%Y}/index.html",
            "PAGINATION_PATTERNS": [
                (1, "{url}", "{save_as}"),
                (2, "{base_name}/page/{number}/", "{base_name}/page/{number}/index.html"),
            ],
        },
    ],
    ids=["default", "custom"],
)
def test_the_command_tells_pelicans_articles_and_pages_from_its_other_files(addresses):
    content = CONTENT | {
        "a.rst": "=========\nŽlutý kůň\n=========\n\n:tags: sky\n:hyperlinker: false\n\nText.",
        "b.md": "Title: B\nSlug: bee\nHyperlinker_aliases: Vela Array\n    Orbis Lab\n\nText.",
        "b-cs.md": "Title: B\nSlug: bee\nLang: cs\n\nText.",
        "c.md": "Title: C\nStatus: draft\n\nText.",
        "pages/d.md": "Title: D\nStatus: hidden\nSave_as: elsewhere/d.html\n\nText.",
    }
    pelican_site(content, PLUGINS=[], DEFAULT_PAGINATION=1, **addresses)
    pelican()
    write({"output/theme/demo.html": "", "output/404.html": ""})

    pages = [page for page in described("output").values() if not page.encrypted]

    assert sorted(page.source or page.path for page in pages) == sorted(content)
    by_source = {page.source: page for page in pages}
    assert by_source["a.rst"].metadata["hyperlinker"] == "false"
    assert by_source["b.md"].metadata["hyperlinker_aliases"] == ["Vela Array", "Orbis Lab"]
    assert by_source["b-cs.md"].language == "cs"
    assert [page.source for page in pages if page.draft] == ["c.md"]
    assert [page.source for page in pages if page.hidden] == ["pages/d.md"]
