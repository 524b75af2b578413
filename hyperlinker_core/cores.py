"""Whether the machine has room for a second process."""

import os


def has_second_core() -> bool:
    """Whether another process could work while this one does."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return (cores or 1) > 1
