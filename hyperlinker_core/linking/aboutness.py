"""Whether an address is about the text that links to it, or merely cited by it."""

import re
from enum import Enum
from urllib.parse import unquote

from hyperlinker_core.linking.addresses import url_parts
from hyperlinker_core.names.parsing import Name
from hyperlinker_core.names.spelling import fold
from hyperlinker_core.names.vocabulary import Vocabulary


class About(Enum):
    """What an address says about a name, from the most telling to the least."""

    NAMED = "its address or title repeats the name"
    HOME = "it is a home page"
    MENTIONED = "its address or title has the name among other words"
    OPAQUE = "its address does not tell"
    INSIDE = "it is one page inside the thing named"
    PASSING = "it is a post, a picture or a search, not a page about the name"


_WORD = re.compile(r"[^\W_]+")
_FILE_ENDING = re.compile(r"\.(?:[sx]?html?|php|aspx?|jsp|md|rst|txt|pdf|cgi)$")
# Folders that say nothing: a language, a version, or the way in.
_NEUTRAL = re.compile(
    r"[a-z]{2}(?:[-_][a-z]{2})?|latest|stable|main|master|index|home|default|welcome|about|docs?"
    r"|v?\d+(?:\.[\dx]+)*|readme|overview"
)
_PASSING = re.compile(
    r"/(?:status(?:es)?|issues?|pulls?|commits?|compare|discussions|comments?|questions|archives"
    r"|pipermail|threads?|posts|search|watch|releases/tag)(?:/|$)"
    r"|\.(?:jpe?g|png|gif|svg|webp|mp[34]|zip|gz|tgz|bz2|xz|exe|csv|pptx?|docx?|xlsx?|py|sh)$"
)


def about(name: Name, address: str, title: str, vocabulary: Vocabulary) -> About:
    """What an address, and its page's title if we know it, says about a name."""
    host, path, query, fragment = url_parts(address)
    path = fold(unquote(path))
    segments = [_FILE_ENDING.sub("", segment) for segment in path.split("/")]
    segments = [segment for segment in segments if segment and not _NEUTRAL.fullmatch(segment)]
    text = name.person.plain if name.person else name.text
    words = _WORD.findall(fold(text))
    content = [word for word in words if not vocabulary.is_function_word(word)] or words
    labels = host.split(".")[:-1]
    last = [*segments[-1:], fold(title), fold(unquote(fragment))]
    if _PASSING.search(path):
        return About.PASSING
    if any(_is_named(words, content, part, vocabulary) for part in last if part):
        return About.NAMED
    in_host = any(_is_named(words, content, part, vocabulary) for part in (*labels, host))
    if host and not segments and not query:
        return About.NAMED if in_host else About.HOME
    if in_host or any(_is_named(words, content, part, vocabulary) for part in segments[:-1]):
        return About.INSIDE
    if any(_has_all(content, _WORD.findall(part)) for part in last):
        return About.MENTIONED
    return About.OPAQUE


def _is_named(words: list[str], content: list[str], part: str, vocabulary: Vocabulary) -> bool:
    """Whether a slug, a host or a title is the name: its words, run together or as initials."""
    theirs = _WORD.findall(part.partition("(")[0] or part)
    joined = "".join(theirs)
    if _alike(joined, "".join(words)) or _alike(joined, "".join(content)):
        return True
    telling = [word for word in theirs if word.isalpha() and not vocabulary.is_function_word(word)]
    if len(content) > 1 and joined in (_initials(content), _initials(words)):
        return True
    if len(words) == 1 and len(telling) > 1 and words[0] in (_initials(telling), _initials(theirs)):
        return True
    return _has_all(content, theirs) and len(telling) <= len(content) + (len(content) > 1)


def _initials(words: list[str]) -> str:
    return "".join(word[0] for word in words)


def _has_all(words: list[str], theirs: list[str]) -> bool:
    return all(any(_alike(word, other) for other in theirs) for word in words)


def _alike(one: str, other: str) -> bool:
    """The same word, give or take an ending."""
    shared = max(len(one), len(other)) - 3
    return one == other or (
        min(len(one), len(other)) >= 4 and one[: max(shared, 4)] == other[: max(shared, 4)]
    )
