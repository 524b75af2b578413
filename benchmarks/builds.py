"""What the plugin adds to an author's wait: to the build of a small site, and under `serve`."""

import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import psutil

from benchmarks import corpus
from benchmarks.timing import python

SMALL_SITE_PAGES = 50
GENERATED_PAGES = 1000
PAIRS = 9
EDITS = 5

CONFIG = """\
site_name: Benchmark
site_url: https://example.org/
theme: {name: material, font: false}
nav: [index.md]
plugins: [search%s]
"""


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
    _write_docs(folder / "docs", docs)
    (clock, cpu), (our_clock, our_cpu) = (_rebuild(folder, each) for each in ("", ", hyperlinker"))
    yield f"a rebuild: {clock:.1f} s, and {our_clock / clock - 1:.0%} more on the clock"
    yield f"in CPU time, the helper included: {our_cpu / cpu - 1:.0%} more"


def _rebuild(folder: Path, plugin: str) -> tuple[float, float]:
    """The median seconds of a rebuild, on the clock and of CPU."""
    (folder / "mkdocs.yml").write_text(CONFIG % plugin, "utf-8")
    pages, costs = sorted((folder / "docs").rglob("*.md")), []
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = "{}:{}".format(*probe.getsockname())
    command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "--dev-addr", address]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with psutil.Popen(command, cwd=folder, **pipes) as server:
        try:
            _await(server, "Serving on")
            for number in range(EDITS):
                time.sleep(1)  # for the watcher to start, or to finish with the last build
                start, cpu = time.perf_counter(), _cpu_seconds(server)
                with pages[number * len(pages) // EDITS].open("a", encoding="utf-8") as page:
                    page.write("\n\nThis sentence was added a little later.\n")
                _await(server, "Reloading browsers")
                costs.append((time.perf_counter() - start, _cpu_seconds(server) - cpu))
        finally:
            server.terminate()
    return median(clock for clock, _ in costs), median(cpu for _, cpu in costs)


def _await(server: psutil.Popen, words: str) -> None:
    if not any(words in line for line in server.stdout):
        raise SystemExit(f"`mkdocs serve` ended before it said `{words}`")


def _cpu_seconds(server: psutil.Popen) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in (server, *server.children()))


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
