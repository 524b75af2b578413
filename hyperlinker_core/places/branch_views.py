"""A branch's findings as text, as Markdown, and as the annotations of GitHub Actions."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.places.branch import Finding, Findings
from hyperlinker_core.plumbing.errors import shown_path
from hyperlinker_core.report.markdown_view import as_code, as_text
from hyperlinker_core.report.wording import MATCHES_LOCK, printable

# A job summary may have 1 MiB, and there are three sections.
MAX_SECTION_BYTES = 300_000

_IN_A_MESSAGE = {"%": "%25", "\r": "%0D", "\n": "%0A"}
_IN_A_PROPERTY = _IN_A_MESSAGE | {":": "%3A", ",": "%2C"}


class _Section(NamedTuple):
    title: str
    findings: list[Finding]
    if_empty: str
    level: str


def harmless(line: str) -> str:
    """A runner obeys `::command` at the start of a line, and `##[command]` anywhere in it."""
    return re.sub(r"^(\s*):(?=:)", r"\1: ", printable(line)).replace("##[", "## [")


def _sections(found: Findings) -> Iterator[_Section]:
    no_links = "No link was added on a changed line."
    yield _Section("Links on changed lines", found.links, no_links, "notice")
    if found.differences is not None:
        yield _Section("Differences from the lock", found.differences, MATCHES_LOCK, "warning")
    yield _Section("New questions", found.questions, "There is no new question.", "warning")


def _where(finding: Finding, start: Path) -> str:
    file, lines = finding.place
    name = Path(shown_path(file, start)).as_posix() if file else ""
    return f"{name}:{lines.start}" if lines else name


def _what(finding: Finding) -> str:
    return f"“{finding.text}” {finding.remark}"


def _text(found: Findings, root: Path) -> Iterator[str]:
    for title, findings, if_empty, _ in _sections(found):
        yield f"{title} ({len(findings):,})" if findings else if_empty
        for each in findings:
            where = _where(each, Path.cwd().resolve())
            yield harmless(f"  {where}{': ' * bool(where)}{_what(each)}")
            if each.sentence:
                yield harmless(f"    > {each.sentence}")


def _markdown(found: Findings, root: Path) -> Iterator[str]:
    for title, findings, if_empty, _ in _sections(found):
        yield from (f"### {title} ({len(findings):,})" if findings else if_empty, "")
        size = 0
        for number, each in enumerate(findings):
            where = f"{as_code(_where(each, root))}: " if each.place.file else ""
            sentence = f"<br>{as_text(each.sentence)}" if each.sentence else ""
            line = harmless(f"- {where}**{as_text(each.text)}** {as_text(each.remark)}{sentence}")
            if (size := size + len(line.encode()) + 1) > MAX_SECTION_BYTES:
                yield f"- and {len(findings) - number:,} more, which `--format text` lists"
                break
            yield line
        yield from [""] * bool(findings)


def _github(found: Findings, root: Path) -> Iterator[str]:
    for title, findings, if_empty, level in _sections(found):
        yield f"{title} ({len(findings):,})" if findings else if_empty
        for each in findings:
            file, lines = each.place
            properties = {"file": Path(shown_path(file, root)).as_posix()} if file else {}
            properties |= {"line": str(lines.start)} if lines else {}
            listed = ",".join(
                f"{name}={_escaped(harmless(value), _IN_A_PROPERTY)}"
                for name, value in (properties | {"title": title}).items()
            )
            message = "\n".join(map(harmless, filter(None, [_what(each), each.sentence])))
            yield f"::{level} {listed}::{_escaped(message, _IN_A_MESSAGE)}"


def _escaped(text: str, escapes: dict[str, str]) -> str:
    return text.translate(str.maketrans(escapes))


VIEWS: dict[str, Callable[[Findings, Path], Iterator[str]]] = {
    "text": _text,
    "markdown": _markdown,
    "github": _github,
}
"""Each takes the findings and the repository's root, and gives lines."""
