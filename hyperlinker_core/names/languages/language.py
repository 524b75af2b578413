"""The interface that every language offers, and its behaviour where we have no paradigms."""

from collections.abc import Mapping
from functools import cached_property
from importlib.resources import files

from hyperlinker_core.names.languages import slots
from hyperlinker_core.names.languages.paradigms import Declension
from hyperlinker_core.names.languages.stems import CaseStemmer, Snowball
from hyperlinker_core.names.spelling import is_roman_numeral


class Language:
    """One language, safe to share among threads. It takes words from `spelling.lower`."""

    adjectival = slots.ADJECTIVAL
    """The slots of a possessive adjective, such as `Novákův`."""
    singular = slots.SINGULAR
    """The slots of one person or thing, possessive adjectives apart."""

    def __init__(
        self, code: str, declension: Declension | None = None, stemmer: CaseStemmer | None = None
    ) -> None:
        self.code = code
        self._declension = declension
        self._stemmer = stemmer or Snowball(code)

    def lemmas(self, word: str) -> Mapping[str, int]:
        """Every base form that the word could have, itself included, with the slots it then fills.

        The parts of a name agree when their masks have a bit in common.
        """
        return self._declension.lemmas(word) if self._declension else {word: slots.EVERY_CASE}

    def stem(self, word: str) -> str:
        """A key that a word's forms share. Looser than `lemmas`: for titles of several words."""
        return word if is_roman_numeral(word) else self._stemmer.stem(word)

    @cached_property
    def function_words(self) -> frozenset[str]:
        """Pronouns, prepositions, auxiliaries, numerals and the like, in all their forms."""
        return _word_list(f"{self.code}-function.txt")

    @cached_property
    def generic_words(self) -> frozenset[str]:
        """Base forms of the words that links and titles use without naming anything."""
        return _word_list(f"{self.code}-generic.txt")


def _word_list(name: str) -> frozenset[str]:
    # The name comes from a page's `lang`, so it is compared and never used as a path.
    for file in (files(__package__) / "words").iterdir():
        if file.name == name:
            lines = file.read_text("utf-8").splitlines()
            return frozenset(word for line in lines for word in line.partition("#")[0].split())
    return frozenset()
