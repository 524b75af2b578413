"""`hyperlinker review`: settle the last report's open questions in the terminal."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

import click

from hyperlinker_core.cli.options import with_settings
from hyperlinker_core.config_readers import SiteConfig
from hyperlinker_core.errors import shown_path
from hyperlinker_core.linking.pins.writer import (
    PinAppender,
    page_glob,
    pin_for_page,
    saved_pins,
    takes_pages,
)
from hyperlinker_core.report import read_report
from hyperlinker_core.report.model import Mention, Question
from hyperlinker_core.report.wording import counted, printable, samples, split_context, spread
from hyperlinker_core.yaml_files import Value, parse_yaml

MAX_MENTIONS = 3


class _Field(NamedTuple):
    key: str
    text: str


Fields = frozenset[_Field]


@click.command()
@with_settings("pins", "report_dir")
def review_command(config: SiteConfig) -> None:
    """Answer the last report's open questions.

    Each answer is appended to the pins file at once.
    """
    report = read_report(config.settings.report_folder)
    answers = _Answers(config.settings.pins_file)
    listed = report.ambiguous + report.suggested
    questions = sorted(filter(answers.open_mentions, listed), key=lambda each: -len(each.mentions))
    if not questions:
        click.echo("Nothing to review." + " Build again to apply your pins." * bool(listed))
        return
    # Quitting, Ctrl-C and the end of the input lose nothing: every answer is saved already.
    with suppress(click.Abort, KeyboardInterrupt):
        for number, question in enumerate(questions, 1):
            _ask(question, f"{number}/{len(questions)}", answers)
    left = counted(len(list(filter(answers.open_mentions, questions))), "question")
    file = printable(shown_path(answers.file))
    advice = " Build again to apply your pins." if answers.added else ""
    click.echo(f"\n{counted(answers.added, 'pin')} added to {file}, {left} left.{advice}")


class _Answers:
    """Reads and extends the pins file, which may answer questions that the report still lists."""

    def __init__(self, file: Path):
        self.file = file
        self.added = 0
        self._appender = PinAppender(file)
        self._saved = set(map(_fields, saved_pins(file)))

    def open_mentions(self, question: Question) -> list[Mention]:
        """The question's mentions that none of its pins, site-wide or for one page, has settled."""
        offered = [self._parsed(pin) for pin in _pins(question).values()]
        if self._saved.intersection(offered):
            return []
        return [
            mention
            for mention in question.mentions
            if self._saved.isdisjoint(
                pin | {_field("pages", page_glob(mention.page))} for pin in offered
            )
        ]

    def save(self, pin: str) -> None:
        """Append a pin and show it."""
        self._appender.append(pin)
        self._saved.add(self._parsed(pin))
        self.added += 1
        for line in pin.splitlines():
            click.secho(f"  {printable(line)}", fg="green")

    def _parsed(self, pin: str) -> Fields:
        item = parse_yaml(pin, self.file)
        return _fields(item.content[0]) if item and isinstance(item.content, list) else frozenset()


def _fields(pin: Value) -> Fields:
    """A pin's keys and values, in a form that ignores quoting, order and Unicode form."""
    pairs = pin.content.items() if isinstance(pin.content, dict) else ()
    return frozenset(_field(key, str(value.content)) for key, value in pairs)


def _field(key: str, text: str) -> _Field:
    return _Field(key, normalize("NFKC", text))


def _pins(question: Question) -> dict[str, str]:
    """The question's pins, by the answer that chooses each."""
    pins = {str(number): each.pin for number, each in enumerate(question.candidates, 1)}
    return pins | ({"n": question.never_pin} if question.never_pin else {})


def _ask(question: Question, position: str, answers: _Answers) -> None:
    pins = _pins(question)
    actions = {"n": "never"} if "n" in pins else {}
    if all(map(takes_pages, pins.values())):
        actions["p"] = "page by page"
    while mentions := answers.open_mentions(question):
        title = click.style(printable(question.text), bold=True)
        click.echo(f"\n{_faint(position)} {title} {_faint(f'({spread(mentions)})')}")
        click.echo(printable(question.reason))
        answer = _prompt(question, mentions, "link everywhere", actions)
        if answer in pins:
            answers.save(pins[answer])
        if answer != "p" or _ask_by_page(question, mentions, answers):
            return


def _ask_by_page(question: Question, mentions: Sequence[Mention], answers: _Answers) -> bool:
    """Ask about each page. False when the author goes back, to answer for the rest at once."""
    pins = _pins(question)
    actions = ({"n": "not here"} if "n" in pins else {}) | {"b": "back"}
    pages: dict[str, list[Mention]] = {}
    for mention in mentions:
        pages.setdefault(mention.page, []).append(mention)
    for number, (page, on_page) in enumerate(pages.items(), 1):
        title = click.style(printable(f"{question.text} on {page}"), bold=True)
        click.echo(f"\n{_faint(f'page {number}/{len(pages)}')} {title}")
        answer = _prompt(question, on_page, "link on this page", actions)
        if answer == "b":
            return False
        if answer in pins:
            answers.save(pin_for_page(pins[answer], page))
    return True


def _prompt(
    question: Question, mentions: Sequence[Mention], linking: str, actions: dict[str, str]
) -> str:
    """Show the mentions and the targets, and return a target's number or an action's letter."""
    _show(question, mentions)
    numbers = [answer for answer in _pins(question) if answer.isdigit()]
    actions = actions | {"s": "skip", "q": "quit"}
    targets = {f"1-{len(numbers)}" if len(numbers) > 1 else "1": linking} if numbers else {}
    menu = targets | actions
    legend = ", ".join(f"{click.style(key, bold=True)} {label}" for key, label in menu.items())
    valid = {word: word for word in (*numbers, *actions)}
    valid |= {label: key for key, label in actions.items()}
    while (typed := click.prompt(legend, default="s").strip().lower()) not in valid:
        click.echo(f"Answer with one of: {', '.join(menu)}.")
    if valid[typed] == "q":
        raise click.Abort
    return valid[typed]


def _show(question: Question, mentions: Sequence[Mention]) -> None:
    click.echo()
    for mention in samples(mentions, MAX_MENTIONS):
        before, text, after = split_context(mention)
        click.echo(f"  {_faint(mention.source or mention.page)}")
        click.echo(f"    {before}{click.style(text, bold=True, underline=True)}{after}")
    click.echo()
    for number, candidate in enumerate(question.candidates, 1):
        url = click.style(printable(candidate.url), fg="cyan")
        click.echo(f"  {click.style(str(number), bold=True)}  {url}  {_faint(candidate.evidence)}")
    click.echo()


def _faint(text: str) -> str:
    return click.style(printable(text), dim=True)
