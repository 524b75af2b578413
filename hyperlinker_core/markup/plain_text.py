"""Gives a part of the prose as text that keeps its meaning without any markup.

`Prose.text` is made for finding names, and has `106` for `10<sup>6</sup>`. Here that is `10⁶`.
"""

import re
import unicodedata

from hyperlinker_core.markup.prose import Prose, Span
from hyperlinker_core.plumbing.text_marks import BREAK, OPAQUE, RAISED

ELLIPSIS = "…"

_ABOVE = str.maketrans(
    "0123456789+-−–=()abcdefghijklmnoprstuvwxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"
)
_BELOW = str.maketrans("0123456789+-−–=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ")
_SMALL_ALREADY = f"{RAISED}*†‡§®™°′, "
_NEXT_LETTER = re.compile(rf"[^\S{BREAK}]*+(.?)", re.DOTALL)
_PICTURE_FIRST = re.compile(rf"(?:^|(?<={BREAK}))(?:[^\S{BREAK}]*+{OPAQUE})++")
_STOPS = tuple(".!?。！？")


def running_text(prose: Prose, start: int, end: int) -> str:
    """A range without its notes, figures, tables and footnote marks. BREAK parts its paragraphs.

    An ellipsis stands for a formula, or for anything else in a sentence that is not read.
    """
    layout, letters = prose.layout, _Letters(prose, start, end)
    for span in layout.formulas.within(start, end):
        letters.put_formula(span)
    for left, right in layout.badges.within(start, end):
        is_label = letters.opens_paragraph(left) and _starts_afresh(prose.text, right)
        letters.put((left, right), "" if is_label else letters[left, right].replace(OPAQUE, ""))
    for span in layout.subscripts.within(start, end):
        letters.put(span, _shifted(letters[span], _BELOW, "_"))
    for span in layout.superscripts.within(start, end):
        # A link on the raised text alone leads to a note.
        is_footnote = prose.in_link(*span) and not prose.in_link(span[0] - 1, span[0])
        letters.put(span, "" if is_footnote else _shifted(letters[span], _ABOVE, "^"))
    for span in layout.asides.within(start, end):
        letters.put(span, BREAK)
    text = letters[start, end]
    text = _PICTURE_FIRST.sub(lambda at: "" if _starts_afresh(text, at.end()) else at[0], text)
    return text.replace(OPAQUE, ELLIPSIS)


def without_badges(prose: Prose, start: int, end: int) -> str:
    """`Spin lock` for a heading that shows "beta" beside it. A remark in brackets stays."""
    layout, letters = prose.layout, _Letters(prose, start, end)
    apart = [s for s in layout.superscripts.within(start, end) if prose.text[s[0] - 1].isspace()]
    for span in (*layout.badges.within(start, end), *apart):
        if not letters[span].lstrip().startswith("("):
            letters.put(span, " ")
    return letters[start, end]


class _Letters:
    """A range of the text, in which a replacement moves none of the other offsets."""

    def __init__(self, prose: Prose, start: int, end: int) -> None:
        self._start, self._letters = start, list(prose.text[start:end])

    def __getitem__(self, span: Span) -> str:
        return "".join(self._letters[span[0] - self._start : span[1] - self._start])

    def put(self, span: Span, text: str) -> None:
        left, right = span[0] - self._start, min(span[1] - self._start, len(self._letters))
        self._letters[left:right] = [text, *[""] * (right - left - 1)]

    def opens_paragraph(self, offset: int) -> bool:
        return not self[self._start, offset].rpartition(BREAK)[2].strip()

    def put_formula(self, span: Span) -> None:
        """One on a line of its own is the end of the unfinished sentence above it."""
        before = self[self._start, span[0]].rstrip()
        if BREAK not in self[span]:
            self.put(span, ELLIPSIS)
        elif before and not before.endswith(_STOPS):
            last = max(at for at in range(span[0] - self._start) if self._letters[at].strip())
            self._letters[last] += f" {ELLIPSIS}"


def _starts_afresh(text: str, offset: int) -> bool:
    """Whether what follows needs nothing before it, as it would if it began in lower case."""
    found = _NEXT_LETTER.match(text, offset)
    return not (found and found[1].islower())


def _shifted(text: str, small_letters: dict[int, int], sign: str) -> str:
    """In Unicode's raised or lowered letters if it has them all, and else as in `x^(1/2)`."""
    if all(ord(letter) in small_letters or letter in _SMALL_ALREADY for letter in text):
        return text.translate(small_letters)
    text = unicodedata.normalize("NFKC", text)  # the scan has raised the 1 of `1/2`
    return f"{sign}{text}" if len(text) == 1 else f"{sign}({text})"
