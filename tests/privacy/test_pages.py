"""A page that is not public teaches nothing and is no target."""

import random
from pathlib import Path

import pytest

from hyperlinker_core import Page, Settings, Site, run
from tests.helpers import command, link_site, marked, page, snapshot, write, write_site

pytestmark = pytest.mark.usefixtures("folder")

NOINDEX = '<meta name="robots" content="noindex, follow">'
THANKS = "<p>Thanks to Greta Lunmox and Hugo Vortal.</p>"
SECRET = '<h1>Greta Lunmox</h1><p>By <a href="https://a.example/vortal">Hugo Vortal</a>.</p>'
BOTH = "<p>Thanks to [[Greta Lunmox|g.html]] and [[Hugo Vortal|https://a.example/vortal]].</p>"


@pytest.mark.parametrize(
    ("mark", "is_public"),
    [
        (NOINDEX, False),
        ("<META NAME=Robots CONTENT=NONE>", False),
        ('<meta name="robots" content="index"><meta name="robots" content="noindex">', False),
        ('<meta name="robots" content="nofollow, max-image-preview: none">', True),
    ],
)
def test_noindex(mark, is_public):
    report = link_site({"g.html": mark + SECRET, "a.html": THANKS})
    assert marked("a.html") == (BOTH if is_public else THANKS)
    assert len(report["warnings"]) == (0 if is_public else 2)
    assert ("marked `noindex`" in command("explain", "Hugo Vortal")) != is_public


def test_it_still_gets_links():
    link_site({"g.html": SECRET, "a.html": NOINDEX + THANKS})
    assert marked("a.html") == NOINDEX + BOTH


@pytest.mark.parametrize(("first", "expected"), [("", BOTH), (NOINDEX, THANKS)])
def test_a_public_pages_link_makes_it_public_and_so_on(first, expected):
    pages = {
        "first.html": f'{first}<a href="second.html?a=1#b">this</a>',
        "second.html": f'{NOINDEX}<a href="g.html">this</a>',
    }
    link_site(pages | {"g.html": NOINDEX + SECRET, "a.html": THANKS})
    assert marked("a.html") == expected


def test_a_link_of_ours_does_not_make_it_public():
    ours = '<a href="g.html" class="hyperlinker">Greta Lunmox</a>'
    write_site({"g.html": NOINDEX + SECRET, "a.html": ours})
    command("run", "site", "--modes", "harvest,update")
    assert "Vortal" not in command("list")


def test_a_mark_on_nearly_the_whole_site_says_nothing_but_the_other_mark_still_does():
    others = {f"{n}.html": NOINDEX for n in range(9)} | {"index.html": ""}
    write_site(others | {"g.html": NOINDEX + SECRET, "a.html": NOINDEX + THANKS})
    pages = [Page(file.name, source=f"{file.stem}.md") for file in Path("site").iterdir()]
    for unlisted, expected in (([], BOTH), (["*"], BOTH), (["/g.md"], THANKS)):
        run(Site(Path("site"), pages=pages, unlisted=unlisted))
        assert marked("a.html") == NOINDEX + expected


@pytest.mark.parametrize(
    ("path", "links"),
    [("drafts/g.html", 0), ("cs/drafts/g/index.html", 0), ("mail/drafts/g.html", 2)],
)
def test_without_a_generators_word_a_folder_of_drafts_is_known_by_its_name(path, links):
    assert link_site({path: SECRET, "a.html": THANKS})["links_added"] == links


def test_a_partial_build_hides_a_page_and_publishes_it_again():
    link_site({"g.html": SECRET, "a.html": THANKS})
    for mark, expected in ((NOINDEX, THANKS), ("", BOTH)):
        write_site({"g.html": mark + SECRET})
        for path in ("site/g.html", "site/a.html"):
            command("run", path)
        assert marked("a.html") == expected


def test_a_run_that_does_not_harvest_notices_that_a_page_was_hidden():
    link_site({"g.html": SECRET, "a.html": THANKS})
    write_site({"g.html": NOINDEX + SECRET})
    command("create", "site")
    assert marked("a.html") == THANKS


