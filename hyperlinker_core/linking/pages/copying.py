"""Copies a site for `--out`, so that the original stays as it is."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from hyperlinker_core.errors import HyperlinkerError


def check_out_folder(folder: Path, out: Path) -> None:
    """Refuse a copy that would land in the site, or on top of it."""
    site, copy = folder.resolve(), out.resolve()
    if copy.is_relative_to(site) or site.is_relative_to(copy):
        raise HyperlinkerError("overlaps the site; name a folder beside it", out)


def copy_site(folder: Path, out: Path, only: Iterable[str] | None) -> None:
    """Copy a site, or `only` some of its files, over whatever `out` holds."""
    try:
        if only is None:
            only = [str(path.relative_to(folder)) for path in folder.rglob("*") if _is_leaf(path)]
        for path in map(Path, only):
            # Never write through a link that an earlier copy left.
            for step in (*reversed(path.parents[:-1]), path):
                if (out / step).is_symlink() or step == path:
                    (out / step).unlink(missing_ok=True)
            (out / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(folder / path, out / path, follow_symlinks=False)
    except OSError as error:
        problem = f"cannot be copied ({error.strerror}); check the free space and the permissions"
        raise HyperlinkerError(problem, error.filename or out) from None


def _is_leaf(path: Path) -> bool:
    return path.is_symlink() or path.is_file()
