"""Copies a site for `--out`, so that the original stays as it is."""

import os
import shutil
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from hyperlinker_core.linking.pages.document import notice_about
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.plumbing.files import OWN_FOLDER, TEMPORARY_NAME, copy_metadata
from hyperlinker_core.report.model import Notice
from hyperlinker_core.site import Page


def check_out_folder(folder: Path, out: Path) -> None:
    """Refuse a copy that would land in the site, or on top of it."""
    site, copy = folder.resolve(), out.resolve()
    if copy.is_relative_to(site) or site.is_relative_to(copy):
        raise HyperlinkerError("overlaps the site; name a folder beside it", out)


@contextmanager
def copied_site(
    folder: Path, out: Path, only: Iterable[str] | None, left_out: Iterable[Path]
) -> Iterator[list[Notice]]:
    """Copy a site, or `only` some of its files, over whatever `out` holds, but not `left_out`.

    This yields a notice for each thing that could not be copied. The folders get their permissions
    at the end, so that pages can meanwhile be replaced in one that is read-only.
    """
    # A folder that the user made for the copy keeps its own owner and permissions.
    folders, notices = [] if out.exists() else [Path()], []
    real_folder, ours = folder.resolve(), {each.parent.resolve() / each.name for each in left_out}
    with _copying(out):
        out.mkdir(parents=True, exist_ok=True)
        mode = out.stat().st_mode
        _make_writable(out)
        for path in _contents(folder, Path()) if only is None else _with_parents(only):
            original, copy = folder / path, out / path
            if real_folder / path in ours:
                continue
            if problem := _why_not_copied(original):
                notices.append(notice_about(Page(path.as_posix()), "not-copied", problem))
            elif _is_folder(original):
                _make_real_folder(copy)
                folders.append(path)
            else:
                _copy_file(original, copy)
    yield notices
    with _copying(out):
        if out.stat().st_mode != mode:
            out.chmod(mode)
        for path in reversed(folders):
            copy_metadata(folder / path, out / path)


def _contents(folder: Path, path: Path) -> Iterator[Path]:
    """All that is below `path`, each folder before what it holds."""
    for entry in sorted((folder / path).iterdir()):
        if entry.name != OWN_FOLDER and not TEMPORARY_NAME.fullmatch(entry.name):
            yield path / entry.name
            if _is_folder(entry) and not _why_not_copied(entry):
                yield from _contents(folder, path / entry.name)


def _with_parents(paths: Iterable[str]) -> list[Path]:
    return sorted({step for path in map(Path, paths) for step in (path, *path.parents[:-1])})


def _is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def _why_not_copied(original: Path) -> str:
    if original.is_symlink():
        return ""
    if not (original.is_dir() or original.is_file()):
        return "is not in the copy, since it is no file, folder or symbolic link"
    if not os.access(original, (os.R_OK | os.X_OK) if original.is_dir() else os.R_OK):
        return "is not in the copy, since it cannot be read; check its permissions"
    return ""


def _make_real_folder(copy: Path) -> None:
    if copy.is_symlink():  # never write through a link that an earlier copy left
        copy.unlink()
    copy.mkdir(exist_ok=True)
    _make_writable(copy)


def _make_writable(folder: Path) -> None:
    if not os.access(folder, os.W_OK):
        folder.chmod(folder.stat().st_mode | stat.S_IRWXU)


def _copy_file(original: Path, copy: Path) -> None:
    copy.unlink(missing_ok=True)
    shutil.copyfile(original, copy, follow_symlinks=False)
    if not original.is_symlink():
        copy_metadata(original, copy)


@contextmanager
def _copying(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        problem = f"cannot be copied ({error.strerror}); check the free space and the permissions"
        raise HyperlinkerError(problem, error.filename or out) from None
