"""The lock, and what a build does when it differs."""

import os
import subprocess
from pathlib import Path

import pytest

from hyperlinker_core import Page, Site, run
from tests.helpers import command, last_report, link_site, marked, snapshot, write, write_site

pytestmark = pytest.mark.usefixtures("folder")

LOCK = Path("hyperlinker.lock")
HEADER = "hyperlinker lock 1\n"
ADA = "https://example.org/ada-lovelace"
BABBAGE = "https://example.org/charles-babbage"
SITE = {
    "ada.html": f'<p>See <a href="{ADA}">Ada Lovelace</a>.</p>',
    "a.html": "<p>Ask Ada Lovelace.</p>",
    "b.html": "<p>Ask A. Lovelace.</p>",
    "c.html": "<p>Ask Charles Babbage or Ada Lovelace.</p>",
}
WITH_BABBAGE = SITE | {"new.html": f'<p>See <a href="{BABBAGE}">Charles Babbage</a>.</p>'}
NOVAKS = {
    "jan.html": "<h1>Jan Novák</h1>",
    "jiri.html": "<h1>Jiří Novák</h1>",
    "ask.html": "<p>Ask J. Novák.</p>",
}


def locked(bodies=SITE, **options):
    link_site(bodies, **options)
    command("lock")
    return LOCK.read_text("utf-8")


def changes(report):
    return [tuple(change.values())[:-1] for change in report["changes"]]


def test_the_lock_has_a_sorted_line_for_each_thing_and_each_ambiguity():
    assert locked(NOVAKS | SITE) == f"{HEADER}Ada Lovelace -> {ADA}\nJ. Novák -> ?\n"
    assert "hyperlinker.lock: no differences" in command("run", "site", "--lock-mode", "fail")


def test_no_build_writes_the_lock_or_reports_changes_without_one():
    assert link_site(SITE)["changes"] == []
    assert not LOCK.exists()
    before = locked()
    link_site(WITH_BABBAGE)
    assert LOCK.read_text("utf-8") == before


def test_locking_a_build_that_is_older_than_the_answers_gives_a_warning():
    link_site(NOVAKS)
    os.utime(".hyperlinker/next-lock.txt", (0, 0))
    command("review", input="1\n")
    assert "hyperlinker.pins.yml changed after the last build" in command("lock")
    link_site(NOVAKS)
    assert "Warning" not in command("lock")


def test_ordinary_edits_leave_the_lock_alone():
    before = locked()
    edits = {"a.html": "", "c.html": "", "d.html": "<p>Ask LOVELACE, Ada.</p>"}
    assert link_site(SITE | edits)["changes"] == []
    assert "0 lines added, 0 removed" in command("lock")
    assert LOCK.read_text("utf-8") == before


def test_a_line_outlives_a_change_of_the_form_that_authors_link():
    bodies = {"a.html": '<a href="https://example.org/ptacek">Františku Ptáčkovi</a>'}
    bodies["b.html"] = "<p>Kurz vede František Ptáček.</p>"
    before = locked(bodies, language="cs")
    bodies["0.html"] = '<a href="https://example.org/ptacek">František Ptáček</a>'
    assert locked(bodies, language="cs") == before != HEADER
    assert last_report()["changes"] == []


def test_a_link_that_the_author_now_makes_on_its_page_is_not_removed():
    bodies = {"a.html": SITE["a.html"], "ada.html": SITE["ada.html"]}
    locked(bodies)
    report = link_site(bodies | {"a.html": SITE["ada.html"] + SITE["a.html"]})
    assert (report["links_added"], report["changes"]) == (0, [])


def test_one_new_link_shows_as_a_change_with_its_pages():
    locked()
    write_site(WITH_BABBAGE)
    assert "hyperlinker.lock: 1 added, on 1 page;" in command("run", "site")
    assert changes(last_report()) == [("added", "Charles Babbage", BABBAGE, "", ["c.html"])]
    markdown = Path(".hyperlinker/report.md").read_text("utf-8")
    assert markdown.partition("\n## ")[2].startswith("Changes (1)")
    assert f"“Charles Babbage” → `{BABBAGE}`, on 1 page\n    - `c.html`: " in markdown


def test_a_deleted_link_shows_the_pages_that_lose_its_copies():
    locked()
    report = link_site(SITE | {"ada.html": ""})
    assert changes(report) == [("removed", "Ada Lovelace", "", ADA, ["a.html", "b.html", "c.html"])]


