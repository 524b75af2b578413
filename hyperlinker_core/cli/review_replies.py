"""Reads a language model's reply. It can only choose among what its batch offered."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import msgspec

from hyperlinker_core.cli.review_prompts import Batch, letters
from hyperlinker_core.linking.consultation.model import Case
from hyperlinker_core.linking.pins.model import ModelAnswer
from hyperlinker_core.linking.pins.writer import page_glob
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.report.wording import counted, printable

MAX_REASON = 160
# If the model refuses more than this share of a name's sentences, the name has several senses.
# Its yes then holds only on the pages that it has seen.
_RARE_EXCEPTIONS = 0.1
# A strict editor may refuse a link that an author made, but would hardly accept a swapped target.
_MISSES_ALLOWED = 2
_COST_OF_WRONG_TARGET = 2

# The model's own reason speaks for its yes, and would read oddly beside the no that goes with it.
_EXCEPTION = "It fits on other pages, but not here."
_ONLY_SOME_PAGES = "It fits only on some pages."

_START_OF_REPLY = re.compile(r'\{\s*"(?:batch|answers)"')


class _Item(msgspec.Struct):
    question: int
    answer: str
    reason: str
    but: list[int] | None = msgspec.field(name="except", default=None)


class _Reply(msgspec.Struct):
    batch: str
    answers: list[_Item]


class Judgement(NamedTuple):
    """The answer to one question. Without a `url` it is a no, or unsure."""

    url: str
    is_unsure: bool
    refused: frozenset[int]
    """The numbers of the sentences in which the link is wrong, from 1."""
    reason: str


def read_reply(output: str, batch: Batch) -> list[Judgement]:
    """One for each of the batch's questions. Raises unless the whole reply is in order."""
    reply = _last_reply(output)
    if reply.batch != batch.name:
        raise HyperlinkerError("the reply is about another batch of questions")
    items, count = sorted(reply.answers, key=lambda item: item.question), len(batch.questions)
    if [item.question for item in items] != [*range(1, count + 1)]:
        problem = f"has {counted(len(items), 'answer')}, and not one to each of questions 1-{count}"
        raise HyperlinkerError(f"the reply {problem}")
    return [_judgement(item, q.case) for item, q in zip(items, batch.questions, strict=True)]


def _last_reply(output: str) -> _Reply:
    """Models add a code fence, a greeting, their thoughts or a draft. The reply comes last."""
    if not (starts := [found.start() for found in _START_OF_REPLY.finditer(output)]):
        start = " ".join(output.split())[:80]
        said = f"holds no JSON object with `answers`; it starts `{start}`" if start else "is empty"
        raise HyperlinkerError(f"the reply {printable(said)}")
    with suppress(ValueError, RecursionError):
        found = json.JSONDecoder(strict=False).raw_decode(output, starts[-1])[0]
        try:
            return msgspec.convert(found, _Reply, strict=False)
        except msgspec.ValidationError as error:
            raise HyperlinkerError(f"the reply is malformed ({printable(str(error))})") from None
    raise HyperlinkerError("the reply is cut short, or is not valid JSON")


def _judgement(item: _Item, case: Case) -> Judgement:
    answer, targets = item.answer.strip().removesuffix(".").upper(), letters(case)
    refused, sentences = frozenset(item.but or ()), set(range(1, len(case.sentences) + 1))
    if answer not in (*targets, "NO", "UNSURE"):
        problem = f"answers question {item.question} with `{printable(item.answer[:40])}`"
        raise HyperlinkerError(f"the reply {problem}, which was not offered")
    if not refused <= sentences:
        raise HyperlinkerError(f"the reply names a sentence that question {item.question} lacks")
    url = targets[answer].url if answer in targets and refused != sentences else ""
    reason = " ".join(printable(item.reason).split())[:MAX_REASON].strip()
    return Judgement(url, answer == "UNSURE", refused, reason)


def fails_checks(batch: Batch, judgements: list[Judgement]) -> bool:
    """Whether too many of the questions with a known answer were answered otherwise."""
    pairs = zip(batch.questions, judgements, strict=True)
    checks = ((asked.expected, said) for asked, said in pairs if asked.expected is not None)
    missed = (said for expected, said in checks if said.is_unsure or said.url != expected)
    return sum(_COST_OF_WRONG_TARGET if said.url else 1 for said in missed) > _MISSES_ALLOWED


def as_answers(case: Case, said: Judgement, file: Path) -> list[ModelAnswer]:
    """What to store: an answer for the whole site, and one for any pages that differ."""

    def answer(url: str, sentences: frozenset[int] = frozenset()) -> ModelAnswer:
        pages = {page_glob(case.sentences[number - 1].page) for number in sentences}
        return ModelAnswer(
            number=0,
            file=file,
            line=0,
            url=url,
            pages=tuple(sorted(pages)),
            text=case.text,
            offered=tuple(sorted(target.url for target in case.targets)),
            is_unsure=said.is_unsure,
            why=said.reason,
        )

    if not (said.url and said.refused):
        return [answer(said.url)]
    if len(said.refused) <= _RARE_EXCEPTIONS * len(case.sentences):
        return [answer(said.url), replace(answer("", said.refused), why=_EXCEPTION)]
    kept = frozenset(range(1, len(case.sentences) + 1)) - said.refused
    return [replace(answer(""), why=_ONLY_SOME_PAGES), answer(said.url, kept)]
