"""The pins file as `review` sees it, in the terminal and in the browser."""

from pathlib import Path
from unicodedata import normalize

from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.linking.pins.reader import check_answer
from hyperlinker_core.linking.pins.writer import PinAppender, format_pin, page_glob, saved_pins
from hyperlinker_core.report.model import Mention, Question
from hyperlinker_core.yaml_files import Value, parse_yaml

Subject = frozenset[tuple[str, tuple[str, ...]]]
"""What a pin is about: its keys and values, without the answer that it gives."""


class Answers:
    """Reads and extends the pins file, which may answer questions that the report still lists."""

    def __init__(self, file: Path):
        self.file = file
        self.added = 0
        self._appender = PinAppender(file)
        self._subjects = set(map(_subject, saved_pins(file)))

    def open_mentions(self, question: Question) -> list[Mention]:
        """The question's mentions that no pin, site-wide or for one page, has settled."""
        pins = filter(None, [*(each.pin for each in question.candidates), question.never_pin])
        offered = {_subject(self._parsed(pin)) for pin in pins}
        if self._subjects & offered:
            return []
        anywhere = {frozenset(f for f in subject if f[0] != "pages") for subject in offered}
        return [
            mention
            for mention in question.mentions
            if self._subjects.isdisjoint(
                subject | {("pages", (normalize("NFKC", page_glob(mention.page)),))}
                for subject in anywhere
            )
        ]

    def check(self, pin: str) -> None:
        """Raise unless this is one valid `text` or `moved` pin."""
        check_answer(self._parsed(pin))

    def save(self, pin: str) -> None:
        """Check a pin and append it."""
        check_answer(item := self._parsed(pin))
        self._appender.append(_spelled(item))
        self._subjects.add(_subject(item))
        self.added += 1

    def in_file(self) -> list[str]:
        """The file's pins as they are now, spelled as the report spells those that it offers."""
        return [_spelled(item) for item in saved_pins(self.file) if _fields(item)]

    def _parsed(self, pin: str) -> Value:
        document = parse_yaml(pin, self.file)
        if not (document and isinstance(document.content, list) and len(document.content) == 1):
            raise HyperlinkerError("an answer must be one pin")
        return document.content[0]


def _fields(pin: Value) -> dict[str, list[str]]:
    pairs = pin.content.items() if isinstance(pin.content, dict) else ()
    return {key: [str(each.content) for each in value.items()] for key, value in pairs}


def _subject(pin: Value) -> Subject:
    """It ignores quoting, order and Unicode form."""
    return frozenset(
        (key, tuple(normalize("NFKC", text) for text in texts))
        for key, texts in _fields(pin).items()
        if key not in ("url", "link")
    )


def _spelled(pin: Value) -> str:
    fields: dict[str, str | bool | list[str]] = dict(_fields(pin))
    for key in fields.keys() & {"link", "exact", "update"}:
        if fields[key] in (["true"], ["false"]):
            fields[key] = fields[key] == ["true"]
    return format_pin(**fields)
