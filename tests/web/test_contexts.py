import pytest

from hyperlinker_core.markup import scan
from hyperlinker_core.web.contexts import fingerprint

HEADLINE = '<a href="/a">Petrić opens a bridge</a>'


def key(markup):
    prose = scan(markup)
    start = prose.text.index("Petrić")
    return fingerprint(prose, start, start + len("Petrić"))


@pytest.mark.parametrize(
    "markup",
    [
        f"<ul><li>Rain today<li>{HEADLINE}<li>Snow tomorrow</ul>",
        f'<p><a href="/b">Rain today</a> {HEADLINE} <a href="/c">snow tomorrow</a>',
        f"<p>{HEADLINE} <time>5 minutes ago</time>",
        f"<p>12:30 {HEADLINE} (7 comments)",
        '<a href="/a"><h3>Petrić opens a bridge</h3><p>It took a year.</p></a>',
        "<p>Rain today | Petrić opens a bridge | Snow tomorrow",
        "<p>Rain today<br>Petrić opens a bridge<br>Snow tomorrow",
        "<p>It rained yesterday. Petrić opens a bridge. Snow comes tomorrow.",
        "<h1>\n  Petrić <b>Opens</b>&nbsp;a bri&shy;dge!</h1>",
    ],
)
def test_a_headline_is_the_same_news_whatever_stands_round_it(markup):
    assert key(markup) == key(HEADLINE)


@pytest.mark.parametrize(
    "markup",
    [
        "Petrić opens a bridge in {}.",
        "{} spoke to Dr. Petrić at the new bridge.",
        "Petrić named roads, bridges etc. and then {}.",
        '<a href="/p">Prime minister Petrić</a> visited {}.',
        '<a href="/p">Petrić</a> scored 3 for {}.',
        '<a href="/p">Petrić</a>: <a href="/a">My days in {}</a>',
        "Who won in {}? Petrić did.",
        "Petrić said" + " on and on" * 20 + " that {} won.",
    ],
)
def test_other_words_in_the_sentence_make_other_news(markup):
    assert key(markup.format("Niš")) != key(markup.format("Bor"))


def test_another_number_makes_other_news():
    assert key("Petrić wins 2 seats") != key("Petrić wins 3 seats")
