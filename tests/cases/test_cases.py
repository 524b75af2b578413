"""One test for each case in the files beside this one. The notation heads linking.yml."""

import re
from contextlib import chdir
from functools import cache
from pathlib import Path

import pytest
import yaml

from tests.helpers import link_site, page, snapshot

MARK = re.compile(r"\[\[(.+?)\|(.+?)\]\]", re.DOTALL)
SITES = {
    f"{file.stem}: {site['site']}": site
    for file in sorted(Path(__file__).parent.glob("*.yml"))
    for site in yaml.safe_load(file.read_bytes())
}


def each_case():
    for name, site in SITES.items():
        for number in range(len(site["cases"])):
            yield pytest.param(name, number, id=f"{name}, {number}")


def as_markup(mark):
    text, href = mark.groups()
    if href == "?":
        return text
    href = href if re.search("[/:]", href) else f"https://example.org/{href}"
    return f'<a href="{href}" class="hyperlinker">{text}</a>'


@pytest.fixture(scope="module")
def linked(tmp_path_factory):
    """Links a site once for all its cases, and gives its pages and those with an ambiguity."""

    @cache
    def link(name):
        site = SITES[name]
        cases = {f"cases/{n}/index.html": MARK.sub(r"\1", c) for n, c in enumerate(site["cases"])}
        with chdir(tmp_path_factory.mktemp("case")):
            report = link_site(
                site.get("pages", {}) | cases,
                *site.get("flags", []),
                pins=site.get("pins", ""),
                language=site.get("language", "en"),
            )
            asked = {
                mention["page"] for each in report["ambiguous"] for mention in each["mentions"]
            }
            return snapshot("site"), asked

    return link


@pytest.mark.parametrize(("name", "number"), list(each_case()))
def test_the_case_holds(linked, name, number):
    site, path = SITES[name], f"cases/{number}/index.html"
    pages, asked = linked(name)
    case = site["cases"][number]
    assert pages[path].decode() == page(MARK.sub(as_markup, case), site.get("language", "en"))
    assert (path in asked) == ("|?]]" in case)
