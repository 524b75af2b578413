"""Features of a text: whether it names one thing, wherever it stands."""

from hyperlinker_core.linking.index.address_book import State
from hyperlinker_core.linking.trust.address_match import AddressMatch
from hyperlinker_core.linking.trust.features import FeatureList
from hyperlinker_core.linking.trust.proposal import Proposal
from hyperlinker_core.linking.trust.text_style import (
    Style,
    edge_words,
)
from hyperlinker_core.linking.vocabulary.commonness import share_of_manuals
from hyperlinker_core.names.languages.frequencies import RARE
from hyperlinker_core.records import Origin

TEXT_FEATURES = FeatureList[Proposal]()
speaks_for, speaks_against = TEXT_FEATURES.speaks_for, TEXT_FEATURES.speaks_against

# On a site of fewer pages, a share of them says little.
_PAGES_FOR_SHARE = 100
_COMMONEST = 4.9
_NEARLY_ALL_MANUALS = 75
_ABOUT_THE_NAME = (AddressMatch.OWN_SITE, AddressMatch.REPOSITORY, AddressMatch.NAMED)


@speaks_for("it is written as a name")
def written_as_name(link: Proposal) -> bool:
    names = (Style.PERSON, Style.LONG_NAME, Style.SHORT_NAME)
    return link.style in names and not link.is_everyday_noun


@speaks_for("it has several words", 2, 3, 4)
def words(link: Proposal) -> int:
    return sum(not link.vocabulary.is_function_word(word) for word in link.words)


@speaks_against("it is a common word", 3, 3.5, 4, 4.5, 5)
def common_word(link: Proposal) -> float:
    return link.frequencies[0] if len(link.words) == 1 and not _has_own_site(link) else 0


@speaks_against("it is a household name", 3.5, 4.5)
def household_name(link: Proposal) -> float:
    """`Signal` is a common word, but with a capital and beside `signal.org` it is a name."""
    return link.frequencies[0] if len(link.words) == 1 and _has_own_site(link) else 0


def _has_own_site(link: Proposal) -> bool:
    return link.style is Style.SHORT_NAME and link.match is AddressMatch.OWN_SITE


@speaks_against("it is a phrase of the commonest words")
def common_phrase(link: Proposal) -> bool:
    """`next page` and `the player`."""
    is_phrase = len(link.words) > 1 and link.style is Style.TERM
    return is_phrase and min(link.frequencies) >= _COMMONEST


@speaks_against("many unrelated manuals use it", 3, 6, 12, 25, 50, 75)
def commonplace(link: Proposal) -> int:
    return share_of_manuals(link.words)


@speaks_against("many unrelated manuals use each of its words", 12, 25, 50)
def commonplace_words(link: Proposal) -> int:
    is_phrase = len(link.words) > 1 and link.style is not Style.PERSON
    return min(share_of_manuals([word]) for word in link.words) if is_phrase else 0


@speaks_against("its first or last word is as general as `guide` or `server`")
def generic_edge(link: Proposal) -> bool:
    if len(link.words) < 2 or link.style is Style.PERSON:
        return False
    first, last = edge_words(link.words, link.vocabulary)
    is_generic = link.vocabulary.is_generic(first) or link.vocabulary.is_generic(last)
    return is_generic or share_of_manuals([last]) >= _NEARLY_ALL_MANUALS


@speaks_against("it is about the site's own subject")
def phrase_with_subject(link: Proposal) -> bool:
    """`Django` or `the Django community`, in Django's manual."""
    if link.style is Style.PERSON:
        return False
    if link.evidence.site.includes(link.text):
        return True
    if len(link.words) < 2:
        return False
    if Origin.SHORT_TITLE in link.target.origins:
        return False  # `orbit sync`, among the pages for each command
    words = zip(link.words, link.frequencies, strict=True)
    return any(link.evidence.site.includes(w) for w, zipf in words if _is_name(w, zipf, link))


def _is_name(word: str, zipf: float, link: Proposal) -> bool:
    if word.islower():  # such as `pytest`
        return " " in link.text and zipf == RARE
    return not link.vocabulary.is_ordinary(word)


@speaks_against("a great part of the site's pages use it", 0.1, 0.2, 0.35)
def share_of_pages(link: Proposal) -> float:
    return link.pages_at_risk / max(_PAGES_FOR_SHARE, link.evidence.site.page_count)


@speaks_against("authors link it to other addresses too", 1, 2, 4)
def other_targets(link: Proposal) -> int:
    targets = link.evidence.targets(link.entry)
    rivals = targets if link.target.is_guessed else [t for t in targets if not t.is_guessed]
    live = sum(target.state is State.LIVE for target in rivals)
    return 0 if link.style is Style.PERSON else live - 1


@speaks_for("the site is too small to confirm a link", *range(1, 9))
def few_names(link: Proposal) -> float:
    """The allowance fades in small steps, as the site gains names and as more pages are at risk."""
    is_word = link.is_known_word or (len(link.words) == 1 and link.text.islower())
    is_citation = is_word and link.match not in _ABOUT_THE_NAME
    is_post = link.match in (AddressMatch.ARTICLE, AddressMatch.PASSING) and not link.is_like_person
    is_everyday = link.style is Style.WORD and link.tally.pages > 2 and bool(link.own_page)
    if link.target.is_guessed or is_citation or is_post or is_everyday:
        return 0
    return 9 - link.evidence.known_names / 12 - link.pages_at_risk / 10
