"""`report.md`: the changes and the review queue first, and a limit on the length of every list."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from hyperlinker_core.report.advice import Advice
from hyperlinker_core.report.model import (
    Change,
    Linked,
    Mention,
    Notice,
    Question,
    Repeat,
    Report,
    Updated,
)
from hyperlinker_core.report.queue import linked_mentions
from hyperlinker_core.report.wording import (
    MATCHES_LOCK,
    MEND_FIRST,
    NO_MENTION_LEFT,
    counted,
    differences,
    further_links,
    likelihood,
    printable,
    readable_url,
    samples,
    split_context,
    spread,
    with_likelihood,
)

MAX_QUESTIONS = 20
MAX_PAGES = 25
MAX_TARGETS = 6
MAX_ROWS = 50

# The last four become entities, because some dialects of Markdown ignore a backslash before them.
_ESCAPES = str.maketrans(
    {symbol: "\\" + symbol for symbol in "\\`*_[]#"}
    | {"<": "&lt;", "&": "&amp;", "~": "&#126;", "$": "&#36;"}
)

Row = TypeVar("Row")


def render_markdown(report: Report, advice: Advice) -> str:
    """The view as text."""
    majority_first = sorted(report.linked, key=lambda linked: not linked.by_majority)
    blocks = [
        *_introduction(report, advice),
        *_section("Changes", report.changes, _change),
        *_questions(report.review, linked_mentions(report), advice),
        *_section("Warnings", _kinds_in_turn(report.warnings), _warning),
        *_section("Updated", report.updated, _updated),
        *_section("Linked", majority_first, _linked),
    ]
    return "\n\n".join(blocks) + "\n"


def _introduction(report: Report, advice: Advice) -> Iterator[str]:
    yield "# hyperlinker report"
    yield (
        f"{counted(report.links_added, 'link')} added, "
        f"{report.pages_changed:,} of {counted(report.pages_read, 'page')} changed. "
        "[report.html](report.html) has every detail."
    )
    if report.changes:
        remedy = f"{as_code(advice.lock)} accepts them" if advice.lock else MEND_FIRST
        yield f"Against the lock: {differences(report.changes)}. {remedy}."
    elif report.has_lock:
        yield MATCHES_LOCK
    if report.review:
        yield (
            f"To settle a question, paste one of its pins at the end of "
            f"{as_code(advice.pins_name)} and build again, "
            f"or run {as_code(advice.review + ' --browser')}."
        )
    elif not report.changes:
        yield "Nothing is left to decide."


def _questions(questions: Sequence[Question], links: set[Mention], advice: Advice) -> Iterator[str]:
    if questions:
        yield f"## Review ({len(questions):,})"
    for question in questions[:MAX_QUESTIONS]:
        yield from _question(question, sum(mention in links for mention in question.mentions))
    if rest := questions[MAX_QUESTIONS:]:
        yield f"### {len(rest):,} more"
        texts = ", ".join(as_text(question.text) for question in rest[:MAX_ROWS])
        texts += ", …" * (len(rest) > MAX_ROWS)
        yield f"In report.html and {as_code(advice.review)}: {texts}"


def _question(question: Question, links: int) -> Iterator[str]:
    yield f"### {as_text(question.text)}"
    yield f"{spread(question.mentions)}: {_message(question.reason)}"
    yield "\n".join(map(_mention, samples(question.mentions)))
    for candidate in question.candidates[:MAX_TARGETS]:
        note = with_likelihood(candidate.score, candidate.evidence)
        yield f"Link to {_url(candidate.url)}{f' ({_message(note)})' if note else ''}:"
        yield _pin(candidate.pin)
        yield from _further(candidate.also_links)
    if rest := question.candidates[MAX_TARGETS:]:
        yield f"report.html has {counted(len(rest), 'further target')}."
    if question.never_pin:
        yield f"Never link it, and remove {counted(links, 'link')}:" if links else "Never link it:"
        yield _pin(question.never_pin)
        yield from _further(question.links_instead)


def _further(repeats: Sequence[Repeat]) -> Iterator[str]:
    if repeats:
        yield f"That {as_text(further_links(repeats))}."


def _mention(mention: Mention) -> str:
    before, text, after = (part.translate(_ESCAPES) for part in split_context(mention))
    return f"- {as_code(mention.source or mention.page)}: {before}**{text}**{after}"


def _section(title: str, rows: Sequence[Row], describe: Callable[[Row], str]) -> Iterator[str]:
    if rows:
        yield f"## {title} ({len(rows):,})"
        yield "\n".join(f"- {describe(row)}" for row in rows[:MAX_ROWS])
    if len(rows) > MAX_ROWS:
        yield f"report.html has {len(rows) - MAX_ROWS:,} more."


def _kinds_in_turn(warnings: Sequence[Notice]) -> list[Notice]:
    """Order the warnings so that a flood of one kind does not push the others off the list."""
    kinds: dict[str, list[Notice]] = {}
    for warning in warnings:
        kinds.setdefault(warning.kind, []).append(warning)
    share = MAX_ROWS // max(len(kinds), 1)
    return [warning for alike in kinds.values() for warning in alike[:share]] + [
        warning for alike in kinds.values() for warning in alike[share:]
    ]


def _warning(warning: Notice) -> str:
    return f"**{as_text(warning.kind)}**: {_message(warning.message)}"


def _updated(link: Updated) -> str:
    place = as_code(link.source or link.page)
    change = f"{as_code(link.old)} → {as_code(link.new)}"
    return f"{place}: “{as_text(link.text)}”, {change} ({_message(link.reason)})"


def _linked(linked: Linked) -> str:
    mark = f", **by majority** ({_message(linked.reason)})" if linked.by_majority else ""
    count = counted(len(linked.mentions), "link")
    score = f", {likelihood(linked.score)}" if linked.score < 1 else ""
    return f"“{as_text(linked.text)}” → {_url(linked.url)}, {count}{score}{mark}"


def _change(change: Change) -> str:
    targets = [_url(change.url)] if change.url else []
    targets += [f"was {_url(change.old_url)}"] if change.old_url else []
    line = f"**{change.change}** “{as_text(change.text)}”"
    line += (" → " if change.url else ", " * len(targets)) + ", ".join(targets)
    if not change.pages:
        return f"{line}; {NO_MENTION_LEFT}"
    firsts = {mention.page: mention for mention in reversed(change.mentions)}
    places = [_mention(firsts[page]) for page in sorted(firsts)[:MAX_PAGES]]
    if more := len(change.pages[MAX_PAGES:]):
        places.append(f"- and {more:,} more")
    return "\n    ".join([f"{line}, on {counted(len(change.pages), 'page')}", *places])


def _url(url: str) -> str:
    return as_code(readable_url(url))


def as_text(text: str) -> str:
    """Markdown that shows just this text."""
    return printable(text).translate(_ESCAPES)


def _message(message: str) -> str:
    """Escape one of our messages, but keep what it has between backticks as code."""
    parts = re.split(r"`([^`]+)`(?!`)", message)
    return "".join(
        as_code(part) if index % 2 else as_text(part) for index, part in enumerate(parts)
    )


def as_code(text: str) -> str:
    """Markdown that shows it as code."""
    fence = _fence(text, 1)
    padding = " " if "`" in text or not text else ""
    return f"{fence}{padding}{printable(text)}{padding}{fence}"


def _pin(pin: str) -> str:
    fence = _fence(pin, 3)
    return f"{fence}yaml\n{pin}{fence}"


def _fence(text: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall("`+", text))])
