"""Reading the files that users save, and replacing files so that none is ever half written."""

import json
import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.plumbing.errors import HyperlinkerError

if sys.platform != "win32":
    import fcntl

OWN_FOLDER = ".hyperlinker"
TEMPORARY_NAME = re.compile(r"\.hyperlinker-[0-9a-f]{12}\.tmp")
"""What new content is called until it replaces its file."""

_NOTED: ContextVar[list[bytes] | None] = ContextVar("noted", default=None)


class TooLarge(HyperlinkerError):
    """A file is over its limit."""


class UnicodeEncoding(NamedTuple):
    """A file's byte order mark, which may be empty, and Python's name for its encoding."""

    mark: bytes
    codec: str


def typed_path(text: str, folder: Path) -> Path:
    """Resolve a path that a user typed: relative to `folder`, with `~` for a home folder."""
    # `Path.expanduser` raises on the name of an unknown user.
    return folder / os.path.expanduser(text)  # noqa: PTH111


def read_bytes(file: Path, limit: int) -> bytes:
    """The content of a file of at most `limit` bytes."""
    try:
        if file.stat().st_size > limit:
            raise TooLarge(f"is larger than the limit of {limit >> 20} MB; split it", file)
        data = file.read_bytes()
    except OSError as error:
        problem = f"cannot be read ({error.strerror}); check the path and its permissions"
        raise HyperlinkerError(problem, file) from None
    if (noted := _NOTED.get()) is not None:
        noted.append(data)
    return data


@contextmanager
def noting_reads() -> Iterator[list[bytes]]:
    """Collects the content of each file that is read meanwhile, such as a graph's subgraphs."""
    noted: list[bytes] = []
    token = _NOTED.set(noted)
    try:
        yield noted
    finally:
        _NOTED.reset(token)


def unicode_encoding(data: bytes) -> UnicodeEncoding:
    """Which of UTF-8, UTF-16 and UTF-32 a file is in, by its byte order mark or its zero bytes."""
    codec = json.detect_encoding(data).removesuffix("-sig")
    if codec in ("utf-16", "utf-32"):
        # Without its byte order, a codec would put another mark before text that we append.
        codec += "-le" if data.startswith(b"\xff") else "-be"
    mark = "\ufeff".encode(codec)
    return UnicodeEncoding(mark if data.startswith(mark) else b"", codec)


def read_text(file: Path, limit: int, remedy: str = "save it as UTF-8") -> str:
    """The text of a Unicode file, without its byte order mark. Line ends are kept."""
    data = read_bytes(file, limit)
    mark, encoding = unicode_encoding(data)
    return decode_file(data[len(mark) :], encoding, file, remedy)


def decode_file(data: bytes, encoding: str, file: Path, remedy: str) -> str:
    """The text of a file's content, or an error that names the line of the first bad byte."""
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = len(split_lines(data[: error.start].decode(encoding, "ignore")))
        raise HyperlinkerError(f"is not valid {encoding.upper()}; {remedy}", file, line) from None


def split_lines(text: str) -> list[str]:
    """Lines as an editor counts them: `splitlines` also splits at form feeds and the like."""
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def make_folder(folder: Path) -> None:
    """Create a folder and its parents, or clear it of what a killed `replace_file` left.

    A `.hyperlinker` folder also gets a `.gitignore`.
    """
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _cannot_write(folder, error) from None
    _remove_leftovers(folder)
    if folder.name == OWN_FOLDER and not (folder / ".gitignore").exists():
        replace_file(folder / ".gitignore", b"*\n")


def _remove_leftovers(folder: Path) -> None:
    if files := [f for f in folder.glob(".hyperlinker-*.tmp") if TEMPORARY_NAME.fullmatch(f.name)]:
        with _folder_lock(folder, alone=True) as is_busy:
            remove_temporary_files(() if is_busy else files)


@contextmanager
def _folder_lock(folder: Path, alone: bool) -> Iterator[bool]:
    """Writers share this lock, and a killed one loses it. Yields whether another is in the way.

    It never waits. Windows has no such lock, but refuses to remove a file that is open.
    """
    with ExitStack() as stack:
        is_busy = False
        if sys.platform != "win32":
            try:
                stack.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
                fcntl.flock(descriptor, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
            except OSError:  # also where the file system has no locks, and so we cannot tell
                is_busy = True
        yield is_busy


def replace_file(file: Path, data: bytes | Iterable[bytes | memoryview]) -> None:
    """Swap in new content atomically, keeping the owner, the permissions and the attributes.

    If the file is a hard or symbolic link, the link itself is replaced. What it points to stays
    as it is, since that may be the author's source file.
    """
    temporary = file.with_name(f".hyperlinker-{os.urandom(6).hex()}.tmp")
    try:
        with _folder_lock(file.parent, alone=False):
            with temporary.open("xb") as stream:
                # Before the content, so that a private file is never open to others.
                if file.exists():
                    copy_metadata(file, temporary)
                stream.writelines([data] if isinstance(data, bytes) else data)
            temporary.replace(file)
    except BaseException as error:
        remove_temporary_files([temporary])
        if isinstance(error, OSError):
            raise _cannot_write(file, error) from None
        raise


def remove_temporary_files(files: Iterable[Path]) -> None:
    """One that is gone already, or cannot be removed, is no reason to fail."""
    for file in files:
        with suppress(OSError):
            file.unlink()


def copy_metadata(original: Path, copy: Path) -> None:
    """Give a file or folder the owner, permissions, times and extended attributes of another."""
    if hasattr(os, "chown"):  # not on Windows
        status = original.stat()
        # Only root may give a file away. Others may still choose among their own groups.
        for owner in (status.st_uid, -1):
            with suppress(OSError):
                os.chown(copy, owner, status.st_gid)
                break
    shutil.copystat(original, copy)


@contextmanager
def explaining_os_errors() -> Iterator[None]:
    """Turn an error of the file system that no other code has explained into HyperlinkerError."""
    try:
        yield
    except (OSError, RuntimeError) as error:
        # Before Python 3.13, `Path.resolve` wraps a loop of symbolic links in a RuntimeError.
        cause = error if isinstance(error, OSError) else error.__context__
        if not isinstance(cause, OSError) or not isinstance(cause.filename, str):
            raise
        remedy = "check the path, its permissions and its symbolic links"
        problem = f"cannot be used ({cause.strerror}); {remedy}"
        raise HyperlinkerError(problem, Path(cause.filename)) from None


def _cannot_write(path: Path, error: OSError) -> HyperlinkerError:
    remedy = "check the free space and the folder's permissions"
    return HyperlinkerError(f"cannot be written ({error.strerror}); {remedy}", path)
