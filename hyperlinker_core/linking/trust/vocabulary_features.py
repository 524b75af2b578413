"""Features of the ways in which the site itself gives a target this name."""

from hyperlinker_core.linking.trust.features import FeatureList
from hyperlinker_core.linking.trust.proposal import Proposal
from hyperlinker_core.linking.trust.text_style import Style
from hyperlinker_core.records import Origin

VOCABULARY_FEATURES = FeatureList[Proposal]()
speaks_for, speaks_against = VOCABULARY_FEATURES.speaks_for, VOCABULARY_FEATURES.speaks_against

# On a site of fewer pages, a share of them says little.
_PAGES_FOR_SHARE = 40
_DEFINING = frozenset({Origin.DEFINITION, Origin.SPELT_OUT, Origin.GLOSSARY})


@speaks_for("the target says what it is")
def defined(link: Proposal) -> bool:
    return _is_defined(link)


def _is_defined(link: Proposal) -> bool:
    return not _DEFINING.isdisjoint(link.target.origins)


@speaks_for("a heading, the menu or a term in the text has this name")
def heading(link: Proposal) -> bool:
    return not {Origin.SECTION, Origin.LABEL, Origin.TERM}.isdisjoint(link.target.origins)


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
    return uses.get(link.own_page, 0) / (2 + sum(uses.values()))


@speaks_against("the target is the site's own home page")
def own_home_page(link: Proposal) -> bool:
    return link.own_page == "index.html"


@speaks_against("it is one of this site's everyday words", 0.08, 0.16)
def site_word(link: Proposal) -> float:
    """A printer's manual says `extruder` on every other page, and its readers need no link."""
    if link.style is not Style.WORD or not link.own_page:
        return 0
    return link.tally.pages / max(_PAGES_FOR_SHARE, link.evidence.site.page_count)


@speaks_against("it is a word in lower case, and nothing says that the target defines it")
def undefined_word(link: Proposal) -> bool:
    return link.style is Style.WORD and link.target.is_guessed and not _is_defined(link)
