"""Features of a target: whether it is the page about a text, or one that a sentence once cited."""

import re
from functools import partial

from hyperlinker_core.linking.trust.address_match import AddressMatch, is_dated
from hyperlinker_core.linking.trust.features import AGAINST, FOR, FeatureList
from hyperlinker_core.linking.trust.proposal import Proposal
from hyperlinker_core.linking.trust.text_style import Style
from hyperlinker_core.linking.trust.thresholds import AGREEING_PAGES
from hyperlinker_core.records import Origin

TARGET_FEATURES = FeatureList[Proposal]()
speaks_for, speaks_against = TARGET_FEATURES.speaks_for, TARGET_FEATURES.speaks_against

_GLOSSARY = re.compile(r"glossar|terminolog|definitions|#term-", re.IGNORECASE)
_CHANGES = re.compile(
    r"changelog|faq|known.issues|migrat|release|troubleshoot|upgrad|whatsnew", re.I
)
_POST = re.compile(r"\bblogs?\b|/(?:articles?|jobs?|news|posts?|talks?)/|//medium\.com/")


def _has_match(match: AddressMatch, link: Proposal) -> bool:
    return link.match is match


for _match, _direction, _sentence in (
    (AddressMatch.OWN_SITE, FOR, "the target is its own site"),
    (AddressMatch.INSIDE, AGAINST, "the target is one page inside the thing named"),
    (
        AddressMatch.PASSING,
        AGAINST,
        "the target is a post, a file or a search, not a page about it",
    ),
):
    _name = f"address_{_match.name.lower()}"
    TARGET_FEATURES.add(_name, _direction, _sentence, partial(_has_match, _match))


@speaks_for("an author linked it there")
def linked(link: Proposal) -> bool:
    return link.target.links > 0


@speaks_for("several pages link it there", *AGREEING_PAGES)
def agreeing_pages(link: Proposal) -> int:
    return link.target.links


@speaks_for("authors link the target under other words too", 1, 3)
def other_texts(link: Proposal) -> int:
    return link.evidence.pages_linking(link.target) - link.target.links


@speaks_for("the target's address or title has its words", 0.5, 1)
def words_in_address(link: Proposal) -> float:
    title = link.record.title if link.record else ""
    return link.subject.share_in(" ".join([link.url.host, *link.folders, link.fragment, title]))


@speaks_against("the target's address is a headline about more than this", 2, 3, 5)
def other_words_in_slug(link: Proposal) -> int:
    return link.subject.other_words_in(link.slug)


@speaks_against("the target is a post, a talk or a job offer")
def post(link: Proposal) -> bool:
    is_exempt = link.target.bears_name or link.match is AddressMatch.OWN_SITE
    return bool(link.folders and _POST.search(link.target.address)) and not is_exempt


@speaks_against("the target is a dated post")
def dated(link: Proposal) -> bool:
    return is_dated(link.url.path) and not link.target.bears_name


@speaks_for("the target is an encyclopedia's article")
def encyclopedia(link: Proposal) -> bool:
    return link.is_in_encyclopedia and link.match is not AddressMatch.INSIDE


@speaks_for("the target is in a glossary")
def glossary(link: Proposal) -> bool:
    is_marked = Origin.GLOSSARY in link.target.origins
    return is_marked or bool(_GLOSSARY.search(f"{link.url.path}#{link.fragment}"))


@speaks_against("it is a well-known name, and the target is not its own site")
def known_name_elsewhere(link: Proposal) -> bool:
    is_home = link.match in (AddressMatch.OWN_SITE, AddressMatch.HOME)
    return link.is_known_word and not (is_home or link.own_page or link.is_in_encyclopedia)


@speaks_against("the target is deep inside another site", 2, 4)
def deep_elsewhere(link: Proposal) -> int:
    return 0 if link.record or link.own_page or link.is_like_person else len(link.folders)


@speaks_for("the target's address spells out the acronym")
def spells_out_acronym(link: Proposal) -> bool:
    is_acronym = len(link.words) == 1 and link.text.isupper()
    return (
        is_acronym and link.match is AddressMatch.NAMED and not link.subject.is_exactly(link.slug)
    )


@speaks_against("the target is a section about more than this", 1, 2, 4)
def other_words_in_section(link: Proposal) -> int:
    # Sphinx starts the id of each term of a glossary with `term-`.
    section = link.fragment.removeprefix("term-")
    is_exempt = link.is_like_person or link.subject.is_spelt_out_in(section)
    return 0 if is_exempt else link.subject.other_words_in(section)


@speaks_against("the target may be about one use of a well-known name")
def known_name_in_folder(link: Proposal) -> bool:
    """`notifications/services/slack/` is called `Slack`, and is not what `Slack` means."""
    is_nested = bool(link.own_page and link.folders[1:])
    is_known_name = link.style is Style.SHORT_NAME and link.is_known_word
    return is_nested and is_known_name and not _GLOSSARY.search(link.target.address)


@speaks_against("the target is on a page of changes or problems, which only touches it")
def on_page_of_changes(link: Proposal) -> bool:
    is_named = link.match is AddressMatch.NAMED or _CHANGES.search(link.text)
    return bool(_CHANGES.search(link.slug)) and not is_named
