"""A site's own terms, which no author has linked. More of them are in `cases/targets.yml`."""

import json
import zlib
from itertools import pairwise
from pathlib import Path

import pytest

from hyperlinker_core import Page, Settings, Site, run
from tests.helpers import command, link_site, marked, write, write_site

pytestmark = pytest.mark.usefixtures("folder")

FENCING = (
    '<h1>Leases</h1><h2 id="fencing">Quorum fencing</h2><p>Quorum fencing is how a node that'
    " lost its lease is shut out. With quorum fencing, no two nodes write at once.</p>"
)
USE = "<p>When its lease ends, the leader is stopped by quorum fencing.</p>"


def link_with_metadata(bodies, **pages):
    write_site(bodies)
    listed = [Page(path, **pages.get(Path(path).stem, {})) for path in bodies]
    return run(Site(Path("site"), pages=listed), Settings())


def test_a_guess_is_linked_and_never_stored():
    link_site({"leases.html": FENCING, "a.html": USE})
    assert "[[quorum fencing|leases.html#fencing]]" in marked("a.html")
    assert "fencing" not in command("list").lower()


def test_a_backup_cannot_hold_a_guess():
    link_site({"leases.html": FENCING})
    command("export", "backup.json")
    backup = json.loads(Path("backup.json").read_bytes())
    backup["sources"][0]["pages"][0]["links"][0]["origin"] = "section"
    write({"backup.json": json.dumps(backup)})
    assert "`origin` cannot be" in command("import", "backup.json", status=2)


@pytest.mark.parametrize("how", [{"hidden": True}, {"draft": True}])
def test_a_page_that_is_not_public_gives_no_terms(how):
    link_with_metadata({"leases.html": FENCING, "a.html": USE}, leases=how)
    assert marked("a.html") == USE


def test_without_titles_nothing_is_guessed():
    link_site({"leases.html": FENCING, "a.html": USE}, "--no-titles")
    assert marked("a.html") == USE


def test_a_heading_that_many_pages_have_names_none_of_them():
    pages = {f"leases{n}.html": FENCING for n in range(4)}
    report = link_site(pages | {"a.html": USE})
    assert (report["links_added"], report["review"]) == (0, [])


def test_a_section_on_one_use_of_a_word_is_no_target_for_a_page_on_something_else():
    section = "<h1>Zorblax</h1><h2 id=f>Firewall</h2><p>Turn the firewall on in its settings.</p>"
    link_site({"zorblax.html": section, "a.html": "<p>The router has a firewall too.</p>"})
    assert "[[" not in marked("a.html")


def test_twin_pages_do_not_link_each_other():
    stipend = "<h1>{} technology stipend</h1><p>Each year you get a technology stipend.</p>"
    link = '<p>See the <a href="ca.html">technology stipend</a>.</p>'
    pages = {"us.html": stipend.format("US"), "ca.html": stipend.format("Canadian")}
    link_site(pages | {"a.html": link, "b.html": link, "c.html": "<p>A technology stipend.</p>"})
    assert "[[" not in marked("us.html")
    assert "[[technology stipend|ca.html]]" in marked("c.html")


def test_a_course_on_another_site_does_not_claim_its_subject():
    pages = {"a.html": '<a href="https://school.example/course/ml">Machine Learning</a>'}
    pages |= {f"p{n}.html": "<p>We like Machine Learning.</p>" for n in range(40)}
    assert link_site(pages, "--site-url", "https://blog.example/")["links_added"] == 0


def test_each_further_name_of_a_site_takes_only_a_little_from_a_score():
    scores = []
    for names in range(0, 120, 10):
        others = "".join(f'<a href="https://example.org/{n}">Z{n}</a> ' for n in range(names))
        pages = {"a.html": '<a href="https://example.org/17">Zorblax</a>', "b.html": others}
        link_site(pages | {"c.html": "<p>We use Zorblax.</p>"})
        line = next(each for each in command("explain", "Zorblax").splitlines() if "%" in each)
        scores.append(int(line.split()[-1].rstrip("%")))
    assert scores[0] > scores[-1]
    assert max(a - b for a, b in pairwise(scores)) <= 5, scores


TEAM_GLOSSARY = {
    "drupal/terms.html": "<h1>Terms</h1><h2 id=v>View</h2><p>A list.</p><h2 id=t>Taxonomy</h2>",
    "drupal/a.html": "<p>Make a view of the taxonomy.</p>",
    "leave.html": "<p>Please view our policy. From this point of view, a taxonomy helps.</p>",
}


def test_a_glossarys_everyday_word_is_scored_and_asked_about():
    report = link_with_metadata(TEAM_GLOSSARY, terms={"metadata": {"hyperlinker_glossary": True}})
    assert marked("leave.html").count("[[") == 1
    assert "[[taxonomy|" in marked("leave.html")
    assert "view" in [question.text.lower() for question in report.suggested]


