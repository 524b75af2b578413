"""The titles on either side of a name in a text: `Prof. Dr.`, `Ph.D.`, `Jr.`"""

from typing import NamedTuple

from hyperlinker_core.names.parsing import title_key
from hyperlinker_core.names.people.words import GENERATIONS, TITLES_AFTER, TITLES_BEFORE
from hyperlinker_core.names.spelling import fold, is_capitalised
from hyperlinker_core.names.words import AFTER_A_STOP, SPACE, Unit, Words

MAX_TITLES = 6


class WrittenTitle(NamedTuple):
    """A title such as `Ph.D.` on a page: its `title_key`, and where it stands."""

    key: str
    unit: Unit


def titles_before(words: Words, index: int) -> list[WrittenTitle]:
    """The titles before a name, the nearest first."""
    found: list[WrittenTitle] = []
    while len(found) < MAX_TITLES and words.joint(index) in (SPACE, *AFTER_A_STOP):
        index -= 1
        key = fold(words.words[index])
        if key not in TITLES_BEFORE and not (key == "et" and found):
            break
        if words.words[index] == "MS" and not words.words[index + 1].isupper():
            break  # `MS Access` is no woman
        found.append(WrittenTitle(key, Unit(index, index, words.has_stop(index))))
    return found


def titles_after(words: Words, index: int) -> list[WrittenTitle]:
    """The titles and generation after a name, the nearest first."""
    found: list[WrittenTitle] = []
    joints: tuple[str, ...] = (SPACE, ", ", ",", "., ")
    while len(found) < MAX_TITLES and words.joint(index + 1) in joints:
        is_second = found and words.words[index + 1] == "et" and words.joint(index + 2) == SPACE
        if not (title := _title_at(words, index + (2 if is_second else 1))):  # `Ph.D. et Ph.D.`
            break
        found.append(title)
        index, joints = title.unit.last, (*joints, ". ")
    return found


def _title_at(words: Words, first: int) -> WrittenTitle | None:
    key = ""
    for last in range(first, first + 3):
        if last > first and words.joint(last) not in AFTER_A_STOP:
            break
        key += title_key(words.words[last])
        word, stop = words.words[last], words.has_stop(last)
        if key in GENERATIONS and (stop or word in ("Jr", "Sr") or word.isupper()):
            return WrittenTitle(key, Unit(first, last, stop and not word.isupper()))
        if key in TITLES_AFTER and is_capitalised(words.words[first]):
            # `MBA.` and `PhD.` may only be ending their sentence.
            return WrittenTitle(
                key, Unit(first, last, stop and (last > first or not word[-1].isupper()))
            )
    return None
