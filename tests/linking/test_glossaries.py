"""Glossaries, and the tooltips that they and other pages give."""

import re
from pathlib import Path

import pytest
from selectolax.lexbor import LexborHTMLParser

from hyperlinker_core import Page, Settings, Site, run
from hyperlinker_core.linking.index.tooltips import MAX_LENGTH, first_sentence
from tests.helpers import marked, page, write, write_site

pytestmark = pytest.mark.usefixtures("folder")

GLOSSARY = {"hyperlinker_glossary": True}
SHARD = '<h2 id="s">Shard</h2><p>A slice of the data. It lives on one host.</p>'


def link(text, glossary, pins=None, about=None, **settings):
    write_site({"a.html": text, "g.html": f"<h1 id=top>Words</h1>{glossary}"}, pins)
    pages = [Page("a.html"), Page("g.html", **{"metadata": GLOSSARY, **(about or {})})]
    return run(Site(Path("site"), pages=pages), Settings(**settings))


def plain(expected):
    return re.sub(r"\[\[(.*?)\|.*?\]\]", r"\1", expected)


def titles(path="a.html"):
    links = LexborHTMLParser(Path("site", path).read_text()).css("a.hyperlinker")
    return {each.text(): each.attributes.get("title") for each in links}


@pytest.mark.parametrize(
    ("term", "names", "no_names"),
    [
        ("Replica set, replica group", ["replica set", "replica groups"], []),
        ("Windfall / Dropped fruit", ["windfall", "dropped fruit"], []),
        ("Write-ahead log (WAL), redolog", ["WAL", "write-ahead log", "redolog"], []),
        ("Index, clustered", ["clustered index"], ["clustered", "index"]),
        ("Extract, transform, load (ETL)", ["ETL"], ["transform", "load"]),
        ("Identity, access and audit", ["identity, access and audit"], ["identity"]),
        ("TCP/IP", ["TCP/IP"], ["TCP"]),
        ("I/O", ["I/O"], []),
        ("Two-factor authentication (2FA)", ["2FA", "two-factor authentication"], []),
        ("Kubernetes (K8s)", ["K8s", "Kubernetes"], []),
        ("i18n (internationalization)", ["i18n", "internationalization"], []),
        ("Three-dimensional (3D)", ["3D"], []),
        ("Grid (2D)", ["grid"], ["2D"]),
        ("Quota (5GB)", ["quota"], ["5GB"]),
        ("Encoder (h26x)", ["encoder"], ["h26x"]),
        ('Spin lock <span class="badge">beta</span>', ["spin lock"], ["beta"]),
        ('<span class="sd-badge">New</span> Spin lock', ["spin lock"], []),
        ('wet spare<span class="classifier">noun</span>', ["wet spare"], ["noun"]),
        ("Spin lock <small>since 2.1</small>", ["spin lock"], []),
        ("Spin lock <sup>beta</sup>", ["spin lock"], []),
        ("Write-ahead log <small>(WAL)</small>", ["WAL", "write-ahead log"], []),
        ('<span class="label">Spin lock</span>', ["spin lock"], []),
        ("Dry <em>run</em>", ["dry run"], []),
    ],
)
def test_a_term_may_give_several_names(term, names, no_names):
    text = "".join(f"<p>On the {name} here.</p>" for name in names + no_names)
    link(text, f"<h2 id=t>{term}</h2><p>A thing.</p>", once_per="mention")
    assert list(titles()) == names


@pytest.mark.parametrize(
    "glossary",
    [
        f"<h2 id=x>Storage</h2>{SHARD.replace('h2', 'h3')}",
        f"<h2 id=x>Storage</h2><p>Words about disks.</p>{SHARD.replace('h2', 'h3')}",
        "<h2 id=s>Storage</h2><dl><dt>Shard<dd>A slice.</dl>",
        f"<h2 id=x>General</h2><p>Read on.</p><h2 id=y>A–C</h2><p>None.</p>{SHARD}",
        f"{SHARD}<h3 id=x>Example</h3><p>One.</p>",
        "<h2 id=s>Shard</h2><h3 id=x>Storage</h3>One.<h2 id=h>Hub</h2><h3 id=y>Storage</h3>Two.",
    ],
)
def test_a_section_heading_is_no_term(glossary):
    expected = "<p>In general, storage from A–C is an example of a [[shard|g.html#s]].</p>"
    link(plain(expected), glossary)
    assert marked("a.html") == expected


def test_a_term_may_have_terms_under_it():
    link("A shard or a hot spare", f"{SHARD}<h3 id=h>Hot spare</h3>One.<h2 id=w>Wire</h2>Two.")
    assert marked("a.html") == "A [[shard|g.html#s]] or a [[hot spare|g.html#h]]"


def test_terms_without_ids_lead_to_the_heading_above_or_the_page_and_each_gets_its_link():
    terms = "<dl><dt>Shard<dd>One.<dt>Quorum<dd>Two.</dl><h2 id=m>More</h2><dl><dt>Lease<dd>3</dl>"
    expected = "A [[shard|g.html]], a [[quorum|g.html]], a shard and a [[lease|g.html#m]]"
    assert link(plain(expected), terms).warnings == []
    assert marked("a.html") == expected
    link('<a href="g.html">shards</a>, a shard and a quorum', terms)
    assert list(titles()) == ["quorum"]


