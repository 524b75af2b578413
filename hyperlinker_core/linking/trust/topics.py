"""What a page is about, by its title and its folder."""

import posixpath
import re
from collections.abc import Iterable
from typing import NamedTuple

from hyperlinker_core.names.vocabulary import Vocabulary

_STEM_LENGTH = 6
_WORD = re.compile(r"[^\W\d_]{3,}")


class Topic(NamedTuple):
    """For `guides/tor/dnssec.html`, the folder is `guides/tor`, and its one stem is `tor`."""

    title_stems: frozenset[str]
    folder: str
    folder_stems: frozenset[str]


def topic_of(path: str, title: str, vocabulary: Vocabulary) -> Topic:
    """The telling words of a page's title, and of the name of the folder that holds it."""
    folder = posixpath.dirname(path.removesuffix("/index.html"))
    return Topic(_stems(title, vocabulary), folder, _stems(posixpath.basename(folder), vocabulary))


def beginnings(words: Iterable[str]) -> tuple[str, ...]:
    """The first letters of each word, so that its ending does not matter."""
    return tuple(word[:_STEM_LENGTH] for word in words)


def _stems(text: str, vocabulary: Vocabulary) -> frozenset[str]:
    idle = vocabulary.language.listed["kinds of page"]
    words = (word for word in _WORD.findall(text.lower()) if word not in idle)
    return frozenset(beginnings(word for word in words if not vocabulary.is_generic(word)))
