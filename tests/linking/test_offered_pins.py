"""A pin that the report offers changes the mentions that it lists, and no others."""

import json
import tarfile
import zlib
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from hyperlinker_core import Page, Settings, Site, run
from hyperlinker_core.linking.pins.writer import format_pin, pin_for_page
from tests.helpers import link_site, marked, write, write_site

pytestmark = pytest.mark.usefixtures("folder")

EVERY = ("--once-per", "mention")
NOVAKS = {"jan/index.html": "<h1>Jan Novák</h1>", "jiri/index.html": "<h1>Jiří Novák</h1>"}


def place(mention):
    return mention.page, mention.context, mention.offset, mention.text


def links(report):
    return {place(mention): row.url for row in report.linked for mention in row.mentions}


def is_inside_any(place, names):
    """An answer on `Windows 7` also unlinks its `Windows`, which the docs list as a side effect."""
    _, context, offset, text = place
    # The pin that is listed with `thumbs.db files` also covers `Thumbs.db file`.
    context, text = context.lower(), text.lower()
    forms = (form for name in map(str.lower, names) for form in (name, name.removesuffix("s")))
    longer = (name for name in forms if text in name and text != name)
    return any(context.startswith(name, offset - name.index(text)) for name in longer)


def shares_words(place, others):
    """Whether it overlaps another mention. Long sentences are cut, each round its own mention."""
    page, context, offset, text = place
    for other_page, other_context, other_offset, other in others:
        shifts = range(1 - len(other), len(text)) if other_page == page else ()
        after = other_context[other_offset:][: len(other) + 10]
        if any(context.startswith(after, offset + shift) for shift in shifts):
            return True
    return False


def is_freed(gained, report, answered):
    """In `ost file extension`, a yes on `ost file` beats `file extension` and frees `extension`."""
    rows = report.linked + report.review
    others = {place(each) for row in rows for each in row.mentions} - answered
    longer = (o for o in others if is_inside_any(gained, [o[-1]]) and shares_words(gained, [o]))
    return any(shares_words(each, answered) for each in longer)


def a_third_of(offers):
    """Chosen by each pin's text, so that one more question does not change the whole sample."""
    return [each for each in offers if zlib.crc32(each[0].partition("\n")[0].encode()) % 3 == 0]


def on_first_page(pin, mentions, url):
    page = mentions[0].page
    return pin_for_page(pin, page), [each for each in mentions if each.page == page], url


def yes(questions, which):
    return [(q.candidates[which].pin, q.mentions, q.candidates[which].url) for q in questions]


def no(rows):
    return [(row.never_pin, row.mentions, None) for row in rows]


def one_spelling(rows):
    """As the page offers it: for a spelling that no other row has."""
    rows_of = Counter(text for row in rows for text in {each.text for each in row.mentions})
    for row in rows:
        text = row.mentions[-1].text
        mentions = [each for each in row.mentions if each.text == text]
        if rows_of[text] == 1 and len(mentions) < len(row.mentions):
            yield format_pin(text=text, exact=True, link=False), mentions, None


# Each gives the offers of one sort, as (pin, the mentions listed, their link afterwards).
SORTS = {
    "never, for a link": lambda report: no(report.linked),
    "not on this page": lambda report: [on_first_page(*each) for each in no(report.linked)],
    "not this spelling": lambda report: list(one_spelling(report.linked)),
    "yes, in the queue": lambda report: yes(report.review, 0),
    "no, in the queue": lambda report: no(report.review),
    "yes, on this page": lambda report: [on_first_page(*each) for each in yes(report.review, 0)],
    "the last target": lambda report: yes(report.ambiguous + report.suggested, -1),
    "never, for a question": lambda report: no(report.ambiguous + report.suggested),
}


@pytest.fixture(scope="module")
def wiki(shared, tmp_path_factory):
    """A function that links a real site with some pins, and the report without any."""
    root = tmp_path_factory.mktemp("wiki")
    with tarfile.open(shared / "sites/forensics-wiki.tar.xz") as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(root, [each for each in archive if "source/" not in each.name])
    site_url = json.loads((root / "site.json").read_bytes())["site_url"]
    settings = Settings(site_url=site_url, config=root / "config")

    def link(pins, once_per="mention"):
        write({"hyperlinker.pins.yml": pins}, root)
        return run(root / "pages", replace(settings, once_per=once_per), dry_run=True)

    return link, link("")


