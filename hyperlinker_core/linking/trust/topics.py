"""What a page is about, by its title and its folder."""

import posixpath
import re
from typing import NamedTuple

from hyperlinker_core.names.vocabulary import Vocabulary

STEM_LENGTH = 6
"""So many letters of a word are compared, so that its ending does not matter."""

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


def _stems(text: str, vocabulary: Vocabulary) -> frozenset[str]:
    idle = vocabulary.language.listed["kinds of page"]
    words = (word for word in _WORD.findall(text.lower()) if word not in idle)
    return frozenset(word[:STEM_LENGTH] for word in words if not vocabulary.is_generic(word))
