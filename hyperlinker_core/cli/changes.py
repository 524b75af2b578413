"""`hyperlinker changes`: show a reviewer the links that a branch adds."""

import click

from hyperlinker_core.cli.options import with_settings
from hyperlinker_core.cli.output import warn
from hyperlinker_core.config.readers import SiteConfig
from hyperlinker_core.places.branch import review_branch
from hyperlinker_core.places.branch_views import VIEWS, harmless
from hyperlinker_core.places.git import Branch
from hyperlinker_core.places.last_build import LastBuild
from hyperlinker_core.plumbing.errors import shown_path


@click.command()
@click.option("--since", metavar="REF", required=True, help="A Git revision, such as origin/main.")
@click.option("--format", "view", type=click.Choice([*VIEWS]), default="text", show_default=True)
@with_settings("report_dir")
def changes_command(config: SiteConfig, since: str, view: str) -> None:
    """List the links that a branch adds, with file and line."""
    branch = Branch(config.sources or config.settings.folder, since)
    build = LastBuild(config)
    if not build.sources:
        warn("the build names no source files, so only the differences from the lock are known")
    for source in filter(build.has_changed, build.pages):
        file = shown_path(build.folder / source)
        warn(harmless(f"{file} has changed since the build; build again to see its links"))
    for line in VIEWS[view](review_branch(build, branch), branch.root):
        click.echo(line)
