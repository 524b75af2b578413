"""The promises, on seeded sites of names and tag soup."""

import gc
import os
import random
import re
import shutil
from contextlib import chdir
from pathlib import Path

import pytest

from hyperlinker_core import Page, Settings, Site, run
from hyperlinker_core.names import words
from tests.helpers import command, process, snapshot, write_site
from tests.markup.browser import NEVER_LINKED, is_added, letters, nodes

PINS = """\
- {text: ing. Jan Novák, kind: person, url: "https://example.org/jan?a=1&b=2"}
- {text: Jiří Novák, kind: person, url: 0.html}
- {text: API, url: 1.html}
- {pattern: RFC $n( <NB> $n), url: "https://example.org/rfc$n$"}
"""
NAMES = [
    *"Jan Novák|J. Novák|Novák, J.|Jiřímu Novákovi|API|RFC 822|Zorblax|Eva Malá|E. Malé".split("|"),
    *"Dynamické systémy|Dyn. systémy|Karst Wind Tunnel|Evou Malou|EVA MALÁ|Quillon".split("|"),
]
TAGS = "p p b i em span li ul table tr td th h2 code div nav button svg a".split()
ODDMENTS = ["<br>", "<!-- API -->", "&amp", "&#x41;", "<", "<img alt='>API'>", ". ", "\r\n", " a "]
MANUAL_PIECES = [
    *"<code>Orb</code>|<code><span>orb.</span>Orb()</code>|<tt>Orb</tt>".split("|"),
    *(" shard ", "<abbr title=a>"),
    *"</abbr>|<details>|</details>|<s>|</s>|<div class=hyperlinker-mentions></div>".split("|"),
]
GLOSSARY = (
    '<h2 id=s>Shard</h2><p>A "slice" of &lt;script&gt;&lt;/a&gt;.</p>'
    '<h2 id="orb.Orb" class="doc-heading">Orb</h2>'
)
PER_RUN = ("hyperlinker_core.linking", "hyperlinker_core.names")
HREFS = ["0.html", "2.html#x", "gone/", "https://zorblax.example/", "http://www.zorblax.example"]


def piece(dice):
    name, tag = dice.choice(NAMES), dice.choice(TAGS)
    gap = dice.choice(["&nbsp;", "\n", f" <{tag}>", f"</{tag}> ", "<b> </b>"])
    link = f'<a href="{dice.choice(HREFS)}">{name}</a>'
    choices = [f" {name} ", name.replace(" ", gap), f"<{tag}>", f"</{tag}>", link, "<p>"]
    return dice.choice([*choices, dice.choice(ODDMENTS)])


def write_random_site(seed, order=list):
    dice = random.Random(seed)
    bodies = [
        (f"{n}.html", f"<h1>{dice.choice(NAMES)}</h1>" + "".join(piece(dice) for _ in range(50)))
        for n in range(25)
    ]
    write_site(dict(order(bodies)), PINS, language="cs")


@pytest.fixture(params=range(3))
def seed(request, folder):
    write_random_site(request.param)
    return request.param


@pytest.fixture
def settings(seed):
    return Settings(once_per=["page", "block", "mention"][seed])


def test_removing_our_anchors_restores_the_input(settings):
    plain = snapshot("site")
    assert run("site", settings).links_added > 10
    command("unlink", "site")
    assert snapshot("site") == plain


def test_a_second_run_changes_nothing(settings):
    first, files = run("site", settings), snapshot("site")
    second = run("site", settings)
    assert (second.pages_changed, snapshot("site")) == (0, files)
    assert (second.linked, second.ambiguous) == (first.linked, first.ambiguous)


