"""How common words are, in a language at large and in software manuals.

`Signal` and `API` name one thing in the sentence that an author linked, and something else in the
next. `Pydantic` hardly can. So the commoner a text is, the less one link on it teaches.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

from hyperlinker_core.names.languages import language_for
from hyperlinker_core.names.languages.frequencies import frequency_in
from hyperlinker_core.names.spelling import has_case, lower
from hyperlinker_core.names.words import split

COMMONPLACES = Path(__file__).with_name("commonplaces.txt")


def words_in(text: str) -> list[str]:
    """A name's words. Chinese, Japanese and Korean are matched by sign, but counted by word."""
    pieces, words = split(text), list[str]()
    for gap, word in zip(pieces[::2], pieces[1::2], strict=False):
        if words and not gap and not (has_case(word) or has_case(words[-1])):
            words[-1] += word
        else:
            words.append(word)
    return words


def frequency(word: str, language: str) -> float:
    """On the Zipf scale: 7 for `the`, 4.6 for `signal`, 3.6 for `python`, `RARE` for `pydantic`.

    Every language borrows English words, so a word is at least as common as it is in English.
    That also serves for a language that has no list.
    """
    return max(frequency_in(word, language), frequency_in(word, "en"))


def is_native(word: str, language: str) -> bool:
    """Whether a word is commoner in a language than in English, as `Sicherheit` is in German."""
    return frequency_in(word, language) > frequency_in(word, "en") + 1


def share_of_manuals(words: Sequence[str]) -> int:
    """The percentage of software manuals that use a word, or each pair of words in a phrase."""
    keys = pair_keys(words) if words[1:] else map(word_key, words)
    return min((_commonplaces().get(key, 0) for key in keys), default=0)


def word_key(word: str) -> str:
    """A word as `COMMONPLACES` spells it: in lower case, and without an English plural's `s`."""
    word = lower(word)
    return word[:-1] if len(word) > 3 and word.endswith("s") and word[-2] != "s" else word


def pair_keys(words: Sequence[str]) -> Iterator[str]:
    """`command-line` and `line-option` for `the command line options`."""
    function_words = language_for("en").function_words
    for first, second in pairwise(words):
        if lower(first) not in function_words and lower(second) not in function_words:
            yield f"{word_key(first)}-{word_key(second)}"


@cache
def _commonplaces() -> dict[str, int]:
    shares: dict[str, int] = {}
    for section in COMMONPLACES.read_text("utf-8").split("\n[")[1:]:
        share, _, keys = section.partition("]")
        shares |= dict.fromkeys(keys.split(), int(share))
    return shares