@pytest.mark.parametrize("sort", SORTS)
def test_on_a_real_site_the_links_that_change_are_those_listed(wiki, sort):
    link, before = wiki
    offers = SORTS[sort](before)
    expected, answered, pins = links(before), set(), ""
    for pin, mentions, url in a_third_of(offers):
        if answered.isdisjoint(places := set(map(place, mentions))):
            answered |= places
            pins += pin
            for each in places:
                is_target = url and url.partition("#")[0] == f"/{each[0]}".removesuffix(
                    "index.html"
                )
                expected[each] = None if is_target else url
    after = link(pins)
    assert len(answered) > 30
    names = {text for *_, text in answered}
    for lost in expected.keys() - links(after).keys():
        is_inside = is_inside_any(lost, names)
        if expected[lost] and (is_inside or shares_words(lost, answered - {lost})):
            expected[lost] = None
    for gained in links(after).keys() - expected.keys():
        if is_freed(gained, before, answered):
            expected[gained] = links(after)[gained]
    assert links(after) == {each: url for each, url in expected.items() if url}
    assert "unused-pin" not in {warning.kind for warning in after.warnings}


def test_on_a_real_site_no_mention_is_asked_about_twice(wiki):
    asked = defaultdict(set)
    for question in wiki[1].review:
        for mention in question.mentions:
            asked[mention].add(question.text)
    assert [texts for texts in asked.values() if len(texts) > 1] == []
    (header,) = [question for question in wiki[1].review if question.text == "header"]
    assert "headers" not in header.candidates[0].pin
    rows = [row for row in wiki[1].linked if row.text.startswith("investigator")]
    assert [row.never_pin for row in rows] == ["- text: investigator\n  link: false\n"]


def test_on_a_real_site_with_one_link_a_page_every_new_link_was_shown(wiki):
    link, _ = wiki
    before = link("", "page")
    batches = [
        [(row.never_pin, row.mentions, row.links_instead) for row in before.linked[::2]],
        *(
            [(q.candidates[at].pin, q.mentions, q.candidates[at].also_links) for q in before.review]
            for at in (0, -1)
        ),
    ]
    for offers in batches:
        shown = {each.page for _, listed, further in offers for each in (*listed, *further)}
        after = link("".join(pin for pin, _, _ in offers), "page")
        added = links(after).items() - links(before).items()
        assert added
        assert {page for (page, *_), _ in added} <= shown


def test_the_name_that_would_take_over_a_rejected_link_is_shown():
    bodies = {"a.html": "<p>Use Zorblax, or Quillon.</p>", "b.html": "<p>Use Zorblax.</p>"}
    pins = pin("Zorblax") + pin("Quillon")
    rejected = row(link_site(bodies, pins=pins), "Zorblax")
    assert rejected["links_instead"] == [{"page": "a.html", "source": None, "text": "Quillon"}]
    (linked,) = link_site(bodies, pins=pins + rejected["never_pin"])["linked"]
    assert (linked["text"], linked["links_instead"]) == ("Quillon", [])


def test_a_page_that_links_the_other_target_is_shown_with_the_answer():
    bodies = {
        f"{name}.html": f'<p>Get <a href="https://{name}.example/zorblax">Zorblax</a>. Use Zorblax.'
        for name in "ab"
    } | {"c.html": "<p>Use Zorblax.</p>"}
    (question,) = link_site(bodies)["review"]
    for candidate in question["candidates"]:
        shown = {each["page"] for each in question["mentions"] + candidate["also_links"]}
        linked = row(link_site(bodies, pins=candidate["pin"]), "Zorblax")
        assert {each["page"] for each in linked["mentions"]} == shown != {"c.html"}


def with_surname_as_a_name(full_name, text):
    """A page with a person's name and `text`, on a site that links the surname to two places."""
    surname = full_name.split()[-1]
    return {
        **{f"{n}.html": f'<a href="https://{n}.example/{surname}">{surname}</a>' for n in "xy"},
        "person.html": f"<h1>{full_name}</h1>",
        "a.html": f"<p>We met {full_name}.</p>{text}",
        "b.html": f"<p>We drove to {surname} today.</p>",
    }


@pytest.mark.parametrize(
    ("bodies", "language"),
    [
        (with_surname_as_a_name("Mara Tolliver", "<p>Then we asked Tolliver.</p>"), "en"),
        (NOVAKS | {"a.html": "<h2>Jan Novák</h2>J. Novák", "b.html": "Píše J. Novák."}, "cs"),
    ],
)
def test_no_answer_on_a_short_form_touches_a_page_that_gives_the_full_name(bodies, language):
    (question,) = link_site(bodies, *EVERY, language=language)["review"]
    before = marked("a.html")
    assert f"[[{question['text']}|" in before
    assert [each["page"] for each in question["mentions"]] == ["b.html"]
    for answer in (*(each["pin"] for each in question["candidates"]), question["never_pin"]):
        assert link_site(bodies, *EVERY, pins=answer, language=language)["review"] == []
        assert (marked("a.html"), "[[" in marked("b.html")) == (before, "url:" in answer)


