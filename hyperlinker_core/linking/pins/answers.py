"""A language model's answers: reading and spelling their file, and finding the one that holds."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from pathlib import Path

from hyperlinker_core.config.yaml_files import Value
from hyperlinker_core.linking.pins.editing import rewrite, saved_pins, turn_in
from hyperlinker_core.linking.pins.model import ModelAnswer, PinScopes, pin_key
from hyperlinker_core.linking.pins.writer import format_pin
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.plumbing.files import replace_file
from hyperlinker_core.report.model import MODEL, Decided
from hyperlinker_core.site import Page

KEYS = ("text", "url", "link", "unsure", "offered", "pages", "reason")

_HEADER = """\
# A language model's answers, from `hyperlinker review --with`, which rewrites this file.
# Commit it. Your own pins win over it. Delete an answer to have the model asked again.
"""


def read_answers(file: Path) -> list[ModelAnswer]:
    """A missing file has none."""
    return [_answer(number, item) for number, item in enumerate(saved_pins(file))]


def _answer(number: int, item: Value) -> ModelAnswer:
    fields = item.fields("an answer", KEYS)
    url = fields["url"].text("url") if "url" in fields else ""
    is_no = "link" in fields and not fields["link"].truth("link")
    is_unsure = "unsure" in fields and fields["unsure"].truth("unsure")
    if "text" not in fields or bool(url) + is_no + is_unsure != 1:
        needs = "a `text`, and one of `url`, `link: false` and `unsure: true`"
        raise item.error(f"an answer needs {needs}; mend or delete it")
    offered = fields["offered"].texts("offered") if "offered" in fields else ()
    if not (url or offered):
        raise item.error("an answer without a `url` needs the targets `offered`; mend or delete it")
    return ModelAnswer(
        number=number,
        file=item.file,
        line=item.line,
        url=url,
        pages=fields["pages"].texts("pages") if "pages" in fields else (),
        text=fields["text"].text("text"),
        offered=tuple(sorted({*offered, url} - {""})),
        is_unsure=is_unsure,
        why=fields["reason"].text("reason") if "reason" in fields else "",
    )


def edit_answers(
    file: Path, *, added: Sequence[ModelAnswer] = (), removed: Sequence[ModelAnswer] = ()
) -> None:
    """Replace the file as a whole. An answer takes the place of an earlier one to its question."""
    if not (added or removed):
        return
    gone = {_question_of(each) for each in (*added, *removed)}
    try:
        with turn_in(file.resolve().parent):
            kept = [each for each in read_answers(file) if _question_of(each) not in gone]
            if not (kept or added):
                file.unlink(missing_ok=True)
            else:
                (rewrite if file.exists() else replace_file)(file, _formatted([*kept, *added]))
    except OSError as error:
        remedy = "check the free space and its permissions"
        raise HyperlinkerError(f"cannot be written ({error.strerror}); {remedy}", file) from None


def _question_of(answer: ModelAnswer) -> Hashable:
    return pin_key(answer.text), answer.offered, answer.pages


def _formatted(answers: Iterable[ModelAnswer]) -> bytes:
    """The whole file, sorted by text, so that a new answer is one insertion in a diff."""
    in_order = sorted(answers, key=lambda a: (a.text.casefold(), a.text, a.offered, a.pages))
    return "\n".join([_HEADER, *map(_spelled, in_order)]).encode()


def _spelled(answer: ModelAnswer) -> str:
    fields: dict[str, str | bool | list[str]] = {"text": answer.text}
    if answer.url:
        fields["url"] = answer.url
    else:
        fields |= {"unsure": True} if answer.is_unsure else {"link": False}
    fields["offered"] = [] if answer.offered == (answer.url,) else [*answer.offered]
    return format_pin(**fields, pages=[*answer.pages], reason=answer.why or [])


def as_decisions(answers: Iterable[ModelAnswer], file: str) -> list[Decided]:
    """The report's rows. Each has the pin with which the author would say the same."""
    rows = []
    for each in (answer for answer in answers if not answer.is_unsure):
        says: dict[str, str | bool] = {"url": each.url} if each.url else {"link": False}
        pin, pages = format_pin(text=each.text, **says, pages=[*each.pages]), [*each.pages]
        offered = [*each.offered]
        rows.append(
            Decided(each.text, each.url, pages, MODEL, file, each.line, pin, each.why, offered)
        )
    return rows


class AnswerBook:
    """An answer holds only while its text has no target that the model did not see."""

    def __init__(self, answers: Iterable[ModelAnswer]) -> None:
        by_text: defaultdict[str, list[ModelAnswer]] = defaultdict(list)
        for answer in answers:
            by_text[pin_key(answer.text)].append(answer)
        self._by_text = dict(by_text)
        self._scopes: dict[str, PinScopes] = {}

    def about(self, text: str) -> Sequence[ModelAnswer]:
        """Every answer on a text."""
        return self._by_text.get(pin_key(text), ())

    def covers(self, text: str, urls: Iterable[str]) -> bool:
        """Whether the choice among these targets is answered for the whole site."""
        wanted = set(urls)
        return any(not each.pages and wanted <= set(each.offered) for each in self.about(text))

    def holding(self, text: str, urls: Iterable[str], page: Page) -> ModelAnswer | None:
        """The answer whose question is closest to this choice. One with `pages` comes first."""
        if not (answers := self.about(text)):
            return None
        if (key := pin_key(text)) not in self._scopes:
            self._scopes[key] = PinScopes(answers)
        wanted, here = set(urls), (answers[place] for place in self._scopes[key].places(page))
        fitting = (each for each in here if wanted <= set(each.offered))
        return min(fitting, key=lambda a: (len(a.offered), not a.pages, -a.number), default=None)
