"""`hyperlinker review`: settle the last report's questions, in the terminal or in a browser."""

import webbrowser
from contextlib import suppress
from threading import Thread

import click

from hyperlinker_core.cli.answers import Answers
from hyperlinker_core.cli.last_build import last_build
from hyperlinker_core.cli.options import with_settings
from hyperlinker_core.cli.own_targets import OwnTargets
from hyperlinker_core.cli.review_model import review_with_model
from hyperlinker_core.cli.review_terminal import Terminal
from hyperlinker_core.config.readers import SiteConfig
from hyperlinker_core.config.settings import DATABASE_VARIABLE, Settings
from hyperlinker_core.linking.consultation.model import Consultation
from hyperlinker_core.linking.pins.answers import AnswerBook, read_answers
from hyperlinker_core.places.last_build import LastBuild
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.report import read_report
from hyperlinker_core.report.model import Question, Report
from hyperlinker_core.report.preview import last_site
from hyperlinker_core.report.wording import counted

_BUILD_AGAIN = " Build again to apply your pins."


@click.command()
@click.option("--browser", is_flag=True, help="Review in the report's page, beside the built site.")
@click.option(
    "--decisions", is_flag=True, help="List your pins and a model's answers, to change one."
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help="For --browser; else the last one, or any free one.",
)
@click.option("--no-open", is_flag=True, help="For --browser: only print the address.")
@click.option(
    "--with",
    "model",
    metavar="COMMAND",
    help="Ask a language model: a command that reads a prompt and prints its reply.",
)
@click.option(
    "--limit", type=click.IntRange(1), metavar="N", help="For --with: ask only N questions."
)
@click.option("--dry-run", is_flag=True, help="For --with: print the prompts, and run nothing.")
@with_settings("pins", "report_dir")
def review_command(
    config: SiteConfig,
    browser: bool,
    decisions: bool,
    port: int | None,
    no_open: bool,
    model: str | None,
    limit: int | None,
    dry_run: bool,
) -> None:
    """Answer the last report's questions.

    Each answer is appended to the pins file. A language model's go to hyperlinker.answers.yml.
    """
    if not browser and (port is not None or no_open):
        raise click.UsageError("--port and --no-open go with --browser.")
    if browser and decisions:
        raise click.UsageError("--decisions is for the terminal; the browser always lists them.")
    settings = config.settings
    if model is not None or dry_run:
        if browser or decisions:
            raise click.UsageError("--with and --dry-run go without --browser and --decisions.")
        review_with_model(_consultation(config), settings, model or "", limit, dry_run)
        return
    if limit:
        raise click.UsageError("--limit goes with --with.")
    report, answers, left = read_report(settings.report_folder), Answers(settings), ""
    if browser:
        _serve(settings, answers, port or 0, opens=not no_open)
    elif decisions:
        Terminal(report, answers, OwnTargets(settings)).revise()
    elif questions := [*filter(answers.open_mentions, _queue(report, settings))]:
        Terminal(report, answers, OwnTargets(settings)).ask(questions)
        left = f", {counted(len([*filter(answers.open_mentions, questions)]), 'question')} left"
    else:
        click.echo("Nothing to review." + _BUILD_AGAIN * bool(report.review))
        return
    has_changed = bool(answers.added or answers.removed)
    click.echo(f"\n{answers.summary()}{left}.{_BUILD_AGAIN * has_changed}")


def _consultation(config: SiteConfig) -> Consultation:
    """Reads the built pages again. Only the last run can say which of them are public."""
    from hyperlinker_core.stages.consulting import consult  # slow to load

    built = LastBuild(config)
    if not (build := last_build(config)):
        remedy = f"build the site again, or name that run's database server in {DATABASE_VARIABLE}"
        problem = f"the site or the database of its report is not there; {remedy}"
        raise HyperlinkerError(problem, config.settings.report_folder)
    site, settings = build
    for page, source in built.sources.items():
        # The author may have hidden it, and then built the site without us.
        if built.is_older_than(site.folder / page) and built.has_changed(source):
            remedy = "build with the plugin, or use `hyperlinker run`, and then ask again"
            raise HyperlinkerError(f"is newer than the report; {remedy}", site.folder / page)
    return consult(site, settings, built.report)


def _queue(report: Report, settings: Settings) -> list[Question]:
    """A model may have answered since the report was written. What it is unsure of goes first."""
    book = AnswerBook(read_answers(settings.answers_file))

    def is_unsure(question: Question) -> bool:
        return any(answer.is_unsure for answer in book.about(question.text))

    return sorted(report.review, key=lambda question: not is_unsure(question))


def _serve(settings: Settings, answers: Answers, port: int, opens: bool) -> None:
    from hyperlinker_core.cli.review_server import ReviewServer

    if not last_site(settings.report_folder):
        problem = "the site of its report is not there; build the site again"
        raise HyperlinkerError(problem, settings.report_folder)
    with ReviewServer(port, settings, answers) as server, suppress(KeyboardInterrupt):
        click.echo(f"Review at {server.address}\nCtrl-C ends it.")
        if opens:
            # A browser that runs in the terminal does not return until it is closed.
            Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.serve_forever()
