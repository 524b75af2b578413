"""Works out which pins, if the author wrote them, would decide a mention.

The report lists under each pin that it offers the mentions that the pin reaches.
"""

from functools import lru_cache

from hyperlinker_core.linking.mentions.mention import Mention
from hyperlinker_core.linking.pins.model import TextPin
from hyperlinker_core.linking.plan.choose import Choice
from hyperlinker_core.linking.plan.deciders import Decider
from hyperlinker_core.linking.plan.model import Reach
from hyperlinker_core.linking.plan.things import base_form, pin_key
from hyperlinker_core.linking.trust.decisions import Action, Decision
from hyperlinker_core.names.matches import SHORTENED, UNSURE


def reach_of(choice: Choice, label: str, rivals: list[Mention], decider: Decider) -> Reach:
    """`rivals` are all the matches on the choice's words, and `label` is their own form."""
    mention, _, decision = choice
    # A pin for Jan Novák does not say whether `J. Novák` is Jan or Jiří.
    is_sure = not (decision.doubts_form and decision.options[1:])
    texts = [label] if mention.distance >= SHORTENED or mention.titled else []
    # Where every name is dropped, a pin on any of them takes the words.
    is_dropped = decision.action is Action.DROP
    for each in rivals:
        is_meant = each.entry == mention.entry or _shares_link(each, decision, decider)
        if each.distance < SHORTENED or is_dropped or (is_sure and is_meant):
            texts += _pin_text(each, decider, is_dropped)
    if mention.distance >= SHORTENED:
        # `UserAssist Registry` may pass for a surname, but a pin on `Registry` sees a longer name.
        held = {pin_key(each.name.text) for each in rivals if _is_piece(each, decider)}
        texts = [text for text in texts if pin_key(text) not in held]
    pin = decision.pin
    is_exact = isinstance(pin, TextPin) and pin.exact
    return _shared(
        tuple(dict.fromkeys(texts)), isinstance(pin, TextPin) and bool(pin.pages), is_exact
    )


# Every mention of an entry has much the same reach, and a large site has very many mentions.
_shared = lru_cache(maxsize=1 << 16)(Reach)


def _is_piece(rival: Mention, decider: Decider) -> bool:
    is_in_full = rival.distance < SHORTENED
    return is_in_full and bool(decider.mentions.longer_name(rival, decider.entry_of(rival)))


def _shares_link(rival: Mention, decision: Decision, decider: Decider) -> bool:
    """`B. Kestrel` is linked as both `Bo Kestrel` and `Bo L. Kestrel`, if they share a page."""
    if decision.action is not Action.LINK or decision.pin:
        return False
    targets = decider.targets(decider.entry_of(rival))
    return any(target.address == decision.options[0].address for target in targets)


def _pin_text(mention: Mention, decider: Decider, is_dropped: bool) -> list[str]:
    """The text of the pin on a mention's entry that would hold for the mention, if any would."""
    entry, rules = decider.entry_of(mention), decider.mentions
    text = base_form(entry)
    if mention.distance & UNSURE or (is_dropped and rules.longer_name(mention, entry)):
        return []
    if not rules.lacks_capital(mention, entry, text):
        return [text]
    return [] if rules.lacks_capital(mention, entry) else [text.lower()]
