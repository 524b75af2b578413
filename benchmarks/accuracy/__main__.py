"""`make accuracy`: refit the link model, and score it on sites that the fit has not seen."""

import argparse
import tempfile
from concurrent.futures import ProcessPoolExecutor
from itertools import chain
from pathlib import Path

from benchmarks.accuracy.commonplaces import write_commonplaces
from benchmarks.accuracy.fit import fit, write_model
from benchmarks.accuracy.left_out import print_real_runs, print_table_scores
from benchmarks.accuracy.render import markdown_sites
from benchmarks.accuracy.sites import SHARED, RealSite, real_sites, small_sites
from benchmarks.accuracy.table import Row, labelled_links, read_table, rows_of, write_table
from hyperlinker_core import Site
from hyperlinker_core.linking.trust.model import WEIGHTS
from hyperlinker_core.stages.surveying import examine


def main() -> None:
    """Do what the command line asks."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.accuracy", description=__doc__)
    parser.add_argument(
        "task",
        nargs="?",
        choices=["fit", "measure", "commonplaces"],
        default="fit",
        help="`measure` first makes the feature table again, from the labelled sites;"
        " `commonplaces` only counts the words of manuals again",
    )
    parser.add_argument("--work", type=Path, help="keep the unpacked sites in this folder")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        work = (options.work or Path(temporary)).resolve()
        work.mkdir(parents=True, exist_ok=True)
        if options.task == "commonplaces":
            write_commonplaces(work)
            return
        if options.task == "measure":
            _measure(work)
        _fit(Path(temporary))


def _measure(work: Path) -> None:
    if not (SHARED / "sites").is_dir():
        raise SystemExit(f"{SHARED} lacks the labelled sites; name their folder in SHARED")
    with ProcessPoolExecutor() as pool:
        write_table(chain.from_iterable(pool.map(_rows_of_site, real_sites(work))))


def _rows_of_site(site: RealSite) -> list[Row]:
    rows = _rows(site)
    if site.name in markdown_sites():
        with tempfile.TemporaryDirectory() as folder:
            for small in small_sites(site, Path(folder)):
                first = 1 + max(row.link for row in rows)
                rows += (r._replace(sample="small", link=first + r.link) for r in _rows(small))
    return rows


def _rows(site: RealSite) -> list[Row]:
    pages, decider = examine(Site(site.folder), site.settings)
    return [*rows_of(site, labelled_links(site, pages, decider), decider)]


def _fit(work: Path) -> None:
    rows = read_table()
    write_model(fit(rows), WEIGHTS)
    sites = dict.fromkeys(row.site for row in rows)
    without = {site: fit([row for row in rows if row.site != site]) for site in sites}
    print_table_scores(rows, without)
    if (SHARED / "sites").is_dir():
        print_real_runs(without, work)


if __name__ == "__main__":
    main()
