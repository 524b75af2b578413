"""The flags of a crawl. Nothing of `web` loads until it is used."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any

import click

from hyperlinker_core.cli.options import Command

CrawlFlags = Mapping[str, Any]
"""The flags that were given, as arguments for `web.limits.Limits`."""


def duration(_: click.Context, __: click.Parameter, text: str | None) -> float | None:
    """Read a flag such as `30m` as seconds."""
    if text is None:
        return None
    from hyperlinker_core.web.limits import parse_duration

    try:
        return parse_duration(text)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def crawl_options(depth: int = 10) -> Callable[[Command], Command]:
    """Give a command the flags of a crawl, with this default depth, and call it with `crawl`."""
    count: dict[str, Any] = {"type": click.IntRange(min=1), "metavar": "N"}
    flags: dict[str, Callable[[Command], Command]] = {
        "depth": click.option(
            "--depth",
            **count,
            default=depth,
            help=f"Levels of a URL to read; 1 is that page alone. Default: {depth}.",
        ),
        "max_pages": click.option(
            "--max-pages", **count, help="End the crawl after so many pages. Default: 10000."
        ),
        "max_time": click.option(
            "--max-time",
            callback=duration,
            metavar="TIME",
            help="End it after so long. Default: 20m.",
        ),
        "same_site": click.option(
            "--same-site/--no-same-site", default=None, help="Stay on the URL's site (the default)."
        ),
    }

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_crawl(**arguments: Any) -> None:
            given = {name: arguments.pop(name) for name in flags}
            crawl = {name: value for name, value in given.items() if value is not None}
            command(crawl=crawl, **arguments)

        decorated: Command = with_crawl
        for flag in reversed(flags.values()):
            decorated = flag(decorated)
        return decorated

    return decorate
