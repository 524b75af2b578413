"""Keeps Sphinx from publishing our files, which lie beside `conf.py` and so among the sources."""

import glob
from collections.abc import Iterable
from pathlib import Path

from hyperlinker_core import Settings
from hyperlinker_core.plugin_support import OWN_FOLDER, own_files
from sphinx_plugin import last_build


def own_file_patterns(settings: Settings, folders: Iterable[Path]) -> list[str]:
    """Items for `exclude_patterns`. `folders` are those that Sphinx reads or copies."""
    files = [*own_files(settings), settings.report_folder / last_build.FILE_NAME]
    if settings.report_folder.name.startswith("."):  # any other may hold the author's documents
        files.append(settings.report_folder)
    places = [file.parent.resolve() / file.name for file in files]
    patterns = [
        glob.escape(place.relative_to(folder).as_posix())
        for folder in map(Path.resolve, folders)
        for place in places
        if place.is_relative_to(folder) and OWN_FOLDER not in place.relative_to(folder).parts
    ]
    # When it copies a folder, Sphinx spells the paths at its top with `./`.
    return [OWN_FOLDER, f"**/{OWN_FOLDER}", *patterns, *(f"./{each}" for each in patterns)]
