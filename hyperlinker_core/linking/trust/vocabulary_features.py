"""Features of the ways in which the site itself gives a target this name."""

from hyperlinker_core.linking.trust.features import FeatureList
from hyperlinker_core.linking.trust.proposal import Proposal
from hyperlinker_core.linking.trust.text_style import Style
from hyperlinker_core.records import Origin

VOCABULARY_FEATURES = FeatureList[Proposal]()
speaks_for, speaks_against = VOCABULARY_FEATURES.speaks_for, VOCABULARY_FEATURES.speaks_against

_SHORT_SECTION = 550  # characters
_DEFINING = frozenset({Origin.DEFINITION, Origin.SPELT_OUT, Origin.GLOSSARY})


@speaks_for("the target says what it is")
def defined(link: Proposal) -> bool:
    return not _DEFINING.isdisjoint(link.target.origins)


@speaks_against("it is only a part of the page's title")
def only_topic(link: Proposal) -> bool:
    return link.target.origins == {Origin.TOPIC}


@speaks_against("it is a part of other names on this site", 1, 3, 8, 20)
def in_longer_names(link: Proposal) -> int:
    return link.evidence.longer_names(link.entry)


@speaks_for("authors often link that page", 1, 4, 12)
def page_is_linked(link: Proposal) -> int:
    return link.evidence.pages_linking_page(link.target) if link.target.is_guessed else 0


@speaks_for("the target has most of the site's uses of it", 0.15, 0.3, 0.5)
def share_on_target(link: Proposal) -> float:
    uses = link.tally.uses
    return uses.get(link.own_page, 0) / (2 + sum(uses.values()) + link.target.links)


@speaks_against("the target is the site's own home page")
def own_home_page(link: Proposal) -> bool:
    return link.own_page == "index.html"


@speaks_against("the site uses it as an everyday word", 3, 8, 16)
def everyday_word(link: Proposal) -> int:
    """A printer's manual says `extruder` on every other page, and its readers need no link."""
    is_word = link.style is Style.WORD and link.own_page
    return link.evidence.pages_naming(link.entry) if is_word else 0


@speaks_against("the target is a heading with only a few lines under it")
def short_section(link: Proposal) -> bool:
    is_heading = link.target.is_guessed and bool(link.fragment)
    return is_heading and len(link.evidence.passage(link.entry, link.target)) < _SHORT_SECTION
