"""Which words are ordinary ones, going by the language and by how a site writes them."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from hyperlinker_core.names.languages import Language
from hyperlinker_core.names.spelling import lower


def ordinary_words(texts: Iterable[str]) -> frozenset[str]:
    """The words that these texts write in lower case more than now and then.

    A word that only ever has a full stop after it is left out: it may be an abbreviation.
    """
    counts: Counter[str] = Counter()
    for text in texts:
        counts.update(text.split())
    return frozenset(
        lower(word)
        for word, count in counts.items()
        # Capitals also start sentences and headings, so a minority in lower case is enough.
        if word.islower() and word.isalpha() and count * 3 >= counts[word.capitalize()]
    )


class Vocabulary:
    """The ordinary words of one language on one site."""

    def __init__(
        self, language: Language, of_site: Callable[[str], bool] = lambda _: False
    ) -> None:
        """`of_site` says whether a word is among the site's `ordinary_words`."""
        self.language = language
        self._of_site = of_site

    def is_function_word(self, word: str) -> bool:
        """Whether a word is a pronoun, a preposition or the like: `the`, `here`, `zde`."""
        return _as_listed(word) in self.language.function_words

    def is_generic(self, word: str) -> bool:
        """A function word, or one such as `download` that links use without naming anything."""
        return self.is_function_word(word) or _is_generic(_as_listed(word), self.language)

    def is_office(self, word: str) -> bool:
        """Whether a word is a job or a form of address: `President`, `paní`."""
        return _is_office(word, self.language)

    def is_ordinary(self, word: str) -> bool:
        """Whether a word is generic, or the site often writes it in lower case."""
        return self._of_site(lower(word)) or self.is_generic(word)


def _as_listed(word: str) -> str:
    """Unicode's lower case of the Turkish `İ` keeps a second dot, which no word has."""
    return lower(word).replace("i\u0307", "i")


@lru_cache(maxsize=1 << 15)
def _is_generic(word: str, language: Language) -> bool:
    if not language.generic_words.isdisjoint(language.lemmas(word)):
        return True
    # The paradigms are those of names, and miss the endings of adjectives and plurals.
    return len(stem := language.stem(word)) > 3 and stem in _generic_stems(language)


@lru_cache(maxsize=1 << 15)
def _is_office(word: str, language: Language) -> bool:
    lists = ("offices", "mens offices", "womens offices")
    return any(language.is_listed(word, name) for name in lists)


@cache
def _generic_stems(language: Language) -> frozenset[str]:
    return frozenset(map(language.stem, language.generic_words))
