"""What every language offers. This class also serves the languages that have no module."""

from collections.abc import Mapping
from functools import cached_property

from hyperlinker_core.names.languages import slots
from hyperlinker_core.names.languages.paradigms import Declension
from hyperlinker_core.names.languages.stems import CaseStemmer, Snowball
from hyperlinker_core.names.spelling import is_roman_numeral
from hyperlinker_core.names.word_lists import word_list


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

        Slots are the bits of `slots.py`. Czech `nováka` gives `novák` with the slots of a man's
        genitive and accusative. Two words of a name agree if they have a slot in common.
        """
        return self._declension.lemmas(word) if self._declension else {word: slots.EVERY_CASE}

    def stem(self, word: str) -> str:
        """A key that a word's forms share. Looser than `lemmas`: for titles of several words."""
        return word if is_roman_numeral(word) else self._stemmer.stem(word)

    @cached_property
    def function_words(self) -> frozenset[str]:
        """Pronouns, prepositions, auxiliaries, numerals and the like, in all their forms."""
        return word_list(self.code, "function")

    @cached_property
    def generic_words(self) -> frozenset[str]:
        """Base forms of the words that links and titles use without naming anything."""
        return word_list(self.code, "generic")
