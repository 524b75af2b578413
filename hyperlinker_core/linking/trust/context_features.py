"""Features of what stands round a mention. `mentions/finder.py` reads that from the page."""

from hyperlinker_core.linking.trust.features import FeatureList
from hyperlinker_core.linking.trust.kinship import Kinship
from hyperlinker_core.linking.trust.proposal import Occasion
from hyperlinker_core.linking.trust.standpoint import ON_TOPIC
from hyperlinker_core.records import PAGE_NAMES, Origin

_CITABLE = PAGE_NAMES | {Origin.SECTION, Origin.BARE_HEADING, Origin.FILE_NAME}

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


@speaks_for("the words round it are those of the target", 1, 2, 3)
def same_words(here: Occasion) -> int:
    return _kinship(here)


@speaks_against("the words round it are not those of the target", 1, 2)
def other_words(here: Occasion) -> int:
    """A person is the same whatever they are doing."""
    return 0 if here.proposal.is_like_person else -_kinship(here)


def _kinship(here: Occasion) -> int:
    link = here.proposal
    if len(here.standpoint.kinships) < 2:
        return sum(here.standpoint.kinships)
    targets = link.evidence.stems_of_targets(link.entry)
    for (target, _), kinship in zip(targets, here.standpoint.kinships, strict=False):
        if target is link.target:
            return kinship
    return Kinship.UNKNOWN


@speaks_against("it may be part of a longer phrase", 1, 2)
def in_phrase(here: Occasion) -> int:
    """`bank details`. The name of another site's thing, if it has several words, stands alone."""
    link = here.proposal
    is_pliable = (link.own_page or len(link.words) == 1) and not link.is_like_person
    return here.mention.words_beside if is_pliable else 0


@speaks_for("the sentence sends the reader to a page of this name", 1, 2)
def points_to_page(here: Occasion) -> int:
    return here.mention.reference if _names_page(here) else 0


def _names_page(here: Occasion) -> bool:
    """A title may stand in any case. A heading or a file's name must look like a citation."""
    link, mention = here.proposal, here.mention
    if not (mention.reference and link.own_page):
        return False
    is_cited = " " in mention.text and mention.text[0].isupper() and not mention.starts_sentence
    return not link.target.origins.isdisjoint(_CITABLE if is_cited else PAGE_NAMES)
