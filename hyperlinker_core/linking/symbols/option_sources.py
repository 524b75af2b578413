"""Collects the options that a page documents, in its headings, terms, tables and signatures."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from hyperlinker_core.linking.addresses import page_address, tail_of
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.symbols.option_names import Kind, OptionName, read_definition
from hyperlinker_core.markup import BREAK, OPAQUE, Heading, Prose
from hyperlinker_core.markup.plain_text import without_badges
from hyperlinker_core.markup.prose import TERM_LEVEL

_CELL = re.compile(rf"\s*+([^{BREAK}]*+)")
_COMMAND = re.compile(r"[a-z][\w-]*(?: [a-z][\w-]*){0,3}")
_OPTION_WORDS = r"options?|settings?|config\w*|environment|variables?|flags?|cli|command.line"
_REFERENCE_TITLE = re.compile(rf"\b(?:{_OPTION_WORDS}|reference)\b", re.IGNORECASE)
_HISTORY_TITLE = re.compile(
    r"\b(?:change ?log|changes|history|release notes|what['’]s new|deprecat|upgrad|migrat)",
    re.IGNORECASE,
)
_OPTION_COLUMN = re.compile(
    rf"\b(?:{_OPTION_WORDS}|key|parameter|field|property|element)\b", re.IGNORECASE
)
_PARTS_OF_A_LONG_KEY = 3  # `metadata.name` is in many a file, but not `spec.api.port`
_WORD = re.compile(r"\S+")
_SHORTEST_DESCRIPTION = 3  # words outside code and links
_LONGEST_ROW = 1000  # characters; the last row has no next one to end it


class DocumentedOption(NamedTuple):
    """An option, as fully as its page names it."""

    name: OptionName
    address: str
    command: str
    """The command that it stands under, such as `uv sync`, if the page tells."""
    least_parts: int = 1
    """How much of its name code must have. A plain heading `size` is known only as `cache.size`."""
    sure_parts: int = 1
    """How much of a key's name means this key wherever on the site it stands."""
    has_anchor: bool = True
    """False for a row or a term without an id. Such lists also hold values, columns and states."""


class _Section(NamedTuple):
    """What a heading passes on to all that is under it."""

    level: int = 0
    start: int = 0
    fragment: str = ""
    key: tuple[str, ...] = ()
    command: str = ""


def documented_options(document: Document) -> Iterator[DocumentedOption]:
    """All that a page documents. Release notes only say what has changed about an option."""
    page = page_address(document.page.path)
    for (name, program), fragment in _signed(document.prose).items():
        yield DocumentedOption(name, page + tail_of("", fragment), program)
    if not _HISTORY_TITLE.search(document.title):
        yield from _in_outline(document.prose, page, bool(_REFERENCE_TITLE.search(document.title)))


def _in_outline(prose: Prose, page: str, is_reference: bool) -> Iterator[DocumentedOption]:
    """`size` under the heading `[dns.cache]` is `dns.cache.size`."""

    def option(
        name: OptionName, outer: _Section, place: _Section, is_marked: bool
    ) -> DocumentedOption:
        address, with_parent = page + tail_of("", place.fragment), len(name.parts) + 1
        has_anchor = place is not outer and (place.fragment != outer.fragment or place.level == 1)
        whole = _under(outer.key, name)
        # A list of bare names may be about one aspect of keys that are documented elsewhere.
        is_sure = is_reference and (has_anchor or len(whole.parts) > 1)
        least = 1 if is_marked else with_parent
        sure = 1 if is_sure else min(with_parent, _PARTS_OF_A_LONG_KEY)
        return DocumentedOption(whole, address, place.command, least, sure, has_anchor)

    sections, above, anchors = [_Section()], [_Section()], set(prose.api_ids)
    for heading in prose.headings:
        while above[-1].level >= heading.level:
            above.pop()
        outer, text = above[-1], _bare(heading, prose)
        is_code = prose.code.overlap(heading.start, heading.end)
        names = [] if heading.id in anchors else read_definition(text, heading.level == TERM_LEVEL)
        names = [name for name in names if is_code or _looks_like_code(name)]
        key = _under(outer.key, names[0]).parts if names and names[0].kind is Kind.KEY else ()
        is_command = _COMMAND.fullmatch(text) and (is_code or " " in text or not outer.command)
        fragment = "" if heading.level == 1 else heading.id or outer.fragment
        # A heading such as "Advanced" only groups the keys of the section above it.
        section = _Section(
            heading.level,
            heading.start,
            fragment,
            key or outer.key,
            text if is_command else outer.command,
        )
        above.append(section)
        sections.append(section)
        for name in names:
            is_marked = is_code or name.kind is not Kind.KEY or text.startswith("[")
            yield option(name, outer, section, is_marked)

    for offset, name, is_option_column in _rows(prose):
        section = sections[bisect_right(sections, offset, key=lambda each: each.start) - 1]
        is_marked = is_option_column or name.kind is Kind.FLAG
        yield option(name, section, section, is_marked)


