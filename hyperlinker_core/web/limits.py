"""How far a crawl goes, and spans of time as users write them."""

import re
from dataclasses import dataclass

SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 604800}

_UNIT = r"seconds?|secs?|minutes?|mins?|hours?|hrs?|days?|weeks?|[smhdw]"
_PART = rf"(\d{{1,9}}(?:\.\d{{1,9}})?) *({_UNIT}) *"


@dataclass(frozen=True)
class Limits:
    """Where a crawl stops."""

    depth: int = 10
    """1 is the first page alone."""
    max_pages: int = 10_000
    max_time: float = 20 * 60
    """In seconds."""
    same_site: bool = True


def parse_duration(text: str) -> float:
    """The seconds in `90s`, `1h 30m` or `2 days`. A ValueError holds the remedy."""
    text = text.strip().lower()
    if text != "0" and not re.fullmatch(f"(?:{_PART})+", text):
        raise ValueError("give a number and its unit, such as 90s, 30m, 12h or 7d")
    return sum(float(number) * SECONDS[unit[0]] for number, unit in re.findall(_PART, text))
