"""What every language offers. This class also serves the languages that have no module."""

from collections.abc import Mapping, Sequence
from functools import cached_property, partial

from hyperlinker_core.names.languages import slots
from hyperlinker_core.names.languages.paradigms import Declension
from hyperlinker_core.names.languages.stems import CaseStemmer, Snowball
from hyperlinker_core.names.spelling import fold, is_roman_numeral, lower
from hyperlinker_core.names.word_lists import section, word_list
from hyperlinker_core.names.words import SPACE, Words
from hyperlinker_core.plumbing.memo import Memo


class Language:
    """One language, safe to share among threads.

    A parameter called `word` is spelt by `spelling.lower`, and one called `written` as on the page.
    """

    adjectival = slots.ADJECTIVAL
    """The slots of a possessive, such as `Novákův` or `Müllers`."""
    singular = slots.SINGULAR
    """The slots of one person or thing, possessives apart."""
    stems_titles = True
    """Titles of several words are compared by the stems of their words."""
    capitalises_nouns = False
    """Every noun has a capital, so a capital is no sign of a name."""
    drops_accents = False
    """A name is as often written without its accents as with them: `Pokemon`."""
    has_two_surnames = False
    """People have two surnames, and are called by the first."""

    def __init__(
        self,
        code: str,
        declension: Declension | None = None,
        stemmer: CaseStemmer | None = None,
        oblique: str = "",
    ) -> None:
        """`oblique` lists the case endings that hardly any surname ends in when uninflected."""
        self.code = code
        self.declines = declension is not None
        """Names take case endings, so a link's text may not be the base form."""
        self.listed = Memo(partial(section, code))
        """The folded words in each section of the language's names file."""
        self._declension = declension
        self._stemmer = stemmer or Snowball(code)
        self._oblique = tuple(lower(oblique).split())

    def lemmas(self, word: str) -> Mapping[str, int]:
        """Every base form that the word could have, itself included, with the slots it then fills.

        Slots are the bits of `slots.py`. Czech `nováka` gives `novák` with the slots of a man's
        genitive and accusative. Two words of a name agree if they have a slot in common.
        """
        if self._declension:
            return self._declension.lemmas(word)
        if singulars := self.singulars(word):
            return {word: slots.EVERY_CASE} | dict.fromkeys(singulars, slots.PLURAL)
        return {word: slots.EVERY_CASE}

    def lemmas_as_written(self, written: str) -> Mapping[str, int]:
        """As `lemmas`. A language may use the word's capitals or script to rule some out."""
        return self.lemmas(lower(written))

    def singulars(self, word: str) -> list[str]:
        """The words that this may be the plural of, likeliest first. Unused if names decline."""
        return []

    def stem(self, word: str) -> str:
        """A key that a word's forms share. Looser than `lemmas`: for titles of several words."""
        return word if is_roman_numeral(word) else self._stemmer.stem(word)

    def may_inflect(self, title: Sequence[str], index: int, written: str) -> bool:
        """Whether this word of a title may appear in another form."""
        return True

    def prefix_length(self, stored: str, written: str) -> int:
        """How many characters of a matched word are a prefix, which stays outside the link."""
        return 0

    def is_oblique(self, word: str) -> bool:
        """Whether a word plainly has a case ending, as `Briselu` has."""
        return word.endswith(self._oblique)

    def follows_article(self, words: Words, index: int) -> bool:
        """Whether an article makes a common noun of the word here."""
        is_next = words.joint(index) == SPACE
        return is_next and fold(words.words[index - 1]) in self.listed["articles"]

    def is_genitive_at(self, words: Words, index: int) -> bool:
        """Whether the possessive here may end a whole name, as in `Jürgen Müllers Vortrag`."""
        return False

    def is_woman_at(self, words: Words, index: int) -> bool:
        """Whether the sentence shows that the surname here is a woman's."""
        return False

    def is_listed(self, written: str, name: str) -> bool:
        """Whether a word, in any of its forms, is in a section of the names file."""
        listed = self.listed[name]
        return bool(listed) and not listed.isdisjoint(map(fold, self.lemmas_as_written(written)))

    @cached_property
    def function_words(self) -> frozenset[str]:
        """Pronouns, prepositions, auxiliaries, numerals and the like, in all their forms."""
        return word_list(self.code, "function")

    @cached_property
    def generic_words(self) -> frozenset[str]:
        """Base forms of the words that links and titles use without naming anything."""
        return word_list(self.code, "generic")