def test_a_new_target_and_a_new_ambiguity_are_changes():
    locked()
    report = link_site(SITE | NOVAKS, pins="- {text: Ada Lovelace, url: /ada.html}")
    assert changes(report) == [
        ("retargeted", "Ada Lovelace", "/ada.html", ADA, ["a.html", "b.html", "c.html"]),
        ("ambiguous", "J. Novák", "", "", ["ask.html"]),
    ]


def test_hold_publishes_only_what_the_lock_has_until_it_is_written_again():
    locked()
    report = link_site(WITH_BABBAGE, "--lock-mode", "hold")
    assert marked("c.html") == f"<p>Ask Charles Babbage or [[Ada Lovelace|{ADA}]].</p>"
    assert (report["links_added"], len(report["changes"])) == (3, 1)
    command("lock")
    assert link_site(WITH_BABBAGE, "--lock-mode", "hold")["changes"] == []
    assert f"[[Charles Babbage|{BABBAGE}]]" in marked("c.html")


def linking(name, url=ADA):
    return f'<p>See <a href="{url}">{name}</a>.</p>'


@pytest.mark.parametrize(
    ("accepted", "new", "mention"),
    [
        ("Mara Tolliver", "Mara K. Tolliver", "M. Tolliver"),
        ("Mara Tolliver", "Mara Kay Tolliver", "M. Tolliver"),
        ("Mara K. Tolliver", "Mara Tolliver", "Mara Tolliver"),
        ("M. Tolliver", "Mara Tolliver", "M. Tolliver"),
        ("Zorblax Engine", "Zorblax Engine Pro", "the Zorblax Engine"),
    ],
)
def test_another_form_of_a_name_for_the_same_address_withdraws_no_link(accepted, new, mention):
    url = "https://example.org/" + accepted.lower().replace(". ", "-").replace(" ", "-")
    bodies = {"a.html": linking(accepted, url), "b.html": f"<p>We like {mention} a lot.</p>"}
    before = locked(bodies), marked("b.html")
    assert f"|{url}]]" in before[1]
    bodies |= {"c.html": linking(new, url), "d.html": f"<p>We like {new} a lot.</p>"}
    assert link_site(bodies, "--lock-mode", "hold")["changes"] == []
    command("lock")
    assert (LOCK.read_text("utf-8"), marked("b.html")) == before
    assert f"[[{new}|{url}]]" in marked("d.html")


@pytest.mark.parametrize(
    ("accepted", "new", "url"),
    [
        ("Mara Tolliver", "Mara K. Tolliver", BABBAGE),
        ("Mara Tolliver", "Anne Tolliver", ADA),
        ("Mara Tolliver", "Tolliver", ADA),
        ("Zorblax Engine", "Zorblax", ADA),
        ("Zorblax", "Zorblaxian", ADA),
    ],
)
def test_another_address_another_person_or_a_wider_name_is_held(accepted, new, url):
    write({LOCK: f"{HEADER}{accepted} -> {ADA}\n"})
    pins = f"- {{text: {new}, url: '{url}'}}"
    report = link_site({"a.html": f"<p>We like {new} a lot.</p>"}, "--lock-mode=hold", pins=pins)
    assert report["links_added"] == 0
    assert ("added", new, url, "", ["a.html"]) in changes(report)


@pytest.mark.parametrize("mode", ["report", "fail"])
def test_a_loss_to_an_authors_broken_fragment_is_not_offered_for_accepting(mode):
    bodies = SITE | {"ada.html": linking("Ada Lovelace", "staff.html#ada-lovelace")}
    locked(bodies | {"staff.html": '<h2 id="ada-lovelace">Ada</h2>'})
    write_site(bodies | {"staff.html": '<h2 id="ada">Ada</h2>'})
    output = command("run", "site", "--lock-mode", mode, status=int(mode == "fail"))
    assert "1 removed" in output and "mend the report's warnings" in output
    assert "hyperlinker lock" not in output


def test_a_held_link_does_not_take_the_turn_of_an_accepted_one():
    locked()
    bodies = SITE | {"a.html": "<p>Ask Countess Augusta, or Ada Lovelace.</p>"}
    link_site(bodies, "--lock-mode", "hold", pins=f"- {{text: Countess Augusta, url: '{ADA}'}}")
    assert marked("a.html") == f"<p>Ask Countess Augusta, or [[Ada Lovelace|{ADA}]].</p>"


def test_fail_exits_1_once_the_report_is_written():
    locked()
    write_site(WITH_BABBAGE)
    assert "differs from hyperlinker.lock" in command("run", "site", "--lock-mode=fail", status=1)
    assert len(last_report()["changes"]) == 1


