"""The work on a page does not grow with the number of pins. Calls are counted, and not timed."""

import cProfile
import json
import pstats
import re
from fnmatch import fnmatchcase
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hyperlinker_core.graphs import lexicon
from hyperlinker_core.linking.pages.globs import matches_page
from tests.helpers import command, link_site, marked, write, write_site

URL = "https://example.org/"
LETTERS = "bdfgklmnprstvz"


def word(number):
    return "Ba" + "".join(LETTERS[number // 14**place % 14] + "o" for place in range(3))


def page_by_page(number):
    pin = {"text": "J. Novak", "url": f"{URL}{number}", "pages": f"p{number}/index.html"}
    return "J. Novak", pin


def folder_by_folder(number):
    text, pin = page_by_page(number)
    return text, pin | {"pages": [f"p{number}/*", f"*/q{number}.html"]}


def moved_prefixes(number):
    pin = {"moved": f"https://old.example/{number}/*", "url": f"{URL}{number}*"}
    return f'<a href="https://old.example/{number}/">this</a>', pin


def patterns(number):
    return f"{word(number)} {number}", {
        "pattern": f"{word(number)} $n( <NB> $n)",
        "url": f"{URL}$n$",
    }


def calls(axis, count):
    texts, pins = zip(*map(axis, range(count)), strict=True)
    bodies = {f"p{n}/index.html": f"<p>We saw {text} there.</p>" for n, text in enumerate(texts)}
    write_site(bodies, "".join(f"- {json.dumps(pin)}\n" for pin in pins))
    with cProfile.Profile() as profile:
        command("run", "site", "--modes", "harvest,update,create", "--database", f"{count}.db")
    assert all(f"{URL}{n}" in marked(path) for n, path in enumerate(bodies))
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize("axis", [page_by_page, folder_by_folder, moved_prefixes, patterns])
def test_each_further_page_and_pin_costs_the_same(folder, axis):
    calls(axis, 2)  # loads the modules
    small, middle, large = (calls(axis, count) for count in (10, 40, 160))
    assert (large - middle) / 120 < 1.15 * (middle - small) / 30


def staff(count, given=word):
    links = (f'<li><a href="{URL}{n}">Dr. {given(n)} Nguyen</a>' for n in range(count))
    return {"staff.html": "".join(links)}


@pytest.mark.parametrize("given", ["{}", "D."], ids=["in full", "an initial"])
def test_each_further_namesake_and_mention_costs_the_same(folder, given):
    def name(number):
        return "Du" + word(number)[2:].replace("r", "h")

    def cost(count):
        bodies = {f"{n}.html": f"<p>We saw {given.format(name(n))} Nguyen." for n in range(count)}
        write_site(staff(count, name) | bodies, site=f"site{count}")
        with cProfile.Profile() as profile:
            command("run", f"site{count}", "--database", f"{count}.db")
        return pstats.Stats(profile).total_calls

    cost(2)  # loads the modules
    small, middle, large = map(cost, (25, 50, 100))
    assert (large - middle) / 50 < 1.15 * (middle - small) / 25


@pytest.mark.parametrize(
    ("text", "linked"),
    [
        ("We saw B. Nguyen.", {}),
        ("Boris Nguyen came. We saw B. Nguyen.", {"Boris Nguyen": "b", "B. Nguyen": "b"}),
        ("We saw B. K. Nguyen.", {"B. K. Nguyen": "k"}),
        ("See Nguyen, B. K., on this.", {"Nguyen, B. K.": "k"}),
        ("We saw Bnj. Nguyen.", {"Bnj. Nguyen": "k"}),
    ],
)
def test_among_many_namesakes_an_initial_is_linked_only_if_more_tells_who(folder, text, linked):
    two = f'<a href="{URL}b">Boris Nguyen</a>, <a href="{URL}k">Benjamin Karl Nguyen</a>'
    bodies = staff(60) | {"two.html": two, "a.html": f"<p>{text}</p>"}
    report = link_site(bodies, "--once-per", "mention")
    assert dict(re.findall(rf"\[\[(.*?)\|{URL}(.*?)\]\]", marked("a.html"))) == linked
    assert report["ambiguous"] == []


def test_each_further_class_with_the_same_member_costs_the_same(folder):
    def cost(count):
        api = "<h2 id=c{0}><code>My{0}Client</code></h2><h3 id=s{0}><code>send()</code></h3>"
        uses = "<code>My{0}Client.send</code>, <code>send()</code> or <code>other{0}.send</code>. "
        bodies = {"api.html": api, "a.html": uses}
        bodies = {path: "".join(map(text.format, range(count))) for path, text in bodies.items()}
        write_site(bodies, site=f"site{count}")
        with cProfile.Profile() as profile:
            command("run", f"site{count}", "--code", "--database", f"{count}.db")
        assert Path(f"site{count}/a.html").read_text().count("api.html#s") == count
        return pstats.Stats(profile).total_calls

    cost(2)  # loads the modules
    small, middle, large = map(cost, (25, 100, 400))
    assert (large - middle) / 300 < 1.15 * (middle - small) / 75


def test_pattern_pins_share_a_dictionary(folder, monkeypatch):
    read, real = [], lexicon.read_dictionary
    monkeypatch.setattr(lexicon, "read_dictionary", lambda file: read.append(file) or real(file))
    write({"tools.dic": "awk,.N+Tool\n", "towns.dic": "Brno,.N+Town\n"})
    pins = (
        f"- {{pattern: <N+Tool>, url: '{URL}tool', dictionaries: tools.dic}}\n"
        f"- {{pattern: in <N>, url: '{URL}in', dictionaries: [./tools.dic, towns.dic]}}\n"
    )
    link_site({"a.html": "<p>Use awk in Brno, not Brno.</p>"}, pins=pins)
    assert marked("a.html") == f"<p>Use [[awk|{URL}tool]] [[in Brno|{URL}in]], not Brno.</p>"
    assert [Path(file).name for file in read] == ["tools.dic", "towns.dic"]


@given(st.lists(st.text("ab*?", min_size=1, max_size=4), max_size=4), st.text("ab", max_size=4))
def test_filed_globs_match_what_each_alone_would(globs, name):
    expected = any(fnmatchcase(each, glob) for glob in globs for each in (name, f"{name}/"))
    assert matches_page(globs, name, None) == expected