def test_with_all_for_manuals_on_the_promises_still_hold(seed):
    dice = random.Random(seed)
    pieces = [*MANUAL_PIECES, *MANUAL_PIECES, "<code>", "</code>"]

    def soup():
        return "".join(dice.choice([piece(dice), dice.choice(pieces)]) for _ in range(80))

    bodies = {f"{n}.html": f"<h1>{dice.choice(NAMES)}</h1>{soup()}" for n in range(25)}
    write_site(bodies | {"g.html": GLOSSARY + soup()}, language="cs")
    pages = [*map(Page, bodies), Page("g.html", metadata={"hyperlinker_glossary": True})]
    site, plain = Site(Path("site"), pages=pages), snapshot("site")
    attributes = {"internal": {"class": "x", "data-preview": True}, "external": {"rel": "a'>"}}
    settings = Settings(tooltips=True, code=True, attributes=attributes, once_per="mention")

    run(site, settings)
    linked = snapshot("site")
    for sign in (b'title="A &quot;', b"</code></a>", b'<ul class="hyperlinker">'):
        assert any(sign in data for data in linked.values()), sign
    for path, data in linked.items():
        without_lists = re.sub('<ul class="hyperlinker">.*?</ul>', "", data.decode())
        assert letters(without_lists) == letters(plain[path].decode()), path
        for node, around in nodes(without_lists):
            assert not (node.tag == "a" and any(map(is_added, around))), path
            assert not (is_added(node) and NEVER_LINKED & {one.tag for one in around}), path
    assert run(site, settings).pages_changed == 0
    command("unlink", "site")
    assert snapshot("site") == plain


def test_a_second_run_changes_nothing_in_update_mode(folder):
    # From 21 on, a broken link is repointed although its text has several targets, or a pin.
    for seed in (*range(4), 21, 42, 46, 47, 59):
        write_random_site(seed)
        settings = Settings(modes=["harvest", "update", "create"], database=f"{seed}.db")
        assert run("site", settings).updated
        assert run("site", settings).pages_changed == 0, seed


def test_a_browser_sees_the_same_text_and_no_nested_link(settings):
    plain = snapshot("site")
    run("site", settings)
    for path, linked in snapshot("site").items():
        assert letters(linked.decode()) == letters(plain[path].decode()), path
        for node, around in nodes(linked.decode()):
            assert not (node.tag == "a" and any(map(is_added, around))), path
            assert not (is_added(node) and NEVER_LINKED & {one.tag for one in around}), path


def files_of_a_run(name, seed, order, link):
    """Every file but the database and the cache, after a run in a folder of its own."""
    Path(name).mkdir()
    with chdir(name):
        write_random_site(seed, order)
        link()
        shutil.rmtree(".hyperlinker/cache")  # its keys hold the working folder
        return {path: data for path, data in snapshot().items() if not path.endswith(".db")}


def test_the_order_of_pages_does_not_matter(seed, settings):
    def in_order(order):
        pages = list(order([Page(f"{number}.html") for number in range(25)]))
        site = Site(Path("site"), pages=pages)
        return files_of_a_run(order.__name__, seed, order, lambda: run(site, settings))

    assert in_order(list) == in_order(reversed)


def test_the_length_of_a_passage_does_not_matter(seed, settings, monkeypatch):
    def in_passages_of(length):
        monkeypatch.setattr(words, "PASSAGE", length)
        return files_of_a_run(str(length), seed, list, lambda: run("site", settings))

    assert in_passages_of(1) == in_passages_of(1_000_000)


def test_a_run_leaves_nothing_to_the_garbage_collector(seed):
    settings = Settings(modes=["harvest", "update", "create"])
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        run("site", settings)
        gc.collect()
        modules = {type(each).__module__ for each in gc.garbage}
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    assert not [name for name in modules if name.startswith(PER_RUN)]


def test_the_hash_seed_does_not_matter(folder):
    def with_hash_seed(value):
        def link():
            arguments = ["run", "site", "--modes", "harvest,update,create"]
            started = process(*arguments, env=os.environ | {"PYTHONHASHSEED": value})
            assert "links added" in started.communicate()[0]

        return files_of_a_run(value, 0, list, link)

    assert with_hash_seed("1") == with_hash_seed("2")
