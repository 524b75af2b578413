"""`scan`: takes a page's HTML, and returns its `Prose`."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from hyperlinker_core.markup.elements import HEADINGS
from hyperlinker_core.markup.entities import decode_text, well_formed
from hyperlinker_core.markup.head import read_head, says_noindex
from hyperlinker_core.markup.inline_code import CODE_TAGS, inline_code
from hyperlinker_core.markup.out_of_sight import out_of_sight
from hyperlinker_core.markup.placeholders import placeholders_in_prose
from hyperlinker_core.markup.prose import (
    TERM_LEVEL,
    Anchor,
    Heading,
    Layout,
    Numbers,
    Positions,
    Prose,
    Ranges,
    Span,
)
from hyperlinker_core.markup.roles import (
    API_OBJECT,
    HEADING,
    LEFT_OUT,
    OPTED_OUT,
    SITE_NAME,
    TITLE,
    UNREAD,
    WRAPPERS,
)
from hyperlinker_core.markup.signatures import signatures
from hyperlinker_core.markup.stack import FIRST_WRAPPER, WHOLE_PAGE
from hyperlinker_core.markup.superscripts import with_raised_marks
from hyperlinker_core.markup.tags import reader_for
from hyperlinker_core.markup.transitions import NAME_EDGES
from hyperlinker_core.markup.walk import Note, Walk
from hyperlinker_core.plumbing.text_marks import BREAK, OPAQUE

_HEADING_END = re.compile(r"</h[1-6]|\Z", re.IGNORECASE)
_TERM = re.compile(r"(.{1,400}?)</dfn", re.IGNORECASE | re.DOTALL)
_TAG = re.compile(r"<[^<>]*>")
_NOT_SPACE = re.compile(r"\S")
_SPACES = re.compile(rf"[^\S{BREAK}]*+")
_PERMALINK_SIGNS = " ¶🔗"


def scan(
    source: str,
    *,
    content: str | None = None,
    skip: Sequence[str] = (),
    region: Span | None = None,
    with_code: bool = False,
) -> Prose:
    """Read a page's prose, without the elements that match `skip`.

    If the selector `content` is given, the prose is in the elements that match it. Otherwise it is
    in `region`, a range of the source. With neither, it is in the first of `roles.WRAPPERS` that
    the page has, or is the whole page. `with_code` also finds inline code and API objects.
    """
    noted = CODE_TAGS | {"tr"} if with_code else frozenset()
    walk = _walk(with_raised_marks(source), content, tuple(skip), region, noted)
    text = well_formed("".join(walk.pieces))
    notes = [note for note in walk.notes[walk.first_prose_note :] if not note[1].roles & UNREAD]
    landmarks = [note for note in notes if not note[0].link]
    sections = [
        (element.name, at) for _, element, _, at, _ in landmarks if element.name in HEADINGS
    ]
    titles = (_name_at(at, walk, text) for name, at in sections if name == "h1")
    head = read_head(source, walk.notes)
    locked, linked, code, _, *layout, block_starts = walk.edges
    links, hrefs = _anchors(notes, linked, text)
    code_spans = dict(inline_code(source, landmarks, text)) if with_code else {}
    lists = placeholders_in_prose(source, walk)
    run_offsets, run_positions = Numbers(walk.runs[::2]), Numbers(walk.runs[1::2])
    code_starts = ((offsets[0], positions[0]) for offsets, positions in code_spans.items())
    starts = chain(zip(run_offsets, run_positions, strict=True), code_starts)
    return Prose(
        text=text,
        locked=Ranges(locked),
        code=Ranges(code),
        linked=Ranges(linked),
        links=tuple(links),
        headings=tuple(_headings(landmarks, walk, text)),
        title=next(filter(None, titles), "") or _other_title(walk) or head.title,
        description=head.description,
        language=head.language,
        base=head.base,
        redirect=head.redirect,
        found=bool(text) or not content,  # even an empty match adds a BREAK to the text
        section_starts=Numbers([at for _, at in sections]),
        block_starts=Numbers(block_starts),
        out_of_sight=out_of_sight(source, starts, len(text)),
        layout=Layout(*map(Ranges, layout)),
        placeholders=tuple(each.offset for each in lists),
        positions=Positions(
            run_offsets,
            run_positions,
            tuple(map(tuple, hrefs)),
            tuple(code_spans.values()),
            tuple(each.position for each in lists),
        ),
        inline_code=tuple(code_spans),
        api_ids=_api_ids(walk) if with_code else (),
        signatures=(*signatures(source, walk.notes[walk.first_prose_note :]),) if with_code else (),
        row_starts=tuple(at for _, e, _, at, _ in landmarks if e.name == "tr") if with_code else (),
        terms=tuple(_terms(landmarks, source, text)),
        head_title=head.title,
        noindex=says_noindex(head.robots),
    )


def _walk(
    source: str,
    content: str | None,
    skip: tuple[str, ...],
    region: Span | None,
    noted: frozenset[str] = frozenset(),
) -> Walk:
    if content:
        walk = Walk(source, reader_for((content,), skip, noted), FIRST_WRAPPER).read_to(len(source))
    elif region:
        walk = Walk(source, reader_for((), skip, noted)).read_to(region[0])
        walk.start_prose(WHOLE_PAGE)
        walk.read_to(region[1])
    else:
        walk = Walk(source, reader_for(WRAPPERS, skip, noted), WHOLE_PAGE).read_to(len(source))
    walk.mark_open_ranges()
    return walk


def _anchors(
    notes: list[Note], edges: list[int], text: str
) -> tuple[list[Anchor], list[list[Span]]]:
    """The author's links, and where their addresses stand. `edges` has their starts and ends."""
    anchors: list[Anchor] = []
    hrefs: list[list[Span]] = []
    last_href, last_end = None, 0
    for tag, element, position, start, edges_before in notes:
        if not tag.link or element.roles & OPTED_OUT:
            continue
        href, rel, classes, href_start, href_end = tag.link
        if element.roles & HEADING and (href.startswith("#") or rel == "bookmark"):
            continue  # a permalink, or the way back to the table of contents
        end = edges[edges_before + 1 | 1]  # the first end after this link's start
        span = position + href_start, position + href_end
        if href == last_href and _SPACES.fullmatch(text, last_end, start):
            hrefs[-1].append(span)
            anchors[-1] = anchors[-1]._replace(end=end)
        else:
            title = (tag.attributes or {}).get("title", "")
            anchors.append(Anchor(href, start, end, rel, classes, title))
            hrefs.append([span])
        last_href, last_end = href, end
    return anchors, hrefs