def test_terms_link_to_each_other_but_not_in_their_own_entry_or_in_a_term():
    expected = (
        "<h2 id=s>Shard</h2><p>A shard has a [[replica set|#r]].</p>"
        "<h3 id=e>Example</h3><p>One shard.</p>"
        "<h2 id=m>More</h2><dl><dt id=r>Replica set<dt id=g>Replica group"
        "<dd>A replica group copies a [[shard|#s]]."
        "<dt id=l>Spare replica set disk<dd>A disk.</dl>"
    )
    link("", plain(expected), once_per="mention")
    assert marked("g.html").endswith(expected)


def test_an_authors_link_within_the_glossary_is_not_repeated():
    link("", f'{SHARD}<h2 id=q>Quorum</h2><p>Most <a href="#s">slices</a> of a shard.</p>')
    assert titles("g.html") == {}


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("A unit of a Pod. It runs.", "A unit of a Pod."),
        ("A store, e.g. Redis, by Dr. J. Quill. More.", "A store, e.g. Redis, by Dr. J. Quill."),
        ("New in v1.2 (see p. 3. Or not). More.", "New in v1.2 (see p. 3. Or not)."),
        ("Lists, sets etc. and results. map() does too.", "Lists, sets etc. and results."),
        ("After Quince et al. (2019) for sand. More.", "After Quince et al. (2019) for sand."),
        ("After Quince et al. It is old.", "After Quince et al."),
        ("The default is 19. Raise it.", "The default is 19."),
        ('Called a "slice." More.', 'Called a "slice."'),
        ("データの一部。残り。", "データの一部。"),
        ("\u2029\ufffc\u2029No stop\ufffc\u2029Next.", "No stop"),
    ],
)
def test_the_first_sentence(text, sentence):
    assert first_sentence(text) == sentence


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("de", "Ein sog. Drosselventil aus dem 19. Jahrhundert."),
        ("de", "Ein Dienst auf Port 80."),
        ("cs", "Platí pro něj 2. Newtonův zákon."),
        ("ru", "Часть данных, от англ. Shard."),
    ],
)
def test_an_abbreviation_or_an_ordinal_of_the_glossarys_language_ends_no_tooltip(
    language, sentence
):
    glossary = f"<h2 id=s>Zorblax</h2><p>{sentence} Der Rest.</p>"
    link("Zorblax", glossary, about={"language": language}, tooltips=True, language=language)
    assert titles() == {"Zorblax": sentence}


NOTE = '<div class="admonition note"><p class="admonition-title">Note</p><p>Old.</p></div>'


@pytest.mark.parametrize(
    ("definition", "tooltip"),
    [
        ("Of 10<sup>6</sup> or 2<sup>n-1</sup> rows.", "Of 10⁶ or 2ⁿ⁻¹ rows."),
        ("Of x<sup>1/2</sup> m<sup>2</sup>.", "Of x^(1/2) m²."),
        ("Of 101<sub>2</sub> H<sub>2</sub>O at T<sub>c</sub>.", "Of 101₂ H₂O at T_c."),
        ('A slice<sup><a class="footnote-ref" href="#f">1</a></sup> of it.', "A slice of it."),
        ('A slice.<sup><a href="#f">1</a></sup> More.', "A slice."),
        ('Of <a href="b.html">10<sup>6</sup></a> rows.', "Of 10⁶ rows."),
        ('Rows with <span class="arithmatex">\\(r\\)</span> set.', "Rows with … set."),
        ("<math><mi>N</mi></math> Rows of it.", "… Rows of it."),
        ('<p>The sum</p><div class="math">x</div><p>of rows.</p>', "The sum …"),
        ('<p>A sum.</p><div class="math">x</div>', "A sum."),
        ("<img src=x> A slice under <img src=y> here.", "A slice under … here."),
        ('<span class="badge">beta</span> A <span class="badge">hot</span> one.', "A hot one."),
        (f"{NOTE}<p>A slice.</p>", "A slice."),
        ("<details><summary>More</summary>Old.</details>A slice.", "A slice."),
        ("<figure><img src=x><figcaption>By Ann</figcaption></figure>A slice.", "A slice."),
        (f"<table><tr><th>Unit{'<tr><td>many words' * 300}</table>A slice.", "A slice."),
        ("<ol><li>A slice.<li>A piece.</ol>", "A slice."),
        (NOTE, None),
    ],
    ids=lambda text: text and text[:40],
)
def test_a_tooltip_says_what_the_definition_says(definition, tooltip):
    link("A shard", f"<h2 id=s>Shard</h2>{definition}", tooltips=True)
    assert titles() == {"shard": tooltip}


def test_a_glossary_inside_a_note_or_a_table_still_gives_tooltips():
    link("A shard", f"<table><tr><td>{SHARD}</table>", tooltips=True)
    assert titles() == {"shard": "A slice of the data."}


