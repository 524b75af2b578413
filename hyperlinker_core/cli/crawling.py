"""The flags of a crawl, and `harvest URL`. Nothing of `web` loads until it is used."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import wraps
from typing import Any

import click

from hyperlinker_core.cli.options import Command
from hyperlinker_core.config_readers import SiteConfig
from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.linking.harvest import merge_harvest
from hyperlinker_core.records import Source
from hyperlinker_core.report.wording import counted, printable
from hyperlinker_core.settings import Settings
from hyperlinker_core.store import open_store

# In a config file these describe the user's own site, not the one that is crawled.
_SITE_SETTINGS = ("source", "site_url", "language", "content", "skip", "exclude", "titles")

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


_COUNT: dict[str, Any] = {"type": click.IntRange(min=1), "metavar": "N"}
_FLAGS: dict[str, Callable[[Command], Command]] = {
    "depth": click.option(
        "--depth", **_COUNT, help="Levels of a URL to read; 1 is that page alone. Default: 10."
    ),
    "max_pages": click.option(
        "--max-pages", **_COUNT, help="End the crawl after so many pages. Default: 10000."
    ),
    "max_time": click.option(
        "--max-time", callback=duration, metavar="TIME", help="End it after so long. Default: 20m."
    ),
    "same_site": click.option(
        "--same-site/--no-same-site", default=None, help="Stay on the URL's site (the default)."
    ),
}


def crawl_options(command: Command) -> Command:
    """Give a command the flags of a crawl, and call it with `crawl`."""

    @wraps(command)
    def with_crawl(**arguments: Any) -> None:
        given = {name: arguments.pop(name) for name in _FLAGS}
        crawl = {name: value for name, value in given.items() if value is not None}
        command(crawl=crawl, **arguments)

    decorated: Command = with_crawl
    for flag in reversed(_FLAGS.values()):
        decorated = flag(decorated)
    return decorated


def harvest_url(url: str, config: SiteConfig, crawl: CrawlFlags, dry_run: bool) -> None:
    """Learn the links and titles of a live site, as a source of its own."""
    from hyperlinker_core.web.harvest import harvest_site
    from hyperlinker_core.web.limits import Limits
    from hyperlinker_core.web.urls import start_url

    url, settings = start_url(url), _settings_from_flags(config.settings)
    with ExitStack() as stack:
        # Opened first, so that a bad database does not come to light after a long crawl.
        location = config.settings.database_location
        store = None if dry_run else stack.enter_context(open_store(location, writable=True))
        earlier = store.load().sources.get(settings.source or url) if store else None
        if earlier and earlier.complete:
            problem = f"the source `{earlier.name}` is a built site's; name another with --source"
            raise HyperlinkerError(problem)
        with _page_counter() as progress:
            source, gaps = harvest_site(url, Limits(**crawl), settings, progress)
        if store:
            store.save(merge_harvest(earlier, source, partial=bool(gaps)))
    for gap in gaps:
        click.echo(printable(f"Warning: the crawl is incomplete: {gap}"), err=True)
    _say_harvested(source, dry_run, kept=bool(gaps and earlier))


@contextmanager
def _page_counter() -> Iterator[Callable[[int], None]]:
    """A crawl can take minutes, so a terminal sees it count."""
    from rich.console import Console  # slow to load, and every `run` imports this module

    with Console(stderr=True).status("Crawling") as status:
        yield lambda pages: status.update(f"Crawling: {counted(pages, 'page')}")


def _settings_from_flags(settings: Settings) -> Settings:
    given = click.get_current_context().params
    named = [name for name in _SITE_SETTINGS if given.get(name) not in (None, ())]
    return Settings(**{name: getattr(settings, name) for name in named})


def _say_harvested(source: Source, dry_run: bool, kept: bool) -> None:
    names = {link[:2] for page in source.pages.values() for link in page.links}
    found = f"{counted(len(names), 'name')} from {counted(len(source.pages), 'page')}"
    line = f"{'Would harvest' if dry_run else 'Harvested'} {found} as `{source.name}`."
    click.echo(printable(line + " Pages that were not seen are kept." * kept))
