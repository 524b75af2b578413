"""Keeps each stage's results for the next run, in one file for each stage.

A file is replaced whole, and holds only what its last run used. One that is missing, damaged or
of other code counts as empty, and one that cannot be written stays as it is.
"""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.plumbing.files import make_folder, replace_file
from hyperlinker_core.plumbing.memo import Memo
from hyperlinker_core.state.keys import call, code_key, decoder, encode, key_of, lookups_in
from hyperlinker_core.state.second_core import SecondCore

Item = TypeVar("Item")
Result = TypeVar("Result")
Progress = Callable[[Sequence[Any], str], Iterable[Any]]
Answers = list[tuple[str | tuple[str, str], str | bool | None]]

_SUFFIX = ".msgpack"
_CHECKSUM_BYTES = 32


class Shelf(NamedTuple):
    """The file of one stage."""

    key: bytes
    """Of the arguments that all results share."""
    answers: list[Answers]
    """Of each lookup among those."""
    results: dict[bytes, msgspec.Raw]
    """By the key of their own arguments."""


class Cache:
    """Without a folder it keeps nothing."""

    def __init__(
        self, folder: Path | None, *, prefix: str = "", writes: bool = True, forks: bool = True
    ) -> None:
        self._folder, self._prefix, self._writes, self._forks = folder, prefix, writes, forks
        self.progress: Progress = lambda items, _: items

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
        used: dict[bytes, msgspec.Raw] = {}

        def fill(item: Item) -> tuple[bytes, bytes | None]:
            its_key = key_of(*(arguments := own(item)))
            return its_key, None if its_key in known else encode(call(stage, *arguments, *shared))

        with SecondCore(fill, items if forks and self._forks else (), lookups) as second_core:
            for item in self.progress(items, shown_as) if shown_as else items:
                its_key = key_of(*(arguments := own(item)))
                data = known.get(its_key) or second_core.result(its_key)
                if not (data or (data := encode(result := call(stage, *arguments, *shared)))):
                    yield result
                    continue
                used[its_key], result = msgspec.Raw(data), None  # type: ignore[assignment]
                # A new result is decoded too, so that it cannot differ from a kept one.
                yield decode(data)
        if used.keys() != known.keys():
            self.put(name, Shelf(key, [[*memo.items()] for memo in lookups], used))

    def shelf(self, name: str) -> Shelf:
        """What the last run has kept of a stage."""
        with suppress(OSError, msgspec.MsgspecError):
            data = memoryview(self._file(name).read_bytes() if self._folder else b"")
            if data[:_CHECKSUM_BYTES] == _checksum(content := data[_CHECKSUM_BYTES:]):
                return decoder(Shelf)(content)  # type: ignore[no-any-return]
        return Shelf(b"", [], {})

    def put(self, name: str, shelf: Shelf) -> None:
        """Replace a stage's file."""
        if self._folder and self._writes and (content := encode(shelf)):
            with suppress(HyperlinkerError, OSError):
                make_folder(self._folder.parent)
                make_folder(self._folder)
                replace_file(self._file(name), [_checksum(content), content])

    def drop(self, prefix: str) -> None:
        """Delete the files whose names start so."""
        with suppress(OSError):
            for file in self._folder.glob(f"{prefix}*") if self._folder and self._writes else ():
                file.unlink()

    def _file(self, name: str) -> Path:
        return Path(self._folder or "", f"{self._prefix}{name}{_SUFFIX}")


def _still_true(answers: list[Answers], lookups: list[Memo[Any, Any]]) -> bool:
    """Ask the questions again. If all answers hold, they count as asked in this run too."""
    pairs = [*zip(lookups, answers, strict=True)]
    if any(
        memo.function(question) != answer for memo, asked in pairs for question, answer in asked
    ):
        return False
    for memo, asked in pairs:
        memo.update(asked)
    return True


def _checksum(content: bytes | memoryview) -> bytes:
    checksum = hashlib.sha256(code_key())
    checksum.update(content)
    return checksum.digest()
