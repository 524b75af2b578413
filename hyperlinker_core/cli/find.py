"""`hyperlinker find`: a concordance of a name, a query or a graph."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click
from rich.cells import cell_len

from hyperlinker_core.cli.crawling import CrawlFlags, crawl_options
from hyperlinker_core.cli.options import FILE, with_settings
from hyperlinker_core.cli.output import warn
from hyperlinker_core.cli.sites import read_site
from hyperlinker_core.config.readers import SiteConfig
from hyperlinker_core.config.settings import Settings
from hyperlinker_core.graphs import PatternLimit
from hyperlinker_core.graphs.concordance import DEFAULT_CONTEXT, Finder, Hit
from hyperlinker_core.graphs.pattern import MATCH_MODES, OUTPUT_MODES
from hyperlinker_core.markup import Prose, scan
from hyperlinker_core.names.parsing import DECLARABLE_KINDS
from hyperlinker_core.report.wording import counted, printable

_URL = re.compile(r"[a-z][a-z0-9+.-]+://", re.IGNORECASE)
_FILE: dict[str, Any] = {"type": FILE, "metavar": "FILE"}


def _choice(values: Sequence[str]) -> dict[str, Any]:
    return {"type": click.Choice(values), "default": values[0], "show_default": True}


@click.command()
@click.argument("place", metavar="PATH-or-URL")
@click.option("--text", help="A name, in all its forms.")
@click.option(
    "--kind",
    type=click.Choice([kind.value for kind in DECLARABLE_KINDS]),
    help="What --text is; guessed when absent.",
)
@click.option("--query", help="A one-line pattern, such as 'RFC <NB>'.")
@click.option("--graph", **_FILE, help="A Unitex graph: .grf or .fst2.")
@click.option("--dictionary", "dictionaries", **_FILE, multiple=True, help="DELAF or DELAS.")
@click.option("--normalize", **_FILE, help="A graph that first rewrites the text.")
@click.option("--match", **_choice(MATCH_MODES), help="Which of nested matches to keep.")
@click.option("--output", **_choice(OUTPUT_MODES), help="What to do with a pattern's outputs.")
@click.option("--unlinked", is_flag=True, help="Only mentions outside links.")
@click.option("--format", "layout", **_choice(("text", "json")), help="JSON is one object a line.")
@crawl_options(depth=1)
@with_settings("language", "content", "skip", "exclude")
def find_command(
    config: SiteConfig, place: str, unlinked: bool, layout: str, crawl: CrawlFlags, **search: Any
) -> None:
    """Show every match of a name, a query or a graph in its context."""
    finder = _finder(search)
    for warning in finder.warnings:
        warn(warning)
    settings, counts = config.settings, []
    for page, prose in _pages(place, crawl, config):
        try:
            hits = list(finder.hits(prose, settings.language or prose.language))
        except PatternLimit as error:
            raise PatternLimit(f"on {printable(page)}, {error.problem}", error.file) from None
        if hits := [hit for hit in hits if not (unlinked and prose.in_link(hit.start, hit.end))]:
            counts.append(len(hits))
            if layout == "json":  # UTF-8, whatever the terminal's encoding
                click.echo("\n".join(_json(page, hits)).encode())
            else:
                click.echo("\n".join(_aligned(page, hits)))
    if layout == "text":
        summary = f"{counted(sum(counts), 'match', 'matches')} on {counted(len(counts), 'page')}"
        click.echo(summary if counts else "No matches", err=True)


def _finder(search: dict[str, Any]) -> Finder:
    if sum(search[name] is not None for name in ("text", "query", "graph")) != 1:
        raise click.UsageError("Say what to find with one of --text, --query and --graph.")
    if search["text"] is None and search["kind"]:
        raise click.UsageError("--kind describes a --text; leave it out.")
    return Finder(**{**search, "kind": search["kind"] or ""})


def _pages(place: str, crawl: CrawlFlags, config: SiteConfig) -> Iterator[tuple[str, Prose]]:
    if _URL.match(place):
        return _crawl(place, crawl, config.settings)
    click.Path(exists=True).convert(place, None, None)
    return read_site(Path(place), config, warn)


def _crawl(url: str, flags: CrawlFlags, settings: Settings) -> Iterator[tuple[str, Prose]]:
    from hyperlinker_core.web.crawl import Crawl, Cut
    from hyperlinker_core.web.limits import Limits

    content, skip = settings.content, settings.skip
    crawl = Crawl(url, Limits(**flags), content=content, skip=skip)
    for page in crawl:
        # The crawler's own prose has lost our anchors, which count as links here.
        yield page.url, scan(page.served, content=content, skip=skip)
    for address, problem in crawl.result.failures.items():
        warn(f"{address} was skipped: {problem}")
    if (cut := crawl.result.cut) and cut != Cut.DEPTH:
        pages = counted(crawl.result.pages, "page")
        warn(f"the crawl met its limit after {pages}; raise {cut.flag}, or lower --depth")


def _json(page: str, hits: list[Hit]) -> Iterator[str]:
    for hit in hits:
        fields = {name: getattr(hit, name) for name in ("text", "left", "right", "output")}
        line = json.dumps({"page": page, **fields}, ensure_ascii=False)
        yield line if line.isprintable() else json.dumps({"page": page, **fields})


def _aligned(page: str, hits: list[Hit]) -> Iterator[str]:
    yield click.style(printable(page), underline=True)
    for hit in hits:
        left, text, right, output = map(printable, (hit.left, hit.text, hit.right, hit.output))
        while cell_len(left) > DEFAULT_CONTEXT:  # Some characters take two columns.
            left = left[1:]
        indent = " " * (2 + DEFAULT_CONTEXT - cell_len(left))
        match = click.style(f"[{text}]", bold=True)
        yield f"{indent}{left}{match}{right}" + (f"  => {output}" if output else "")
