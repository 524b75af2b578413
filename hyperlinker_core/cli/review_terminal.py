"""`review` in the terminal: one question after another, or the list of decisions."""

from collections.abc import Sequence
from contextlib import suppress

import click

from hyperlinker_core.cli.answers import Answers
from hyperlinker_core.cli.own_targets import OwnTargets
from hyperlinker_core.linking.addresses import has_scheme
from hyperlinker_core.linking.pins.writer import pin_for_page, pin_with_url, takes_pages
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.report.model import MODEL, Decided, Mention, Question, Report
from hyperlinker_core.report.queue import linked_mentions, page_name
from hyperlinker_core.report.wording import (
    counted,
    further_links,
    printable,
    readable_url,
    samples,
    split_context,
    spread,
    with_likelihood,
)

MAX_PLACES = 9


class Terminal:
    """Quitting, Ctrl-C and the end of the input lose nothing: every answer is saved at once."""

    def __init__(self, report: Report, answers: Answers, targets: OwnTargets) -> None:
        self.answers, self._targets = answers, targets
        self.links, self.shared_sources = linked_mentions(report), set(report.shared_sources)

    def ask(self, questions: Sequence[Question]) -> None:
        """Go through the questions."""
        with suppress(click.Abort, KeyboardInterrupt):
            for number, question in enumerate(questions, 1):
                _Asking(question, self).ask(f"{number}/{len(questions)}")

    def revise(self) -> None:
        """List the file's decisions, until the author picks none."""
        with suppress(click.Abort, KeyboardInterrupt):
            while decisions := [*self.answers.decisions(), *self.answers.by_model()]:
                click.echo()
                lines = _numbered([*map(_described, decisions)])
                while (typed := _typed("Its number, or nothing to quit")) not in lines:
                    if typed in ("", "q"):
                        return
                if (picked := decisions[lines[typed]]).by == MODEL:
                    self._overrule(picked)
                else:
                    self._revise(picked.pin)
            click.echo("The pins file has no decision.")

    def _overrule(self, decision: Decided) -> None:
        """The author's pin wins, so the model's answer stays in its file."""
        others = [url for url in decision.offered if url != decision.url]
        urls = {
            number: others[at] for number, at in _numbered([*map(readable_url, others)]).items()
        }
        legend = f"{'its number to link a target, ' * bool(urls)}a another address, "
        urls |= {"n": ""} if decision.url else {}
        legend += f"{'n never, ' * bool(decision.url)}k keep it"
        keys = click.Choice([*urls, "a", "k"], case_sensitive=False)
        answer = click.prompt(legend, "k", type=keys, show_choices=False)
        if answer in urls:
            self.save(pin_with_url(decision.pin, urls[answer]))
        elif answer == "a" and (changed := self.pin_for_own_address(decision.pin)):
            self.save(changed)

    def _revise(self, pin: str) -> None:
        never = ["n"] if takes_pages(pin) else []
        legend = f"r remove it, a another address, {'n never, ' * len(never)}k keep it"
        keys = click.Choice(["r", "a", *never, "k"], case_sensitive=False)
        answer = click.prompt(legend, "k", type=keys, show_choices=False)
        if answer == "r":
            self.answers.save([], [pin])
        elif answer == "n":
            self.save(pin_with_url(pin, ""), pin)
        elif answer == "a" and (changed := self.pin_for_own_address(pin)):
            self.save(changed, pin)

    def pin_for_own_address(self, pin: str) -> str:
        """The pin with an address that the author types or picks. Empty if they give none."""
        found: dict[str, str] = {}
        while typed := _typed("Address, or words of a title; nothing to go back"):
            url = found.get(typed, typed)
            # `example.org/a` would be taken for a path of this site, which is seldom meant.
            is_source_file = url.partition("#")[0].endswith((".md", ".rst"))
            if not (typed in found or has_scheme(url) or url.startswith("/") or is_source_file):
                found = self._show_places(typed)
                continue
            try:
                self.answers.read(changed := pin_with_url(pin, self._targets.checked(url)))
                return changed
            except HyperlinkerError as error:
                click.echo(printable(error.problem))
        return ""

    def _show_places(self, words: str) -> dict[str, str]:
        """Returns each address by its number."""
        if not (places := self._targets.search(words)[:MAX_PLACES]):
            click.echo("No title has these words. Start with https://, or with / for this site.")
        lines = _numbered([f"{printable(title)}  {_faint(url)}" for url, title, _ in places])
        return {number: places[at].pin_url for number, at in lines.items()}

    def save(self, pin: str, *taken_back: str) -> None:
        """Save a pin, and show it."""
        self.answers.save([pin], taken_back)
        for line in pin.splitlines():
            click.secho(f"  {printable(line)}", fg="green")


class _Asking:
    """One question."""

    def __init__(self, question: Question, terminal: Terminal) -> None:
        self._question, self._terminal = question, terminal
        self._pins = {str(number): each.pin for number, each in enumerate(question.candidates, 1)}
        """By the answer that chooses each."""
        if question.never_pin:
            self._pins["n"] = question.never_pin

    def ask(self, position: str) -> None:
        by_page = {"p": "page by page"} if all(map(takes_pages, self._pins.values())) else {}
        while mentions := self._terminal.answers.open_mentions(self._question):
            title = click.style(printable(self._question.text), bold=True)
            click.echo(f"\n{_faint(position)} {title} {_faint(f'({spread(mentions)})')}")
            click.echo(printable(self._question.reason))
            answer, pin = self._prompt(mentions, "link everywhere", "never", by_page)
            if pin:
                self._terminal.save(pin)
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
                name = page_name(on_page[0], self._terminal.shared_sources)
                self._terminal.save(pin_for_page(pin, name))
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
        if links := sum(mention in self._terminal.links for mention in mentions):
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
            elif pin := self._terminal.pin_for_own_address(self._pins["1"]):
                return answer, pin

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
            if candidate.also_links:
                click.echo(f"     {_faint(further_links(candidate.also_links))}")
        if instead := self._question.links_instead:
            click.echo(f"  {click.style('n', bold=True)}  {_faint(further_links(instead))}")
        click.echo()


def _described(decision: Decided) -> str:
    answer = readable_url(decision.url) or "never linked"
    where = _faint(f"  on {', '.join(decision.pages)}") if decision.pages else ""
    whose = _faint(f"  by a model: {decision.reason}") if decision.by == MODEL else ""
    return f"{printable(decision.text)}: {answer}{where}{whose}"


def _numbered(lines: Sequence[str]) -> dict[str, int]:
    """Show the lines, and return the place of each by its number."""
    for number, line in enumerate(lines, 1):
        click.echo(f"  {click.style(str(number), bold=True)}  {line}")
    return {str(at + 1): at for at in range(len(lines))}


def _typed(prompt: str) -> str:
    return str(click.prompt(prompt, "", show_default=False)).strip()


def _faint(text: str) -> str:
    return click.style(printable(text), dim=True)