def test_another_site_neither_links_a_hidden_page_nor_takes_it_for_missing():
    write_site({"g.html": NOINDEX + SECRET, "index.html": ""}, site="other")
    run("other", Settings(site_url="https://other.example/"))
    by_hand = '<a href="https://other.example/g.html">Greta Lunmox</a>'
    write_site({"a.html": THANKS, "b.html": by_hand})
    report = run("site", Settings(modes="harvest,update,create"))
    assert (report.linked, report.updated, report.warnings) == ([], [], [])


KINDS = {
    "draft": {"draft": True},
    "hidden": {"hidden": True},
    "encrypted": {"encrypted": True},
    "robots": {"metadata": {"robots": "noindex"}},
    "noindex": {},
    "unlisted": {},
}
ADDRESSES = ["http://localhost:8000/{}", "http://127.0.0.1/{}", "https://a.example/f?token={}"]
GIVEN_NAMES = "Greta Hugo Nora Ada Ivan Olga Boris Vera".split()
SURNAMES = "Lunmox Vortal Zenkip Quillon Brindel Kalomir Tarnek Orvane".split()


@pytest.mark.parametrize("seed", range(4))
def test_no_secret_reaches_a_public_page_or_a_shared_database(seed, database):
    dice = random.Random(seed)
    names = iter(dice.sample([f"{a} {b}" for a in GIVEN_NAMES for b in SURNAMES], 50))
    mentioned, files, pages = [], {}, []

    def name():
        mentioned.append(next(names))
        return mentioned[-1]

    def add(path, body, **about):
        files[f"site/{path}.html"] = page(body)
        pages.append(Page(f"{path}.html", source=f"{path}.md", **about))

    add("known", f'<h1>{name()}</h1><div class="hyperlinker-mentions"></div>')
    for kind, about in KINDS.items():
        body = (
            f"{NOINDEX * (kind == 'noindex')}<h1>{name()}</h1>"
            "<meta name=description content=S3CRET>"
            f'<p><a href="https://a.example/S3CRET" title="S3CRET">{name()}</a>, {mentioned[0]},'
            f' <a href="known.html" title="S3CRET">{mentioned[0]}</a></p>'
            f'<h2 id="S3CRET">{name()}</h2><p>S3CRET.</p>'
            '<h2 id="S3CRET2"><code>orb.send</code></h2>'
        )
        metadata = {"hyperlinker_glossary": True, "hyperlinker_aliases": [name()]}
        add(f"{kind}-S3CRET", body, **about | {"metadata": metadata | about.get("metadata", {})})
    add("at-home", " ".join(f'<a href="{url.format("S3CRET")}">{name()}</a>' for url in ADDRESSES))
    write({"site/old.html": '<meta http-equiv="refresh" content="0; url=hidden-S3CRET.html">'})
    add("via-old", f'<a href="old.html">{name()}</a>')
    write_site({"intranet.html": f"<h1>{name()}</h1>"}, site="intranet")
    run("intranet", Settings(database=database, site_url="http://wiki.internal/"))
    for number in range(3):
        sentences = [f"<p>We thank {each}.</p>" for each in dice.sample(mentioned, len(mentioned))]
        add(f"public-{number}", "<h1>Thanks</h1><code>orb.send</code>" + "".join(sentences))
    write(files)

    values = {"tooltips": True, "code": True, "modes": "harvest,update,create"}
    settings = Settings(database=database, site_url="https://example.org/", **values)
    report = run(Site(Path("site"), pages=pages, unlisted=["unlisted-*"]), settings)

    assert {row.url for row in report.linked} == {"/known.html"}
    assert "public-0.html" in marked("known.html")
    leaks = [path for path, data in snapshot("site").items() if b"S3CRET" in data]
    assert sorted(path for path in leaks if "S3CRET" not in path) == ["at-home.html", "old.html"]
    command("export", "all.json", "--database", database)
    assert "S3CRET" not in Path("all.json").read_text("utf-8")
    command("import", "all.json", "--database", "restored.db")
