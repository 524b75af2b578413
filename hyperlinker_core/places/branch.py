"""What a branch does to a site's links, each with its place in the sources."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.markup import MAX_PAGE_BYTES
from hyperlinker_core.places.git import Branch
from hyperlinker_core.places.guesses import SourceText
from hyperlinker_core.places.inclusions import included_sources
from hyperlinker_core.places.last_build import LastBuild
from hyperlinker_core.places.letters import letters_of
from hyperlinker_core.places.lines import likely_spans, lines_at, lines_of
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.plumbing.files import read_bytes
from hyperlinker_core.report.model import Change, Mention, Question
from hyperlinker_core.report.wording import NO_MENTION_LEFT, readable_url

_TEXT_SUFFIXES = (".md", ".markdown", ".txt", ".rst")
_LINK_TEXT = re.compile(r"\[([^\[\]]+)\]")
_MOST_CANDIDATES = 3


class Place(NamedTuple):
    """Where a mention stands. What is unknown is None or empty."""

    file: Path | None = None
    lines: range = range(0)


class Finding(NamedTuple):
    """One thing for a reviewer to see."""

    place: Place
    text: str
    remark: str
    """What happens to the text, as in `links to /spark/`."""
    sentence: str = ""


class Findings(NamedTuple):
    """All of them, by their sort."""

    links: list[Finding]
    differences: list[Finding] | None
    """None if the site has no lock."""
    questions: list[Finding]


def review_branch(build: LastBuild, branch: Branch) -> Findings:
    """Set the last build's report beside the changed lines."""
    report, places = build.report, _Places(build, branch)
    links = [
        Finding(place, mention.text, f"links to {readable_url(row.url)}", mention.context)
        for row in report.linked
        for mention, place in places.on_changed_lines(row.mentions)
    ]
    differences = [each for change in report.changes for each in _difference(change, places)]
    questions = [*_questions(build, places)]
    return Findings(
        sorted(links, key=_reading_order),
        differences if report.has_lock else None,
        sorted(questions, key=_reading_order),
    )


def _reading_order(finding: Finding) -> tuple[str, int]:
    return str(finding.place.file), finding.place.lines.start


def _difference(change: Change, places: "_Places") -> Iterator[Finding]:
    remark = change.change
    remark += f", to {readable_url(change.url)}" if change.url else ""
    remark += f", was {readable_url(change.old_url)}" if change.old_url else ""
    for mention, place in places.of(change.mentions):
        yield Finding(place, mention.text, remark, mention.context)
    if not change.mentions:
        place, line = next(places.deleted_lines(change.text), (Place(), ""))
        yield Finding(place, change.text, f"{remark}; {NO_MENTION_LEFT}", line)


def _questions(build: LastBuild, places: "_Places") -> Iterator[Finding]:
    newly_linked = places.texts_of_new_links() if build.report.ambiguous else set()
    for verb, questions in (
        ("is ambiguous:", build.report.ambiguous),
        ("could link to", build.report.suggested),
    ):
        for question in questions:
            found = places.on_changed_lines(question.mentions)
            # A second target for a name raises a question on pages that have not changed.
            if not found and question.candidates[1:] and _key(question.text) in newly_linked:
                found = places.of(question.mentions)[:1]
            for mention, place in found:
                yield Finding(place, mention.text, f"{verb} {_targets(question)}", mention.context)


def _targets(question: Question) -> str:
    urls = [readable_url(each.url) for each in question.candidates[:_MOST_CANDIDATES]]
    return " or ".join(urls + ["others"] * bool(question.candidates[_MOST_CANDIDATES:]))


def _key(text: str) -> str:
    return letters_of(text).casefold()


class _Places:
    """Reads only the files that it is asked about."""

    def __init__(self, build: LastBuild, branch: Branch) -> None:
        self._build, self._branch = build, branch
        self._texts: dict[Path, SourceText] = {}
        self._files = {source: (build.folder / source).resolve() for source in build.pages}
        own = {*self._files.values()} - {self._files[each] for each in included_sources(build)}
        suffixes = {*_TEXT_SUFFIXES, *(file.suffix for file in own)}
        self._changed = sorted(file for file in branch.files if file.suffix in suffixes)
        self._snippets = [file for file in self._changed if file not in own and file.is_file()]

    def of(self, mentions: list[Mention]) -> list[tuple[Mention, Place]]:
        """A source that is published in several languages gives each place once."""
        by_page = defaultdict(list)
        for mention in mentions:
            by_page[mention.page, mention.source or ""].append(mention)
        found: dict[tuple[Place, str, int], tuple[Mention, Place]] = {}
        for (_, source), group in by_page.items():
            for mention, place in zip(group, self._on_page(group, source), strict=True):
                found.setdefault((place, mention.context, mention.offset), (mention, place))
        return [*found.values()]

    def on_changed_lines(self, mentions: list[Mention]) -> list[tuple[Mention, Place]]:
        """A mention that cannot be found in its changed file counts, since it may well be new."""
        changed = self._branch.files
        near = [
            each
            for each in mentions
            if self._files.get(each.source or "") in changed or self._in_snippet(each)
        ]
        return [(mention, place) for mention, place in self.of(near) if self._is_new(place)]

    def deleted_lines(self, text: str) -> Iterator[tuple[Place, str]]:
        """The deleted lines that had a text, each in the old file's numbering."""
        for file in self._changed:
            for number, line in self._branch.lines(file).deleted.items():
                if _key(text) in _key(line):
                    yield Place(file, range(number, number + 1)), line.strip()

    def texts_of_new_links(self) -> set[str]:
        """The key of each text that an added line has in brackets."""
        added = (" ".join(self._branch.lines(file).added.values()) for file in self._changed)
        return {_key(text) for lines in added for text in _LINK_TEXT.findall(lines)}

    def _is_new(self, place: Place) -> bool:
        added = self._branch.lines(place.file).added if place.file else {}
        return any(line in added for line in place.lines) if place.lines else bool(added)

    def _on_page(self, mentions: list[Mention], source: str) -> Iterator[Place]:
        file = self._files.get(source)
        text = self._text(file) if file else SourceText("")
        for each, lines in zip(
            mentions, lines_of(mentions, source, text, self._build), strict=True
        ):
            yield Place(file, lines) if lines else self._in_snippet(each) or Place(file)

    def _in_snippet(self, mention: Mention) -> Place | None:
        for file in self._snippets:
            if spans := likely_spans(text := self._text(file), mention):
                return Place(file, lines_at(text, spans[0]))
        return None

    def _text(self, file: Path) -> SourceText:
        if file not in self._texts:
            try:
                data = read_bytes(file, MAX_PAGE_BYTES)
            except HyperlinkerError:  # a plugin generated the page
                data = b""
            self._texts[file] = SourceText(data.decode(errors="replace"))
        return self._texts[file]
