"""Pauses Python's garbage collector during a run."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_cycle_collection() -> Iterator[None]:
    """A run makes millions of objects and no cycles, so every collection would find nothing.

    In a build, each one would also walk all of the generator's objects.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if not gc.get_freeze_count():
            # This makes all that was allocated old, or the first collection would walk it at once.
            gc.freeze()
            gc.unfreeze()
        if was_enabled:
            gc.enable()
