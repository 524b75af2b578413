"""Features of what stands round a mention. `mentions/finder.py` reads that from the page."""

from hyperlinker_core.linking.trust.features import FeatureList
from hyperlinker_core.linking.trust.proposal import Occasion
from hyperlinker_core.linking.trust.standpoint import ON_TOPIC
from hyperlinker_core.records import Origin

CONTEXT_FEATURES = FeatureList[Occasion]()
speaks_for, speaks_against = CONTEXT_FEATURES.speaks_for, CONTEXT_FEATURES.speaks_against


@speaks_against("it is one half of a pair with a slash")
def beside_slash(here: Occasion) -> bool:
    """`TCP/IP` and `CI/CD` are names of their own."""
    return here.mention.beside_slash


@speaks_for("this page links it there too")
def linked_on_this_page(here: Occasion) -> bool:
    return here.page_path in here.proposal.target.linking_pages


@speaks_against("it may be part of a longer name")
def beside_capital(here: Occasion) -> bool:
    """`gRPC API`. A neighbour that surely makes another name stops the link before it is scored."""
    mention = here.mention
    return bool(mention.before or mention.after) and not mention.base_form


@speaks_against("this page is about it too")
def in_own_title(here: Occasion) -> bool:
    return here.standpoint.is_in_title


@speaks_against("the target's page is about something that this page hardly mentions", 1, 3)
def other_topic(here: Occasion) -> int:
    """`Firewall` is a section of `macOS Overview`, and this page has no word of macOS."""
    target = here.proposal.target
    is_marked = {Origin.TERM, Origin.DEFINITION} <= target.origins
    if is_marked or _names_page(here):
        return 0
    return ON_TOPIC - dict(here.standpoint.topics).get(target.address, ON_TOPIC)


@speaks_against("the target is in a folder on something that this page never mentions", 1, 2, 3)
def other_folder(here: Occasion) -> int:
    """`guides/tor/dnssec.html` is about DNSSEC over Tor. The deeper the folder, the narrower."""
    link = here.proposal
    is_far = link.target.address in here.standpoint.far and not _names_page(here)
    return len(link.folders) - 1 if is_far and not link.is_like_person else 0


@speaks_for("the sentence sends the reader to a page of this name")
def points_to_page(here: Occasion) -> bool:
    return _names_page(here)


def _names_page(here: Occasion) -> bool:
    link = here.proposal
    is_named = not {Origin.TITLE, Origin.POINTER}.isdisjoint(link.target.origins)
    return here.mention.pointed_to and is_named
