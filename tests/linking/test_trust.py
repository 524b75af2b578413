"""The link model: its scores and reasons, reach, dead fragments, and the review queue."""

import csv
import tomllib
from pathlib import Path

import pytest

from hyperlinker_core.linking.trust.model import BASE, OVERRIDE, WEIGHTS
from hyperlinker_core.linking.trust.scorer import FEATURES
from hyperlinker_core.linking.vocabulary.commonness import frequency, share_of_manuals
from hyperlinker_core.names.languages.frequencies import RARE
from tests.helpers import command, link_site, marked, warning_kinds

pytestmark = pytest.mark.usefixtures("folder")

ROOT = Path(__file__).parents[2]
OWN_SITE = {"a.html": '<p>Try <a href="https://zorblax.example/">Zorblax</a>.</p>'}
OPAQUE = {"a.html": '<p>Try <a href="https://example.org/17">Zorblax</a>.</p>'}


def mentions(sentence, pages, prefix="p"):
    return {f"{prefix}{number}.html": f"<p>{sentence}</p>" for number in range(pages)}


def two_targets(text):
    links = (f'<a href="https://example.org/{number}">{text}</a>' for number in (1, 2))
    return {f"{text}{number}.html": link for number, link in enumerate(links)}


def test_the_weights_and_the_feature_table_are_those_of_the_features_in_the_code():
    weights = tomllib.loads(WEIGHTS.read_text("utf-8"))
    levels = {feature.name: len(feature.steps) for feature in FEATURES}
    assert {name: len(points) for name, points in weights.items()} == {BASE: 1, **levels}
    with (ROOT / "benchmarks/accuracy/features.csv").open(encoding="utf-8") as table:
        assert next(csv.reader(table))[-len(levels) :] == list(levels)
    for feature in FEATURES:
        assert all(points * feature.direction >= 0 for points in weights[feature.name])


def test_a_guess_has_a_score_and_a_reason_and_a_pin_is_certain():
    pins = "- {text: Quillon, url: 'https://example.org/q'}"
    report = link_site(OWN_SITE | mentions("We use Zorblax and Quillon.", 1), pins=pins)
    rows = {row["text"]: row for row in report["linked"]}
    assert rows["Quillon"]["score"] == 1
    assert 0.9 < rows["Zorblax"]["score"] < 1
    assert "the target is its own site" in rows["Zorblax"]["reason"]
    assert rows["Zorblax"]["reason"].count(";") <= 2


def test_explain_gives_the_chance_and_the_points_of_each_feature():
    link_site({"a.html": '<a href="https://example.org/API/v3">API</a>', "b.html": "Call the API."})
    lines = command("explain", "API").splitlines()
    assert "reason: many unrelated manuals use it" in "\n".join(lines)
    assert any("chance that an editor keeps the link" in line for line in lines)
    assert any(line.lstrip().startswith("-") and "common word" in line for line in lines)


def test_the_evidence_that_is_enough_for_two_pages_makes_a_question_on_ninety():
    assert link_site(OPAQUE | mentions("We use Zorblax.", 2))["links_added"] == 2
    report = link_site(OPAQUE | mentions("We use Zorblax.", 90))
    assert report["links_added"] == 0
    assert [question["text"] for question in report["review"]] == ["Zorblax"]


@pytest.mark.parametrize("name", ["Margaret Whitlock", "Chidera Raghunathan"])
@pytest.mark.parametrize("other_names", [0, 60])
def test_a_person_who_is_linked_once_is_linked_on_two_hundred_pages(name, other_names):
    others = "".join(f'<a href="https://example.org/{n}">Z{n}</a> ' for n in range(other_names))
    staff = {"a.html": f'<a href="https://example.org/people/x35">{name}</a>', "b.html": others}
    assert link_site(staff | mentions(f"Ask {name}.", 200))["links_added"] == 200


@pytest.mark.parametrize(
    "site_url",
    ["https://zorblax.example/", "https://docs.zorblax.example/", "https://zorblax.github.io/"],
)
def test_the_sites_own_name_is_not_linked(site_url):
    pages = {"a.html": '<a href="https://zorblax.test/">Zorblax</a>', "b.html": "Use Zorblax."}
    assert link_site(pages, "--site-url", site_url)["links_added"] == 0