def test_a_link_that_a_no_cannot_spare_is_listed_and_a_yes_says_that_it_stays():
    text = "<p>Then we asked Dr. Holubová.</p><p>We drove to Holubová today.</p>"
    bodies = with_surname_as_a_name("Zdislava Holubová", text)
    (question,) = link_site(bodies, *EVERY)["review"]
    assert [each["page"] for each in question["mentions"]] == ["a.html", "a.html", "b.html"]
    first = question["candidates"][0]
    assert first["evidence"].endswith("names `Zdislava Holubová` in full keeps that link")
    link_site(bodies, *EVERY, pins=first["pin"])
    assert "Dr. [[Holubová|person.html]]" in marked("a.html")
    assert "to [[Holubová|https://" in marked("a.html")


def pin(text, url="https://example.org/z", **more):
    return yaml.safe_dump([{"text": text, **({"url": url} if url else {"link": False}), **more}])


def row(report, text):
    (found,) = [each for each in report["linked"] if each["text"] == text]
    return found


def test_a_pin_on_a_guessed_name_does_not_free_the_name_beside_it():
    bodies = {
        "q.html": "<h1>Quillon</h1>",
        "t.html": "<h1>Tools</h1><h2 id='z'>Zorblax</h2><p>Zorblax is a tool that reads the disks"
        " of old machines. Run Zorblax once, and then ask Zorblax for its report.</p>",
        "a.html": "<p>Use Zorblax Quillon adapters.</p><p>Ask Quillon.</p>",
    }
    for pins in ("", pin("Zorblax")):
        link_site(bodies, *EVERY, pins=pins)
        assert marked("a.html").endswith(" Quillon adapters.</p><p>Ask [[Quillon|q.html]].</p>")


def test_pins_on_other_names_do_not_move_a_score():
    bodies = {"q.html": "<h1>Quillon</h1>", "a.html": "<p>Ask Quillon.</p>"}
    pins = "".join(pin(f"Quillon model {number}") for number in range(100))
    scores = [row(link_site(bodies, pins=each), "Quillon")["score"] for each in ("", pins)]
    assert scores[0] == scores[1] < 1


def test_an_exact_pin_covers_one_spelling():
    body = {"a.html": "<p>Jan Novák, J. Novák, Novák, Jan a s Janem Novákem.</p>"}
    pins = pin("J. Novák", None, exact=True) + pin("Janem Novákem", exact=True)
    link_site({"jan.html": "<h1>Jan Novák</h1>"} | body, *EVERY, pins=pins, language="cs")
    assert marked("a.html") == (
        "<p>[[Jan Novák|jan.html]], J. Novák, [[Novák, Jan|jan.html]]"
        " a s [[Janem Novákem|https://example.org/z]].</p>"
    )


def test_an_exact_pin_beats_a_later_plain_one_without_a_warning():
    pins = pin("zorblax", None, exact=True) + pin("zorblax")
    report = link_site({"a.html": "<p>Use zorblax or Zorblax.</p>"}, *EVERY, pins=pins)
    assert marked("a.html") == "<p>Use zorblax or [[Zorblax|https://example.org/z]].</p>"
    assert report["warnings"] == []


def test_the_forms_that_one_pin_covers_are_one_row():
    bodies = {"jan.html": "<h1>Jan Novák</h1>", "a.html": "<p>Jan Novák.</p><p>Píše J. Novák.</p>"}
    (linked,) = link_site(bodies, *EVERY, language="cs")["linked"]
    assert [mention["text"] for mention in linked["mentions"]] == ["Jan Novák", "J. Novák"]


def test_rejecting_a_word_spares_the_acronym_that_leads_elsewhere():
    bodies = {"a.html": "<p>Use zorb on ZORB disks.</p>"}
    pins = pin("zorb") + pin("ZORB", "https://example.org/acronym")
    never = row(link_site(bodies, *EVERY, pins=pins), "zorb")["never_pin"]
    link_site(bodies, *EVERY, pins=pins + never)
    assert marked("a.html") == "<p>Use zorb on [[ZORB|https://example.org/acronym]] disks.</p>"


