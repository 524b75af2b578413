"""Render a site of `markdown_sites.csv` into an archive like those of the labelled sites.

usage: python -m benchmarks.accuracy.render NAME ARCHIVE.tar.xz

The site's repository is fetched at the listed commit. Only its Markdown and its `nav` are read,
so none of its plugins or hooks run, and the text that they would generate is missing.
"""

import argparse
import csv
import json
import re
import subprocess
import sys
import tarfile
import tempfile
from fnmatch import fnmatch
from pathlib import Path
from posixpath import basename, dirname, relpath
from urllib.parse import unquote, urljoin

import yaml

SITES = Path(__file__).with_name("markdown_sites.csv")

EXTENSIONS = """
    abbr admonition attr_list def_list footnotes md_in_html tables toc pymdownx.caret
    pymdownx.details pymdownx.keys pymdownx.mark pymdownx.superfences pymdownx.tasklist
    pymdownx.tilde pymdownx.blocks.admonition pymdownx.blocks.details pymdownx.blocks.tab
""".split()
EXTENSION_OPTIONS = [
    {"pymdownx.highlight": {"use_pygments": False}},
    {"pymdownx.tabbed": {"alternate_style": True}},
]

# Like Material, this gives a page that has no top heading its title as one.
THEME = """<!DOCTYPE html>
<html lang="{{ config.extra.language }}"><head><meta charset="utf-8">\
<title>{{ page.title | striptags | e }}</title></head>
<body><main>{% if "<h1" not in page.content %}<h1>{{ page.title }}</h1>
{% endif %}{{ page.content }}</main></body></html>
"""

CODE = r"(?P<code>(?P<fence>```+|~~~+).*?(?P=fence)|`[^`\n]+`)"
TEMPLATE_TAG = r"\{\{.*?\}\}+|\{%.*?%\}"
MDX_MARKUP = r"^import [^\n]* from [^\n]*|</?[A-Z][a-z]\w*(?:\s[^<>]*)?/?>"
DIRECTIVE = r"^[ \t]*(?::::|--8<--)[^\n]*"
ICON = r":(?:material|octicons|fontawesome|simple)-[\w-]+:(?:\{[^}\n]*\})?"
PAGE_TEMPLATE = r"^template: [^\n]*"
# Without Pygments a fence with `title="x"` is no fence, and a note with `{#id}` is never a note.
BLOCK_OPTIONS = re.compile(r"^([ \t>]*```+ *[\w+#-]*)[^`\n]*$|^( *[!?]{3}.*) \{#.*\}$", re.M)
EMAIL = re.compile(r"\b[\w.+-]+@(?:[\w-]+\.)+[A-Za-z]{2,}\b")
JEKYLL_POST = re.compile(r"_posts/\d{4}-\d\d-\d\d-")
HREF = re.compile(r'(<a\s[^>]*?href=")([^"#]+)')


def plain_markdown(text: str, suffix: str) -> str:
    """Remove e-mail addresses and, outside code, the markup that needs the site's own tools."""
    foreign = [TEMPLATE_TAG, DIRECTIVE, ICON, PAGE_TEMPLATE]
    if suffix == ".mdx":
        foreign.append(MDX_MARKUP)
    text = BLOCK_OPTIONS.sub(r"\1\2", text)
    text = re.sub("|".join([CODE, *foreign]), r"\g<code>", text, flags=re.M | re.S)
    return EMAIL.sub("someone@example.org", text)


