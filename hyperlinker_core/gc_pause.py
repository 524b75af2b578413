"""Keeping Python's garbage collector from work that would find nothing."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_cycle_collection() -> Iterator[None]:
    """For work that keeps what it makes: each collection would walk the generator's whole heap."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            if not gc.get_freeze_count():  # to the oldest generation, without a walk
                gc.freeze()
                gc.unfreeze()
            gc.enable()
