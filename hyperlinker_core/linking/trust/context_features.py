"""Features of what stands round a mention. `mentions/finder.py` reads that from the page."""

from hyperlinker_core.linking.trust.features import FeatureList
from hyperlinker_core.linking.trust.proposal import Occasion

CONTEXT_FEATURES = FeatureList[Occasion]()
speaks_for, speaks_against = CONTEXT_FEATURES.speaks_for, CONTEXT_FEATURES.speaks_against


@speaks_against("it is one half of a pair with a slash")
def beside_slash(here: Occasion) -> bool:
    """`TCP/IP` and `CI/CD` are names of their own."""
    return here.mention.beside_slash


@speaks_for("it stands in a list of names")
def among_names(here: Occasion) -> bool:
    return here.mention.among_names


@speaks_for("this page links it there too")
def linked_on_this_page(here: Occasion) -> bool:
    return here.page_path in here.proposal.target.linking_pages


@speaks_against("it may be part of a longer name")
def beside_capital(here: Occasion) -> bool:
    """`gRPC API`. A neighbour that surely makes another name stops the link before it is scored."""
    mention = here.mention
    return bool(mention.before or mention.after) and not mention.base_form
