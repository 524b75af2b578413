"""`unlink`: takes our links out again, which leaves the plain build."""

from collections.abc import Iterator
from pathlib import Path

import click

from hyperlinker_core.cli.options import dry_run_option, out_option, path_argument, with_settings
from hyperlinker_core.cli.output import say, warn
from hyperlinker_core.cli.sites import site_at
from hyperlinker_core.config.readers import SiteConfig
from hyperlinker_core.linking.pages.copying import check_out_folder
from hyperlinker_core.linking.pages.destination import writing_pages
from hyperlinker_core.linking.pages.listing import Listing, list_pages
from hyperlinker_core.linking.pages.writer import replace_page
from hyperlinker_core.linking.privacy.own_files import own_files
from hyperlinker_core.markup import decode, strip_added
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.report.wording import counted
from hyperlinker_core.site import Page


@click.command("unlink")
@path_argument
@out_option
@dry_run_option
@with_settings("exclude")
def unlink_command(config: SiteConfig, path: Path, out: Path | None, dry_run: bool) -> None:
    """Remove the links that hyperlinker added."""
    # Every file counts, not only those that the config takes for pages.
    site = site_at(path, SiteConfig(config.settings))
    listing, changed = list_pages(site, config.settings), 0
    if dry_run:
        for page, _ in _plain_pages(listing):
            changed += 1
            say(page.path)
    else:
        if out:
            check_out_folder(site.folder, out)
        with writing_pages(listing, out, site.partial, own_files(config.settings)) as notices:
            for page, plain in _plain_pages(listing):
                changed += 1
                notices += replace_page(page, out or site.folder, plain)
        for notice in notices:
            warn(notice.message)
    click.echo(f"{counted(changed, 'page')} {'would change' if dry_run else 'changed'}")


def _plain_pages(listing: Listing) -> Iterator[tuple[Page, bytes]]:
    """Each page that has links of ours, and its content without them."""
    for folder in sorted(listing.files.unreadable):
        warn(f"{folder}: cannot be read; check its permissions")
    for page in listing.pages:
        try:
            source, encoding = decode(listing.files.read_page(page.path))
            plain = strip_added(source)
        except HyperlinkerError as error:
            warn(f"{page.path}: left as it is: {error.problem}")
            continue
        if plain != source:
            yield page, encoding.encode(plain)
