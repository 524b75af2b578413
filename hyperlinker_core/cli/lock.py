"""`hyperlinker lock`: accept the links of the last whole build."""

import click

from hyperlinker_core.cli.options import with_settings
from hyperlinker_core.cli.output import say, warn
from hyperlinker_core.config.readers import SiteConfig
from hyperlinker_core.linking.pins.lock import AMBIGUOUS, format_lock, read_lock_file
from hyperlinker_core.plumbing.errors import HyperlinkerError, shown_path
from hyperlinker_core.plumbing.files import make_folder, replace_file
from hyperlinker_core.report.wording import counted
from hyperlinker_core.state.report_folder import NEXT_LOCK


@click.command()
@with_settings("lock", "report_dir")
def lock_command(config: SiteConfig) -> None:
    """Write the lock from the last whole build."""
    settings = config.settings
    if not (proposal := settings.report_folder / NEXT_LOCK).exists():
        remedy = "build all of the site first, or give --report-dir"
        raise HyperlinkerError(f"holds no report of a whole build; {remedy}", proposal.parent)
    file, lines = settings.lock_file, set(read_lock_file(proposal))
    # Reading the old lock first keeps a mistyped `--lock` from replacing some other file.
    old = set(read_lock_file(file)) if file.exists() else set()
    make_folder(file.parent)
    replace_file(file.resolve(), format_lock(lines))
    ambiguities = sum(line.url == AMBIGUOUS for line in lines)
    say(
        f"{shown_path(file)}: {counted(len(lines) - ambiguities, 'link')} and "
        f"{counted(ambiguities, 'ambiguity', 'ambiguities')}; "
        f"{counted(len(lines - old), 'line')} added, {len(old - lines):,} removed. Commit it."
    )
    built = proposal.stat().st_mtime_ns
    for pins in settings.pins_files:
        if pins.exists() and pins.stat().st_mtime_ns > built:
            warn(f"{shown_path(pins)} changed after the last build; build, and lock again")
