"""`review` in the terminal: one question after another."""

from collections.abc import Sequence
from contextlib import suppress

import click

from hyperlinker_core.cli.answers import Answers
from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.linking.addresses import has_scheme
from hyperlinker_core.linking.pins.writer import pin_for_page, pin_with_url, takes_pages
from hyperlinker_core.report.model import Mention, Question
from hyperlinker_core.report.wording import (
    counted,
    printable,
    readable_url,
    samples,
    split_context,
    spread,
    with_likelihood,
)


def ask_questions(questions: Sequence[Question], links: set[Mention], answers: Answers) -> None:
    """`links` are the mentions that the build has linked."""
    # Quitting, Ctrl-C and the end of the input lose nothing: every answer is saved already.
    with suppress(click.Abort, KeyboardInterrupt):
        for number, question in enumerate(questions, 1):
            _Asking(question, links, answers).ask(f"{number}/{len(questions)}")


class _Asking:
    """One question."""

    def __init__(self, question: Question, links: set[Mention], answers: Answers) -> None:
        self._question, self._links, self._answers = question, links, answers
        self._pins = {str(number): each.pin for number, each in enumerate(question.candidates, 1)}
        """By the answer that chooses each."""
        if question.never_pin:
            self._pins["n"] = question.never_pin

    def ask(self, position: str) -> None:
        by_page = {"p": "page by page"} if all(map(takes_pages, self._pins.values())) else {}
        while mentions := self._answers.open_mentions(self._question):
            title = click.style(printable(self._question.text), bold=True)
            click.echo(f"\n{_faint(position)} {title} {_faint(f'({spread(mentions)})')}")
            click.echo(printable(self._question.reason))
            answer, pin = self._prompt(mentions, "link everywhere", "never", by_page)
            if pin:
                self._save(pin)
            if answer != "p" or self._ask_by_page(mentions):
                return

    def _ask_by_page(self, mentions: Sequence[Mention]) -> bool:
        """False when the author goes back, to answer for the remaining pages at once."""
        pages: dict[str, list[Mention]] = {}
        for mention in mentions:
            pages.setdefault(mention.page, []).append(mention)
        for number, (page, on_page) in enumerate(pages.items(), 1):
            title = click.style(printable(f"{self._question.text} on {page}"), bold=True)
            click.echo(f"\n{_faint(f'page {number}/{len(pages)}')} {title}")
            answer, pin = self._prompt(on_page, "link on this page", "not here", {"b": "back"})
            if answer == "b":
                return False
            if pin:
                self._save(pin_for_page(pin, page))
        return True

    def _prompt(
        self, mentions: Sequence[Mention], yes: str, no: str, further: dict[str, str]
    ) -> tuple[str, str]:
        """Show the mentions and the targets, and return the answer with its pin, if it has one."""
        self._show(mentions)
        numbers = [answer for answer in self._pins if answer.isdigit()]
        targets = {f"1-{len(numbers)}" if len(numbers) > 1 else "1": yes} if numbers else {}
        actions = {"a": "another address"} if numbers else {}
        actions |= {"n": no} if "n" in self._pins else {}
        actions |= further | {"s": "skip", "q": "quit"}
        valid = {word: word for word in (*numbers, *actions)}
        valid |= {label: key for key, label in actions.items()}
        menu = targets | actions
        if links := sum(mention in self._links for mention in mentions):
            menu["n"] = f"{no} (removes {counted(links, 'link')})"
        legend = ", ".join(f"{click.style(key, bold=True)} {label}" for key, label in menu.items())
        while True:
            answer = valid.get(click.prompt(legend, default="s").strip().lower())
            if answer is None:
                click.echo(f"Answer with one of: {', '.join(menu)}.")
            elif answer == "q":
                raise click.Abort
            elif answer != "a":
                return answer, self._pins.get(answer, "")
            elif pin := self._pin_for_own_address():
                return answer, pin

    def _pin_for_own_address(self) -> str:
        """Empty if the author gives none."""
        while url := click.prompt("Address, or nothing to go back", "", show_default=False).strip():
            # `example.org/a` would be taken for a path of this site, which is seldom meant.
            is_source_file = url.partition("#")[0].endswith((".md", ".rst"))
            if not (has_scheme(url) or url.startswith("/") or is_source_file):
                click.echo("Start with https://, or with / for this site.")
                continue
            try:
                self._answers.check(pin := pin_with_url(self._pins["1"], url))
                return pin
            except HyperlinkerError as error:
                click.echo(printable(error.problem))
        return ""

    def _show(self, mentions: Sequence[Mention]) -> None:
        click.echo()
        for mention in samples(mentions):
            before, text, after = split_context(mention)
            click.echo(f"  {_faint(mention.source or mention.page)}")
            click.echo(f"    {before}{click.style(text, bold=True, underline=True)}{after}")
        click.echo()
        for number, candidate in enumerate(self._question.candidates, 1):
            url = click.style(readable_url(candidate.url), fg="cyan")
            note = with_likelihood(candidate.score, candidate.evidence)
            click.echo(f"  {click.style(str(number), bold=True)}  {url}  {_faint(note)}")
        click.echo()

    def _save(self, pin: str) -> None:
        self._answers.save(pin)
        for line in pin.splitlines():
            click.secho(f"  {printable(line)}", fg="green")


def _faint(text: str) -> str:
    return click.style(printable(text), dim=True)
