"""Reports to show: a small one with every section, a hostile one and a large one."""

from hyperlinker_core.linking.pins.writer import format_pin
from hyperlinker_core.report.model import (
    Candidate,
    Change,
    Decided,
    Linked,
    Mention,
    Notice,
    Orphan,
    Question,
    Report,
    Updated,
)

HOSTILE = '</script><!--<img src=x onerror=alert(1)> [a](b) *c* `d` &amp; $e {"page": "f"} | #'


def mention(text, name, sentence="Ask {} about it."):
    context = sentence.replace("{}", text)
    return Mention(f"{name}/index.html", f"docs/{name}.md", text, context, sentence.index("{}"))


def question(text, targets, mentions, reason="several people fit"):
    candidates = [Candidate(url, why, format_pin(text=text, url=url)) for url, why in targets]
    return Question(text, reason, candidates, mentions, format_pin(text=text, link=False))


def linked(text, url, mentions, reason="the title of a page", by_majority=False):
    return Linked(text, url, reason, by_majority, mentions, format_pin(text=text, link=False))


def moved_question():
    old, new = "https://old.example.org/rules", ["/rules/2023/", "/rules/2024/"]
    candidates = [Candidate(url, "same title", format_pin(moved=old, url=url)) for url in new]
    return Question("Rules", "moved to several pages", candidates, [mention("Rules", "study")], "")


def small_report():
    novak = question(
        "J. Novák",
        [
            ("/people/jan-novak/", "Jan Novák, linked on 4 pages"),
            ("/people/jiri-novak/", "Jiří Novák, the title of a page"),
        ],
        [
            mention("J. Novák", "minutes/march", "The budget was presented by {} and approved."),
            mention("Novák, J.", "minutes/march", "Absent: {}, who is on leave until May."),
            mention("J. Nováka", "minutes/april", "Na návrh {} se seminář přesouvá na čtvrtek."),
        ],
    )
    octave = question(
        "Octave",
        [("https://example.org/octave", "linked on 1 page")],
        [mention("Octave", "courses/numerics", "Exercises are handed in as {} scripts.")],
        "only one page links it",
    )
    algebra = [mention("Linear Algebra", name, "It builds on {}.") for name in ("plan", "exams")]
    library = [mention("Knihovna", "contact", "{} je otevřena do šesti.")]
    return Report(
        pages_read=12,
        pages_changed=3,
        links_added=3,
        review=[novak, octave],
        ambiguous=[novak],
        suggested=[octave],
        linked=[
            linked("Linear Algebra", "/courses/algebra/", algebra),
            linked("Knihovna", "https://example.org/library", library, "4 of 5 pages", True),
        ],
        updated=[Updated("plan/index.html", "docs/plan.md", "Rules", "/old/", "/new/", "redirect")],
        warnings=[Notice("unused-pin", "hyperlinker.pins.yml:7: `Eva Malá` matches nothing")],
        orphans=[Orphan("archive/index.html", "docs/archive.md", "Archive")],
    )


def doubtful_report():
    """Its queue starts with links that were added, and it differs from its lock."""
    report = small_report()
    row = report.linked[0]
    url = "/courses/%C3%A1lgebra/"
    target = Candidate(url, "linked on 1 page", format_pin(text=row.text, url=url), 0.72)
    report.review.insert(0, Question(row.text, "a doubt", [target], row.mentions, row.never_pin))
    report.changes = [
        Change("retargeted", row.text, row.url, "/old/", ["plan/index.html"], row.mentions[:1])
    ]
    return report


def hostile_report(text=HOSTILE):
    place = Mention(text, None, text, f"{text} {text} {text}", len(text) + 1)
    asked = question(text, [("javascript:alert(1)", text), (text, text)], [place], text)
    return Report(
        ambiguous=[asked],
        review=[asked],
        changes=[Change("retargeted", text, text, text, [text])],
        linked=[linked(text, " JavaScript:alert(1)", [place], text, True)],
        updated=[Updated(text, text, text, "data:text/html,x", text, text)],
        warnings=[Notice("skipped-page", text)],
        orphans=[Orphan(text, None, text)],
        decisions=[Decided(text, text, [text], text, text, 1, asked.never_pin)],
    )


def large_report(texts=2_000, links_each=5, questions=300):
    sentence = "The committee heard from {} about the timetable for the coming winter term."

    def mentions(text, number):
        return [mention(text, f"notes/{number + step}", sentence) for step in range(links_each)]

    targets = [("/a/", "linked on 2 pages"), ("/b/", "linked on 1 page")]
    names = [f"Name {number}" for number in range(questions)]
    asked = [question(name, targets, mentions(name, number)) for number, name in enumerate(names)]
    return Report(
        pages_read=texts + links_each,
        pages_changed=texts,
        links_added=texts * links_each,
        ambiguous=asked,
        review=asked,
        linked=[
            linked(f"Topic {number}", f"/topics/{number}/", mentions(f"Topic {number}", number))
            for number in range(texts)
        ],
    )
