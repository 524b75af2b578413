"""`hyperlinker check`: test the stored addresses."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing

import click

from hyperlinker_core.cli.crawling import duration
from hyperlinker_core.cli.options import with_settings
from hyperlinker_core.cli.output import with_progress
from hyperlinker_core.config.readers import SiteConfig
from hyperlinker_core.linking.pins.model import Pin
from hyperlinker_core.linking.pins.reader import read_pins
from hyperlinker_core.records import Check, Contents, Health
from hyperlinker_core.report.wording import counted, printable
from hyperlinker_core.store import NoDatabase, open_store
from hyperlinker_core.store.store import Store

MAX_PLACES_SHOWN = 10

_WEB = re.compile("https?://", re.IGNORECASE)


@click.command()
@click.option(
    "--max-age",
    default="1d",
    show_default=True,
    callback=duration,
    metavar="TIME",
    help="Trust a good result for so long; 0 tests everything.",
)
@with_settings("database", "pins")
def check_command(config: SiteConfig, max_age: float) -> None:
    """Test the stored and pinned addresses. Exit 1 when one is dead."""
    from hyperlinker_core.web.check import is_due

    location, pins = config.settings.database_location, read_pins(config.settings).texts
    contents = _load(location, may_be_absent=bool(pins))
    places = _places(contents, pins)
    due = [url for url in sorted(places) if is_due(contents.checks.get(url), max_age)]
    with open_store(location, writable=True) as store:
        fresh = _test(due, contents.checks, store)
    results = [_standing(fresh.get(url), contents.checks.get(url)) for url in sorted(places)]
    for health in (Health.UNKNOWN, Health.MOVED, Health.DEAD):  # the worst is printed last
        for check in results:
            if check.health == health:
                click.echo("\n".join(map(printable, _describe(check, places[check.url]))))
    click.echo(_summary(results, cached=len(places) - len(due)))
    if any(check.health == Health.DEAD for check in results):
        raise SystemExit(1)


def _load(location: str, may_be_absent: bool) -> Contents:
    """Read-only, so that a mistyped path is an error and not an empty database."""
    try:
        with open_store(location) as store:
            return store.load()
    except NoDatabase:
        if may_be_absent:
            return Contents()
        raise


def _places(contents: Contents, pins: Iterable[Pin]) -> dict[str, set[str]]:
    """Each web address, without its fragment, and the pages and pins that hold it."""
    places = defaultdict(set)
    for pin in pins:
        places[pin.url.partition("#")[0]].add(pin.place)
    for source in contents.sources.values():
        suffix = f" ({source.name})" if len(contents.sources) > 1 else ""
        for page in source.pages.values():
            name = page.source_file or page.path
            for link in page.links:
                places[link.url.partition("#")[0]].add(name + suffix if name else source.name)
    # This leaves out a built site's own pages, which may not be published yet.
    return {url: held for url, held in places.items() if _WEB.match(url)}


def _test(urls: Sequence[str], earlier: Mapping[str, Check], store: Store) -> dict[str, Check]:
    from hyperlinker_core.web.check import check_addresses, worth_storing

    fresh = {}
    try:
        with closing(check_addresses(urls)) as checks:
            for check in with_progress(checks, "Checking", len(urls)):
                fresh[check.url] = check
    finally:  # Ctrl-C keeps what has been learnt
        store.save_checks(worth_storing(fresh.values(), earlier))
    return fresh


def _standing(fresh: Check | None, earlier: Check | None) -> Check:
    """An address's current state. After an `unknown` result, a dead or moved one stays so."""
    proved = earlier and earlier.health in (Health.DEAD, Health.MOVED)
    if fresh and earlier and proved and fresh.health == Health.UNKNOWN:
        return earlier._replace(detail=f"{earlier.detail} earlier; now {fresh.detail}")
    standing = fresh or earlier
    assert standing
    return standing


def _describe(check: Check, places: set[str]) -> Iterator[str]:
    yield f"{check.health:<8} {check.url} ({check.detail})"
    if check.moved_to:
        yield f"      to {check.moved_to}"
    if check.health == Health.DEAD:
        yield from (f"      in {place}" for place in sorted(places)[:MAX_PLACES_SHOWN])
        if len(places) > MAX_PLACES_SHOWN:
            yield f"         and {len(places) - MAX_PLACES_SHOWN:,} more"


def _summary(results: Sequence[Check], cached: int) -> str:
    counts = Counter(check.health for check in results)
    by_health = ", ".join(f"{counts[health]:,} {health}" for health in Health)
    line = f"{counted(len(results), 'address', 'addresses')}: {by_health}."
    return line + f" {cached:,} from an earlier check; --max-age 0 tests all." * bool(cached)
