"""Keeps each stage's results for the next run, in one file for each stage.

A file is replaced whole, and holds only what its last run used. What is missing, damaged or of
other code counts as not known, and a file that cannot be written stays as it is.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import IO, Any, NamedTuple, TypeVar

from msgspec import MsgspecError

from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.plumbing.files import make_folder, replace_file
from hyperlinker_core.plumbing.memo import Memo
from hyperlinker_core.state.keys import call, decoder, encode, key_of, lookups_in
from hyperlinker_core.state.parcels import Bytes, Parcel, packed, parcels_in, spool
from hyperlinker_core.state.second_core import Answers, SecondCore

Item = TypeVar("Item")
Result = TypeVar("Result")
Progress = Callable[[Sequence[Any], str], Iterable[Any]]
_SALT_BYTES = 16


class Shelf(NamedTuple):
    """The file of one stage."""

    key: bytes
    """Of the arguments that all results share."""
    answers: Answers
    """Of each lookup among those."""
    results: Mapping[bytes, Bytes]
    """By the key of their own arguments."""


class Cache:
    """Without a folder it keeps nothing."""

    def __init__(self, folder: Path | None, *, prefix: str = "", writes: bool = True) -> None:
        self._folder, self._prefix = folder, prefix
        self._writes = writes and folder is not None
        self.progress: Progress = lambda items, _: items
        self._ahead: dict[tuple[str, bytes], bytes | None] = {}

    def work_ahead(self, name: str, stage: Callable[..., object], *own: object) -> None:
        """Work out a result that `each` will be asked for, of a stage without shared arguments."""
        self._ahead[name, key_of(*own)] = encode(call(stage, *own))

    def one(self, name: str, stage: Callable[..., Result], kind: Any, *shared: object) -> Result:
        """`stage(*shared)`, whose result has the type `kind`."""
        (result,) = self.each(name, stage, kind, [()], tuple, *shared)
        return result

    def each(
        self,
        name: str,
        stage: Callable[..., Result],
        kind: Any,
        items: Sequence[Item],
        own: Callable[[Item], Sequence[object]],
        *shared: object,
        shown_as: str = "",
        forks: bool = True,
    ) -> Iterator[Result]:
        """`stage(*own(item), *shared)` for each item."""
        key, lookups, decode = key_of(*shared), lookups_in(*shared), decoder(kind)
        shelf = self.shelf(name)
        known = shelf.results if shelf.key == key and _still_true(shelf.answers, lookups) else {}

        def fill(item: Item) -> tuple[bytes, bytes | None]:
            its_key = key_of(*(arguments := own(item)))
            return its_key, None if its_key in known else encode(call(stage, *arguments, *shared))

        used, salt = set[bytes](), os.urandom(_SALT_BYTES)
        with SecondCore(fill, items if forks else (), lookups) as second_core, spool() as new:
            for item in self.progress(items, shown_as) if shown_as else items:
                used.add(its_key := key_of(*(arguments := own(item))))
                data = known.get(its_key) or self._ahead.pop((name, its_key), None)
                data = data or second_core.result(its_key)
                result = decode(data) if data else call(stage, *arguments, *shared)
                if its_key not in known and self._writes and (data := data or encode(result)):
                    with suppress(OSError):
                        new.writelines(packed(its_key, data, salt))
                del data  # it may be large, and the caller works on while we wait here
                yield result
            if used != known.keys() and (asked := encode([[*m.items()] for m in lookups])):
                kept = (each for each in known.items() if each[0] in used)
                self._write(name, salt, [(key, asked), *kept], new)

    def shelf(self, name: str) -> Shelf:
        """What the last run has kept of a stage."""
        with suppress(OSError, ValueError, MsgspecError):
            data = memoryview(self._file(name).read_bytes() if self._folder else b"")
            (key, answers), *results = parcels_in(data[_SALT_BYTES:], bytes(data[:_SALT_BYTES]))
            return Shelf(key, decoder(Answers)(answers), dict(results))
        return Shelf(b"", [], {})

    def drop(self, prefix: str) -> None:
        """Delete the files whose names start so."""
        with suppress(OSError):
            for file in self._folder.glob(f"{prefix}*") if self._folder and self._writes else ():
                file.unlink()

    def _write(self, name: str, salt: bytes, first: list[Parcel], rest: IO[bytes]) -> None:
        if self._folder and self._writes:
            with suppress(HyperlinkerError, OSError):
                make_folder(self._folder.parent)
                make_folder(self._folder)
                rest.seek(0)
                copied = iter(lambda: rest.read(1 << 20), b"")
                pieces = (piece for key, data in first for piece in packed(key, data, salt))
                replace_file(self._file(name), chain([salt], pieces, copied))

    def _file(self, name: str) -> Path:
        return Path(self._folder or "", f"{self._prefix}{name}.bin")


def _still_true(answers: Answers, lookups: list[Memo[Any, Any]]) -> bool:
    """Ask the questions again. If all answers hold, they count as asked in this run too."""
    pairs = [*zip(lookups, answers, strict=True)]
    if any(memo.function(question) != was for memo, asked in pairs for question, was in asked):
        return False
    for memo, asked in pairs:
        memo.update(asked)
    return True
