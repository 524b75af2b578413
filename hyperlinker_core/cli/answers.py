"""The pins file as `review` sees it, in the terminal and in the browser."""

from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from unicodedata import normalize

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.config.yaml_files import Value, parse_yaml
from hyperlinker_core.linking.pins.answers import as_decisions, read_answers
from hyperlinker_core.linking.pins.editing import Edit, edit_pins, saved_pins
from hyperlinker_core.linking.pins.model import MovePin, TextPin, pin_key
from hyperlinker_core.linking.pins.reader import read_answer
from hyperlinker_core.linking.pins.writer import as_decided, pin_for_page, spelled, subject_of
from hyperlinker_core.plumbing.errors import HyperlinkerError, shown_path
from hyperlinker_core.report.model import AUTHOR, Decided, Mention, Question
from hyperlinker_core.report.wording import counted, printable
from hyperlinker_core.state.last_run import path_from


class Answers:
    """Reads and edits the pins file, which may answer questions that the report still lists."""

    def __init__(self, settings: Settings):
        self.file: Path = settings.pins_file
        self.name = path_from(settings.folder, self.file)
        """As the report's decisions name the file."""
        self._models_file = settings.answers_file
        self.added = self.removed = 0
        self._subjects = self._saved_subjects()

    def open_mentions(self, question: Question) -> list[Mention]:
        """The question's mentions that no pin, site-wide or for one page, has settled."""
        offered = [*filter(None, [*(each.pin for each in question.candidates), question.never_pin])]
        if not self._subjects.isdisjoint(map(_subject, offered)):
            return []
        return [
            mention
            for mention in question.mentions
            if self._subjects.isdisjoint(
                _subject(pin_for_page(pin, page))
                for pin in offered
                for page in filter(None, (mention.page, mention.source))
            )
        ]

    def read(self, pin: str) -> TextPin | MovePin:
        """Raises unless this is one valid `text` or `moved` pin."""
        document = parse_yaml(pin, self.file)
        if not (document and isinstance(document.content, list) and len(document.content) == 1):
            raise HyperlinkerError("an answer must be one pin")
        return read_answer(document.content[0])

    def save(self, pins: Sequence[str], taken_back: Container[str] = ()) -> None:
        """Add some pins and remove others, all or none. To repeat it changes nothing.

        A new pin replaces the file's other answers on the same subject.
        """
        new = {subject_of(pin): pin for pin in (spelled(self.read(each)) for each in pins)}

        def decide(items: list[Value]) -> Edit:
            old = {place: spelled(pin) for place, pin in _answers_among(items)}
            removed = [
                place
                for place, pin in old.items()
                if new.get(subject_of(pin), "" if pin in taken_back else pin) != pin
            ]
            present = set(old.values())
            return Edit([pin for pin in new.values() if pin not in present], removed)

        edit = edit_pins(self.file, decide)
        self.added += len(edit.added)
        self.removed += len(edit.removed)
        self._subjects = self._saved_subjects()

    def decisions(self) -> list[Decided]:
        """The file's pins as they are now."""
        answers = _answers_among(saved_pins(self.file))
        return [as_decided(pin, self.name, AUTHOR) for _, pin in answers]

    def by_model(self) -> list[Decided]:
        """A model's answers as they are now, but for those that a pin has overruled."""
        rows = as_decisions(read_answers(self._models_file), self._models_file.name)
        everywhere = {pin_key(each.text) for each in self.decisions() if not each.pages}
        rows = [each for each in rows if pin_key(each.text) not in everywhere]
        return [each for each in rows if _subject(each.pin) not in self._subjects]

    def summary(self) -> str:
        """`2 pins added to hyperlinker.pins.yml`"""
        added = f"{counted(self.added, 'pin')} added to {printable(shown_path(self.file))}"
        return f"{added}, {self.removed:,} removed" if self.removed else added

    def _saved_subjects(self) -> set[str]:
        return {_subject(each.pin) for each in self.decisions()}


def _answers_among(items: list[Value]) -> Iterator[tuple[int, TextPin | MovePin]]:
    """Each with its place. A pattern is no answer, and the next build reports a bad pin."""
    for place, item in enumerate(items):
        with suppress(HyperlinkerError):
            yield place, read_answer(item)


def _subject(pin: str) -> str:
    """A pin that was pasted by hand may have a no-break space, or accents in another form."""
    unescaped = subject_of(pin).replace("\\u00a0", " ").replace('"', "")
    return normalize("NFKC", unescaped)