def test_a_pin_with_pages_changes_nothing_elsewhere():
    bodies = dict.fromkeys(["a.html", "b.html"], "<p>Use Quillon Zorblax, or zorblax space.</p>")
    pins = pin("Zorblax") + pin("Zorblax Space")
    link_site(bodies, *EVERY, pins=pins)
    before = marked("b.html")
    pins += pin("zorblax space", None, pages="a.html") + pin("Quillon", pages="a.html")
    assert link_site(bodies, *EVERY, pins=pins)["warnings"] == []
    assert marked("a.html").endswith("or zorblax space.</p>")
    assert marked("b.html") == before


def test_a_pin_does_not_link_a_piece_of_a_longer_name():
    link_site({"a.html": "<p>Use Zorblax Express, or Zorblax.</p>"}, *EVERY, pins=pin("Zorblax"))
    assert marked("a.html") == "<p>Use Zorblax Express, or [[Zorblax|https://example.org/z]].</p>"


@pytest.mark.parametrize("longer", ["Zorblax XP", "Zorblax XP Home Edition", "zorblax xp"])
def test_no_piece_of_a_rejected_name_is_linked(longer):
    pins = pin("zorblax") + pin("Zorblax XP", None)
    assert not link_site({"a.html": f"<p>Use {longer} now.</p>"}, pins=pins)["linked"]


def test_the_pin_for_a_name_keeps_its_generation():
    bodies = {"g.html": "<h1>Gordon G. Ricard III</h1>", "a.html": "Ask Gordon G. Ricard III."}
    (linked,) = link_site(bodies)["linked"]
    assert not link_site(bodies, pins=linked["never_pin"])["linked"]


def test_a_link_made_by_a_page_pin_can_be_rejected():
    bodies = dict.fromkeys(["a.html", "b.html", "c.html"], "<p>Use Zorblax.</p>")
    pins = pin("Zorblax", pages=["a.html", "b.html"])
    never = row(link_site(bodies, pins=pins), "Zorblax")["never_pin"]
    assert never == "- text: Zorblax\n  link: false\n  pages: [a.html, b.html]\n"
    assert not link_site(bodies, pins=pins + never)["linked"]


def test_rejecting_an_ambiguous_initial_spares_the_pages_that_say_who_it_is():
    bodies = NOVAKS | {"a.html": "<p>Píše J. Novák.</p>", "b.html": "<h2>Jan Novák</h2>J. Novák"}
    (question,) = link_site(bodies, language="cs")["ambiguous"]
    report = link_site(bodies, pins=question["never_pin"], language="cs")
    assert (report["ambiguous"], marked("b.html")) == ([], "<h2>Jan Novák</h2>[[J. Novák|jan/]]")
    assert Path("hyperlinker.pins.yml").read_text("utf-8").endswith("pages: a.html\n")


def test_a_pinned_surname_is_not_linked_beside_a_stranger():
    bodies = {
        "jan.html": "<h1>Jan Novák</h1>",
        "a.html": "<p>Přišel Petr Novák. Pak řekl Novák ne.",
    }
    assert not link_site(bodies, pins=pin("Novák", "/jan.html"), language="cs")["linked"]


def test_a_pinned_nickname_holds_on_a_page_that_has_the_full_name_too():
    bodies = {"a.html": "<p>Ask Michael Mahoney.</p><p>Ask Mike Mahoney.</p>"}
    pins = pin("Michael Mahoney", "https://example.org/m") + pin("Mike Mahoney")
    report = link_site(bodies, pins=pins)
    assert (report["links_added"], report["review"]) == (2, [])


@pytest.mark.parametrize(
    ("sources", "url"),
    [
        (("people/jan.md", "jiri.md"), "people/jan.md"),
        (("jan notes.ipynb", "jiri.md"), "jan notes.ipynb"),
        (("people.md", "people.md"), "/jan/"),
        (("c#/jan.md", "jiri.md"), "/jan/"),
        ((None, None), "/jan/"),
    ],
)
def test_a_pin_names_its_target_by_a_source_that_means_no_other_page(sources, url):
    write_site(NOVAKS | {"a.html": "<p>Píše J. Novák.</p>"}, language="cs")
    pages = [Page(path, source=source) for path, source in zip(NOVAKS, sources, strict=True)]
    site = Site(Path("site"), pages=[*pages, Page("a.html")])
    jan = run(site).review[0].candidates[0]
    assert (jan.url, jan.pin) == ("/jan/", format_pin(text="J. Novák", url=url))
    write({"hyperlinker.pins.yml": jan.pin})
    run(site)
    assert marked("a.html") == "<p>Píše [[J. Novák|jan/]].</p>"