def test_a_lock_that_is_not_written_yet_accepts_nothing():
    write_site(SITE)
    flags = ("--lock", "config/links.lock")
    assert "(not written yet)" in command("run", "site", *flags, "--lock-mode=fail", status=1)
    command("lock", *flags)
    command("run", "site", *flags, "--lock-mode=fail")


def test_a_partial_build_reports_no_removal_and_does_not_shrink_the_next_lock():
    before = locked(WITH_BABBAGE)
    assert run(Site(Path("site"), pages=[Page("a.html")], partial=True)).changes == []
    command("update", "site", "--lock-mode", "fail")
    command("lock")
    assert LOCK.read_text("utf-8") == before


def test_lock_needs_a_whole_build():
    write_site(SITE)
    run(Site(Path("site"), pages=[Page("a.html")], partial=True))
    assert "no report of a whole build" in command("lock", status=2)


def test_a_draft_is_no_part_of_the_lock():
    write_site(WITH_BABBAGE)
    run(Site(Path("site"), pages=[Page(path, draft=path == "c.html") for path in WITH_BABBAGE]))
    command("lock")
    assert "Babbage" not in LOCK.read_text("utf-8")


def test_fail_on_ambiguity_passes_over_what_the_lock_lists():
    locked(NOVAKS)
    command("run", "site", "--fail-on-ambiguity")
    write_site({"ask.html": "<p>Ask J. Novák.</p>", "p.html": "<h1>Petr Malý</h1>"})
    write_site({"q.html": "<h1>Pavel Malý</h1>", "r.html": "<p>Ask P. Malý.</p>"})
    assert "1 ambiguity is open" in command("run", "site", "--fail-on-ambiguity", status=1)


def test_odd_texts_and_paths_come_back_as_they_were_written():
    pins = "- {text: '#1 a -> b', url: '/jiří -> n.html'}"
    bodies = {"jiří -> n.html": "", "a.html": "<p>See #1 a -&gt; b now.</p>"}
    assert locked(bodies, pins=pins).count("\n") == 2
    assert link_site(bodies, "--lock-mode", "hold")["links_added"] == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_lock_is_read_however_it_is_saved(encoding):
    lines = locked(NOVAKS | SITE).replace("á", "a\u0301").splitlines()
    saved = "\r\n".join(["# ours", lines[0], "", *reversed(lines), f" {lines[1]}\t"])
    write({LOCK: saved.encode(encoding)})
    command("run", "site", "--lock-mode", "fail")


@pytest.mark.parametrize(
    ("content", "line", "problem"),
    [
        ("", 1, "does not start with `hyperlinker lock 1`"),
        ("Ada -> /a/\n", 1, "does not start with"),
        ("hyperlinker lock 2\n", 1, "has format 2"),
        (f"{HEADER}Ada -> /a/\nBob /b/\n", 3, "`Bob /b/` is not `text -> address`"),
        (f"{HEADER}Ada -> javascript:x\n", 2, "is not `text -> address`"),
        (f"{HEADER}<<<<<<< HEAD\nAda -> /a/\n=======\n>>>>>>> b\n", 2, "merge conflict"),
        (f"{HEADER}Novák -> /a/".encode("cp1250"), 2, "UTF-8"),
    ],
)
def test_a_broken_lock_is_an_error_with_its_line_and_nothing_is_written(content, line, problem):
    link_site(SITE)
    write_site(SITE)
    write({LOCK: content})
    before = snapshot()
    for arguments in (["run", "site"], ["lock"]):
        message = command(*arguments, status=2)
        assert message.startswith(f"Error: hyperlinker.lock:{line}: ")
        assert problem in message
    assert snapshot() == before


def test_two_branches_that_accept_different_links_merge_cleanly():
    def pins(*names):
        return "".join(f"- {{text: {name} Kestrel, url: '{ADA}/{name}'}}\n" for name in names)

    bodies = {"a.html": "<p>Ask Ann Kestrel, Mia Kestrel or Zoe Kestrel.</p>"}
    versions = {"ours": ["Ann", "Mia"], "base": ["Mia"], "theirs": ["Mia", "Zoe"]}
    write({name: locked(bodies, pins=pins(*names)) for name, names in versions.items()})
    subprocess.run(["git", "merge-file", *versions], check=True)
    assert Path("ours").read_text("utf-8") == locked(bodies, pins=pins("Ann", "Mia", "Zoe"))
