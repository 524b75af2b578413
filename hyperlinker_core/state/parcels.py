"""Encoded results in a file, each after its key and its length."""

from collections.abc import Iterator
from contextlib import ExitStack, suppress
from struct import Struct
from tempfile import SpooledTemporaryFile

Parcel = tuple[bytes, bytes | memoryview]

LABEL = Struct("<16sQ")
_MAX_BYTES_IN_MEMORY = 1 << 22


def packed(parcel: Parcel) -> tuple[bytes, bytes | memoryview]:
    """A parcel as it stands in a file."""
    key, data = parcel
    return LABEL.pack(key, len(data)), data


def parcels_in(content: memoryview) -> Iterator[tuple[bytes, memoryview]]:
    """Those that are there in full. Another process may still be writing the last one."""
    end = 0
    while (start := end + LABEL.size) <= len(content):
        key, length = LABEL.unpack_from(content, end)
        if (end := start + length) <= len(content):
            yield key, content[start:end]


class Spool(ExitStack):
    """Holds parcels in a nameless file, since those of a large site would fill the memory."""

    def __init__(self) -> None:
        super().__init__()
        self._file = self.enter_context(SpooledTemporaryFile(_MAX_BYTES_IN_MEMORY))  # noqa: SIM115
        self._places: list[tuple[bytes, int, int]] = []

    def add(self, key: bytes, data: bytes | memoryview) -> None:
        """Keep a parcel, unless the disk is full."""
        with suppress(OSError):
            if len(data) > _MAX_BYTES_IN_MEMORY:
                self._file.rollover()  # or it would be copied first
            place = key, self._file.tell(), len(data)
            self._file.write(data)
            self._places.append(place)

    def __iter__(self) -> Iterator[Parcel]:
        for key, start, length in self._places:
            self._file.seek(start)
            yield key, self._file.read(length)
