"""Features of what stands round a mention. They are measured at each one, so keep them quick."""

import re

from hyperlinker_core.linking.trust.features import FeatureList
from hyperlinker_core.linking.trust.proposal import Occasion

CONTEXT_FEATURES = FeatureList[Occasion]()
speaks_for, speaks_against = CONTEXT_FEATURES.speaks_for, CONTEXT_FEATURES.speaks_against

_NEXT_ITEM = re.compile(r", (?:and |or )?[A-Z]| (?:and|or) [A-Z]")
_ITEM_BEFORE = re.compile(r"\b[A-Z][\w.+#-]*(?:,|,? and|,? or) $")


@speaks_against("it is one half of a pair with a slash")
def beside_slash(here: Occasion) -> bool:
    """`TCP/IP` and `CI/CD` are names of their own."""
    text, mention = here.document.prose.text, here.mention
    return text.endswith("/", 0, mention.start) or text.startswith("/", mention.end)


@speaks_for("it stands in a list of names")
def among_names(here: Occasion) -> bool:
    text, mention = here.document.prose.text, here.mention
    if mention.text.islower():
        return False
    if _NEXT_ITEM.match(text, mention.end):
        return True
    follows_item = text.endswith((", ", " and ", " or "), 0, mention.start)
    return follows_item and bool(
        _ITEM_BEFORE.search(text, max(0, mention.start - 40), mention.start)
    )


@speaks_for("this page links it there too")
def linked_on_this_page(here: Occasion) -> bool:
    return here.document.page.path in here.proposal.target.linking_pages


@speaks_against("it may be part of a longer name")
def beside_capital(here: Occasion) -> bool:
    """`gRPC API`. A neighbour that surely makes another name stops the link before it is scored."""
    mention = here.mention
    return bool(mention.before or mention.after) and not mention.base_form
