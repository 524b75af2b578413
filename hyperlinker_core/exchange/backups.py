"""Writing a whole database as JSON, and reading it back."""

import json
from collections.abc import Mapping
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any

import msgspec

from hyperlinker_core.exchange.backup_format import BackupFile
from hyperlinker_core.plumbing.errors import UPGRADE_REMEDY, HyperlinkerError
from hyperlinker_core.plumbing.files import read_text
from hyperlinker_core.store.store import Backup

FORMAT_KEY, FORMAT = "hyperlinker_format", 1
MAX_BYTES = 1 << 30

_REMEDY = "mend it, or export it again"


def write_backup(backup: Backup) -> bytes:
    """The backup as JSON. The same contents give the same bytes, from any database."""
    document = {FORMAT_KEY: FORMAT, **_plain(backup.contents), "watches": _plain(backup.watches)}
    written = json.dumps(document, ensure_ascii=False, indent=1) + "\n"
    # UTF-8 cannot hold a lone surrogate. `backslashreplace` writes it as its JSON escape.
    return written.encode("utf-8", "backslashreplace")


def read_backup(file: Path) -> Backup:
    """Read a backup and check every value, since the file may have been edited."""
    document = _parse(file)
    if not isinstance(document, dict) or not isinstance(document.get(FORMAT_KEY), int):
        problem = "was not written by `hyperlinker export`; import a list of your own as CSV"
        raise HyperlinkerError(problem, file)
    if (found := document.pop(FORMAT_KEY)) != FORMAT:
        problem = f"has format {found}, and this release knows {FORMAT}; {UPGRADE_REMEDY}"
        raise HyperlinkerError(problem, file)
    try:
        return msgspec.convert(document, BackupFile).record()
    except (msgspec.ValidationError, ValueError) as error:
        raise HyperlinkerError(f"is no valid backup ({error}); {_REMEDY}", file) from None


def _parse(file: Path) -> object:
    try:
        return json.loads(read_text(file, MAX_BYTES))
    except json.JSONDecodeError as error:
        problem = f"is not valid JSON ({error.msg}); {_REMEDY}"
        raise HyperlinkerError(problem, file, error.lineno) from None
    except (RecursionError, ValueError):
        problem = f"is nested too deeply or has an endless number; {_REMEDY}"
        raise HyperlinkerError(problem, file) from None


def _plain(value: Any) -> Any:
    """Records become objects, and a mapping becomes the list of its records."""
    if isinstance(value, str | int | None):
        return value
    if is_dataclass(value) or hasattr(value, "_asdict"):
        fields = vars(value) if is_dataclass(value) else value._asdict()
        return {name: _plain(field) for name, field in fields.items()}
    return list(map(_plain, value.values() if isinstance(value, Mapping) else value))
