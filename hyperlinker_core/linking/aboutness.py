"""Whether an address is about the text that links to it, or is merely cited by it."""

import re
from enum import Enum
from urllib.parse import unquote

from hyperlinker_core.linking.addresses import url_parts
from hyperlinker_core.names.spelling import fold
from hyperlinker_core.names.vocabulary import Vocabulary


class About(Enum):
    """What an address says about a name, from the most telling to the least."""

    OWN_SITE = "the target is its own site"
    NAMED = "the target's address or title is this name"
    HOME = "the target is a home page"
    MENTIONED = "the target's address or title has this name among other words"
    OPAQUE = "the target's address does not tell what it is about"
    ARTICLE = "the target is an article about something else"
    INSIDE = "the target is one page inside the thing named"
    PASSING = "the target is a post, a file or a search, not a page about it"


RANK = {value: rank for rank, value in enumerate(About)}
CODE_HOSTS = ("github.com", "gitlab.com", "codeberg.org", "bitbucket.org", "sourceforge.net")
# A slug with so many words is a headline.
HEADLINE_WORDS = 5

_WORD = re.compile(r"[^\W_]+")
_FILE_ENDING = re.compile(r"\.(?:[sx]?html?|php|aspx?|jsp|md|rst|txt|pdf|cgi)$")
# Folders that say nothing: a language, a version, or the way in.
_NEUTRAL = re.compile(
    r"[a-z]{2}(?:[-_][a-z]{2})?|latest|stable|main(?:_page)?|index|home|default|welcome|about"
    r"|docs?|wiki|readme|overview|v?\d+(?:\.[\dx]+)+|v\d+"
)
_PASSING = re.compile(
    r"/(?:status(?:es)?|issues?|pulls?|commits?|compare|discussions|comments?|questions|archives"
    r"|pipermail|threads?|blob|tree|releases/tag)(?:/|$)|/(?:search|watch)/?\?"
    r"|\.(?:jpe?g|png|gif|svg|webp|mp[34]|zip|gz|tgz|bz2|xz|exe|csv|pptx?|docx?|xlsx?)\?"
)
_DATED = re.compile(r"/(?:19|20)\d\d[/-]\d\d?[/-]")
_PRIVATE_HOST = re.compile(r"(?:localhost|127\.[\d.]+|0\.0\.0\.0)(?::\d+)?")


class Subject:
    """A name, prepared for comparing with slugs, hosts and titles."""

    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._words = _WORD.findall(fold(text))
        self._content = self._telling(self._words) or self._words

    def about(self, address: str, title: str) -> About:
        """What an address, and its page's title if we know it, says about the name."""
        host, path, query, fragment = url_parts(address)
        path = fold(unquote(path))
        if _PRIVATE_HOST.fullmatch(host) or (host and _PASSING.search(f"{path}?{query}")):
            return About.PASSING
        folders = [_FILE_ENDING.sub("", folder) for folder in path.split("/") if folder]
        folders = [f for f in folders if not _NEUTRAL.fullmatch(f) or f in self._words]
        in_host = any(map(self._is, (*host.split(".")[:-1], host)))
        if host and not folders and not query:
            return About.OWN_SITE if in_host else About.HOME
        slug = folders[-1] if folders else ""
        if host in CODE_HOSTS and len(folders) == 2 and self._is(slug):
            return About.OWN_SITE
        labels = [slug, fold(title), fold(unquote(fragment))]
        if any(map(self._is, labels)):
            return About.NAMED
        if in_host or any(map(self._is, folders[:-1])):
            return About.INSIDE
        if any(_has_all(self._content, _WORD.findall(label)) for label in labels):
            return About.MENTIONED
        is_headline = sum(map(str.isalpha, _WORD.findall(slug))) >= HEADLINE_WORDS
        return About.ARTICLE if is_headline or _DATED.search(path) else About.OPAQUE

    def _is(self, label: str) -> bool:
        """Whether a label is the name: its words, run together or as initials."""
        theirs = _WORD.findall(label.partition("(")[0] or label)
        joined, words, content = "".join(theirs), self._words, self._content
        if not theirs or not words:
            return False
        if _alike(joined, "".join(words)) or _alike(joined, "".join(content)):
            return True
        telling = [word for word in self._telling(theirs) if word.isalpha()]
        if len(content) > 1:
            initials = (_initials(content), _initials(words))
            # One word more is a qualifier, as in `euler-tour-technique`.
            return joined in initials or (
                _has_all(content, theirs) and len(telling) <= len(content) + 1
            )
        if len(telling) > 1:
            return content[0] in (_initials(telling), _initials(theirs))
        return _has_all(content, theirs)

    def _telling(self, words: list[str]) -> list[str]:
        return [w for w in words if len(w) > 1 and not self._vocabulary.is_function_word(w)]


def _initials(words: list[str]) -> str:
    return "".join(word[0] for word in words)


def _has_all(words: list[str], theirs: list[str]) -> bool:
    return all(any(_alike(word, other) for other in theirs) for word in words)


def _alike(one: str, other: str) -> bool:
    """The same word, give or take an ending of three letters."""
    stem = max(len(one) - 3, len(other) - 3, 4)
    return one == other or (min(len(one), len(other)) >= stem and one[:stem] == other[:stem])
