"""What the author is asked, and in which order."""

import pytest

from tests.helpers import command, link_site, write

pytestmark = pytest.mark.usefixtures("folder")

ADA = {"ada.html": "<h1>Ada Lovelace</h1>"}
NOVAKS = {"jan.html": "<h1>Jan Novák</h1>", "jiri.html": "<h1>Jiří Novák</h1>"}


def pages(count, text):
    return {f"{text[0]}{number}.html": f"<p>We asked {text} today.</p>" for number in range(count)}


def asked(report):
    return [question["text"] for question in report["review"]]


def test_far_reaching_links_are_asked_about_whatever_their_score():
    write({"names.csv": "text,url\nZorblat,https://zorblat.example/\n"})
    command("import", "names.csv")
    assert asked(link_site(pages(9, "Zorblat"))) == []
    report = link_site(site := pages(10, "Zorblat"))
    assert (report["linked"][0]["score"], asked(report)) == (1, ["Zorblat"])
    assert asked(link_site(site, pins="- {text: Zorblat, url: /Z0.html}")) == []


def test_a_link_that_may_be_wrong_comes_before_as_many_that_may_be_missing():
    report = link_site(ADA | NOVAKS | pages(12, "Ada Lovelace") | pages(3, "J. Novák"))
    assert asked(report) == ["Ada Lovelace", "J. Novák"]


def test_a_question_is_not_headed_by_a_spelling_that_an_exact_pin_has_settled():
    site = {
        "a.html": '<p>A <a href="https://a.example/">Zorblat</a> is here.</p>',
        "b.html": '<p>A <a href="https://b.example/">Zorblat</a> is there.</p>',
        "c.html": "<p>One Zorblat is not enough.</p>",
        "d.html": "<p>We need two Zorblats now.</p>",
    }
    site |= {f"{name}.html": f"<h1>Zorblat</h1><p>{name}</p>" for name in "xy"}
    assert asked(link_site(site)) == ["Zorblat"]
    assert asked(link_site(site, pins="- {text: Zorblat, exact: true, link: false}")) == [
        "Zorblats"
    ]
