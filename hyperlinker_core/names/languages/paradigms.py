"""Tables of endings, and running them backwards from a form to its possible base forms."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from hyperlinker_core.names.languages.slots import (
    ADJECTIVAL,
    CASES,
    EVERY_CASE,
    QUOTED,
    Gender,
    slot,
)
from hyperlinker_core.names.people.words import PARTICLES
from hyperlinker_core.names.spelling import fold, lower

# With a stem of one letter, every short word would be a form of every other.
_SHORTEST_STEM = 2
# These stay as they are inside a name that declines: `Ludwiga van Beethovena`.
_PARTICLES = PARTICLES - {"do", "ten"}  # Slavic words in their own right
# Foreign names whose last letter is not sounded, and gives way to an ending.
SILENT_E = " ".join(f"{letter}e>{letter}" for letter in "bcdfgklmnprstvz")

# End of a form -> (end of its base form, letters that must come before) -> slots.
_Index = dict[str, dict[tuple[str, int], int]]


@dataclass(frozen=True)
class Paradigm:
    """How the words of one kind decline.

    `stems` lists what the stem may end in; `ek>k` is a stem that ends in `ek` in the base form
    and in `k` in the others. `singular` and `plural` give an ending for each case, in the order
    of `slots.CASES`, or one ending for them all. The first ending makes the base form.
    In an ending, `/` separates variants, `-` is no ending, `.` is a form left out, and a leading
    `^` softens the stem by the language's sound changes.
    """

    gender: Gender
    stems: str
    singular: str = ""
    plural: str = ""

    def cells(self) -> Iterator[tuple[str, int]]:
        """Each ending with its slot, that of the base form first."""
        for plural, row in ((False, self.singular.split()), (True, self.plural.split())):
            for case, cell in enumerate(row * CASES if len(row) == 1 else row):
                for ending in cell.split("/"):
                    if ending != ".":
                        yield ending, slot(self.gender, case, plural=plural)


@dataclass(frozen=True)
class Possessive:
    """The adjectives made from a name that ends in `base`, written as in `Paradigm`."""

    stems: str
    base: str
    suffix: str
    endings: str

    def cells(self) -> Iterator[tuple[str, int]]:
        """Each ending with its slot, that of the base form first."""
        yield self.base, 0
        for ending in self.endings.split():
            yield self.suffix + ("" if ending == "-" else ending), ADJECTIVAL


def after(letters: str, stems: str) -> str:
    """Each of the stems after each of the letters: `b` and `ek>k` give `bek>bk`."""
    return " ".join(
        letter + stem.replace(">", f">{letter}")
        for letter in letters.split()
        for stem in stems.split()
    )


class Declension:
    """A language's paradigms, indexed by how each form ends.

    `sound_changes` respells the place where a stem meets an ending, as in `k^e>ce`.
    With `has_accents`, the endings are also recognised without theirs.
    """

    def __init__(
        self,
        paradigms: Iterable[Paradigm | Possessive],
        sound_changes: str,
        *,
        has_accents: bool = True,
    ) -> None:
        changes = lower(sound_changes).split()
        self._changes = dict(change.split(">") for change in changes) | {"^": ""}
        longest_first = sorted(self._changes, key=len, reverse=True)
        self._change = re.compile("|".join(map(re.escape, longest_first)))
        self._accented: _Index = defaultdict(lambda: defaultdict(int))
        for paradigm in paradigms:
            self._add(paradigm)
        self._unaccented = _without_accents(self._accented) if has_accents else self._accented
        self._longest = max(map(len, [*self._accented, *self._unaccented]))

    def lemmas(self, word: str) -> Mapping[str, int]:
        """Every base form that the word could have, with the slots that the word then fills."""
        if word in _PARTICLES:
            return {word: EVERY_CASE}
        index = self._unaccented if word.isascii() else self._accented
        found: dict[str, int] = {}
        for cut in range(max(len(word) - self._longest, 0), len(word)):
            if rules := index.get(word[cut:]):
                for (base, letters_needed), slots in rules.items():
                    if cut >= letters_needed:
                        lemma = word[:cut] + base
                        found[lemma] = found.get(lemma, 0) | slots
        # A word that fits no paradigm is foreign, and stays the same in every case.
        found[word] = found.get(word, 0) | (QUOTED if found else EVERY_CASE)
        return found

    def _add(self, paradigm: Paradigm | Possessive) -> None:
        cells = list(paradigm.cells())
        base_ending = cells[0][0]
        endings: dict[str, int] = defaultdict(int)
        for ending, slots in cells:
            endings[ending] |= slots
        for entry in paradigm.stems.split():
            base_stem, _, stem = entry.partition(">")
            stem = stem or base_stem
            base = self._join(base_stem, base_ending)
            for ending, slots in endings.items():
                form = base if ending == base_ending else self._join(stem, ending)
                if slots:
                    self._accented[form][base, max(_SHORTEST_STEM - len(stem), 0)] |= slots

    def _join(self, stem: str, ending: str) -> str:
        joined = lower(stem if ending == "-" else stem + ending)
        return self._change.sub(lambda found: self._changes[found[0]], joined)


def _without_accents(accented: _Index) -> _Index:
    """The index for ASCII words, which may have lost their accents."""
    index: _Index = defaultdict(lambda: defaultdict(int))
    for form, rules in accented.items():
        plain = fold(form)
        for (base, letters_needed), slots in rules.items():
            if plain == form:
                index[form][base, letters_needed] |= slots
            elif base != form:
                index[plain][fold(base), letters_needed] |= slots
    return index
