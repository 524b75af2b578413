"""What one site has settled is what the others on its database see, as far as it is public."""

from contextlib import chdir
from pathlib import Path

import pytest

from tests.helpers import command, last_report, write
from tests.hosts.builds import added, mkdocs, mkdocs_site, pelican, pelican_site

STAFF, NEWS = "https://staff.example.org/", "https://news.example.org/"
OLD, NEW = "https://old.example/vela-array", "https://new.example/array"
SHARED = {"database": "../links.db"}
PINS = "hyperlinker.pins.yml"
VELA = {
    "a.md": f"We use the [Vela Array]({OLD}).",
    "b.md": f"We like the [Vela Array]({OLD}).",
    "c.md": "We run the Vela Array.",
}
VELA_PIN = f"- {{text: Vela Array, url: '{NEW}'}}\n"


def build(site, docs=None, pins=None, *flags, settings=SHARED, **config):
    """Build a MkDocs site in a folder of its own, and return the links added to its home page."""
    Path(site).mkdir(exist_ok=True)
    with chdir(site):
        mkdocs_site(docs, settings, site_url=f"https://{site}.example.org/", **config)
        write({} if pins is None else {PINS: pins})
        mkdocs(*flags)
        return added("site/index.html") if Path("site/index.html").exists() else {}


def news(text, pins=None):
    return build("news", {"index.md": text}, pins)


def test_pins_and_glossary_terms_reach_another_generators_site(database):
    docs = VELA | {
        "jan.md": "# Jan Novák",
        "jiri.md": "# Jiří Novák",
        "terms.md": "---\nhyperlinker_glossary: true\n---\n# Terms\n\n## Dark frame\n\nA shot.",
        "d.md": "J. Novák took a [dark frame](https://wiki.example/dark-frame) with the Big Dish.",
    }
    pins = f"- {{text: Vela Array, aliases: [Big Dish], url: '{NEW}'}}\n"
    pins += "- {text: J. Novák, url: jan.md}"
    build("staff", docs, pins, settings={"database": database})
    Path("news").mkdir()
    with chdir("news"):
        texts = ["J. Novák spoke.", "It was a dark frame.", "See the Vela Array.", "A Big Dish."]
        content = {f"{n}.md": f"Title: {n}\n\n{text}" for n, text in enumerate(texts)}
        pelican_site(content, SITEURL=NEWS.rstrip("/"), HYPERLINKER={"database": database})
        pelican("--fatal", "warnings")

        assert [added(f"output/{n}.html") for n in range(4)] == [
            {"J. Novák": f"{STAFF}jan/"},
            {"dark frame": f"{STAFF}terms/#dark-frame"},
            {"Vela Array": NEW},
            {"Big Dish": NEW},
        ]
        assert last_report()["ambiguous"] == []
        assert f"pinned on {STAFF}" in command("explain", "Vela Array")


def test_a_sites_own_pins_and_pages_win():
    build("staff", VELA, VELA_PIN)
    text, ours = "See the Vela Array.", "https://ours.example/"
    assert news(text, f"- {{text: Vela Array, url: '{ours}'}}") == {"Vela Array": ours}
    assert news(text, "- {text: Vela Array, link: false}") == {}
    docs = {"index.md": text, "vela.md": "# Vela Array\n\nOur telescope."}
    assert build("news", docs, "") == {"Vela Array": "vela/"}


def test_a_removed_pin_is_gone_for_its_own_site_at_once_and_for_others_after_its_harvest():
    build("staff", VELA | {"index.md": "See the Vela Array."}, VELA_PIN)
    assert news("See the Vela Array.") == {"Vela Array": NEW}

    only_creates = SHARED | {"modes": ["create"]}
    assert build("staff", None, "", settings=only_creates) == {"Vela Array": OLD}
    assert build("staff") == {"Vela Array": OLD}
    assert news("See the Vela Array.") == {"Vela Array": OLD}


def test_shared_pins_outlast_a_partial_build_and_a_backup_and_are_not_written_twice():
    build("staff", VELA, VELA_PIN)
    stored = Path("links.db").read_bytes()
    build("staff")
    build("staff", {"a.md": VELA["a.md"] + " Often."}, None, "--dirty")
    assert Path("links.db").read_bytes() == stored

    command("export", "links.json", "--database", "links.db")
    Path("links.db").unlink()
    command("import", "links.json", "--database", "links.db")
    assert news("See the Vela Array.") == {"Vela Array": NEW}


def test_sites_that_disagree_make_a_third_ask():
    build("staff", VELA, VELA_PIN)
    build("lab", VELA, "- {text: Vela Array, url: 'https://lab.example/va'}")
    assert news("See the Vela Array.") == {}
    assert [each["text"] for each in last_report("news/.hyperlinker")["ambiguous"]] == [
        "Vela Array"
    ]


