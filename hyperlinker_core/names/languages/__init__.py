"""What each language does to a word: its inflections, its stem, and the words that name nothing.

To add a language, write a module with a `language()` function and name it in `_MODULES`.
Its word lists in `words/` need no module; `names/word_lists.py` describes them. Korean, Chinese
and Japanese are told by their scripts, whatever language the page claims, so `boundaries.py` calls
`korean.py` and `han.py` directly.
"""

import re
from functools import cache, lru_cache
from importlib import import_module

from hyperlinker_core.names.languages.language import Language

__all__ = ["Language", "language_for"]

_MODULES = {
    "cs": "czech",
    "de": "german",
    "en": "english",
    "es": "spanish",
    "fr": "french",
    "he": "hebrew",
    "ja": "japanese",
    "pl": "polish",
    "ru": "russian",
    "sk": "slovak",
    "sr": "serbian",
    "zh": "chinese",
}
# Codes that share the rules of another.
_SHARED = {"": "en", "bs": "sr", "cnr": "sr", "hr": "sr", "sh": "sr", "nb": "no", "nn": "no"}
_SHARED |= {"iw": "he"}  # its former code
_SHARED |= {"cz": "cs", "rs": "sr"}  # the countries, which are often written for the languages


@lru_cache(maxsize=256)
def language_for(code: str) -> Language:
    """The language of a tag or locale such as `cs-CZ` or `sr@latin`; English for an empty one."""
    primary = re.split(r"[-_@.]", code.strip().lower(), maxsplit=1)[0]
    return _load(_SHARED.get(primary, primary))


@cache
def _load(code: str) -> Language:
    if code not in _MODULES:
        return Language(code)
    language: Language = import_module(f"{__name__}.{_MODULES[code]}").language()
    return language