def write_project(site: dict[str, str], checkout: Path, project: Path) -> None:
    """Write an MkDocs project with the site's pages and navigation, and a bare theme."""
    docs = checkout / site["docs"]
    for source in [*docs.rglob("*.md"), *docs.rglob("*.mdx")]:
        path = source.relative_to(docs).as_posix()
        excluded = any(fnmatch(path, glob) for glob in [".*", *site["exclude"].split()])
        if not excluded and source.resolve().is_relative_to(checkout.resolve()):
            page = (project / "docs" / JEKYLL_POST.sub("", path)).with_suffix(".md")
            page.parent.mkdir(parents=True, exist_ok=True)
            page.write_text(plain_markdown(source.read_text("utf-8-sig"), source.suffix), "utf-8")
    config = {
        "site_name": site["name"],
        "site_url": site["site_url"],
        "use_directory_urls": False,
        "theme": {"name": None, "custom_dir": "theme"},
        "extra": {"language": site["language"]},
        "plugins": [],
        "markdown_extensions": [*EXTENSIONS, *EXTENSION_OPTIONS],
    }
    if site["config"]:
        # BaseLoader ignores tags such as `!!python/name`, which would import the site's code.
        config["nav"] = yaml.load((checkout / site["config"]).read_bytes(), yaml.BaseLoader)["nav"]
    (project / "theme").mkdir()
    (project / "theme/main.html").write_text(THEME, "utf-8")
    (project / "mkdocs.yml").write_text(yaml.safe_dump(config, sort_keys=False), "utf-8")


def page_key(url: str) -> str:
    """One spelling for `http://a/b/`, `https://a/b.md` and `https://a/b/index.html`."""
    address = unquote(url).partition("://")[2]
    return re.sub(r"(/index|/README)?(\.html|\.mdx?)?/?$", "", address)


def mend_links(source: str, path: str, site_url: str, paths: dict[str, str]) -> str:
    """Point links that were written for the published addresses at the archive's pages.

    `paths` has each page's path by its key.
    """
    page_url = site_url + path
    folder_url = re.sub(r"(/index)?\.html$", "/", page_url)

    def mend(link: re.Match[str]) -> str:
        try:
            keys = [page_key(urljoin(base, link[2])) for base in (page_url, folder_url)]
        except ValueError:
            return link[0]
        targets = [paths[key] for key in keys if key in paths][:1]
        if not targets and link[2].startswith("/"):
            # Jekyll puts a post's categories in its address, so only the file's name is sure.
            targets = [paths[key] for key in paths if basename(key) == basename(keys[0])]
        return link[1] + relpath(targets[0], dirname(path) or ".") if len(targets) == 1 else link[0]

    return HREF.sub(mend, source)


def render(site: dict[str, str], project: Path, archive: Path) -> None:
    """Build the project, and pack its pages with a `site.json`."""
    with tempfile.TemporaryDirectory() as folder:
        pages, facts = Path(folder, "pages"), Path(folder, "site.json")
        build = [sys.executable, "-m", "mkdocs", "build", "--quiet", "--site-dir", str(pages)]
        subprocess.run(build, cwd=project, check=True)
        for sitemap in pages.glob("sitemap.xml*"):
            sitemap.unlink()
        built = sorted(page.relative_to(pages).as_posix() for page in pages.rglob("*.html"))
        paths = {page_key(site["site_url"] + path): path for path in built}
        for path in built:
            source = (pages / path).read_text("utf-8")
            (pages / path).write_text(mend_links(source, path, site["site_url"], paths), "utf-8")
        about = {key: site[key] for key in ("site_url", "language", "commit")}
        facts.write_text(json.dumps(about | {"origin": site["repository"]}), "utf-8")
        with tarfile.open(archive, "w:xz") as packed:
            packed.add(folder, ".")


def markdown_sites() -> dict[str, dict[str, str]]:
    """The rows of `SITES`, by name."""
    with SITES.open(encoding="utf-8", newline="") as table:
        return {site["name"]: site for site in csv.DictReader(table)}


def fetch_and_render(site: dict[str, str], archive: Path) -> None:
    """Make the archive of one row."""
    origin = f"https://github.com/{site['repository']}"
    with tempfile.TemporaryDirectory() as checkout, tempfile.TemporaryDirectory() as project:
        fetch = ["fetch", "--depth=1", origin, site["commit"]]
        for command, *arguments in (["init"], fetch, ["checkout", "FETCH_HEAD"]):
            subprocess.run(["git", command, "--quiet", *arguments], cwd=checkout, check=True)
        write_project(site, Path(checkout), Path(project))
        render(site, Path(project), archive)


def main() -> None:
    sites = markdown_sites()
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("name", choices=sites)
    parser.add_argument("archive", type=Path)
    options = parser.parse_args()
    fetch_and_render(sites[options.name], options.archive)


if __name__ == "__main__":
    main()
