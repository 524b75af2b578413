"""Makes `mkdocs serve` rebuild when a file changes, appears or goes.

The server crashes if it is told to watch a missing file, such as the pins before the first answer.
So it watches a signal file, which we write whenever one of ours has changed.
"""

import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

_SECONDS_BETWEEN_LOOKS = 0.5

Stamps = dict[Path, tuple[int, int, int]]


def stamps_of(files: Iterable[Path]) -> Stamps:
    """What tells each existing file from a changed one."""
    stamps = {}
    for file in files:
        with suppress(OSError):
            status = file.stat()
            stamps[file] = (status.st_ino, status.st_mtime_ns, status.st_size)
    return stamps


def signal_changes(signal: Path, seen: Stamps, look: Callable[[], Stamps]) -> threading.Event:
    """Write `signal` each time that `look` differs from what was seen, until the event is set."""
    stop = threading.Event()

    def keep_looking(seen: Stamps) -> None:
        while not stop.wait(_SECONDS_BETWEEN_LOOKS):
            if (stamps := look()) != seen:
                seen = stamps
                signal.write_text(ascii(stamps), "ascii")

    signal.touch()
    threading.Thread(target=keep_looking, args=[seen], daemon=True).start()
    return stop
