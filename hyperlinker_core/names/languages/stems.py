"""Stems: ours where we know the case endings, and Snowball's for its other languages."""

import re
from importlib import import_module
from threading import Lock
from typing import Any

from hyperlinker_core.names.spelling import fold, in_cyrillic, lower

_VOWELS = "aeiouy"
_SHORTEST_STEM = 3
_ALGORITHMS = {
    "ar": "arabic", "ca": "catalan", "da": "danish", "de": "german", "el": "greek",
    "eo": "esperanto", "es": "spanish", "et": "estonian", "eu": "basque", "fa": "persian",
    "fi": "finnish", "fr": "french", "ga": "irish", "hi": "hindi", "hu": "hungarian",
    "hy": "armenian", "id": "indonesian", "it": "italian", "lt": "lithuanian", "ne": "nepali",
    "nl": "dutch", "no": "norwegian", "pt": "portuguese", "ro": "romanian",
    "ru": "russian", "st": "sesotho", "sv": "swedish", "ta": "tamil",
    "tr": "turkish", "yi": "yiddish",
}  # fmt: skip


class CaseStemmer:
    """Takes off case endings and nothing else, with or without accents.

    Snowball does not serve here: it needs the accents, and it gives `systém` and `systému`
    different stems. `endings` lists the endings of two or more letters; a final vowel is always
    removed. `alternations` maps a regex to its replacement, for stems that change: `knih`, `kniz`.
    """

    def __init__(self, endings: str, alternations: dict[str, str]) -> None:
        self._endings = sorted(endings.split(), key=len, reverse=True)
        # `system` seems to have an ending, so `systemu` must lose the same letters.
        self._lookalikes = [stump for ending in self._endings if (stump := ending.rstrip(_VOWELS))]
        self._alternations = [(re.compile(old), new) for old, new in alternations.items()]

    def stem(self, word: str) -> str:
        """The stem of a lower-case word, without accents."""
        word = fold(word)
        if not word.isalpha():
            return word
        stem = _without(word, self._endings)
        if stem == word and len(word) > 2 and word[-1] in _VOWELS:
            stem = word[:-1]
        for _ in range(2):
            stem = _without(stem, self._lookalikes)
        for old, new in self._alternations:
            stem = old.sub(new, stem)
        return stem


def _without(word: str, endings: list[str]) -> str:
    for ending in endings:
        if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM:
            return word[: -len(ending)]
    return word


class Snowball:
    """A stemmer that loads on first use. It leaves words alone if Snowball lacks the language."""

    def __init__(self, code: str) -> None:
        self._algorithm = _ALGORITHMS.get(code)
        self._stemmer: Any = None
        # A stemmer keeps the word that it is working on in itself.
        self._lock = Lock()

    def stem(self, word: str) -> str:
        """The stem of a lower-case word; never empty unless the word is."""
        if self._algorithm is None:
            return word
        with self._lock:
            self._stemmer = self._stemmer or _load_snowball(self._algorithm)
            if self._algorithm == "russian":
                return lower(self._stemmer.stemWord(in_cyrillic(word))) or word
            return self._stemmer.stemWord(word) or word


def _load_snowball(algorithm: str) -> Any:
    # Imported late: without PyStemmer, the package loads every one of its languages.
    import snowballstemmer

    if algorithm in snowballstemmer.algorithms():
        return snowballstemmer.stemmer(algorithm)
    # The package defers to any PyStemmer, even one too old to have the language.
    module = import_module(f"snowballstemmer.{algorithm}_stemmer")
    return getattr(module, f"{algorithm.title()}Stemmer")()
