"""`hyperlinker review`: settle the last report's questions, in the terminal or in a browser."""

import webbrowser
from contextlib import suppress
from threading import Thread

import click

from hyperlinker_core.cli.answers import Answers
from hyperlinker_core.cli.options import with_settings
from hyperlinker_core.cli.review_terminal import ask_questions
from hyperlinker_core.config_readers import SiteConfig
from hyperlinker_core.errors import HyperlinkerError, shown_path
from hyperlinker_core.last_run import load_last_run
from hyperlinker_core.report import read_report
from hyperlinker_core.report.queue import linked_mentions, questions_of
from hyperlinker_core.report.wording import counted, printable

_BUILD_AGAIN = " Build again to apply your pins."


@click.command()
@click.option("--browser", is_flag=True, help="Review in the report's page, beside the built site.")
@click.option("--port", type=click.IntRange(0, 65535), help="For --browser; else any free one.")
@click.option("--no-open", is_flag=True, help="For --browser: only print the address.")
@with_settings("pins", "report_dir")
def review_command(config: SiteConfig, browser: bool, port: int | None, no_open: bool) -> None:
    """Answer the last report's questions.

    Each answer is appended to the pins file.
    """
    if not browser and (port is not None or no_open):
        raise click.UsageError("--port and --no-open go with --browser.")
    report = read_report(config.settings.report_folder)
    answers = Answers(config.settings.pins_file)
    if browser:
        _serve(config, answers, port or 0, opens=not no_open)
        click.echo(f"\n{_added(answers)}.{_BUILD_AGAIN * bool(answers.added)}")
        return
    listed = questions_of(report)
    if not (questions := [*filter(answers.open_mentions, listed)]):
        click.echo("Nothing to review." + _BUILD_AGAIN * bool(listed))
        return
    ask_questions(questions, linked_mentions(report), answers)
    left = counted(len([*filter(answers.open_mentions, questions)]), "question")
    click.echo(f"\n{_added(answers)}, {left} left.{_BUILD_AGAIN * bool(answers.added)}")


def _added(answers: Answers) -> str:
    return f"{counted(answers.added, 'pin')} added to {printable(shown_path(answers.file))}"


def _serve(config: SiteConfig, answers: Answers, port: int, opens: bool) -> None:
    from hyperlinker_core.cli.review_server import ReviewServer

    settings = config.settings
    last = load_last_run(settings.report_folder)
    # `mkdocs serve` builds into a temporary folder, which is gone once it stops.
    if not (last and (site := last.out or last.folder).is_dir()):
        problem = "the site of its report is not there; build the site again"
        raise HyperlinkerError(problem, settings.report_folder)
    with (
        ReviewServer(
            port, site, settings.site_url or "", settings.report_folder, answers
        ) as server,
        suppress(KeyboardInterrupt),
    ):
        click.echo(f"Review at {server.address}\nCtrl-C ends it.")
        if opens:
            # A browser that runs in the terminal does not return until it is closed.
            Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.serve_forever()
