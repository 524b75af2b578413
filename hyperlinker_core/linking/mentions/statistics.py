"""How the whole site uses its words. A partial build and `explain` see too little to count."""

import json
from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from pathlib import Path

from hyperlinker_core.files import make_folder, replace_file
from hyperlinker_core.linking.mentions.finder import Tally

FILE_NAME = "usage.json"


@dataclass(frozen=True)
class Usage:
    """The statistics behind trust."""

    ordinary_words: Set[str] = frozenset()
    tallies: Mapping[str, Tally] = field(default_factory=dict)
    site_name: str = ""
    source: str = ""


def save_usage(usage: Usage, folder: Path) -> None:
    """Keep a whole build's statistics beside the report."""
    tallies = {
        key: [t.lower, t.capitalised, t.pages, *t.heads] for key, t in sorted(usage.tallies.items())
    }
    data = {
        "ordinary": sorted(usage.ordinary_words),
        "tallies": tallies,
        "site": [usage.site_name, usage.source],
    }
    make_folder(folder)
    replace_file(folder / FILE_NAME, json.dumps(data).encode())


def load_usage(folder: Path) -> Usage | None:
    """The last whole build's statistics. They are only a cache, so a broken file is no error."""
    try:
        data = json.loads((folder / FILE_NAME).read_bytes())
        tallies = {key: _tally(*counts) for key, counts in data["tallies"].items()}
        return Usage(frozenset(data["ordinary"]), tallies, *map(str, data["site"]))
    except (OSError, ValueError, TypeError, KeyError, AttributeError):
        return None


def _tally(lower: int, capitalised: int, pages: int, *heads: str) -> Tally:
    return Tally(int(lower), int(capitalised), int(pages), heads)
