"""The things that a page's sections and sentences define."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from hyperlinker_core.linking.addresses import page_address, tail_of
from hyperlinker_core.linking.harvest.link_texts import (
    clean,
    is_acronym_of,
    name_and_short_name,
    names_in_title,
)
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.vocabulary.phrases import (
    as_written,
    may_name_a_thing,
    stems_of,
    uses_of,
    without_article,
)
from hyperlinker_core.markup import BREAK, Heading, Span
from hyperlinker_core.markup.prose import TERM_LEVEL
from hyperlinker_core.names.languages import language_for
from hyperlinker_core.names.parsing import Kind, parse_name
from hyperlinker_core.records import Link, Origin

# How far into a section its name must stand, for the section to be about it.
_SECTION_REACH = 3000
# A section that has no more text than this only leads to others.
_SHORTEST_SECTION = 40

_NUMBERING = re.compile(r"^(?:\d{1,2}(?:\.\d{1,2})*[.)]?|[A-Z][.)]) ")
# `2. HDMI cable` is a step of one task, and does not explain the cable.
_STEP = re.compile(r"(?:Step )?\d{1,2}[.):] ")
_ASKS_WHAT = re.compile(r"(?:what (?:is|are)|about|understanding) (.+?)\??", re.IGNORECASE)
_IN_BRACKETS = re.compile(r" \(([A-Za-z0-9]{2,8})\)")
_COPULA = re.compile(r"""["”']?(?: \([^()]{1,40}\))?,? (\w+)""")


def section_names(document: Document) -> Iterator[Link]:
    """A candidate for each heading, term and spelt-out acronym."""
    prose, page = document.prose, page_address(document.page.path)
    headings = [each for each in prose.headings if each.level > 1]
    anchors = [each for each in headings if each.id]
    starts = [each.start for each in anchors]

    def above(offset: int) -> Heading | None:
        return anchors[place - 1] if (place := bisect_right(starts, offset)) else None

    def address(fragment: str, offset: int) -> str:
        section = above(offset)
        return page + tail_of("", fragment or (section.id if section else ""))

    for heading, end in zip(headings, _ends(headings, len(prose.text)), strict=True):
        # `[server]` heads a part of a config file.
        is_code = prose.code.overlap(heading.start, heading.end) or heading.text.startswith("[")
        if (heading.id or heading.level == TERM_LEVEL) and not (
            is_code or _STEP.match(heading.text)
        ):
            for text, origin in _of_heading(heading, (heading.end, end), document):
                yield Link(text, address(heading.id, heading.start), origin)
    for term in prose.terms:
        if may_name_a_thing(text := clean(term.text), document.language):
            yield Link(text, address(term.id, term.start), Origin.TERM)
            # Some sites use `<dfn>` for a gloss in passing. Whoever gives it an id expects links.
            if term.id or _is_before_copula(prose.text, term.end, document.language):
                yield Link(text, address(term.id, term.start), Origin.DEFINITION)
    for short, long, offset in _spelt_out(document):
        language, section = language_for(document.language), above(offset)
        if stems_of(long, language) <= stems_of(document.title, language):
            yield Link(short, page, Origin.SPELT_OUT)
        elif section and stems_of(long, language) <= stems_of(section.text, language):
            yield Link(short, address("", offset), Origin.SPELT_OUT)
        elif prose.text.count(short, offset, offset + _SECTION_REACH) > 3:
            yield Link(short, address("", offset), Origin.FIRST_USE)


def _ends(headings: list[Heading], length: int) -> list[int]:
    """Where each section ends, with its subsections."""
    ends, open_ones = [length] * len(headings), list[int]()
    for number, heading in enumerate(headings):
        while open_ones and headings[open_ones[-1]].level >= heading.level:
            ends[open_ones.pop()] = heading.start
        open_ones.append(number)
    return ends


def _of_heading(heading: Heading, body: Span, document: Document) -> Iterator[tuple[str, Origin]]:
    prose, language = document.prose, document.language
    title = clean(_NUMBERING.sub("", heading.text))
    asks = _ASKS_WHAT.fullmatch(title) if language == "en" else None
    pair, is_term = name_and_short_name(title), heading.level == TERM_LEVEL
    # The brackets of `Syncthing (P2P)` only tell the sort.
    is_pair = bool(pair and (is_acronym_of(*pair) or is_acronym_of(*reversed(pair))))
    start, end = body[0], min(body[1], body[0] + _SECTION_REACH)
    if not title or (end - start < _SHORTEST_SECTION and not is_term):
        return
    names = names_in_title(asks[1] if asks else title)
    for text in names if is_pair or not pair else [title.partition(" (")[0]]:
        if not may_name_a_thing(text := without_article(text), language):
            continue
        uses = uses_of(text, prose, (start, end))
        text = as_written(text, uses)
        if is_pair:
            yield text, Origin.SPELT_OUT
        if is_term:
            yield text, Origin.TERM
        elif uses or is_pair or " " in text or parse_name(text).kind == Kind.PERSON:
            yield text, Origin.SECTION if uses or is_pair else Origin.BARE_HEADING
        if asks or (uses and is_defined_at(uses[0], start, language)):
            yield text, Origin.DEFINITION


def is_defined_at(use: re.Match[str], start: int, language: str) -> bool:
    """Whether a name's first use is the subject of an opening such as `A lease is…`."""
    words_before = use.string[start : use.start()].replace(BREAK, " ").strip(" \n¶#").split()
    return len(words_before) <= 2 and _is_before_copula(use.string, use.end(), language)


def _is_before_copula(text: str, end: int, language: str) -> bool:
    after = _COPULA.match(text, end)
    return bool(after and after[1] in language_for(language).listed["defining"])


def _spelt_out(document: Document) -> Iterator[tuple[str, str, int]]:
    """Each `Paid Time Off (PTO)` in running text, at its first use."""
    prose, seen = document.prose, set()
    for found in _IN_BRACKETS.finditer(prose.text):
        short, at = found[1].removesuffix("s"), found.start()
        if short in seen or prose.code.overlap(*found.span()):
            continue
        words = prose.text[max(0, at - 100) : at].rpartition(BREAK)[2].split()[-len(short) - 2 :]
        longs = (" ".join(words[first:]) for first in reversed(range(len(words) - 1)))
        if long := next((each for each in longs if is_acronym_of(short, each)), ""):
            seen.add(short)
            yield short, long, at
