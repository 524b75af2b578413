"""Whether an address is about the text that links to it, or is merely cited by it."""

import re
from enum import IntEnum, auto
from urllib.parse import unquote

from hyperlinker_core.linking.addresses import url_parts
from hyperlinker_core.names.spelling import fold
from hyperlinker_core.names.vocabulary import Vocabulary


class AddressMatch(IntEnum):
    """What an address says about a name, from the most telling to the least."""

    OWN_SITE = auto()
    REPOSITORY = auto()
    NAMED = auto()
    HOME = auto()
    MENTIONED = auto()  # it has the name among other words
    OPAQUE = auto()  # it does not tell what it is about
    ARTICLE = auto()
    INSIDE = auto()
    PASSING = auto()


CODE_HOSTS = ("github.com", "gitlab.com", "codeberg.org", "bitbucket.org", "sourceforge.net")
_SITE_HOSTS = ("github", "gitlab", "codeberg", "netlify", "pages", "readthedocs", "vercel")
# A slug with so many words is a headline.
HEADLINE_WORDS = 5

_WORD = re.compile(r"[^\W_]+")
_FILE_ENDING = re.compile(r"\.(?:[sx]?html?|php|aspx?|jsp|md|rst|txt|pdf|cgi)$")
# Folders that say nothing: a language, a version, or the way in.
_NEUTRAL = re.compile(
    r"[a-z]{2}(?:[-_][a-z]{2})?|latest|stable|main(?:_page)?|index|home|default|welcome|about|www\d"
    r"|docs?|blog|wiki|readme|overview|v?\d+(?:\.[\dx]+)+|v\d+"
)
_PASSING = re.compile(
    r"/(?:status(?:es)?|issues?|pulls?|commits?|compare|discussions|comments?|questions|archives"
    r"|pipermail|threads?|blob|tree|releases/tag)(?:/|$)|^/t/[^/]+/\d|/(?:search|watch)/?\?"
    r"|\.(?:jpe?g|png|gif|svg|webp|mp[34]|zip|gz|tgz|bz2|xz|exe|csv|pptx?|docx?|xlsx?)\?"
)
_CATALOGUES = frozenset(
    """
    author authors course courses faculty kurs kurse kurz kurzy lide osoba osoby people person
    persons pid predmet predmeti predmety profile profiles przedmiot przedmioty staff subject
    subjects
    """.split()
)
_CATALOGUE_DEPTH = 4  # deeper than this lies a lecture or a paper
_DATED = re.compile(r"/(?:19|20)\d\d(?:[/-]\d\d?[/-]|-[a-z])")


def words_of(text: str) -> list[str]:
    """The words of a name, a slug or a title, without case and accents."""
    return _WORD.findall(fold(text))


def telling_folders(path: str) -> list[str]:
    """`guide` and `routes` for `/en/latest/guide/routes.html`."""
    folders = (_FILE_ENDING.sub("", folder) for folder in fold(unquote(path)).split("/"))
    return [folder for folder in folders if folder and not _NEUTRAL.fullmatch(folder)]


def is_in_catalogue(address: str) -> bool:
    """Whether an address is a code in a list of courses or people, such as `/courses/48213`."""
    *folders, slug = words = url_parts(address).path.lower().strip("/").split("/")
    is_code = (
        sum(len(word) > 3 and word.isalpha() for word in _WORD.findall(_FILE_ENDING.sub("", slug)))
        < 2
    )
    return is_code and len(words) <= _CATALOGUE_DEPTH and not _CATALOGUES.isdisjoint(folders)


def is_dated(path: str) -> bool:
    """Whether a path has a date in it, as that of a post has."""
    return bool(_DATED.search(path))


def site_labels(site_url: str) -> set[str]:
    """The names that a site's address gives it, each as one word."""
    host, path, _, _ = url_parts(site_url)
    *labels, ending = host.split(".")
    is_shared_host = not set(labels).isdisjoint(_SITE_HOSTS)
    labels = [each for each in labels if not _NEUTRAL.fullmatch(each) and each not in _SITE_HOSTS]
    if folders := telling_folders(path):
        # `docs.acme.com/orbit/` is Orbit's and Acme's; `acme.github.io` is only an account.
        names = [folders[-1], *([] if is_shared_host else labels[-1:])]
    else:
        # The ending may be part of the name, as in `orbit.wiki`.
        names = [*labels, "".join(labels), "".join([*labels[-1:], ending])]
    return {"".join(_WORD.findall(name)) for name in names if name}


