import re
import shutil
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.helpers import last_report
from tests.hosts.builds import added, mkdocs, pelican, run_module

SAMPLES = Path(__file__).parents[2] / "sample_sites"


def copy_sample(name):
    built = shutil.ignore_patterns("site", "output", ".hyperlinker")
    shutil.copytree(SAMPLES / name, ".", ignore=built, dirs_exist_ok=True)


def open_questions():
    assert last_report()["warnings"] == []
    return [(q["text"], [m["source"] for m in q["mentions"]]) for q in last_report()["ambiguous"]]


def mentions_on(file):
    return Path(file).read_text("utf-8").partition("hyperlinker-mentions")[2].partition("</div>")[0]


def test_the_mkdocs_sample_shows_forms_a_pattern_and_an_open_and_a_pinned_ambiguity():
    copy_sample("mkdocs")
    mkdocs("--strict")
    february = added("site/minutes/2025-02/index.html")
    assert february["V. Holubová"] == "../../staff/vera-holubova/"
    assert february["J. Novák"] == "../../staff/jiri-novak/"
    course = added("site/courses/computer-networks/index.html")
    assert course["RFC 2822"] == "https://www.rfc-editor.org/rfc/rfc2822"
    assert ">Dynamical Systems</a></li>" in mentions_on("site/staff/vera-holubova/index.html")
    assert open_questions() == [("J. Novák", ["minutes/2025-03.md"])]


def test_the_pelican_sample_shows_inflection_and_an_open_and_a_pinned_ambiguity():
    copy_sample("pelican")
    pelican("--fatal", "warnings")
    assert added("output/2025-03.html") == {"Věře Holubové": "pages/vera-holubova.html"}
    assert added("output/2025-02.html")["J. Novák"] == "pages/jiri-novak.html"
    assert 'href="../2025-03.html"' in mentions_on("output/pages/vera-holubova.html")
    assert open_questions() == [("J. Novák", ["news/2025-03.md"])]


@pytest.mark.parametrize(("name", "output"), [("mkdocs", "site"), ("pelican", "output")])
def test_built_as_make_demo_does_every_link_leads_to_a_file(name, output):
    copy_sample(name)
    makefile = (SAMPLES.parent / "Makefile").read_text("utf-8")
    run_module(*re.search(rf"sample_sites/{name} && \S+ -m (.*)", makefile)[1].split())
    assert last_report()["warnings"] == []
    targets = {
        (page, unquote(url.path))
        for page in Path(output).rglob("*.html")
        for link in LexborHTMLParser(page.read_bytes()).css("a[href]")
        if page.name != "404.html" and not (url := urlsplit(link.attributes["href"] or "")).scheme
    }
    assert len(targets) > 20
    assert [(page, to) for page, to in targets if to and not (page.parent / to).is_file()] == []
