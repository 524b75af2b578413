"""Reading the files that users save, and replacing files so that none is ever half written."""

import codecs
import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from hyperlinker_core.errors import HyperlinkerError

OWN_FOLDER = ".hyperlinker"

# UTF-32 comes first: its little-endian mark starts with UTF-16's.
BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


def typed_path(text: str, folder: Path) -> Path:
    """A path as a user wrote it: from `folder`, or from a home folder after `~`."""
    # `Path.expanduser` raises on the name of an unknown user.
    return folder / os.path.expanduser(text)  # noqa: PTH111


def read_bytes(file: Path, limit: int) -> bytes:
    """The content of a file of at most `limit` bytes."""
    try:
        if file.stat().st_size > limit:
            raise HyperlinkerError(f"is larger than the limit of {limit >> 20} MB; split it", file)
        return file.read_bytes()
    except OSError as error:
        problem = f"cannot be read ({error.strerror}); check the path and its permissions"
        raise HyperlinkerError(problem, file) from None


def unicode_encoding(data: bytes) -> tuple[bytes, str]:
    """The byte order mark, if any, and the encoding of a file that is taken to be Unicode."""
    for mark, encoding in BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return mark, encoding
    if b"\0" in data[:2]:
        return b"", "utf-16-le" if data[0] else "utf-16-be"
    return b"", "utf-8"


def read_text(file: Path, limit: int, remedy: str = "save it as UTF-8") -> str:
    """The text of a Unicode file, without its byte order mark. Line ends stay as they are."""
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
    """Create a folder and its parents. Our default folder ignores itself in git."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _cannot_write(folder, error) from None
    if folder.name == OWN_FOLDER and not (folder / ".gitignore").exists():
        replace_file(folder / ".gitignore", b"*\n")


def replace_file(file: Path, data: bytes | Iterable[bytes]) -> None:
    """Swap in new content atomically, keeping the permissions.

    A hard or symbolic link is replaced, never written through: it may be the user's source.
    """
    temporary = file.with_name(f".hyperlinker-{os.urandom(6).hex()}.tmp")
    try:
        try:
            with temporary.open("xb") as stream:
                stream.writelines([data] if isinstance(data, bytes) else data)
                with suppress(FileNotFoundError):
                    temporary.chmod(stat.S_IMODE(file.stat().st_mode))
            temporary.replace(file)
        except BaseException:
            with suppress(OSError):
                temporary.unlink()
            raise
    except OSError as error:
        raise _cannot_write(file, error) from None


def _cannot_write(path: Path, error: OSError) -> HyperlinkerError:
    remedy = "check the free space and the folder's permissions"
    return HyperlinkerError(f"cannot be written ({error.strerror}); {remedy}", path)
