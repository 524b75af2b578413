"""What the commands print. Control characters from pages and files are replaced first."""

import sys
from collections.abc import Iterable, Sized
from typing import TypeVar

import click

from hyperlinker_core.report.wording import printable

Item = TypeVar("Item")


def say(line: str, err: bool = False) -> None:
    """Print one line."""
    click.echo(printable(line), err=err)


def warn(message: str) -> None:
    """Print a warning on standard error."""
    say(f"Warning: {message}", err=True)


def with_progress(items: Iterable[Item], description: str, total: int = 0) -> Iterable[Item]:
    """Yield the items, with a bar on a terminal. `total` is for items that have no length."""
    if not sys.stderr.isatty():
        return items
    from rich.console import Console  # slow to load
    from rich.progress import track

    total = len(items) if isinstance(items, Sized) else total
    return track(items, description, total, console=Console(stderr=True), transient=True)
