"""`review --with`: puts a site's open cases to the author's own language model."""

import os
import shlex
import shutil
import subprocess
from collections.abc import Sequence
from tempfile import TemporaryFile

import click

from hyperlinker_core.cli.output import say, warn, with_progress
from hyperlinker_core.cli.review_prompts import Batch, batches
from hyperlinker_core.cli.review_replies import as_answers, fails_checks, read_reply
from hyperlinker_core.config.settings import Settings
from hyperlinker_core.linking.consultation.model import Consultation
from hyperlinker_core.linking.pins.answers import AnswerBook, edit_answers, read_answers
from hyperlinker_core.linking.pins.model import ModelAnswer
from hyperlinker_core.plumbing.errors import HyperlinkerError, shown_path
from hyperlinker_core.report.wording import counted, printable

MAX_REPLY_BYTES = 1 << 20
# A guess passes a batch now and then. So a model must pass this many for each one that it fails.
_PASSES_PER_FAILURE = 3
_MAX_REFUSALS_IN_A_ROW = 2


def review_with_model(
    asked: Consultation, settings: Settings, command: str, limit: int | None, dry_run: bool
) -> None:
    """Ask about the cases that the file of answers does not cover, and add the answers to it."""
    book = AnswerBook(read_answers(settings.answers_file))
    cases = [c for c in asked.open_cases if not book.covers(c.text, (t.url for t in c.targets))]
    if not (calls := batches(cases[:limit], asked)):
        say("Nothing new to ask a model.", err=dry_run)
        return
    words = sum(len(batch.prompt.split()) for batch in calls)
    cost = f"{counted(len(calls), 'call')} and about {counted(words, 'word')}"
    if dry_run:
        say(f"{counted(len(cases[:limit]), 'question')} would take {cost}.", err=True)
        for number, batch in enumerate(calls, 1):
            heading = f"=== prompt {number} of {len(calls)}: batch {batch.name} ===\n"
            click.echo((heading + batch.prompt).encode(), nl=False)
        return
    run = _Run(_arguments(command), settings)
    say(f"Sending {counted(len(cases[:limit]), 'question')} in {cost}.")
    try:
        run.ask(calls)
    finally:
        say(run.summary())
    if run.refused:
        problem = f"{run.refused} of {counted(len(calls), 'reply', 'replies')} could not be used"
        raise HyperlinkerError(f"{problem}; run the command again to ask those questions")


def _arguments(command: str) -> list[str]:
    try:
        # A path on Windows is full of backslashes, which escape nothing there.
        words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError as error:
        raise HyperlinkerError(f"--with: {str(error).lower()}; check its quotes") from None
    if not (words and (program := shutil.which(words[0]))):
        remedy = "name one that reads a prompt on standard input, such as `llm`"
        raise HyperlinkerError(f"--with: there is no program `{''.join(words[:1])}`; {remedy}")
    return [program, *words[1:]]


class _Run:
    """Each batch is stored as soon as it has passed its checks."""

    def __init__(self, arguments: list[str], settings: Settings) -> None:
        self._arguments, self._file = arguments, settings.answers_file
        self._stored: list[list[ModelAnswer]] = []
        """What each question of this run has added to the file."""
        self._passed = self._failed = self.refused = 0

    def ask(self, calls: Sequence[Batch]) -> None:
        in_a_row = 0
        for number, batch in enumerate(with_progress(calls, "Asking the model"), 1):
            output = self._call(batch.prompt)
            try:
                self._store(batch, output)
                in_a_row = 0
            except _Refused as refusal:
                warn(f"call {number}: {refusal}; nothing of it is stored")
                self.refused, in_a_row = self.refused + 1, in_a_row + 1
            if self._failed * _PASSES_PER_FAILURE > self._passed:
                edit_answers(self._file, removed=[a for each in self._stored for a in each])
                self._stored.clear()
                problem = "the model fails questions whose answers the site itself gives"
                raise HyperlinkerError(
                    f"{problem}, so none of its answers is kept; use a stronger one"
                )
            if in_a_row == _MAX_REFUSALS_IN_A_ROW:
                remedy = "use a stronger model, or allow it a longer prompt and reply"
                raise HyperlinkerError(f"{in_a_row} replies in a row could not be used; {remedy}")

    def _call(self, prompt: str) -> str:
        """The output goes to files, since a model that repeats itself could fill the memory."""
        with TemporaryFile() as output, TemporaryFile() as errors:
            try:
                status = subprocess.run(
                    self._arguments, input=prompt.encode(), stdout=output, stderr=errors
                ).returncode
            except OSError as error:
                raise HyperlinkerError(f"--with: it cannot be run ({error.strerror})") from None
            if status:
                errors.seek(max(errors.seek(0, os.SEEK_END) - 300, 0))
                said = printable(errors.read().decode(errors="replace").strip())
                problem = f"the command ended with status {status}" + f" ({said})" * bool(said)
                raise HyperlinkerError(f"{problem}; mend that, and run it again to go on")
            output.seek(max(output.seek(0, os.SEEK_END) - MAX_REPLY_BYTES, 0))
            return output.read().decode(errors="replace")

    def _store(self, batch: Batch, output: str) -> None:
        try:
            judgements = read_reply(output, batch)
        except HyperlinkerError as error:
            raise _Refused(error.problem) from None
        if fails_checks(batch, judgements):
            self._failed += 1
            raise _Refused("the reply gets too many of its check questions wrong")
        self._passed += 1
        answers = [
            as_answers(asked.case, said, self._file)
            for asked, said in zip(batch.questions, judgements, strict=True)
            if asked.expected is None
        ]
        edit_answers(self._file, added=[answer for each in answers for answer in each])
        self._stored += answers

    def summary(self) -> str:
        if not self._stored:
            return "No answer was stored."
        yes = sum(any(answer.url for answer in each) for each in self._stored)
        unsure = sum(each[0].is_unsure for each in self._stored)
        counts = f"{yes:,} yes, {len(self._stored) - yes - unsure:,} no, {unsure:,} unsure"
        stored = f"{counted(len(self._stored), 'answer')} stored in {shown_path(self._file)}"
        return f"{stored}: {counts}. Build again to apply them."


class _Refused(Exception):
    """One reply is of no use, though the next may be."""
