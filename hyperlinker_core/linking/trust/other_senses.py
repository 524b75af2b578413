"""Texts that fit their target's address well, and yet mean something else on other pages.

A link on `Appendix A` leads to one document's, and the next page means its own. A link on
`Washington` leads to washington.edu, and the next page means the city. The labelled sites have too
few such links for the model to learn this, so these are rules.
"""

import re
from functools import cache

from hyperlinker_core.linking.addresses import is_own
from hyperlinker_core.linking.trust import thresholds
from hyperlinker_core.linking.trust.address_match import words_of
from hyperlinker_core.linking.trust.owners import owner_of
from hyperlinker_core.linking.trust.proposal import Proposal
from hyperlinker_core.names.languages import Language, language_for
from hyperlinker_core.names.spelling import is_roman_numeral

_PART = "every site or document has a part of this name, and the target is another site's"
_PLACE = "it is also a place or a common word, and the target is an institution named after it"

# `Brown` has this frequency and more. `Harvard` has less, and hardly means anything else.
_COMMON = 4.4
_ACADEMIC = re.compile(r"\.(?:edu|(?:ac|edu|k12|sch)(?:\.[a-z]{2}){1,2})$")
# What a host adds to the name of its town: `uni-heidelberg.de`, `utoronto.ca`, `denverpost.com`.
_INSTITUTION = re.compile(
    r"u|uni|univ|university(?:of)?|[fht]u|fh|hs|college|school|hospital|museum|zoo|airport|fc"
    r"|post|times|herald|tribune"
)


def other_sense(link: Proposal) -> str:
    """Why a text may mean something other than this target. Empty if neither rule applies."""
    target = link.target
    if is_own(target.address) or target.links >= thresholds.MAJORITY_PAGES:
        return ""
    if _names_a_part(link) and not _is_about_the_name(link):
        return "" if link.evidence.site.is_akin_to(target.address) else _PART
    return _PLACE if _is_named_after(link) else ""


def _names_a_part(link: Proposal) -> bool:
    """`Privacy Policy` or `Chapter 3`, but not `Acme Privacy Policy`."""
    words = words_of(link.text)
    # Sites in every language borrow `FAQ` and `Code of Conduct`.
    return any(
        _key(words, language) in _keys("parts of any site", language)
        or _key(_numbered(words, language), language) in _keys("numbered parts", language)
        for language in (link.entry.language, language_for("en"))
    )


def _numbered(words: list[str], language: Language) -> list[str]:
    """What has a number in `Appendix B.2`, `Part Two` or `3. kapitola`. Nothing in `S3 Module`."""
    if words[1:] and all(_is_number(word, language) for word in words[1:]):
        return words[:1]
    return words[1:] if words and words[0][0].isdigit() else []


def _is_number(word: str, language: Language) -> bool:
    is_code = len(word) == 1 or word[0].isdigit() or word[1:].isdigit()
    return is_code or is_roman_numeral(word) or word in language.function_words  # such as `two`


def _key(words: list[str], language: Language) -> tuple[str, ...]:
    """The same for `Terms & Conditions` and `terms and conditions`, and for all inflections."""
    # Russian `том` is a volume as well as a pronoun, and an empty key would fit any text.
    telling = [word for word in words if word not in language.function_words] or words
    return tuple(map(language.stem, telling))


@cache
def _keys(section: str, language: Language) -> frozenset[tuple[str, ...]]:
    return frozenset(_key(phrase.split("-"), language) for phrase in language.listed[section])


def _is_about_the_name(link: Proposal) -> bool:
    """`Chapter 11` in an encyclopedia and `Changelog` at changelog.com are no one's parts."""
    return link.is_in_encyclopedia or link.subject.is_exactly(owner_of(link.url.host))


def _is_named_after(link: Proposal) -> bool:
    """Whether the target is a university or the like, and the text only what it is named after."""
    if not link.text.istitle():
        return False
    name, owner = "".join(words_of(link.text)), owner_of(link.url.host).replace("-", "")
    is_place = name in link.entry.language.listed["places"]
    if not (is_place or (len(link.words) == 1 and link.frequencies[0] >= _COMMON)):
        return False
    # `Scratch` at scratch.mit.edu is a project, and not the university.
    if _ACADEMIC.search(link.url.host) and (is_place or name == owner):
        return True
    rest = owner.removeprefix(name).removesuffix(name)
    return rest != owner and bool(_INSTITUTION.fullmatch(rest))
