"""What the plugin adds to an author's wait: to the build of a small site, and under `serve`."""

import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil

from benchmarks import corpus
from benchmarks.timing import python

SMALL_SITE_PAGES = 50
GENERATED_PAGES = 1000
PAIRS = 9

CONFIG = """\
site_name: Benchmark
site_url: https://example.org/
theme: {name: material, font: false}
nav: [index.md]
plugins: [search%s]
"""
WITH_ALL = ", hyperlinker: {code: true, tooltips: true}"
PATTERN_PIN = '- {pattern: RFC $n( <NB> $n), url: "https://example.org/rfc$n$"}\n'


def small_site(folder: Path, docs: Path | None) -> Iterator[str]:
    """A first build of a site's first pages, without the plugin and with it."""
    _write_docs(folder / "docs", docs)
    for page in sorted((folder / "docs").rglob("*.md"))[SMALL_SITE_PAGES:]:
        page.unlink()

    def build(plugin: str) -> float:
        shutil.rmtree(folder / ".hyperlinker", ignore_errors=True)
        (folder / "mkdocs.yml").write_text(CONFIG % plugin, "utf-8")
        return python(folder, "-m", "mkdocs", "build", "--quiet").clock

    pairs = [(build(""), build(", hyperlinker")) for _ in range(PAIRS)]
    plain, added = median(one for one, _ in pairs), median(other / one - 1 for one, other in pairs)
    yield f"{SMALL_SITE_PAGES} pages: {plain:.2f} s, and {added:.0%} more on the clock"


def rebuilds(folder: Path, docs: Path | None) -> Iterator[str]:
    """`mkdocs serve` after a sentence is added to a page, without the plugin and with it."""
    # The servers rebuild by turns, so that a change in the machine's speed meets them all.
    with (
        _preview(folder / "plain", docs, "") as plain,
        _preview(folder / "linked", docs, ", hyperlinker") as linked,
        _preview(folder / "all", docs, WITH_ALL, PATTERN_PIN) as with_all,
    ):
        turns = [[_rebuild(each, n) for each in (plain, linked, with_all)] for n in range(PAIRS)]
    yield f"a rebuild: {median(turn[0].clock for turn in turns):.1f} s"
    for place, name in enumerate(("by default", "with code, tooltips and a pattern"), 1):
        clock = median(turn[place].clock / turn[0].clock - 1 for turn in turns)
        cpu = median(turn[place].cpu / turn[0].cpu - 1 for turn in turns)
        yield f"{name}: {clock:.0%} more on the clock, and {cpu:.0%} more CPU time"


class _Preview(NamedTuple):
    server: psutil.Popen
    pages: list[Path]


class _Seconds(NamedTuple):
    clock: float
    cpu: float


@contextmanager
def _preview(folder: Path, docs: Path | None, plugin: str, pins: str = "") -> Iterator[_Preview]:
    """A server on loopback that has made its first build."""
    folder.mkdir()
    _write_docs(folder / "docs", docs)
    (folder / "mkdocs.yml").write_text(CONFIG % plugin, "utf-8")
    (folder / "hyperlinker.pins.yml").write_text(pins, "utf-8")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = "{}:{}".format(*probe.getsockname())
    command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "--dev-addr", address]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with psutil.Popen(command, cwd=folder, **pipes) as server:
        try:
            _await(server, "Serving on")
            yield _Preview(server, sorted((folder / "docs").rglob("*.md")))
        finally:
            server.terminate()


def _rebuild(preview: _Preview, turn: int) -> _Seconds:
    """Each turn edits another page."""
    server, pages = preview
    time.sleep(1)  # for the watcher to start, or to finish with the last build
    start, cpu = time.perf_counter(), _cpu_seconds(server)
    with pages[turn * len(pages) // PAIRS].open("a", encoding="utf-8") as page:
        page.write("\n\nThis sentence was added a little later.\n")
    _await(server, "Reloading browsers")
    return _Seconds(time.perf_counter() - start, _cpu_seconds(server) - cpu)


def _await(server: psutil.Popen, words: str) -> None:
    if not any(words in line for line in server.stdout):
        raise SystemExit(f"`mkdocs serve` ended before it said `{words}`")


def _cpu_seconds(server: psutil.Popen) -> float:
    """With that of its helpers, which have ended by now."""
    return sum(server.cpu_times()[:4])


def _write_docs(folder: Path, docs: Path | None) -> None:
    if docs:
        shutil.copytree(docs, folder)
        return
    folder.mkdir()
    known = corpus.names(GENERATED_PAGES)
    writer = corpus.Writer(known)
    for number, title in enumerate(known):
        paragraphs = [f"# {title}", *(writer.paragraph() for _ in range(corpus.PARAGRAPHS))]
        (folder / f"{number or 'index'}.md").write_text("\n\n".join(paragraphs), "utf-8")