class Subject:
    """A name, prepared for comparing with slugs, hosts and titles."""

    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._words = words_of(text)
        self._content = self._telling(self._words) or self._words

    def about(self, address: str, title: str) -> AddressMatch:
        """What an address, and its page's title if we know it, says about the name."""
        host, path, query, fragment = url_parts(address)
        path = fold(unquote(path))
        is_file_type = path.endswith(f".{''.join(self._words)}")  # `PDF`
        if is_file_type or (host and _PASSING.search(f"{path}?{query}")):
            return AddressMatch.PASSING
        if title and _DATED.search(path):  # a post is about what its title says, and no more
            return AddressMatch.NAMED if self._is(fold(title)) else AddressMatch.ARTICLE
        folders = [_FILE_ENDING.sub("", folder) for folder in path.split("/") if folder]
        folders = [f for f in folders if not _NEUTRAL.fullmatch(f) or f in self._words]
        labels = [label for label in host.split(".")[:-1] if not _NEUTRAL.fullmatch(label)]
        is_host = self._is(host) or self._is(".".join(labels)) or any(map(self._is, labels[:1]))
        if host and not folders and not query:
            return AddressMatch.OWN_SITE if is_host else self._about_home(labels)
        slug, title = folders[-1] if folders else "", fold(title)
        if host in CODE_HOSTS and len(folders) == 2 and self._is(slug):
            return AddressMatch.REPOSITORY
        if self._is(slug) or self._is(title):
            return AddressMatch.OWN_SITE if is_host and len(folders) == 1 else AddressMatch.NAMED
        if host and slug in ("changelog", "release-notes", "releasenotes"):
            return AddressMatch.PASSING
        if is_host or any(map(self._is_part_of, labels)) or any(map(self._is, folders[:-1])):
            return AddressMatch.INSIDE
        if any(map(self._is_among, (slug, title, fold(unquote(fragment))))):
            return AddressMatch.MENTIONED
        if sum(map(str.isalpha, _WORD.findall(slug))) >= HEADLINE_WORDS or _DATED.search(path):
            return AddressMatch.ARTICLE
        return AddressMatch.OPAQUE

    def is_exactly(self, label: str) -> bool:
        """Whether a slug has the name's letters and no others."""
        return "".join(words_of(label)) == "".join(self._words)

    def share_in(self, text: str) -> float:
        """The share of the name's words that a text has, even if it runs them together."""
        theirs = words_of(text)
        joined = " ".join(theirs)
        found = [w for w in self._content if (w[3:] and w in joined) or _has_all([w], theirs)]
        return len(found) / max(1, len(self._content))

    def other_words_in(self, label: str) -> int:
        """How many words a slug has beside the name's."""
        theirs = [word for word in self._telling(words_of(label)) if word.isalpha()]
        return sum(not _has_all([word], self._words) for word in theirs)

    def is_spelt_out_in(self, label: str) -> bool:
        """Whether a label's other words only say what an acronym means: `paid-time-off-pto`."""
        rest = [word for word in words_of(label) if word.isalpha() and word not in self._words]
        initials = (_initials(rest), _initials(self._telling(rest)))
        return len(acronym := "".join(self._words)) > 1 and acronym in initials

    def _about_home(self, labels: list[str]) -> AddressMatch:
        """A home page whose host is not the whole name."""
        if self._has_name(labels[:1]):
            return AddressMatch.OWN_SITE
        # `icons.example.org` is a corner of Example.
        if any(map(self._is_part_of, labels[1:])):
            return AddressMatch.INSIDE
        # `Czech` may lead to the Czech edition of any site. A longer name is often its owner.
        is_related = len(self._words) > 1 or self.share_in(" ".join(labels))
        return AddressMatch.HOME if is_related else AddressMatch.OPAQUE

    def _is_among(self, label: str) -> bool:
        """Whether a label has the name's words. A slug often drops the last of a long name."""
        needed = self._content[:-1] if len(self._content) > 3 else self._content
        return _has_all(needed, _WORD.findall(label))

    def _has_name(self, labels: list[str]) -> bool:
        """`the sourmash software` is sourmash."""
        return any(x in self._words and not self._vocabulary.is_generic(x) for x in labels)

    def _is_part_of(self, label: str) -> bool:
        """`getbootstrap` has `Bootstrap` in it; a short name would turn up by chance."""
        joined = "".join(self._words)
        return self._is(label) or (len(joined) > 5 and joined in label)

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
            # One word more is a qualifier, as in `euler-tour-technique`, but not in a sentence.
            is_sentence = len(theirs) - len(words) >= HEADLINE_WORDS
            is_short = len(telling) <= len(content) + 1 and not is_sentence
            return joined in initials or (is_short and _has_all(content, theirs))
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