def _headings(landmarks: list[Note], walk: Walk, text: str) -> list[Heading]:
    """The headings and `dt`s. In `<section id=x><h2>` the heading takes `x`."""
    headings = []
    section_id, section_start = "", 0
    for tag, element, _, offset, _ in landmarks:
        attributes, name = tag.attributes or {}, element.name
        identifier = attributes.get("id", "")
        is_old_section = name == "div" and "section" in attributes.get("class", "").split()
        if name == "section" or is_old_section:
            section_id, section_start = identifier, offset
        elif name in HEADINGS or name == "dt":
            if name != "dt" and section_id and not _NOT_SPACE.search(text, section_start, offset):
                identifier = identifier or section_id
            section_id = ""
            if words := _name_at(offset, walk, text):
                level = TERM_LEVEL if name == "dt" else int(name[1])
                headings.append(Heading(identifier, words, level, offset, _name_end(offset, walk)))
    return headings


def _terms(landmarks: list[Note], source: str, text: str) -> Iterator[Heading]:
    for tag, element, position, offset, _ in landmarks:
        if element.name == "dfn" and (found := _TERM.match(source, position + tag.length)):
            words = decode_text(_TAG.sub("", found[1]))
            if words.strip() and text.startswith(words, offset) and not element.roles & OPTED_OUT:
                identifier, end = (tag.attributes or {}).get("id", ""), offset + len(words)
                yield Heading(identifier, " ".join(words.split()), TERM_LEVEL, offset, end)


def _api_ids(walk: Walk) -> tuple[str, ...]:
    """A signature is no prose itself, so it counts if the element around it is."""
    return tuple(
        identifier
        for tag, element, _, _, _ in walk.notes[walk.first_prose_note :]
        if element.labels & API_OBJECT and not element.outer.roles & (UNREAD | OPTED_OUT)
        if (identifier := (tag.attributes or {}).get("id"))
    )


def _name_end(offset: int, walk: Walk) -> int:
    edges = walk.edges[NAME_EDGES]
    return edges[bisect_right(edges, offset)]


def _name_at(offset: int, walk: Walk, text: str) -> str:
    """The words of the heading or term that starts here."""
    words = text[offset : _name_end(offset, walk)].replace(OPAQUE, " ").split()
    return " ".join(words).strip(_PERMALINK_SIGNS)


def _other_title(walk: Walk) -> str:
    """The heading that names the page, for prose that has no `h1`."""
    for (tag, element, position, _, _), following in pairwise(walk.notes + walk.notes[-1:]):
        is_banner = following[1].labels & SITE_NAME
        if element.labels & TITLE and not element.roles & LEFT_OUT and not is_banner:
            end = _HEADING_END.search(walk.source, position + tag.length)
            heading = _walk(walk.source[position : end and end.start()], element.name, (), None)
            return _name_at(0, heading, well_formed("".join(heading.pieces)))
    return ""
