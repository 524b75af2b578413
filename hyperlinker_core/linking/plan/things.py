"""Names a thing, whatever its forms, as the report's rows, its pins and the lock do."""

from hyperlinker_core.linking.index.dictionary import Entry
from hyperlinker_core.linking.pins.model import pin_key
from hyperlinker_core.names.people.words import GENERATIONS

__all__ = ["base_form", "pin_key"]


def base_form(entry: Entry) -> str:
    """The text of the pin that covers an entry in all its forms."""
    person = entry.names[0].person
    # `Dr.` may be left out, but without `III` the name is his grandfather's.
    has_titles = person and person.titles and person.titles.isdisjoint(GENERATIONS)
    return person.plain if person and has_titles else entry.label
