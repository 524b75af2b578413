"""Run the benchmarks: on generated sites, and against BeautifulSoup on a folder if one is named."""

import argparse
import tempfile
from functools import partial
from pathlib import Path

from benchmarks import builds, graphs, linking

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("site", nargs="?", type=Path, help="a built site, which is left as it is")
parser.add_argument("--docs", type=Path, help="a folder of Markdown, for `serve` and `small`")
parser.add_argument("--only", choices="pages soup abbr entries graphs serve small".split())
options = parser.parse_args()

BENCHMARKS = {
    # First, while this process is small: a child's peak memory starts at its parent's.
    "pages": linking.by_pages,
    "soup": partial(linking.against_soup, site=options.site),
    "abbr": linking.against_abbr,
    "entries": linking.by_entries,
    "graphs": graphs.by_size,
    "serve": partial(builds.rebuilds, docs=options.docs),
    "small": partial(builds.small_site, docs=options.docs),
}
for name, benchmark in BENCHMARKS.items():
    if options.only in (None, name):
        with tempfile.TemporaryDirectory() as folder:
            for line in benchmark(Path(folder)):
                print(f"{name}: {line}", flush=True)
