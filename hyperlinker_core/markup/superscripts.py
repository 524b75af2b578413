"""Keeping a footnote mark apart from the word before it.

Without its tags, `Okafor<sup>1</sup>` would read as the word `Okafor1`. It becomes `Okafor¹`.
"""

import re

from hyperlinker_core.plumbing.text_marks import RAISED

_RAISE = str.maketrans("0123456789abcdTSM#", RAISED)
# `C<sup>#</sup>` is a name with a sharp, and has no footnote.
_ONE_MARK = r"(?: \d++[a-d]? | [a-d](?![a-z]) | (?<!\b[A-Z]<sup>)\# )"
_MARK = re.compile(
    rf"""
    (<sup (?<!\d<sup) (?:\s[^<>]*+)?>   # after a digit it is a power
     (?:<[a-z][^<>]*+>){{0,3}})           # often a link to the note
    ({_ONE_MARK} (?:,?\ ?{_ONE_MARK})*+ | TM | SM) (?!\w)
    """,
    re.VERBOSE,
)


def with_raised_marks(html: str) -> str:
    """The HTML with its marks in superscript characters. No character changes its position."""
    return _MARK.sub(lambda found: found[1] + found[2].translate(_RAISE), html)
