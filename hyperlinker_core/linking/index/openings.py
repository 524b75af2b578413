"""Finds the first sentence at a place on the site, for a tooltip and for the report."""

from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from hyperlinker_core.linking.addresses import page_key
from hyperlinker_core.linking.index.tooltips import first_sentence, one_line
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.markup import BREAK, Heading, Prose, Span
from hyperlinker_core.markup.plain_text import running_text
from hyperlinker_core.markup.prose import TERM_LEVEL

# How far into a page or a section its first sentence is looked for.
_REACH = 3000
# A block up to this long, with no full stop, is a date, a byline or the like.
_LONGEST_LABEL = 40


class Openings:
    """Reads a page only when it is asked about."""

    def __init__(self, public: Iterable[Document]) -> None:
        self._documents = {document.key: document for document in public}

    def of_link(self, link: tuple[str, str]) -> str:
        """The sentence for a link's address and text; nothing if it leads to no public page."""
        address, text = link
        document = self._documents.get(page_key(address))
        return opening(document, address.partition("#")[2], text) if document else ""


def place_of(prose: Prose, fragment: str) -> Heading | None:
    """The heading, term or signature that has this id."""
    ids = (fragment, unquote(fragment)) if fragment else ()
    places = (*prose.headings, *prose.terms, *prose.signatures)
    return next((each for each in places if each.id in ids), None)


def opening(document: Document, fragment: str, text: str = "") -> str:
    """The first sentence of a page or of its part. For a `<dfn>`, the sentence that holds it.

    A `<dfn>` without an id is reached through its section, so it takes the link's `text` to tell.
    """
    prose, place = document.prose, place_of(document.prose, fragment)
    if fragment and not place:
        return ""
    if place and place in prose.terms:
        return _sentence_round(place, document)
    start, end = (place.end, end_of(place, prose)) if place else (0, len(prose.text))
    for term in prose.terms:
        if start <= term.start < end and term.text.casefold() == text.casefold():
            return _sentence_round(term, document)
    is_definition = place in prose.headings and place and place.level == TERM_LEVEL
    for block in _running_blocks(prose, start, end):
        words = " ".join(running_text(prose, *block).split())
        # "See the guide." says nothing of this place.
        is_short_sentence = words.endswith((".", "。")) and not prose.in_link(*block)
        if is_definition or is_short_sentence or len(words) > _LONGEST_LABEL:
            return one_line(first_sentence(words, document.language))
    return ""


def end_of(place: Heading, prose: Prose) -> int:
    """The next heading's text is about something else, unless it is a part of this one."""
    is_signature = place in prose.signatures
    # The terms under a signature are its own fields, such as `Default:`.
    level = TERM_LEVEL - 1 if is_signature else place.level
    ends, last = [each.start for each in prose.signatures if each.start > place.start], place
    for each in prose.headings:
        if each.start > place.start and each.level <= level:
            shares_text = each.level == TERM_LEVEL and not prose.text[last.end : each.start].strip()
            if not shares_text:
                return min([each.start, *ends])
            last = each
    return min(ends, default=len(prose.text))


def _running_blocks(prose: Prose, start: int, end: int) -> Iterator[Span]:
    """The paragraphs of a range, without its headings, notes, tables and what is folded away."""
    asides, limit = prose.layout.asides, start + _REACH
    names = [each for each in prose.headings if start <= each.start < limit]
    # A section that lies in a note has nothing but that note's text.
    is_in_aside = start > 0 and asides.overlap(start - 1, start)
    while start < min(end, limit):
        stop = found if (found := prose.text.find(BREAK, start, end)) >= 0 else end
        # A sentence has words outside its links and code.
        free = (at for at in range(start, stop) if prose.is_free(at, at + 1))
        letter = next((at for at in free if prose.text[at].isalnum()), None)
        is_running = (
            letter is not None
            and prose.is_in_sight(letter)
            and not any(each.start <= letter < each.end for each in names)
        )
        if is_running and (is_in_aside or not asides.overlap(start, stop)):
            yield start, min(stop, start + _REACH)
        start = stop + len(BREAK)


def _sentence_round(term: Heading, document: Document) -> str:
    prose = document.prose
    start = max(prose.text.rfind(BREAK, 0, term.start) + 1, term.start - _REACH)
    words = " ".join(running_text(prose, start, term.end + _REACH).partition(BREAK)[0].split())
    before = len(" ".join(running_text(prose, start, term.start).split()))
    while (sentence := first_sentence(words, document.language)) and len(sentence) <= before:
        rest = words[len(sentence) :].lstrip()
        words, before = rest, before - (len(words) - len(rest))
    return one_line(sentence)
