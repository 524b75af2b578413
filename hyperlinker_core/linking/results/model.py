"""The results of a run, as plain data that the cache can keep."""

from typing import NamedTuple

from hyperlinker_core.linking.pages.writer import Edits
from hyperlinker_core.linking.pins.lock import LockLine
from hyperlinker_core.report.linked_site import Targets
from hyperlinker_core.report.model import Report


class Results(NamedTuple):
    """What the plans add up to. None of it depends on where in a file the prose stands."""

    edits: dict[str, Edits]
    """By the page's path."""
    report: Report
    """Without what only reading and writing the files can tell."""
    targets: Targets
    next_lock: list[LockLine] | None
    """None unless the run added the links of the whole site."""
