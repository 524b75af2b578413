"""Lists of mentions under a glossary's terms, and their order."""

from pathlib import Path

import pytest
from selectolax.lexbor import LexborHTMLParser

from hyperlinker_core import Page, Settings, Site, run
from hyperlinker_core.linking.results.alphabets import sort_key
from tests.helpers import write_site

pytestmark = pytest.mark.usefixtures("folder")

LIST = '<div class="hyperlinker-mentions"></div>'
ORDERS = {
    "ru": "Арка Бор Вода Гора Ёж Ель Жук Игла Йод Цех Юг Яр",
    "uk": "Гора Ґанок Ера Єнот Жук Ирій Іній Їжак Йод",
    "cs": "Cukr Čaj Ďas Dub Hora Chata Ibis Rys Řeka Úl Ulita",
    "pl": "Lub Łada Mak Zupa Źle Żal",
    "sv": "Apa Zon Åra Ägg Öga",
    "da": "Abe Yacht Über Yngel Zulu Æble Øl Åben Aalborg Ånd Aarhus",
    "no": "Alta Zoo Ærlig Ørn Ålesund Aasen Åsnes",
    "hu": "Cukor Csak Kasza Kaszinó Kassza Kaszt Menü Menza Meny Mennyi Ozmózis Őr Öv Űr Üveg",
    "lt": "Ypač Istorija Jūra",
    "de": "Apfel Ärger Arm Maße Mast Zug",
    "es": "Nube Ñandú Oso",
    "tr": "Irmak İnek Su Şal",
    "vi": "Anh Ăn Ấm Du Đa",
    "el": "Άλφα Βήτα Γάμα Ωμέγα",
    "en": "9 10 apple “Bee” Chat Éclair Egg Øre Pear",
}


def lists(path):
    boxes = LexborHTMLParser(Path("site", path).read_text()).css(".hyperlinker-mentions")
    return [[link.text() for link in box.css("a")] for box in boxes]


@pytest.mark.parametrize(
    "entries",
    [
        "<h2 id=s>Shard</h2>One.{0}<h2 id=q>Quorum</h2>{0}Two.<h2 id=l>Lease</h2>Three.{0}",
        "<h2 id=s>Shard</h2>One.<h3>Notes</h3>{0}<h2 id=q>Quorum</h2>Two.{0}"
        "<h3 id=l>Lease</h3>Three.{0}",
        "<dl><dt>Shard<dt>Slice<dd>One.{0}<dt>Quorum<dd>Two.{0}<dt>Lease<dd>Three.{0}</dl>",
    ],
)
def test_a_list_under_a_term_has_the_pages_that_link_that_term(entries):
    bodies = {
        "g.html": f"<h1>Words</h1>{LIST}{entries.format(LIST)}<h2 id=m>Cited on</h2>{LIST}",
        "a.html": "<h1>Alpha</h1>A shard.",
        "b.html": "<h1>Beta</h1>A quorum of each shard.",
        "c.html": f'<h1>Gamma</h1><a href="g.html{"#q" * ("id=q" in entries)}">quorum</a>',
        "d.html": '<h1>Delta</h1><a href="g.html">here</a>',
    }
    write_site(bodies)
    pages = [Page(path, metadata={"hyperlinker_glossary": path == "g.html"}) for path in bodies]
    run(Site(Path("site"), pages=pages))
    everyone = ["Alpha", "Beta", "Delta", "Gamma"]
    assert lists("g.html") == [everyone, ["Alpha", "Beta"], ["Beta", "Gamma"], [], everyone]


@pytest.mark.parametrize("language", ORDERS)
def test_each_language_has_its_own_alphabet(language):
    titles = ORDERS[language].split()
    backwards = titles[::-1]  # so that two equal keys would show
    assert sorted(backwards, key=lambda title: sort_key(title, language)) == titles


def test_a_list_is_in_the_order_of_its_pages_language():
    titles = ORDERS["cs"].split()
    pages = {f"{n}.html": f'<h1>{t}</h1><a href="m.html">x</a>' for n, t in enumerate(titles[::-1])}
    write_site(pages | {"m.html": f"<h1>Mara Tolliver</h1>{LIST}"})
    run("site", Settings(language="cs"))
    assert lists("m.html") == [titles]
