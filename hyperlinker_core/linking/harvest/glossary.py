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
from hyperlinker_core.markup import OPAQUE, Heading, Prose, Span
from hyperlinker_core.markup.plain_text import without_badges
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
_WITH_SHORT_FORM = re.compile(r"([^()]+) \(([^()]+)\)")
_COUNTED_LETTERS = re.compile(r"([^\W\d])(\d\d?)([^\W\d])")  # `i18n`
_DIGIT_FIRST = re.compile(r"(\d)(?![KMGT]B$)([A-Z]+)")  # `2FA`, but not a size
_NUMBER_WORDS = "zero one two|second three|third four five|fifth six seven eight nine".split()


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

    @property
    def key(self) -> str:
        """Tells it from the page's other terms, wherever on the page it stands."""
        return f"{self.names[0]}#{self.fragment}"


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
    headings, length = [_bare(each, prose) for each in prose.headings], len(prose.text)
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


def _bare(heading: Heading, prose: Prose) -> Heading:
    """The heading without a badge or a Sphinx classifier, unless that is all it has."""
    words = without_badges(prose, heading.start, heading.end)
    if words == prose.text[heading.start : heading.end] or not _WORD.search(words):
        return heading
    return heading._replace(text=" ".join(words.replace(OPAQUE, " ").split()).strip(" ¶🔗"))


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
    names = (name for part in parts for name in _with_short_form(clean(part)))
    return tuple(dict.fromkeys(name for name in names if not _is_letter(name)))


def _with_short_form(text: str) -> list[str]:
    """The names in a title, and also a short form with a number in it, which is no acronym."""
    found = _WITH_SHORT_FORM.fullmatch(text)
    if found and (_is_short_for(found[1], found[2]) or _is_short_for(found[2], found[1])):
        return [text, *found.groups()]
    return names_in_title(text)


def _is_short_for(short: str, name: str) -> bool:
    """`K8s` is short for `Kubernetes`, and `3D` for `Three-dimensional` but not for `Grid`."""
    letters = "".join(filter(str.isalpha, name.lower()))
    if counted := _COUNTED_LETTERS.fullmatch(short.lower()):
        first, between, last = counted.groups()
        return (letters[:1], len(letters) - 2, letters[-1:]) == (first, int(between), last)
    if not (found := _DIGIT_FIRST.fullmatch(short)):
        return False
    digit, capitals = found.groups()
    return len(capitals) > 1 or bool(re.match(f"{digit}|{_NUMBER_WORDS[int(digit)]}", name.lower()))


def _is_one_name(text: str, parts: list[str]) -> bool:
    """`Novák, Jan`, `Extract, transform, load (ETL)` and `Identity, access and audit` are one."""
    if ", " not in text:
        return False
    outside, _, short = text.removesuffix(")").rpartition(" (")
    spans_the_parts = is_acronym_of(short, outside) and not is_acronym_of(short, parts[-1])
    is_list = _LAST_OF_A_LIST.search(f" {parts[-1]}")
    return bool(spans_the_parts or is_list) or parse_name(text).kind == Kind.PERSON