def test_a_things_repository_and_its_manual_yield_to_its_own_site():
    others = ("https://github.com/acme/zorblax", "https://docs.zorblax.example/")
    links = {f"{n}.html": f'<a href="{url}">Zorblax</a>' for n, url in enumerate(others)}
    link_site(OWN_SITE | links | mentions("We use Zorblax.", 1))
    assert marked("p0.html") == "<p>We use [[Zorblax|https://zorblax.example/]].</p>"


def test_a_language_without_a_list_of_frequencies_still_links():
    assert frequency("zorblax", "tlh") == RARE < frequency("signal", "tlh")
    assert link_site(OWN_SITE | mentions("Zorblax vIlo'.", 1), language="tlh")["links_added"] == 1


def test_commonplaces_are_known_in_the_plural_and_as_pairs():
    assert share_of_manuals(["APIs"]) == share_of_manuals(["api"]) > 50
    assert share_of_manuals(["command", "line"]) > 25
    assert share_of_manuals(["line", "zorblax"]) == 0


def test_another_fit_can_be_tried(monkeypatch):
    harsh = WEIGHTS.read_text("utf-8").replace(f"\n{BASE} = [", f"\n{BASE} = [-999, ")
    Path("harsh.toml").write_text(harsh, "utf-8")
    monkeypatch.setenv(OVERRIDE, str(Path("harsh.toml").resolve()))
    assert link_site(OWN_SITE | mentions("We use Zorblax.", 1))["links_added"] == 0


GUIDE = {"guide.html": '<h1>Guide</h1><h2 id="routes">Routes</h2><a name="věci"></a>'}
ROUTING = mentions("We use Brindle Routing here.", 1)


@pytest.mark.parametrize("by_pin", [False, True])
@pytest.mark.parametrize(
    ("fragment", "exists"),
    [
        *((each, True) for each in ("routes", "v%C4%9Bci", "top", "/app/1", "!app", ":~:text=x")),
        *((each, False) for each in ("gone", "Routes", "gone:~:text=x")),
    ],
)
def test_a_fragment_that_the_page_lacks_is_warned_about_and_not_repeated(by_pin, fragment, exists):
    url = f"guide.html#{fragment}"
    pins = f"- {{text: Brindle Routing, url: '/{url}'}}" if by_pin else None
    link = {} if by_pin else {"a.html": f'<a href="{url}">Brindle Routing</a>'}
    report = link_site(GUIDE | ROUTING | link, pins=pins)
    assert report["links_added"] == exists
    assert warning_kinds(report) == ([] if exists else ["missing-fragment"])


def test_a_live_fragment_wins_over_a_commoner_dead_one():
    urls = ("guide.html#gone", "guide.html#gone", "guide.html#routes")
    links = {f"{n}.html": f'<a href="{url}">Brindle Routing</a>' for n, url in enumerate(urls)}
    link_site(GUIDE | ROUTING | links)
    assert "[[Brindle Routing|guide.html#routes]]" in marked("p0.html")


def test_the_queue_asks_once_about_a_person_in_all_forms():
    forms = ("Honza Javorek", "H. Javorek", "Honzou Javorkem", "JAVOREK, H.")
    pages = {f"p{n}.html": f"<p>Viz {form} dole.</p>" for n, form in enumerate(forms)}
    pages |= two_targets("Honza Javorek")
    (question,) = link_site(pages, language="cs")["review"]
    assert (question["text"], len(question["mentions"])) == ("Honza Javorek", len(forms))
    answered = link_site(pages, pins=question["candidates"][0]["pin"], language="cs")
    assert (answered["review"], answered["links_added"]) == ([], len(forms))


def test_a_short_form_of_two_people_is_a_question_of_its_own():
    people = {"jan.html": "<h1>Jan Novák</h1>", "jiri.html": "<h1>Jiří Novák</h1>"}
    (question,) = link_site(people | mentions("Píše J. Novák.", 1), language="cs")["review"]
    assert question["text"] == "J. Novák"
    assert sum(candidate["score"] for candidate in question["candidates"]) <= 1


