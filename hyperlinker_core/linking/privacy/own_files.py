"""Keeps our own files from being published: the report quotes drafts, and pins may name secrets."""

from collections.abc import Iterator
from pathlib import Path

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.plumbing.errors import HyperlinkerError, shown_path
from hyperlinker_core.site import Site
from hyperlinker_core.state.report_folder import FILE_NAMES


def refuse_published_files(site: Site, settings: Settings, out: Path | None = None) -> None:
    """Raise an error if the report or the database would be published with the site."""
    places = {"report_dir": settings.report_folder}
    if "harvest" in settings.modes and Path(settings.database_location).is_absolute():
        places["database"] = Path(settings.database_location)
    output = out or site.folder
    for setting, place in places.items():
        for folder in (output, *site.copied):
            if not place.resolve().is_relative_to(folder.resolve()):
                continue
            steps = place.resolve().relative_to(folder.resolve()).parts
            if folder is output or not any(step.startswith(".") for step in steps):
                problem = f"would be published with the site, since it is in `{shown_path(folder)}`"
                remedy = f"set `{setting}` to a place outside that folder"
                if folder.resolve() == settings.folder.resolve():
                    remedy = f"run hyperlinker from the folder above, or {remedy}"
                raise HyperlinkerError(f"{problem}; {remedy}", place)


def own_files(settings: Settings) -> Iterator[Path]:
    """The files that a copy of the site leaves out, beside any `.hyperlinker` folder."""
    yield from (settings.report_folder / name for name in FILE_NAMES)
    yield from (*settings.pins_files, settings.answers_file, settings.lock_file)
    if Path(settings.database_location).is_absolute():
        endings = ("", "-journal", "-wal", "-shm")
        yield from (Path(settings.database_location + ending) for ending in endings)
