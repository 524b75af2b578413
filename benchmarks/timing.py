"""Measures a process in CPU time, which a busy machine disturbs least, and on the clock."""

import gc
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

Result = TypeVar("Result")

ROUNDS = 3  # one run is at the mercy of the machine's other work


class Cost(NamedTuple):
    """What a whole process took."""

    seconds: float
    """Of CPU, with that of the processes that it waited for."""
    megabytes: float
    clock: float


class Comparison(NamedTuple):
    """The seconds of two sides in the round with the median ratio, and every round's ratio."""

    first: float
    second: float
    ratios: list[float]

    def ratio(self, digits: int) -> str:
        """The first over the second, with its spread."""
        median, low, high = (
            f"{ratio:.{digits}f}"
            for ratio in (self.first / self.second, min(self.ratios), max(self.ratios))
        )
        rounds = len(self.ratios)
        return f"{median} ({low} to {high} in {rounds} rounds)" if rounds > 1 else median


def compare(first: Callable[[], float], second: Callable[[], float]) -> Comparison:
    """Run two measurements by turns."""
    pairs = sorted(((first(), second()) for _ in range(ROUNDS)), key=lambda pair: pair[0] / pair[1])
    return Comparison(*pairs[ROUNDS // 2], [one / other for one, other in pairs])


def python(folder: Path, *arguments: str | Path) -> Cost:
    """Run Python in a process of its own."""
    command = [sys.executable, *map(str, arguments)]
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        clock = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            output.seek(0)
            raise SystemExit(f"a measured process failed:\n{output.read()}")
    unit = 1 << 20 if sys.platform == "darwin" else 1 << 10
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit, clock)


def hyperlinker_run(folder: Path) -> Cost:
    """`hyperlinker run site`, from start to exit."""
    return python(folder, "-m", "hyperlinker_core", "run", "site")


def first_run(folder: Path, plain: Path) -> Cost:
    """A run on a fresh copy of a site, with an empty database."""
    for leftover in ("site", ".hyperlinker"):
        shutil.rmtree(folder / leftover, ignore_errors=True)
    shutil.copytree(plain, folder / "site", ignore_dangling_symlinks=True)
    return hyperlinker_run(folder)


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