@pytest.mark.parametrize("globs", ["drupal/*", ["other/*", "drupal/*"]])
def test_a_glossary_with_globs_holds_only_there_and_is_not_stored(globs):
    link_with_metadata(TEAM_GLOSSARY, terms={"metadata": {"hyperlinker_glossary": globs}})
    assert marked("drupal/a.html") == (
        "<p>Make a [[view|terms.html#v]] of the [[taxonomy|terms.html#t]].</p>"
    )
    assert "[[" not in marked("leave.html")
    assert "taxonomy" not in command("list").lower()


def test_an_inventorys_title_that_any_site_has_is_not_linked():
    titles = ["Privacy Policy", "Code of Conduct", "Appendix A", "Brindle Tide Tables"]
    entries = "".join(f"p{n} std:doc -1 p{n}.html {title}\n" for n, title in enumerate(titles))
    header = b"# Sphinx inventory version 2\n# Project: Q\n# Version: 1\n# Compressed with zlib.\n"
    write({"quill.inv": header + zlib.compress(entries.encode())})
    command("import", "quill.inv", "--site-url", "https://quill.example/")
    link_site({"a.html": "".join(f"<p>It is in the {title}.</p>" for title in titles)})
    assert marked("a.html").count("[[") == 1
    assert "[[Brindle Tide Tables|" in marked("a.html")


@pytest.mark.parametrize(("ending", "is_linked"), [("Cheat Sheet", True), ("Registers", False)])
def test_a_title_may_lose_only_an_ending_that_names_a_kind_of_page(ending, is_linked):
    names = ("ZQX", "Timer", "Sound", "Serial")
    pages = {f"{n}.html": f"<h1>{name} {ending}</h1>" for n, name in enumerate(names)}
    pages["0.html"] += "<p>On a ZQX, this differs. So it does for any ZQX.</p>"
    pages |= {f"{name}.html": f"<p>Run it on a ZQX. {ending}, {ending}.</p>" for name in "abc"}
    link_site(pages)
    assert ("[[ZQX|" in marked("a.html")) == is_linked


def test_an_organisations_blog_is_not_its_site():
    pages = {"a.html": '<a href="https://zorblax-guild.example/blog/">Zorblax Guild</a>'}
    pages |= {f"p{n}.html": "<p>Join the Zorblax Guild.</p>" for n in range(15)}
    others = "".join(f'<a href="https://example.org/{n}">Z{n}</a> ' for n in range(100))
    assert link_site(pages | {"b.html": others})["links_added"] == 0


def test_a_page_in_a_folder_on_something_else_is_a_target_only_for_pages_on_that():
    pages = {
        "guides/misc/tor/dnssec.html": "<h1>Using DNSSEC</h1><p>Turn DNSSEC off.</p>",
        "guides/misc/tor/index.html": '<p>Read about <a href="dnssec.html">DNSSEC</a>.</p>',
        "b.html": "".join(f'<a href="https://example.org/{n}">Z{n}</a> ' for n in range(100)),
        "near.html": "<p>Over Tor, DNSSEC is slow.</p>",
    }
    link_site(pages | {f"p{n}.html": "<p>We check DNSSEC.</p>" for n in range(2)})
    assert "[[DNSSEC|" in marked("near.html")
    assert "[[" not in marked("p0.html")


def test_a_heading_that_does_not_define_its_words_is_a_question():
    section = "<h1>Leases</h1><h2 id=f>Quorum fencing</h2><p>Turn on quorum fencing for each node."
    report = link_site({"leases.html": section, "a.html": f"{USE}<p>Leases end. Leases start.</p>"})
    assert "[[quorum" not in marked("a.html")
    assert "quorum fencing" in [question["text"].lower() for question in report["review"]]


def test_a_word_that_the_site_uses_every_day_is_a_question():
    pages = {"workshops.html": "<h1>Workshops</h1><p>We hold a workshop, and then a workshop.</p>"}
    pages["a.html"] = '<p>Plan a <a href="workshops.html">workshop</a>.</p>'
    report = link_site(pages | {f"p{n}.html": "<p>Come to the workshop.</p>" for n in range(6)})
    assert report["links_added"] == 0
    assert "everyday word" in report["review"][0]["reason"]


def test_a_numbered_step_names_nothing():
    step = FENCING.replace(">Quorum fencing</h2>", ">2. Quorum fencing</h2>")
    report = link_site({"leases.html": step, "a.html": USE})
    assert "fencing" not in str([row["text"] for row in report["linked"] + report["review"]])


def test_a_heading_of_one_common_word_is_not_even_asked_about():
    section = '<h1>Leases</h1><h2 id="l">Limits</h2><p>Each node has limits, and so do we all.</p>'
    pages = {f"p{n}.html": "<p>Mind the limits.</p>" for n in range(12)}
    assert link_site(pages | {"leases.html": section})["review"] == []


def test_a_pointer_needs_all_of_the_pages_name():
    pages = {"issues.html": "<h1>Zorblax Issues</h1>", "a.html": "<p>See the Zorblax guide.</p>"}
    report = link_site(pages)
    assert "Zorblax guide" not in [row["text"] for row in report["review"] + report["linked"]]
