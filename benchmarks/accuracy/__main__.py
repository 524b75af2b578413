"""`make accuracy`: refit the link model, and score it on sites that the fit has not seen."""

import argparse
import tempfile
from pathlib import Path

from benchmarks.accuracy.commonplaces import write_commonplaces
from benchmarks.accuracy.fit import fit, write_model
from benchmarks.accuracy.left_out import print_real_runs, print_table_scores
from benchmarks.accuracy.sites import SHARED, real_sites
from benchmarks.accuracy.table import labelled_links, read_table, rows_of, write_table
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
    rows = []
    for site in real_sites(work):
        pages, decider = examine(Site(site.folder), site.settings)
        rows += rows_of(site, labelled_links(site, pages, decider), decider)
    write_table(rows)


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
