"""Encoded results in a file, each after its key, its length and its checksum."""

import hashlib
import tempfile
from collections.abc import Iterator
from io import BytesIO
from struct import Struct
from typing import IO

from hyperlinker_core.state.keys import code_key

LABEL = Struct("<16sQ32s")
Bytes = bytes | memoryview
Parcel = tuple[bytes, Bytes]


def packed(key: bytes, data: Bytes, salt: bytes = b"") -> tuple[bytes, Bytes]:
    """A parcel's label and its data. Each file has its own `salt`, so that no two files can mix."""
    checksum = hashlib.sha256(code_key() + salt + key)
    checksum.update(data)
    return LABEL.pack(key, len(data), checksum.digest()), data


def parcels_in(content: memoryview, salt: bytes = b"") -> Iterator[Parcel]:
    """Up to the first that is cut short, damaged or of other code."""
    while len(content) >= LABEL.size:
        key, length, _ = LABEL.unpack_from(content)
        label, data = content[: LABEL.size], content[LABEL.size :][:length]
        if packed(key, data, salt)[0] != label:
            return
        yield key, data
        content = content[LABEL.size + length :]


def spool() -> IO[bytes]:
    """A nameless file, since the parcels of a large site would fill the memory."""
    try:
        return tempfile.TemporaryFile(buffering=0)  # a buffer would fail to close on a full disk
    except OSError:
        return BytesIO()
