"""Snowball's stemmers, by language code."""

from threading import Lock
from typing import Any

_ALGORITHMS = {
    "ar": "arabic", "ca": "catalan", "cs": "czech", "da": "danish", "de": "german", "el": "greek",
    "eo": "esperanto", "es": "spanish", "et": "estonian", "eu": "basque", "fa": "persian",
    "fi": "finnish", "fr": "french", "ga": "irish", "hi": "hindi", "hu": "hungarian",
    "hy": "armenian", "id": "indonesian", "it": "italian", "lt": "lithuanian", "ne": "nepali",
    "nl": "dutch", "no": "norwegian", "pl": "polish", "pt": "portuguese", "ro": "romanian",
    "ru": "russian", "sr": "serbian", "st": "sesotho", "sv": "swedish", "ta": "tamil",
    "tr": "turkish", "yi": "yiddish",
}  # fmt: skip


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
            if self._stemmer is None:
                import snowballstemmer

                self._stemmer = snowballstemmer.stemmer(self._algorithm)
            return self._stemmer.stemWord(word) or word