def test_the_queue_is_ordered_by_links_put_right_and_not_by_mentions():
    pages = two_targets("Quillon") | two_targets("Wumpus") | OPAQUE
    pages |= {"q.html": "<p>We use Quillon.</p>" * 20} | mentions("We use Wumpus.", 2, "w")
    report = link_site(pages | mentions("We use Zorblax.", 9))
    assert [question["text"] for question in report["review"]] == ["Zorblax", "Wumpus", "Quillon"]
    assert report["review"][0]["reason"].startswith("it is linked, but ")
    assert [row["text"] for row in report["linked"]] == ["Zorblax"]


def test_nearly_certain_links_are_no_question():
    assert link_site(OWN_SITE | mentions("We use Zorblax.", 3))["review"] == []


def test_a_plural_is_asked_about_with_its_singular():
    links = '<a href="https://example.org/{0}">{1}</a>'
    texts = ("Zorblax router", "Zorblax routers")
    pages = {f"{n}{text}.html": links.format(n, text) for n in (1, 2) for text in texts}
    pages |= mentions("Get a Zorblax router.", 1) | mentions("Get two Zorblax routers.", 1, "q")
    (question,) = link_site(pages)["review"]
    assert (question["text"], len(question["mentions"])) == ("Zorblax router", 2)


def test_the_owner_of_the_sites_domain_is_its_subject():
    pages = OWN_SITE | mentions("We use Zorblax.", 1)
    assert link_site(pages, "--site-url", "https://docs.zorblax.example/lint/")["links_added"] == 0
    assert link_site(pages, "--site-url", "https://zorblax.github.io/lint/")["links_added"] == 1


@pytest.mark.parametrize(
    ("name", "path"),
    [
        ("Wei Zhang", "pid/12/3456.html"),
        ("Computer Networks", "course/view.php?id=4711"),
        ("Dynamical Systems", "predmet/1433/PB156"),
        ("Introduction to Machine Learning", "courses/48213"),
        ("Operating Systems", "courses/2024-fall/cs162"),
    ],
)
def test_a_course_or_a_person_at_an_opaque_address_is_linked_among_many_names(name, path):
    others = "".join(f'<a href="https://example.org/{n}">Z{n}</a> ' for n in range(60))
    pages = {"a.html": f'<a href="https://example.org/{path}">{name}</a>', "b.html": others}
    pages |= mentions(f"See {name} first.", 12) | mentions(
        "On computer networks and operating systems.", 1, "q"
    )
    link_site(pages)
    assert f"[[{name}|" in marked("p0.html")
    assert "[[" not in marked("q0.html")


def test_a_pattern_or_a_move_repeats_no_dead_fragment():
    pins = "- {pattern: Zorblax, url: '/guide.html#gone'}\n"
    pins += "- {moved: /old.html, url: '/guide.html#gone'}"
    pages = GUIDE | {"a.html": '<p>Zorblax is <a href="old.html">here</a>.</p>'}
    report = link_site(pages, "--modes", "harvest,update,create", pins=pins)
    assert marked("a.html") == '<p>Zorblax is <a href="guide.html">here</a>.</p>'
    assert set(warning_kinds(report)) == {"missing-fragment"}


@pytest.mark.parametrize(("other_pages", "links"), [(0, 0), (40, 12)])
def test_a_well_known_name_on_a_third_of_the_pages_is_a_question(other_pages, links):
    pages = {f"{n}.html": '<a href="https://kubernetes.io/">Kubernetes</a>' for n in range(3)}
    pages |= mentions("It runs on Kubernetes.", 12) | mentions("Nothing.", other_pages, "q")
    report = link_site(pages)
    assert (report["links_added"], report["review"][0]["text"]) == (links, "Kubernetes")


@pytest.mark.parametrize(
    ("name", "section", "is_about_more"),
    [
        ("QLT", "quorum-lease-time-qlt", False),
        ("QLT", "qlt-quorum-of-lease-time", False),
        ("QLT", "2-quorum-lease-time", False),
        ("QLT", "qlt-on-slow-disks", True),
        ("QLT", "qlt-limits", True),
    ],
)
def test_a_section_that_only_spells_an_acronym_out_is_about_no_more(name, section, is_about_more):
    link = f'<p>Set the <a href="https://example.org/leases#{section}">{name}</a>.</p>'
    link_site({"a.html": link} | mentions(f"Raise the {name} now.", 1))
    output = command("explain", name)
    assert "chance that an editor keeps the link" in output
    assert ("a section about more than this" in output) == is_about_more
