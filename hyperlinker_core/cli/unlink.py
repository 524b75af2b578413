"""`unlink`: takes our links out again, which leaves the plain build."""

from pathlib import Path

import click

from hyperlinker_core.cli.options import dry_run_option, out_option, path_argument, with_settings
from hyperlinker_core.cli.output import say, warn
from hyperlinker_core.cli.sites import site_at
from hyperlinker_core.config_readers import SiteConfig
from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.files import replace_file
from hyperlinker_core.linking.pages.copying import check_out_folder, copy_site
from hyperlinker_core.linking.pages.listing import list_pages
from hyperlinker_core.markup import decode, strip_added
from hyperlinker_core.report.wording import counted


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
    if out and not dry_run:
        check_out_folder(site.folder, out)
        copy_site(site.folder, out, [page.path for page in listing.pages] if site.partial else None)
    for page in listing.pages:
        try:
            source, encoding = decode(listing.files.read_page(page.path))
        except HyperlinkerError as error:
            warn(f"{page.path}: left as it is: {error.problem}")
            continue
        if (plain := strip_added(source)) != source:
            changed += 1
            if dry_run:
                say(page.path)
            else:
                replace_file((out or site.folder) / page.path, encoding.encode(plain))
    click.echo(f"{counted(changed, 'page')} {'would change' if dry_run else 'changed'}")
