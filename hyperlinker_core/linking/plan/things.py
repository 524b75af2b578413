"""Names a thing, whatever its forms, as the report's rows, its pins and the lock do."""

from hyperlinker_core.linking.index.dictionary import Entry
from hyperlinker_core.linking.pins.model import is_code
from hyperlinker_core.names.people.words import GENERATIONS


def base_form(entry: Entry) -> str:
    """The text of the pin that covers an entry in all its forms."""
    person = entry.names[0].person
    # `Dr.` may be left out, but without `III` the name is his grandfather's.
    has_titles = person and person.titles and person.titles.isdisjoint(GENERATIONS)
    return person.plain if person and has_titles else entry.label


def pin_key(text: str) -> str:
    """Equal for texts that one pin covers. `Fat` and `fat` are one text, and `FAT` is another.

    In code, case always matters.
    """
    return text if text.isupper() or is_code(text) else text.lower()
