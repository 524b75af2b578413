"""What a title or a heading names, and how a page's own sentences write that."""

import re
from collections import Counter
from functools import cache, lru_cache
from typing import Any

from hyperlinker_core.linking.harvest.link_texts import why_no_name
from hyperlinker_core.markup import BREAK, Prose, Span
from hyperlinker_core.names.languages import Language, language_for
from hyperlinker_core.names.spelling import lower
from hyperlinker_core.names.vocabulary import Vocabulary

MAX_WORDS = 5

_SIGNS_OF_NO_NAME = re.compile(r"[?!=<>{}\[\]|:;,\"“”`()*$\\]|\. |^\W|\W$|^\d+\b")
_ARTICLES = ("a", "an", "the")
_WORD = re.compile(r"\w+")
_SENTENCE_STARTS = (BREAK, ". ", ": ", "? ", "! ", ".\n")


@cache
def vocabulary_of(language: str) -> Vocabulary:
    """The generic words of a language. A cached stage cannot know which others the site uses."""
    return Vocabulary(language_for(language))


@lru_cache(maxsize=1 << 14)
def may_name_a_thing(text: str, language: str) -> bool:
    """`Quorum fencing` may. `Next steps`, `Why it fails` and `Install the server` do not."""
    words, vocabulary = text.split(), vocabulary_of(language)
    if not 0 < len(words) <= MAX_WORDS or len(text) < 2 or _SIGNS_OF_NO_NAME.search(text):
        return False
    edges = (word for word in (words[0], words[-1]) if not word.isupper())
    if any(map(vocabulary.is_function_word, edges)) or why_no_name(text, vocabulary):
        return False
    if text.isupper():
        return True
    articles = vocabulary.language.listed["before an object"]
    return not all(map(vocabulary.is_generic, words)) and articles.isdisjoint(map(lower, words))


def without_article(text: str) -> str:
    """`Visible Rule` for `The Visible Rule`."""
    first, _, rest = text.partition(" ")
    return rest if rest and lower(first) in _ARTICLES else text


def uses_of(name: str, prose: Prose, span: Span) -> list[re.Match[str]]:
    """Where a range of running text has a name, in any case and perhaps with another ending."""
    # Looking for a plain string is far quicker than compiling a pattern for each heading.
    start, end = span
    text, stem = prose.text[start:end].lower(), _stem_of(name)
    found, at = [], -1
    while len(text) == end - start and (at := text.find(stem, at + 1)) >= 0:
        starts_word = not (text[at - 1 : at].isalnum() and stem.isascii())
        match = _rest_of(len(stem)).match(prose.text, start + at)
        if starts_word and match and not prose.code.overlap(*match.span()):
            found.append(match)
    return found


def _stem_of(name: str) -> str:
    stem = name.lower()
    return stem.removesuffix("s") if len(stem) > 4 else stem


@cache
def _rest_of(length: int) -> re.Pattern[str]:
    return re.compile(rf".{{{length}}}(?:[a-z]{{0,2}}\b|(?![a-z]))", re.DOTALL)


def as_written(name: str, uses: list[re.Match[str]]) -> str:
    """A name with the capitals that its mentions in mid-sentence have. A heading's say nothing."""
    length = len(_stem_of(name))
    chosen = (each[0][:length] for each in uses if not starts_sentence(each.string, each.start()))
    spellings = Counter(chosen).most_common(1)
    return spellings[0][0] + name[length:] if spellings else name


def starts_sentence(text: str, offset: int) -> bool:
    """Whether a word's place would explain a capital."""
    return text[max(0, offset - 8) : offset].lstrip(" \n").endswith(_SENTENCE_STARTS) or (
        text[max(0, offset - 8) : offset].rstrip(" \n").endswith(BREAK)
    )


def stems_of(text: str, language: Language) -> frozenset[str]:
    """The telling words, which are the same in `Exporting a lockfile` and `lockfile export`."""
    words = _WORD.findall(lower(text))
    return frozenset(_root(word, language) for word in words if word not in language.function_words)


@lru_cache(maxsize=1 << 16)
def _root(word: str, language: Language) -> str:
    """English's own `stem` keeps `export` and `exporting` apart, as a name's forms require."""
    return str(_english_stemmer().stemWord(word)) if language.code == "en" else language.stem(word)


@cache
def _english_stemmer() -> Any:
    from snowballstemmer.english_stemmer import EnglishStemmer  # slow to load

    return EnglishStemmer()
