"""A page's other names: its label in the menu, its file's name, and the thing in its title."""

import re
from collections.abc import Iterator

from hyperlinker_core.linking.addresses import page_address
from hyperlinker_core.linking.harvest.link_texts import MAX_LENGTH, clean, names_in_title
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.vocabulary.phrases import (
    as_written,
    may_name_a_thing,
    uses_of,
    vocabulary_of,
)
from hyperlinker_core.linking.vocabulary.sections import is_defined_at
from hyperlinker_core.names.spelling import lower
from hyperlinker_core.records import Link, Origin

_DATE = re.compile(r"(?:^|/)(?:19|20)\d\d[/-]")
_SITE_NAME = re.compile(r" [|·–—-] .*")
_PARTS = re.compile(r"[:,;()?!|&]| [–—/-] ")
_OPENING = 6000
_MAX_TITLE_WORDS = 6


def page_names(document: Document) -> Iterator[Link]:
    """A candidate for each name but the title itself, which is harvested."""
    title, prose, language = clean(document.title), document.prose, document.language
    # A post's title is a headline, and its file's name is that again.
    if not 0 < len(title) <= MAX_LENGTH or _DATE.search(document.page.path):
        return
    address, opening = page_address(document.page.path), _after_the_title(document)
    own = names_in_title(title)
    labels = [clean(prose.title), clean(_SITE_NAME.sub("", prose.head_title))]
    others = [name for label in labels if label for name in names_in_title(label)]
    # A long title is a sentence, whose words are no more than its ingredients.
    short = [name for name in (*own, *others) if len(name.split()) <= _MAX_TITLE_WORDS]
    candidates = [
        *((name, Origin.TITLE) for name in own),
        *((name, Origin.LABEL) for name in others if name not in own),
        (file_name(document.page.path), Origin.FILE_NAME),
        *((part, Origin.TOPIC) for name in short for part in things_in(name, language)),
    ]
    for name, origin in dict.fromkeys(candidates):
        if not may_name_a_thing(name, language):
            continue
        uses = uses_of(name, prose, opening)
        text = as_written(name, uses)
        if origin is Origin.TITLE:
            # Such a title is a term of the site's, and may be linked in lower case too.
            if text.islower() and len(uses) > 1:
                yield Link(text, address, Origin.SUBJECT)
        elif uses or origin is Origin.LABEL or (" " in name and origin is Origin.FILE_NAME):
            yield Link(text, address, origin)
        if uses and is_defined_at(uses[0], opening[0], language):
            yield Link(text, address, Origin.DEFINITION)


def _after_the_title(document: Document) -> tuple[int, int]:
    headings = document.prose.headings
    start = headings[0].end if headings and headings[0].level == 1 else 0
    return start, min(start + _OPENING, len(document.prose.text))


def file_name(path: str) -> str:
    """`tracking strategies` for `guide/02-tracking_strategies/index.html`."""
    stem = re.sub(r"(?:(?:^|/)index)?\.html?$", "", path).rpartition("/")[2]
    return re.sub(r"[-_ ]+", " ", re.sub(r"^\d+[-_. ]+", "", stem)).strip()


def things_in(title: str, language: str) -> Iterator[str]:
    """`packages` for `Installing packages`; `uv` and `PyTorch` for `Using uv with PyTorch`."""
    vocabulary = vocabulary_of(language)
    for part in _PARTS.split(title):
        words: list[str] = []
        for word in (*part.split(), ""):
            if word and not (vocabulary.is_function_word(word) and not word.isupper()):
                words.append(word)
                continue
            # A task's verb and a word such as `guide` are no part of the thing.
            while words and lower(words[-1]) in vocabulary.language.listed["kinds of page"]:
                words.pop()
            if words and " ".join(words) != title:
                yield " ".join(words)
            if words[1:] and _is_verb(lower(words[0]), language):
                yield " ".join(words[1:])
            words = []


def _is_verb(word: str, language: str) -> bool:
    is_gerund = language == "en" and word.endswith("ing") and len(word) > 4
    return is_gerund or word in vocabulary_of(language).language.listed["verbs"]
