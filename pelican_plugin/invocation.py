"""How Pelican was started, which we ask the call stack once for each site.

No signal tells whether `PLUGINS` was set, which settings file was named, or whether `--autoreload`
is on. `sys.argv` will not do: Pelican's own `tasks.py` calls its `main` with other arguments.
"""

import inspect
from argparse import Namespace
from collections.abc import Iterator

from pelican import Pelican


def running_sites() -> list[Pelican]:
    """The sites that are being set up or built: the main one, then the subsites inside it."""
    return list(dict.fromkeys(v for v in _variables("self") if isinstance(v, Pelican)))[::-1]


def command_line() -> Namespace | None:
    """The arguments of the `pelican` command; None when a program uses Pelican's classes."""
    return next((value for value in _variables("args") if isinstance(value, Namespace)), None)


def _variables(name: str) -> Iterator[object]:
    """A local variable of each of Pelican's own calls that led here, the latest first."""
    frame = inspect.currentframe()
    while frame := frame and frame.f_back:
        if frame.f_globals.get("__name__") == "pelican":
            yield frame.f_locals.get(name)
