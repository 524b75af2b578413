"""Sphinx's documents as the core wants them. Its indexes, search and source listings are none."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.environment import BuildEnvironment
from sphinx.util.nodes import clean_astext

from hyperlinker_core import Page
from hyperlinker_core.plugin_support import SiteFiles

_NOT_FOUND_DOCUMENT = "404"
_NO_TITLE = "<no title>"
_NO_SEARCH = {"nosearch", "no-search"}
# Sphinx does not write these again while they are up to date.
_ASSET_FOLDERS = ("_downloads/", "_images/", "_modules/", "_static/")
_SPECIAL_IN_A_PATTERN = re.compile(r"[\\*?\[\] ]")


def documents(builder: StandaloneHTMLBuilder) -> Iterator[Page]:
    """Every document that has a page, whether this build wrote it or an earlier one."""
    env = builder.env
    for name in sorted(env.found_docs - {_NOT_FOUND_DOCUMENT}):
        path = _path(builder, name)
        if name in env.titles and Path(builder.outdir, path).is_file():
            title = clean_astext(env.titles[name])
            yield Page(
                path,
                source=_source(env, name),
                title="" if title == _NO_TITLE else title,
                language=builder.config.language,
                metadata={key: _value(each) for key, each in env.metadata.get(name, {}).items()},
            )


def file_times(folder: Path) -> dict[str, int]:
    """When each HTML file was last written."""
    return {path: (folder / path).lstat().st_mtime_ns for path in SiteFiles(folder).html}


def leftovers(builder: StandaloneHTMLBuilder, earlier: Mapping[str, int]) -> Iterator[Page]:
    """The files of earlier builds, which Sphinx leaves in place even if a document is withdrawn.

    Like encrypted pages, they are neither read nor linked to. `earlier` are the `file_times` from
    before this build.
    """
    folder, config = Path(builder.outdir), builder.config
    current = {_path(builder, name) for name in builder.env.found_docs}
    extras = [Path(builder.confdir, path) for path in config.html_extra_path]
    for path, time in file_times(folder).items():
        if not (
            path in current
            or path.startswith(_ASSET_FOLDERS)
            or time != earlier.get(path)
            or any(extra.name == path or (extra / path).is_file() for extra in extras)
        ):
            yield Page(path, encrypted=True)


def unlisted(env: BuildEnvironment) -> list[str]:
    """A pattern for the source of each document that its author keeps out of sight.

    `:orphan:` says that a document is out of the menu on purpose, and with it those in its own
    toctrees. `:nosearch:` says that readers are not to come upon it.
    """
    fields = {name: env.metadata.get(name, {}).keys() for name in env.found_docs}
    orphans = _with_descendants(env, (name for name in fields if "orphan" in fields[name]))
    names = orphans - _with_descendants(env, [env.config.root_doc])
    names |= {name for name in fields if fields[name] & _NO_SEARCH}
    sources = (_source(env, name) for name in sorted(names & env.found_docs))
    return ["/" + _SPECIAL_IN_A_PATTERN.sub(r"\\\g<0>", source) for source in sources]


def _with_descendants(env: BuildEnvironment, names: Iterable[str]) -> set[str]:
    found, waiting = set[str](), [*names]
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += env.toctree_includes.get(name, ())
    return found


def _path(builder: StandaloneHTMLBuilder, name: str) -> str:
    return Path(builder.get_outfilename(name)).relative_to(builder.outdir).as_posix()


def _source(env: BuildEnvironment, name: str) -> str:
    return Path(env.doc2path(name, base=False)).as_posix()


def _value(field: object) -> object:
    """MyST hands on a list in the front matter as JSON, and an empty value as `null`."""
    if isinstance(field, str) and (field.startswith("[") or field == "null"):
        with suppress(ValueError, RecursionError):
            return json.loads(field)
    return field
