"""`harvest URL`: a live site becomes a source of its own."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

import click
from rich.console import Console

from hyperlinker_core.cli.crawling import CrawlFlags
from hyperlinker_core.cli.output import say, warn
from hyperlinker_core.config.readers import SiteConfig
from hyperlinker_core.config.settings import Settings
from hyperlinker_core.linking.harvest.merge import merge_harvest
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.records import Source
from hyperlinker_core.report.wording import counted
from hyperlinker_core.store import open_store
from hyperlinker_core.web.harvest import harvest_live_site
from hyperlinker_core.web.limits import Limits
from hyperlinker_core.web.urls import start_url

# In a config file these describe the user's own site, not the one that is crawled.
_SITE_SETTINGS = ("source", "site_url", "language", "content", "skip", "exclude", "titles")


def harvest_url(url: str, config: SiteConfig, crawl: CrawlFlags, dry_run: bool) -> None:
    """Learn the links and titles of a live site, as a source of its own."""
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
            source, gaps = harvest_live_site(url, Limits(**crawl), settings, progress)
        if store:
            store.save(merge_harvest(earlier, source, partial=bool(gaps)))
    for gap in gaps:
        warn(f"the crawl is incomplete: {gap}")
    _say_harvested(source, dry_run, kept=bool(gaps and earlier))


@contextmanager
def _page_counter() -> Iterator[Callable[[int], None]]:
    """Show the number of pages so far on a terminal, since a crawl can take minutes."""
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
    say(line + " Pages that were not seen are kept." * kept)
