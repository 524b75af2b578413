"""Finds the sources whose text other pages show too, where a relative link would lead astray."""

import os
import posixpath
import re
from collections.abc import Iterator

from hyperlinker_core.places.last_build import LastBuild
from hyperlinker_core.plumbing.errors import HyperlinkerError

_INCLUSIONS = (
    r"-8<-+[ \t]+\S.*",  # pymdownx.snippets, on one line
    r"-8<-+[ \t]*\r?\n(?s:.*?)-8<-",  # and as a block
    r"\{%-?\s*include(?s:.*?)%\}",  # macros, include-markdown and Jinja
    r"\{!.*?!\}",  # markdown-include
)
_INCLUSION = re.compile("|".join(_INCLUSIONS))
_FILE_NAME = re.compile(r"""(?<=["'])[^"'\n:]+\.\w+|[^\s"':!]+\.\w+""")


def included_sources(build: LastBuild) -> set[str]:
    """Those that a page includes by name, or that another source is a symbolic link to."""
    root, included = build.folder.resolve(), set()
    names = {posixpath.normpath(name).lstrip("./") for name in _included_names(build)}
    for source in build.pages:
        file = root / source
        if any(file.as_posix().endswith(f"/{name}") for name in names):
            included.add(source)
        if (real := file.resolve()) != file and real.is_relative_to(root):
            included.add(os.path.relpath(real, root).replace(os.sep, "/"))
    return included


def _included_names(build: LastBuild) -> Iterator[str]:
    for source in build.pages:
        try:
            text = build.text(source)
        except HyperlinkerError:
            continue
        for inclusion in _INCLUSION.findall(text):
            yield from _FILE_NAME.findall(inclusion)