def _signed(prose: Prose) -> dict[tuple[OptionName, str], str]:
    """The id of each option in Sphinx's signatures. `--x` and `--x=DIR` share the first one's."""
    ids: dict[tuple[OptionName, str], str] = {}
    for signature in prose.signatures:
        for name in read_definition(signature.text, is_term=True):
            # `option` also serves for a command's positional arguments.
            if (name.kind is Kind.FLAG) == signature.id.startswith("cmdoption-"):
                ids.setdefault((name, _program(signature)), signature.id)
    return ids


def _bare(heading: Heading, prose: Prose) -> str:
    words = without_badges(prose, heading.start, heading.end).replace(OPAQUE, " ")
    return " ".join(words.split()).strip(" ¶🔗")


def _looks_like_code(name: OptionName) -> bool:
    """In plain type, `cache` and `ORB_HOME` may be options, but `Cache` and `FAQ` are topics."""
    return not name.text[0].isupper() or (name.kind is Kind.VARIABLE and "_" in name.text)


def _under(outer: tuple[str, ...], name: OptionName) -> OptionName:
    """A key that repeats its section, as `dns.cache` does under `dns`, is whole already."""
    is_whole = name.parts[1:] and name.parts[:1] == outer[:1]
    return name if is_whole or name.kind is not Kind.KEY else OptionName(outer + name.parts)


def _rows(prose: Prose) -> Iterator[tuple[int, OptionName, bool]]:
    """Each option that a row starts with and describes, and whether its column says "Option"."""
    starts, is_option_column = prose.row_starts, False
    for start, following in zip(starts, [*starts[1:], len(prose.text)], strict=False):
        end = min(following, start + _LONGEST_ROW)
        cell = _CELL.match(prose.text, start, end)
        if not (cell and cell[1]):
            continue
        first = cell.start(1)
        if not prose.code.overlap(first, first + 1):
            if not (prose.is_free(first, first + 1) or prose.in_link(first, first + 1)):  # a `th`
                is_option_column = bool(_OPTION_COLUMN.search(cell[1]))
            continue
        # A row whose name is a link only points to the place that documents it.
        words = (word.span() for word in _WORD.finditer(prose.text, cell.end(), end))
        plain = (
            span for span in words if prose.is_free(*span) and prose.layout.asides.overlap(*span)
        )
        is_described = len([*islice(plain, _SHORTEST_DESCRIPTION)]) == _SHORTEST_DESCRIPTION
        if is_described and not prose.in_link(first, first + 1):
            for name in read_definition(cell[1].strip(), is_term=True):
                yield first, name, is_option_column


def _program(signature: Heading) -> str:
    """Sphinx writes `cmdoption-orb-sync-n` for `-n` of the program `orb sync`."""
    first = re.split(r"[^\w-]", signature.text)[0].lstrip("-")
    if not signature.id.startswith("cmdoption-"):
        return ""
    program, found, _ = signature.id.removeprefix("cmdoption").rpartition(f"-{first}")
    return program.replace("-", " ").strip() if found else ""
