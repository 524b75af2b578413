"""CPU time, which a busy machine disturbs far less than it does the clock."""

import gc
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

Result = TypeVar("Result")


class Cost(NamedTuple):
    """What a whole process took."""

    seconds: float
    megabytes: float


def python(folder: Path, *arguments: str | Path) -> Cost:
    """Run Python in a process of its own."""
    command = [sys.executable, *map(str, arguments)]
    with tempfile.TemporaryFile("w+") as output:
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            output.seek(0)
            raise SystemExit(f"a measured process failed:\n{output.read()}")
    unit = 1 << 20 if sys.platform == "darwin" else 1 << 10
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit)


def hyperlinker_run(folder: Path) -> Cost:
    """`hyperlinker run site`, from start to exit."""
    return python(folder, "-m", "hyperlinker_core", "run", "site")


def timed(work: Callable[[], Result]) -> tuple[float, Result]:
    """Part of a run, in this process, with cycle collection off as it is in a run."""
    gc.collect()
    gc.disable()
    try:
        start = time.process_time()
        result = work()
        return time.process_time() - start, result
    finally:
        gc.enable()
