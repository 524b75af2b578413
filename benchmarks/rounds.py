"""Build and `write` by turns on a copy of a site, and print what each round adds.

Written links become the authors' links, and so they must not vouch for ever more. For the links of
the later rounds, this also prints the reasons, which name the features that let them in.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.timing import python

ANCHOR_TAG = re.compile(rb"<a href=[^<>]*>|</a>")
MOST_SHOWN = 12


class Generator(NamedTuple):
    config: str
    build: tuple[str, ...]
    """The arguments of Python, but for the output folder."""


GENERATORS = (
    Generator("mkdocs.yml", ("-m", "mkdocs", "build", "-d")),
    Generator("pelicanconf.py", ("-m", "pelican", "-d", "-o")),
)


def rounds(folder: Path, count: int) -> Iterator[str]:
    """The lines to print. The sources in `folder` are changed."""
    generator = next(each for each in GENERATORS if (folder / each.config).exists())
    old_warnings = plain_build(folder, generator, "before")
    total, earlier = 0, Counter[tuple[str, str, str]]()
    for number in range(1, count + 1):
        build = python(folder, *generator.build, "linked")
        report = json.loads((folder / ".hyperlinker/report.json").read_bytes())
        rows = {(row["text"], row["url"]): row for row in report["linked"]}
        links = Counter((m["page"], *key) for key, row in rows.items() for m in row["mentions"])
        written_before = markdown_links(folder)
        write = python(folder, "-m", "hyperlinker_core", "write")
        written = markdown_links(folder) - written_before
        if number == 1:
            total = links.total()
            yield f"round 1: {written:,} of {total:,} links written ({written / total:.1%})"
            yield (
                f"  `write` took {write.seconds:.1f} s of CPU and {write.clock:.1f} s on the clock,"
                f" a build {build.seconds:.1f} and {build.clock:.1f}"
            )
            warnings = plain_build(folder, generator, "after") - old_warnings
            yield f"  files that differ by more than anchors: {damaged_files(folder)}"
            yield f"  new warnings without the plugin: {sorted(warnings)}"
        else:
            # A link that could not be written comes again in each round.
            new = links - earlier
            yield f"round {number}: {written:,} more links written ({written / total:.1%})"
            names = Counter(key[1:] for key in new.elements())
            for key, times in names.most_common(MOST_SHOWN):
                yield f"  {times} × {key[0]} -> {key[1]}: {rows[key]['reason']}"
        earlier = links


def markdown_links(folder: Path) -> int:
    """How many inline links the sources have."""
    files = (file for suffix in ("md", "markdown") for file in folder.rglob(f"*.{suffix}"))
    return sum(file.read_bytes().count(b"](") for file in files if ".hyperlinker" not in file.parts)


def plain_build(folder: Path, generator: Generator, output: str) -> set[str]:
    """Build without the plugin, and return the warnings."""
    environment = {**os.environ, "LINKED": "false", "COLUMNS": "1000"}
    command = [sys.executable, *generator.build, output]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=True)
    return set(re.findall(r"(?:WARNING|ERROR) .*\S", (done.stdout + done.stderr).decode()))


def damaged_files(folder: Path) -> list[str]:
    """The pages of the two plain builds that differ once their anchors are taken out."""
    before, after = (
        {
            file.relative_to(folder / name).as_posix(): ANCHOR_TAG.sub(b"", file.read_bytes())
            for file in (folder / name).rglob("*.html")
        }
        for name in ("before", "after")
    )
    return sorted(path for path in before | after if before.get(path) != after.get(path))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.rounds", description=__doc__)
    parser.add_argument(
        "project",
        type=Path,
        help="a MkDocs or Pelican project, which is left as it is. Its config must turn the plugin"
        " off while the variable LINKED is false, as `enabled: !ENV [LINKED, true]` does",
    )
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    os.environ |= {"SOURCE_DATE_EPOCH": "1700000000", "PYTHONHASHSEED": "0"}
    with tempfile.TemporaryDirectory() as scratch:
        ignored = shutil.ignore_patterns(".git", ".hyperlinker")
        copy = shutil.copytree(options.project, Path(scratch, "project"), ignore=ignored)
        for line in rounds(copy, options.rounds):
            print(line, flush=True)