def test_a_pinned_short_form_does_not_take_another_sites_own_person():
    docs = {"jan.md": "# Jan Novák", "a.md": "Ask J. Novák."}
    build("staff", docs, "- {text: J. Novák, url: jan.md}")
    assert build("news", {"jiri.md": "# Jiří Novák", "index.md": "Ask J. Novák."}) == {}


def test_a_page_that_names_someone_in_full_overrules_a_pinned_short_form():
    docs = {"jan.md": "# Jan Novák", "jiri.md": "# Jiří Novák", "a.md": "Ask J. Novák."}
    build("staff", docs, "- {text: J. Novák, url: jan.md}")
    assert news("Ask J. Novák. We thank Jiří Novák.") == {"J. Novák": f"{STAFF}jiri/"}


def test_a_pin_to_a_page_that_its_own_site_has_hidden_since_is_not_followed():
    docs = {"index.md": "See the Vela Array.", "v.md": "# Telescope", "w.md": "# Other"}
    build("news", docs)
    build("staff", {"c.md": VELA["c.md"]}, f"- {{text: Vela Array, url: '{NEWS}v/'}}")
    assert build("news") == {"Vela Array": "v/"}
    assert build("news", not_in_nav="v.md") == {}


def test_pins_that_are_narrow_or_not_public_are_not_stored():
    pins = """
- {text: Alma Scoped, url: 'https://x.example/secret-1', pages: index.md}
- {text: Bea Exact, url: 'https://x.example/secret-2', exact: true}
- {text: Cora Hidden, url: hidden.md}
- {text: Dora Token, url: 'https://x.example/?token=secret-3'}
- {text: Edda Local, url: 'http://localhost:8000/secret-4'}
- {text: Flora Inside, url: 'https://wiki.internal/secret-5'}
- {text: Gina Heading, url: 'https://x.example/secret-6'}
- {text: Hana Overruled, url: 'https://x.example/secret-7'}
- {text: Hana Overruled, link: false}
- {text: Ida Elsewhere, url: 'https://x.example/secret-8'}
- {text: Ida Elsewhere, link: false, pages: index.md}
- {text: Jana Unlinked, url: 'https://x.example/secret-9'}
- {text: Kira Part, url: 'https://x.example/secret-10'}
- {text: Secret Draft, url: index.md}
- {text: Secret Rejected, link: false}
- {text: '`secret_code`', url: index.md}
- {text: Vela Array, aliases: [Secret Alias], url: 'https://new.example/array'}
"""
    names = "Alma Scoped, Bea Exact, Cora Hidden, Dora Token, Edda Local, Flora Inside"
    others = "Hana Overruled, Ida Elsewhere, Kira Partridge, `secret_code` and the Vela Array"
    docs = {
        "index.md": f"# Home\n\nAsk {names}, {others}.\n\n## Gina Heading",
        "plain.md": "---\nhyperlinker: false\n---\nAsk Jana Unlinked.",
        "hidden.md": "# H\n\nSecret Draft, Secret Alias, Gina Heading, Ida Elsewhere, Kira Part.",
    }
    assert len(build("staff", docs, pins, not_in_nav="hidden.md")) >= 7
    build(
        "staff",
        {"index.md": f"{docs['index.md']}\n\nMore."},
        None,
        "--dirty",
        not_in_nav="hidden.md",
    )

    command("export", "links.csv", "--database", "links.db")
    rows = [row.split(",")[:2] for row in Path("links.csv").read_text("utf-8").splitlines()[1:]]
    assert [row for row in rows if row[0] not in ("Home", "Plain")] == [["Vela Array", NEW]]
    assert b"secret" not in Path("links.db").read_bytes().lower()


@pytest.mark.parametrize(
    "settings", [{}, SHARED | {"external": False}, SHARED | {"modes": ["harvest"]}]
)
def test_no_pin_is_stored_in_the_default_database_or_for_a_link_that_is_turned_off(settings):
    build("staff", VELA, VELA_PIN, settings=settings)
    with chdir("staff"):
        stored = command("list", "--format", "json")
    assert OLD in stored and NEW not in stored


def test_a_held_pin_is_shared_once_the_lock_has_it():
    holds = SHARED | {"lock_mode": "hold"}
    build("staff", VELA, VELA_PIN, settings=holds)
    assert NEW.encode() not in Path("links.db").read_bytes()

    with chdir("staff"):
        command("lock")
    build("staff", settings=holds)
    assert news("See the Vela Array.") == {"Vela Array": NEW}
