"""Reads a glossary: which of its headings are terms, their names, and how far each entry goes."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hyperlinker_core.linking.harvest.link_texts import (
    MAX_LENGTH,
    clean,
    is_acronym_of,
    names_in_title,
)
from hyperlinker_core.markup import Heading, Prose, Span
from hyperlinker_core.markup.prose import TERM_LEVEL
from hyperlinker_core.names.parsing import Kind, parse_name

# Headings that divide a glossary or an entry, even where text follows them.
_SECTIONS = frozenset(
    """
    abbreviations, acronyms, basics, concepts, contents, definition, definitions, example, examples,
    further reading, general, general terms, glossary, introduction, misc, miscellaneous, notes,
    other, other terms, others, overview, references, related, related terms, see also, summary,
    symbols, synonyms, terminology, terms, usage,
    allgemein, allgemeines, beispiel, beispiele, siehe auch, ejemplo, ejemplos, véase también,
    exemple, exemples, général, généralités, voir aussi, obecné, příklad, příklady, viz také,
    všeobecné, príklad, príklady, ogólne, przykład, przykłady, zobacz też, общее, пример, примеры
    """.replace("\n    ", " ")
    .strip()
    .split(", ")
)
_LETTERS = re.compile(r"\w(?: ?[-–—,/] ?\w)*")  # `A`, `A–C`, `X, Y, Z`, `0-9`
_BETWEEN_NAMES = re.compile(r"(?:[,;] | / )(?![^()]*\))")
_LAST_OF_A_LIST = re.compile(r" (?:and|or|&) ")
_ADJECTIVE = re.compile(r"[a-z]{3,}(?:ed|ive|ous|ible|able|ical|ary)")
_WORD = re.compile(r"\w")


class Term(NamedTuple):
    """A term of a glossary. Its spans are offsets in the page's text."""

    names: tuple[str, ...]
    fragment: str
    """Its own id, or else that of a heading above it. Empty for the top of the page."""
    has_own_id: bool
    heading: Span
    entry: Span
    """From the term, or the first of several that share a definition, to the entry's end."""
    definition: Span
    """The text under it, up to the next heading."""


@dataclass(eq=False)
class _Node:
    """A heading in the page's outline."""

    heading: Heading
    fragment: str
    text_end: int
    end: int
    has_text: bool
    children: list["_Node"] = field(default_factory=list)
    is_label: bool = False
    """It is a heading such as `A` or `Example`."""

    @property
    def has_terms_below(self) -> bool:
        return any(not child.is_label or child.has_terms_below for child in self.children)


def read_glossary(prose: Prose) -> list[Term]:
    """The terms of a page that is marked as a glossary."""
    nodes = _outline(prose)
    _mark_labels(nodes)
    # Where every `h2` has terms under it, the `h2`s are sections, with or without an introduction.
    term_levels = {n.heading.level for n in nodes if not (n.is_label or n.has_terms_below)}
    terms = []
    for group in _sharing_a_definition(nodes):
        last = group[-1]
        is_section = last.has_terms_below and not (
            last.has_text and last.heading.level in term_levels
        )
        if last.is_label or is_section:
            continue
        # `Shard` may be defined under a heading of its own, such as `Definition`.
        defining = last if last.has_text or not last.children else last.children[0]
        definition = defining.heading.end, defining.text_end
        entry = group[0].heading.start, last.end
        for node in group:
            identifier, text, _, start, end = node.heading
            if names := _names(clean(text)):
                terms.append(
                    Term(names, node.fragment, bool(identifier), (start, end), entry, definition)
                )
    return terms


def _outline(prose: Prose) -> list[_Node]:
    """Every heading but the page's title, in order."""
    headings, length = prose.headings, len(prose.text)
    nodes: list[_Node] = []
    above: list[_Node] = []
    for heading, following in zip(headings, [*headings[1:], None], strict=False):
        while above and above[-1].heading.level >= heading.level:
            above.pop().end = heading.start
        if heading.level == 1:
            continue
        text_end = following.start if following else length
        has_text = bool(_WORD.search(prose.text, heading.end, text_end))
        fragment = heading.id or (above[-1].fragment if above else "")
        nodes.append(node := _Node(heading, fragment, text_end, length, has_text))
        if above:
            above[-1].children.append(node)
        above.append(node)
    return nodes


def _mark_labels(nodes: Sequence[_Node]) -> None:
    """A subheading that several entries repeat is a label too, in any language."""
    defined = (node for node in nodes if not _is_letter(node.heading.text))
    repeats = Counter(child.heading.text for node in defined for child in node.children)
    for node in nodes:
        text = clean(node.heading.text)
        node.is_label = node.heading.level < TERM_LEVEL and (
            text.lower() in _SECTIONS or _is_letter(text) or repeats[node.heading.text] > 1
        )


def _is_letter(text: str) -> bool:
    """One Chinese sign may be a word, and `I/O` is one."""
    is_cased = text.lower() != text.upper() or text.isascii()
    return not text or (is_cased and "/" not in text[1:2] and bool(_LETTERS.fullmatch(text)))


def _sharing_a_definition(nodes: Sequence[_Node]) -> Iterator[list[_Node]]:
    """Several `dt`s before one `dd` together, and every other heading alone."""
    group: list[_Node] = []
    for node, following in zip(nodes, [*nodes[1:], None], strict=False):
        group.append(node)
        both_terms = following and node.heading.level == following.heading.level == TERM_LEVEL
        if node.has_text or not both_terms:
            yield group
            group = []


def _names(text: str) -> tuple[str, ...]:
    """`Replica set, replica group` and `Windfall / Dropped fruit` give two names each."""
    if len(text) > MAX_LENGTH:
        return ()
    parts = _BETWEEN_NAMES.split(text)
    if len(parts) == 1 or _is_one_name(text, parts):
        parts = [text]
    elif len(parts) == 2 and ", " in text and _ADJECTIVE.fullmatch(parts[1]):
        parts = [f"{parts[1]} {parts[0].lower() if parts[0].istitle() else parts[0]}"]
    names = (name for part in parts for name in names_in_title(clean(part)))
    return tuple(dict.fromkeys(name for name in names if not _is_letter(name)))


def _is_one_name(text: str, parts: list[str]) -> bool:
    """`Novák, Jan`, `Extract, transform, load (ETL)` and `Identity, access and audit` are one."""
    if ", " not in text:
        return False
    outside, _, short = text.removesuffix(")").rpartition(" (")
    spans_the_parts = is_acronym_of(short, outside) and not is_acronym_of(short, parts[-1])
    is_list = _LAST_OF_A_LIST.search(f" {parts[-1]}")
    return bool(spans_the_parts or is_list) or parse_name(text).kind == Kind.PERSON
