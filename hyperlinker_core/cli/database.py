"""`list`, `import`, `export` and `forget`."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import click
from rich.cells import cell_len

from hyperlinker_core.cli.options import FILE, with_settings
from hyperlinker_core.cli.output import say
from hyperlinker_core.config.readers import SiteConfig
from hyperlinker_core.config.settings import Settings
from hyperlinker_core.exchange.backups import read_backup, write_backup
from hyperlinker_core.exchange.csv_lists import COLUMNS, read_csv, write_csv
from hyperlinker_core.exchange.entries import Entry, list_entries
from hyperlinker_core.exchange.inventories import read_inventory
from hyperlinker_core.exchange.lists import is_list, list_source
from hyperlinker_core.linking.harvest.shared_pins import PINS_PAGE
from hyperlinker_core.plumbing.errors import HyperlinkerError, nearest_hint, quoted, shown_path
from hyperlinker_core.plumbing.files import make_folder, replace_file
from hyperlinker_core.records import Link, Source
from hyperlinker_core.report.wording import counted, printable
from hyperlinker_core.store import open_store

_WIDEST_PADDING = 60


@click.command("list")
@click.option("--source", metavar="NAME", help="Only this source.")
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text")
@with_settings("database")
def list_command(config: SiteConfig, source: str | None, form: str) -> None:
    """Show the stored texts and their addresses."""
    with open_store(config.settings.database_location) as store:
        stored, guesses = store.load().sources, store.guesses()
    sources = list(stored.values()) if source is None else [_named(source, stored)]
    entries = list_entries(sources, guesses)
    if form == "json":
        click.echo(json.dumps([entry._asdict() for entry in entries], indent=1))
        return
    if entries:
        click.echo(_table(entries) + "\n")
    for line in list(map(_summary, sources)) or ["The database holds no source."]:
        say(line)


@click.command("import")
@click.argument("file", type=FILE)
@click.option("--source", metavar="NAME", help="Names the list; by default, the file does.")
@click.option("--encoding", metavar="NAME", help="Of a CSV file that is not Unicode.")
@click.option("--site-url", metavar="URL", help="Where an inventory's site is published.")
@with_settings("database")
def import_command(
    config: SiteConfig, file: Path, source: str | None, encoding: str | None, site_url: str | None
) -> None:
    """Store a CSV list, Sphinx's objects.inv or an exported .json file.

    A list has the columns text and url, and may have kind and aliases. It replaces the earlier
    import of the same name.
    """
    location = config.settings.database_location
    given = Settings(source=source, site_url=site_url)
    match file.suffix.lower():
        case ".json":
            _refuse(file, source=source, encoding=encoding, site_url=site_url)
            _import_backup(location, file)
        case ".inv":
            _refuse(file, encoding=encoding)
            if not (base := given.site_url):
                problem = "holds no full addresses; say where its site is with `--site-url URL`"
                raise HyperlinkerError(problem, file)
            # Every inventory has the same file name.
            name = given.source or base + file.name
            links, objects = read_inventory(file, base)
            if links or not objects:
                _import_list(location, file, name, links)
            if objects:
                remedy = "to link them, name the file in the setting `imports`, and turn `code` on"
                say(f"Not stored: {counted(len(objects), 'API object')}; {remedy}.")
        case _:
            _refuse(file, site_url=site_url)
            links, unread_columns = read_csv(file, encoding)
            _import_list(location, file, given.source or file.name, links)
            for column in unread_columns:
                say(f"The column {quoted(column)} was not read; only {', '.join(COLUMNS)} are.")


@click.command("export")
@click.argument("file", type=FILE)
@with_settings("database")
def export_command(config: SiteConfig, file: Path) -> None:
    """Write the links to a .csv file, or a backup to a .json file."""
    if (suffix := file.suffix.lower()) not in (".csv", ".json"):
        raise HyperlinkerError("has no known format; end its name in .csv or .json", file)
    with open_store(config.settings.database_location) as store:
        data = write_csv(store.load()) if suffix == ".csv" else write_backup(store.back_up())
    make_folder(file.parent)
    replace_file(file, data)
    say(f"Wrote {shown_path(file)}.")


@click.command("forget")
@click.argument("source")
@with_settings("database")
def forget_command(config: SiteConfig, source: str) -> None:
    """Delete a harvested site or an imported list from the database."""
    # Reading comes first, so that a mistyped path does not become an empty database.
    with open_store(config.settings.database_location) as store:
        known = _named(source, store.load().sources)
    with open_store(config.settings.database_location, writable=True) as store:
        store.forget(source)
    say(f"Forgot {_summary(known)}.")


def _import_list(location: str, file: Path, name: str, links: Sequence[Link]) -> None:
    if not links:
        remedy = "to remove an earlier import, use `hyperlinker forget`"
        raise HyperlinkerError(f"holds no names to import; {remedy}", file)
    source = list_source(name, links)
    with open_store(location, writable=True) as store:
        stored = store.load().sources
        if name in stored and not is_list(stored[name]):
            remedy = "choose another name with `--source`, or `hyperlinker forget` the site first"
            raise HyperlinkerError(f"{quoted(name)} is a harvested site; {remedy}", file)
        store.save(source)
    _say_imported(source, stored)


def _import_backup(location: str, file: Path) -> None:
    backup = read_backup(file)
    with open_store(location, writable=True) as store:
        stored = store.load().sources
        store.restore(backup)
    for source in backup.contents.sources.values():
        _say_imported(source, stored)
    checks = counted(len(backup.contents.checks), "check")
    say(f"Imported {checks} and {counted(len(backup.watches), 'watch', 'watches')}.")


def _refuse(file: Path, **flags: str | None) -> None:
    for name, value in flags.items():
        if value is not None:
            flag = "--" + name.replace("_", "-")
            raise HyperlinkerError(f"`{flag}` is not for this kind of file; leave it out", file)


def _named(name: str, sources: Mapping[str, Source]) -> Source:
    if name not in sources:
        hint = nearest_hint(name, sources) if sources else "the database holds none"
        raise HyperlinkerError(printable(f"there is no source `{name}`; {hint}"))
    return sources[name]


def _link_count(source: Source) -> str:
    return counted(sum(len(page.links) for page in source.pages.values()), "link")


def _summary(source: Source) -> str:
    count = len(source.pages.keys() - {PINS_PAGE})
    pages = "" if is_list(source) else f" on {counted(count, 'page')}"
    return f"{source.name}: {_link_count(source)}{pages}"


def _say_imported(source: Source, stored: Mapping[str, Source]) -> None:
    earlier = stored.get(source.name)
    replaced = f", in place of the earlier {_link_count(earlier)}" if earlier else ""
    say(f"Imported {_summary(source)}{replaced}.")


def _table(entries: Sequence[Entry]) -> str:
    rows = [["TEXT", "KIND", "URL", "SOURCE"]]
    rows += (list(map(printable, (e.text, e.kind, e.url, e.source))) for e in entries)
    widths = [min(max(map(cell_len, cells)), _WIDEST_PADDING) for cells in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(_padded, row, widths)).rstrip() for row in rows)


def _padded(cell: str, width: int) -> str:
    return cell + " " * (width - cell_len(cell))
