"""Scores each site with a model that was fitted on the others."""

import json
import shlex
import subprocess
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from benchmarks.accuracy.fit import write_model
from benchmarks.accuracy.sites import SHARED
from benchmarks.accuracy.table import Row
from hyperlinker_core.linking.trust.model import OVERRIDE, Model
from hyperlinker_core.linking.trust.scorer import FEATURES
from hyperlinker_core.linking.trust.thresholds import is_enough


class Figures(NamedTuple):
    """One site's percentages."""

    site: str
    precision: float
    recall: float


def print_table_scores(rows: Sequence[Row], without: Mapping[str, Model]) -> None:
    """From the feature table alone. It lacks what the hard rules decide, so its recall is high."""
    figures = []
    for site, model in without.items():
        its_rows = [row for row in rows if row.site == site and row.sample != "small"]
        linked = [row for row in its_rows if _is_linked(row, model)]
        right, wrong = sum(row.right for row in linked), sum(row.wrong for row in linked)
        wanted = sum(row.right for row in its_rows)
        figures.append(Figures(site, 100 * right / (right + wrong), 100 * right / wanted))
    _print("The feature table", figures)


def _is_linked(row: Row, model: Model) -> bool:
    levels = tuple(pair for pair in zip(FEATURES, row.levels, strict=True) if pair[1])
    return is_enough(model.score(levels), row.reach)


def print_real_runs(without: Mapping[str, Model], work: Path) -> None:
    """Run the command on each site that has public labels, through the sites' own scorer."""
    for site, model in without.items():
        write_model(model, work / f"{site}.toml")
    for heading, folder, answers in (
        ("Typical sites", SHARED / "sites/typical", 0),
        ("Typical sites, after 20 answers", SHARED / "sites/typical", 20),
        ("The first five sites", SHARED / "sites", 0),
    ):
        with ThreadPoolExecutor(cpu_count()) as pool:
            archives = sorted(folder.glob("*.tar.xz"))
            runs = [pool.submit(_real_run, archive, answers, work) for archive in archives]
            _print(heading, [run.result() for run in runs])


def _real_run(archive: Path, answers: int, work: Path) -> Figures:
    site = archive.name.removesuffix(".tar.xz")
    command = ["env", f"{OVERRIDE}={work / site}.toml", sys.executable, "-m", "hyperlinker_core"]
    flags = ["--quick", "--json", "--answers", str(answers), "--command", shlex.join(command)]
    scorer = [sys.executable, str(SHARED / "tools/score.py"), str(archive), *flags]
    result = json.loads(subprocess.check_output(scorer).splitlines()[0])
    return Figures(site, result["precision"], result["recall"])


def _print(heading: str, figures: Sequence[Figures]) -> None:
    _, precisions, recalls = zip(*figures, strict=True)
    print(f"\n{heading:32} Precision  Recall")
    for site, precision, recall in (*figures, Figures("mean", mean(precisions), mean(recalls))):
        print(f"  {site:30} {precision:9.1f} {recall:7.1f}")
    print(f"  {'worst':30} {min(precisions):9.1f}", flush=True)
