"""Encoded results in a file, each after its key and its length."""

from collections.abc import Iterator
from contextlib import suppress
from struct import Struct
from tempfile import SpooledTemporaryFile

Parcel = tuple[bytes, bytes | memoryview]

_LABEL = Struct("<16sQ")
_MAX_BYTES_IN_MEMORY = 1 << 22


def packed(parcel: Parcel) -> tuple[bytes, bytes | memoryview]:
    """A parcel as it stands in a file."""
    key, data = parcel
    return _LABEL.pack(key, len(data)), data


def parcels_in(content: memoryview) -> Iterator[tuple[bytes, memoryview]]:
    """Those that are there in full. Another process may still be writing the last one."""
    end = 0
    while (start := end + _LABEL.size) <= len(content):
        key, length = _LABEL.unpack_from(content, end)
        if (end := start + length) <= len(content):
            yield key, content[start:end]


class Spool:
    """Holds parcels in a nameless file, since those of a large site would fill the memory."""

    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(_MAX_BYTES_IN_MEMORY)  # noqa: SIM115
        self._places: list[tuple[bytes, int, int]] = []

    def add(self, key: bytes, data: bytes | memoryview) -> None:
        """Keep a parcel. If the disk is full, all are dropped: earlier ones may be cut short."""
        if self._file.closed:
            return
        try:
            if len(data) > _MAX_BYTES_IN_MEMORY:
                self._file.rollover()  # or it would be copied first
            self._places.append((key, self._file.tell(), len(data)))
            self._file.write(data)
        except OSError:
            self.close()

    def close(self) -> None:
        """Drop the parcels."""
        self._places.clear()
        with suppress(OSError):  # closing writes out the buffer, which fails on a full disk
            self._file.close()

    def __iter__(self) -> Iterator[Parcel]:
        for key, start, length in self._places:
            self._file.seek(start)
            yield key, self._file.read(length)
