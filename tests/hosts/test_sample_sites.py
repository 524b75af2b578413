import shutil
from pathlib import Path

from tests.helpers import last_report
from tests.hosts.builds import added, mkdocs, pelican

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
