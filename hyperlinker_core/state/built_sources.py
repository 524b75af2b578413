"""A note beside the report that says which source each page had, and what that file then held.

`write`, `changes` and `review --with` read it. A partial build takes from it the metadata of the
other pages.
"""

import json
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from pathlib import Path

import msgspec

from hyperlinker_core.plumbing.files import replace_file
from hyperlinker_core.site import Page, Site, plain_page
from hyperlinker_core.state.last_run import path_from

FILE_NAME = "built-sources.json"
_SAMPLE = 20


class BuiltSources(msgspec.Struct):
    """The sources of the last run."""

    is_whole: bool
    folder: str
    """Where the sources were found, from the report's folder. Empty if they were not."""
    sources: dict[str, str]
    """By the page's output path."""
    checksums: dict[str, int]
    """By the source. One that the run did not find has none."""
    withheld: list[str]
    """The output paths of the pages that are not public."""
    metadata: dict[str, Mapping[str, object]] = {}
    """Of the public pages that have any, by their output paths. No built page shows it."""


def save_built_sources(
    site: Site, public: Set[str], withheld: list[str], config_folder: Path, report_folder: Path
) -> None:
    """Replace the note. A page that `exclude` names was not read, and so is not in `public`."""
    sources = dict(sorted(_sources(site.pages or ())))
    folder = _folder_of([*sources.values()][:_SAMPLE], site.copied, config_folder)
    checksums = dict(_checksums(folder, sources.values()))
    found_in = path_from(report_folder, folder) if checksums else ""
    metadata = last_metadata(report_folder) if site.partial else {}
    metadata |= {p.path: plain_page(p).metadata if p.metadata else {} for p in site.pages or ()}
    kept = {path: metadata[path] for path in sorted(metadata.keys() & public) if metadata[path]}
    note = BuiltSources(not site.partial, found_in, sources, checksums, withheld, kept)
    replace_file(report_folder / FILE_NAME, json.dumps(msgspec.to_builtins(note)).encode())


def load_built_sources(report_folder: Path) -> BuiltSources | None:
    """None if the note is missing or broken."""
    try:
        return msgspec.convert(json.loads((report_folder / FILE_NAME).read_bytes()), BuiltSources)
    except (OSError, ValueError, RecursionError, msgspec.ValidationError):
        return None


def last_metadata(report_folder: Path) -> dict[str, Mapping[str, object]]:
    """Each page's metadata when it was last built."""
    note = load_built_sources(report_folder)
    return note.metadata if note else {}


def _sources(pages: Iterable[Page]) -> Iterator[tuple[str, str]]:
    return ((page.path, page.source) for page in pages if page.source and not page.encrypted)


def _folder_of(sources: Sequence[str], copied: Sequence[Path], config_folder: Path) -> Path:
    """Where the sources are. MkDocs copies that folder, and Pelican one inside it."""
    folders = [*(each for folder in copied for each in (folder, *folder.parents)), config_folder]
    return max(folders, key=lambda folder: sum((folder / name).is_file() for name in sources))


def _checksums(folder: Path, sources: Iterable[str]) -> Iterator[tuple[str, int]]:
    for source in sources:
        try:
            yield source, zlib.crc32((folder / source).read_bytes())
        except OSError:  # a plugin generated the page
            continue
