"""`hyperlinker write`: put the last build's links into the Markdown sources."""

import difflib
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from hyperlinker_core.cli.options import dry_run_option, with_settings
from hyperlinker_core.cli.output import say, warn, with_progress
from hyperlinker_core.config.readers import SiteConfig
from hyperlinker_core.places.last_build import LastBuild
from hyperlinker_core.places.writing import CHANGED, Left, Link, Rewrite, Rewriter, links_by_source
from hyperlinker_core.plumbing.errors import HyperlinkerError, shown_path
from hyperlinker_core.plumbing.files import replace_file
from hyperlinker_core.report.advice import lock_command
from hyperlinker_core.report.wording import counted, printable, readable_url


@click.command()
@click.argument(
    "files", metavar="[FILE]...", nargs=-1, type=click.Path(exists=True, path_type=Path)
)
@dry_run_option
@with_settings("pins", "report_dir", "lock_mode")
def write_command(config: SiteConfig, files: Sequence[Path], dry_run: bool) -> None:
    """Put the last build's links into the Markdown sources."""
    build = LastBuild(config)
    if not build.dialect:
        remedy = "run this beside its config file, or give --config"
        raise HyperlinkerError(f"`write` needs a MkDocs, Zensical or Pelican site; {remedy}")
    for pins in (*config.settings.pins_files, config.settings.answers_file):
        if build.is_older_than(pins):
            raise HyperlinkerError(
                "changed after the last build; build again, and then write", pins
            )
    links = _chosen(links_by_source(build), files, build.folder)
    rewriter = Rewriter(build, build.dialect)
    written: list[Link] = []
    left: list[Left] = []
    diff: list[str] = []
    for source in with_progress(links, "Writing links"):
        rewrite, file = rewriter.rewrite(source, links[source]), build.folder / source
        if rewrite.written and dry_run:
            diff += _diff(Path(shown_path(file)).as_posix(), rewrite)
        elif rewrite.written:
            rewrite = _save(file, rewrite)
        written += rewrite.written
        left += rewrite.left
    for line in diff:
        click.echo(line, nl=False)
    # With --dry-run, standard output is the diff and nothing else.
    for line in (*_listing(left, build.folder), _summary(written, left, dry_run)):
        say(line, err=dry_run)
    if written and (config.settings.attributes or config.settings.tooltips):
        warn("a written link is your own, so it gets no `attributes` and no tooltip")
    if written and config.settings.uses_lock and not dry_run:
        command = lock_command(config.settings, Path.cwd())
        say(f"The lock lists only added links, so build again and run `{command}`.")


def _chosen(
    links: dict[str, list[Link]], files: Sequence[Path], folder: Path
) -> dict[str, list[Link]]:
    """The links of the named files, and of those in the named folders."""
    named, root = [file.resolve() for file in files], folder.resolve()
    for file, path in zip(files, named, strict=True):
        if not (path.is_relative_to(root) or root.is_relative_to(path)):
            problem = f"is not among the site's sources; name a file in {shown_path(folder)}"
            raise HyperlinkerError(problem, file)
    return {
        source: each
        for source, each in links.items()
        if not named or any((root / source).resolve().is_relative_to(path) for path in named)
    }


def _save(file: Path, rewrite: Rewrite) -> Rewrite:
    """Returns what came of it. One file's trouble does not stop the others."""
    try:
        if file.read_bytes() == rewrite.old_text.encode():
            replace_file(file, rewrite.new_text.encode())
            return rewrite
        reason = CHANGED
    except HyperlinkerError as error:
        reason = f"the file {error.problem}"
    return Rewrite([], [*(Left(link, reason) for link in rewrite.written), *rewrite.left])


def _diff(name: str, rewrite: Rewrite) -> Iterator[str]:
    """A patch for `git apply`. A terminal is shown it without control characters."""
    old, new = (re.findall(r".*\n|.+", text) for text in (rewrite.old_text, rewrite.new_text))
    is_terminal = sys.stdout.isatty()
    for line in difflib.unified_diff(old, new, f"a/{name}", f"b/{name}"):
        if is_terminal:
            yield printable(line.rstrip("\r\n")) + "\n"
        else:
            yield line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"


def _listing(left: Sequence[Left], folder: Path) -> Iterator[str]:
    by_reason = defaultdict(list)
    for link, reason in left:
        by_reason[reason].append(link)
    for reason, links in by_reason.items():
        yield f"{counted(len(links), 'link')} not written: {reason}"
        for mention, url, *_ in links:
            place = shown_path(folder / mention.source) if mention.source else mention.page
            yield f"  {place}: {mention.text} -> {readable_url(url)}"


def _summary(written: Sequence[Link], left: Sequence[Left], dry_run: bool) -> str:
    updated = sum(bool(link.old) for link in written)
    what = counted(len(written) - updated, "link")
    what += f" and {counted(updated, 'new address', 'new addresses')}" if updated else ""
    files = counted(len({link.mention.source for link in written}), "file")
    done = f"{what} {'would be ' * dry_run}written into {files}"
    return f"{done}; {len(left):,} left to the build." if left else f"{done}."
