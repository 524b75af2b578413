"""Finds the sentences that send the reader to a page without linking it."""

import re
from collections.abc import Set

from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.names.languages import language_for
from hyperlinker_core.names.words import SPACE, Words
from hyperlinker_core.plumbing.text_marks import BREAK

_ENDS_CLAUSE = re.compile(rf"""["”'’]?\s*(?:[.,;:)?!](?:\W|$)|{BREAK})""")
_BEFORE_NAME = (SPACE, ": ", ' "', " '")
_AFTER_NAME = (SPACE, '" ', "' ")


Headings = Set[tuple[str, ...]]


def headings_of(document: Document) -> Headings:
    """The words of each of a page's headings, in lower case."""
    return {tuple(each.text.lower().split()) for each in document.prose.headings}


def reference(words: Words, first: int, last: int, language: str, headings: Headings) -> int:
    """2 for the name in `see Monitoring.`, 1 for that in `in the Monitoring section.`, else 0.

    The name must end its clause: `see Drupal's page` and `the Plugins section of the app` mean
    something else. So does `see Setup` on a page that has such a heading itself.
    """
    written, listed = words.words, language_for(language).listed
    place = first
    fillers = listed["before a reference"]
    while place and written[place - 1].lower() in fillers and words.joint(place) in _BEFORE_NAME:
        place -= 1
    verb = written[place - 1].lower() if place else ""
    is_sent = verb in listed["pointing"] or (
        place > 1
        and f"{written[place - 2].lower()}-{verb}" in listed["pointing with a preposition"]
    )
    if not (is_sent or place < first):
        return 0
    has_kind = (
        words.joint(last + 1) in _AFTER_NAME and written[last + 1].lower() in listed["pointed to"]
    )
    end = last + has_kind
    is_sent = is_sent and words.joint(place) in _BEFORE_NAME
    if not (is_sent or (first < end and written[end].lower() in listed["parts of a manual"])):
        return 0
    goes_on = (
        words.joint(end + 1) in _AFTER_NAME and written[end + 1] in listed["after a reference"]
    )
    if not (goes_on or _ENDS_CLAUSE.match(words.gaps[end + 1])):
        return 0
    name = [w for w in map(str.lower, written[first : last + 1]) if w not in listed["pointed to"]]
    return 0 if tuple(name) in headings or not name else 1 + is_sent
