"""Collects each page's candidates, and adds those that only the whole site shows."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from hyperlinker_core.linking.addresses import page_address, split_own
from hyperlinker_core.linking.harvest.link_texts import clean
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.vocabulary.commonness import frequency, share_of_manuals, words_in
from hyperlinker_core.linking.vocabulary.page_names import page_names
from hyperlinker_core.linking.vocabulary.phrases import may_name_a_thing
from hyperlinker_core.linking.vocabulary.pointers import (
    PageWords,
    page_words,
    pointing_phrases,
    resolve_pointers,
)
from hyperlinker_core.linking.vocabulary.sections import section_names
from hyperlinker_core.names.languages import language_for
from hyperlinker_core.records import Link, Origin

# A heading that more pages have is a part of their template, such as `Options`.
_MAX_PAGES_WITH_HEADING = 3
# An ending that so many titles share says what sort of page each is, as `Cheat Sheet` does.
_TITLES_IN_A_SERIES = 4
_HEADINGS = (Origin.SECTION, Origin.BARE_HEADING, Origin.TERM, Origin.FIRST_USE)
# The frequency, and the percentage of manuals, from which one word is not even worth a question.
_TOO_COMMON = {Origin.SECTION: (4, 25), Origin.FIRST_USE: (3, 12), Origin.TOPIC: (3, 12)}


class PageVocabulary(NamedTuple):
    """What one page has to offer."""

    path: str
    title: str
    language: str
    links: list[Link]
    words: PageWords
    pointing: list[str]


def page_vocabulary(document: Document) -> PageVocabulary:
    """The stage that the cache keeps."""
    # A glossary's headings are its terms already.
    sections = () if document.metadata.glossary else section_names(document)
    links = [*dict.fromkeys((*page_names(document), *sections))]
    defined = {each.text for each in links if each.origin is Origin.DEFINITION}
    links = [k for k in links if k.text in defined or not _is_too_common(k, document.language)]
    phrases = sorted(set(pointing_phrases(document)))
    title, language = clean(document.title), document.language
    return PageVocabulary(document.page.path, title, language, links, page_words(document), phrases)


def _is_too_common(link: Link, language: str) -> bool:
    """A heading `Limits` does not say what `limits` means on other pages."""
    if link.origin not in _TOO_COMMON or len(words := words_in(link.text)) != 1:
        return False
    zipf, percent = _TOO_COMMON[link.origin]
    return frequency(words[0], language) >= zipf or share_of_manuals(words) >= percent


def site_vocabulary(pages: list[PageVocabulary]) -> Mapping[str, list[Link]]:
    """The candidates, by the path of the page that they lead to."""
    bearers = Counter(
        text
        for page in pages
        for text in {link.text.lower() for link in page.links if link.origin in _HEADINGS}
    )
    found: defaultdict[str, list[Link]] = defaultdict(list)
    by_language = defaultdict(list)
    for page in pages:
        by_language[page.language].append(page)
        found[page.path] += (
            link
            for link in page.links
            if "#" not in link.url or bearers[link.text.lower()] <= _MAX_PAGES_WITH_HEADING
        )
    for language, its_pages in by_language.items():
        phrases = sorted({phrase for page in its_pages for phrase in page.pointing})
        words = {page.path: page.words for page in its_pages}
        for link in (*_short_titles(its_pages), *resolve_pointers(phrases, words, language)):
            found[split_own(link.url).path].append(link)
    return found


def _short_titles(pages: list[PageVocabulary]) -> Iterator[Link]:
    """`Threat Modeling` for `Threat Modeling Cheat Sheet`, where many titles end so."""
    titles = {page.path: page.title.split() for page in pages}
    endings = Counter(
        tuple(words[-n:]) for words in titles.values() for n in (1, 2, 3) if words[n:]
    )
    for page in pages:
        words = titles[page.path]
        for n in (n for n in (1, 2, 3) if words[n:]):
            is_series = endings[tuple(words[-n:])] >= _TITLES_IN_A_SERIES
            # `Threat Modeling Cheat` is no name, since `Cheat` always goes with `Sheet`.
            is_whole = endings[tuple(words[-n - 1 :])] < 0.8 * endings[tuple(words[-n:])]
            if (
                is_series
                and is_whole
                and may_name_a_thing(text := " ".join(words[:-n]), page.language)
            ):
                # `Timer Registers` is about less than timers, however many titles end so.
                ending = [word.lower() for word in words[-n:]]
                kinds = language_for(page.language).listed["kinds of page"]
                is_kind = not kinds.isdisjoint([*ending, "".join(ending)])
                origin = Origin.SHORT_TITLE if is_kind else Origin.TOPIC
                yield Link(text, page_address(page.path), origin)