def test_two_senses_of_a_term_are_a_question():
    senses = "<h2 id=c>Node (cluster)</h2>A host.<h2 id=g>Node (graph)</h2>A dot."
    (question,) = link("Restart the node.", senses).ambiguous
    assert sorted(each.url for each in question.candidates) == ["/g.html#c", "/g.html#g"]
    assert titles() == {}
    link("Restart the node.", senses, question.candidates[0].pin)
    assert list(titles()) == ["node"]


def test_two_senses_at_one_address_give_no_tooltip():
    link(
        "A node", "<dl><dt>Node (cluster)<dd>A host.<dt>Node (graph)<dd>A dot.</dl>", tooltips=True
    )
    assert titles() == {"node": None}


def test_a_tooltip_is_the_pins_then_the_entrys_then_the_description_then_the_authors():
    text = '<p>A shard.</p><p><a href="b.html">b</a></p>'
    write_site({"b.html": '<a href="g.html#s" title="By hand">this</a>'})
    described = {"metadata": GLOSSARY | {"description": "Our  words"}}
    bare = '<h2 id="s">Shard</h2>'

    def tooltip(glossary, pins="", about=None):
        write_site({"a.html": text, "g.html": glossary}, pins)
        pages = [Page("a.html"), Page("b.html"), Page("g.html", **about or {"metadata": GLOSSARY})]
        run(Site(Path("site"), pages=pages), Settings(tooltips=True))
        return titles()["shard"]

    pin = "- {text: shard, url: 'g.html#s', title: Pinned}"
    assert tooltip(SHARD, pin, described) == "Pinned"
    assert tooltip(SHARD, "", described) == "A slice of the data."
    assert tooltip(bare, "", described) == "Our words"
    assert tooltip(bare) == "By hand"
    write_site({"b.html": ""})
    assert tooltip(bare) is None


def test_without_the_setting_even_a_pins_title_is_not_written():
    link("A shard", SHARD, "- {text: shard, url: g.html, title: Pinned}")
    assert marked("a.html") == "A [[shard|g.html]]"


def test_terms_that_share_an_address_or_a_definition_get_the_right_one():
    terms = "<dl><dt>Shard<dt>Slice<dd>One.<dt>Quorum<dd><p>Two <b>hosts</b>.</p>More.</dl>"
    link("Two shards and a quorum", terms, tooltips=True)
    assert titles() == {"shards": "One.", "quorum": "Two hosts."}


def test_a_definition_with_quotes_and_a_script_stays_text():
    words = "A \"slice\" or 'bit' of &lt;script&gt;alert(1)&lt;/script&gt; &amp;amp; ř."
    link("A shard", f"<h2 id=s>Shard</h2><p>{words}<script>x()</script></p>", tooltips=True)
    assert titles() == {"shard": "A \"slice\" or 'bit' of <script>alert(1)</script> &amp; ř."}
    assert "<script" not in marked("a.html")


def test_a_long_definition_is_cut_between_words():
    link("A shard", f"<h2 id=s>Shard</h2><p>{'many words ' * 99}</p>", tooltips=True)
    assert MAX_LENGTH - 10 < len(titles()["shard"]) <= MAX_LENGTH
    assert titles()["shard"].endswith(("many…", "words…"))


@pytest.mark.parametrize("state", ["draft", "encrypted"])
def test_nothing_of_a_draft_or_an_encrypted_page_gets_into_a_tooltip(state):
    secret = f'{SHARD}<a href="https://example.org/s" title="Secret">x</a>'
    pins = "- {text: shard, url: 'https://example.org/s'}"
    link("A shard", secret, pins, {state: True}, tooltips=True)
    assert titles() == {"shard": None}


def test_a_description_that_pages_share_is_the_sites_and_no_tooltip():
    def described(body, description):
        return page(body).replace("</head>", f'<meta name=description content="{description}">')

    write({"site/a.html": described("Ask Ada Quill or Ben Okafor.", "The site")})
    write({"site/ada.html": described("<h1>Ada Quill</h1>", "Our astronomer")})
    write({"site/ben.html": described("<h1>Ben Okafor</h1>", "The site")})
    run("site", Settings(tooltips=True))
    assert titles() == {"Ada Quill": "Our astronomer", "Ben Okafor": None}


def test_an_abbreviation_keeps_its_own_tooltip():
    text = '<p>A <abbr title="Own">shard</abbr></p><p><abbr title=x>A</abbr> shard</p>'
    link(text, SHARD, tooltips=True, once_per="mention")
    links = LexborHTMLParser(marked("a.html")).css("a.hyperlinker")
    assert [each.attributes.get("title") for each in links] == ["A slice of the data."]
    assert '<abbr title="Own">[[shard|g.html#s]]</abbr>' in marked("a.html")


def test_a_partial_build_gives_the_same_tooltip():
    link("A shard", SHARD, tooltips=True)
    partial = Site(Path("site"), pages=[Page("a.html")], partial=True)
    assert run(partial, Settings(tooltips=True)).pages_changed == 0
    assert titles() == {"shard": "A slice of the data."}
