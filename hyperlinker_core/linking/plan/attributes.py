"""The attributes that the settings `attributes` and `tooltips` give an added link."""

from hyperlinker_core.linking.addresses import is_own
from hyperlinker_core.linking.plan.deciders import Decider
from hyperlinker_core.linking.trust.decisions import Decision
from hyperlinker_core.markup.own_anchors import LinkAttributes


def link_attributes(decision: Decision, text: str, decider: Decider) -> LinkAttributes:
    """`text` is the name that is linked, in its base form."""
    by_side, tooltips = decider.settings.attributes, decider.index.tooltips
    if not (by_side or tooltips):
        return ()
    address = decision.options[0].address
    attributes = dict((by_side or {}).get("internal" if is_own(address) else "external", {}))
    pinned = decision.pin.title if decision.pin else ""
    if tooltips and (title := tooltips.title(address, text, pinned)):
        attributes["title"] = title
    return tuple(attributes.items())
