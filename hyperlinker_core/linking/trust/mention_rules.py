"""Reviewing an entry's decision at one mention."""

from hyperlinker_core.linking.index.dictionary import Entry
from hyperlinker_core.linking.mentions.mention import Mention
from hyperlinker_core.linking.trust import thresholds
from hyperlinker_core.linking.trust.address_match import AddressMatch
from hyperlinker_core.linking.trust.decisions import Action, Decision
from hyperlinker_core.linking.trust.evidence import Evidence
from hyperlinker_core.linking.trust.text_style import Style, has_inner_capital, starts_with_capital
from hyperlinker_core.names.matches import INFLECTED, INITIAL_EXPANDED, SHORTENED, SURNAME_ONLY
from hyperlinker_core.names.people.words import EVERYDAY_GIVEN_NAMES
from hyperlinker_core.names.spelling import fold
from hyperlinker_core.records import Origin

_STARTS_SENTENCE = "any word has a capital at the start of a sentence"
_SEQUELS = ("II", "III", "IV")  # not every Roman numeral: `I`, `V` and `X` are also letters


class MentionJudge:
    """Holds back the mentions that their spelling or surroundings put in doubt."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._capitals: dict[tuple[Entry, bool], bool] = {}

    def review(self, mention: Mention, entry: Entry, decision: Decision, named: bool) -> Decision:
        """`named`: the page also names the person in full."""
        if mention.alone and self._lists_a_page(mention, entry, decision):
            return decision._replace(action=Action.LINK, reason="the page's title, standing alone")
        if decision.action is Action.DROP:
            return decision
        text = mention.text
        if mention.distance & INITIAL_EXPANDED:
            action = Action.DROP if decision.action is Action.SILENCE else Action.SUGGEST
            return decision.demoted(action, f"only `{mention.name.text}` is known")._replace(
                pin=None
            )
        if text.islower() and self._needs_capital(entry, mention.first == mention.last):
            return decision.demoted(Action.DROP, "in lower case it may be an ordinary word")
        if decision.pin:
            return decision
        if neighbour := self._longer_name(mention, entry):
            return decision.demoted(Action.DROP, f"it is part of a longer name, with `{neighbour}`")
        if any(target.is_declared for target in self._evidence.targets(entry)):
            # An imported inventory lists `Introduction`, which starts many a sentence.
            if self._evidence.style(entry) is Style.GENERIC and self._owes_capital_to_place(
                mention, entry
            ):
                return decision.demoted(Action.DROP, _STARTS_SENTENCE)
            return decision
        is_word = mention.first == mention.last and self._evidence.vocabulary(entry).is_ordinary(
            text
        )
        if mention.distance & SURNAME_ONLY and not (named or mention.titled):
            action = Action.DROP if is_word else Action.SUGGEST
            return decision.demoted(action, "the page gives only the surname")
        if is_word and mention.distance & INFLECTED and self._is_a_product(entry):
            return decision.demoted(Action.DROP, "with an ending, it is the ordinary word")
        if is_word and self._owes_capital_to_place(mention, entry):
            return decision.demoted(Action.DROP, _STARTS_SENTENCE)
        return decision

    def _lists_a_page(self, mention: Mention, entry: Entry, decision: Decision) -> bool:
        """Whether a doubted text that fills a list item is the title of a page."""
        if decision.action not in (Action.SUGGEST, Action.DROP) or len(decision.options) != 1:
            return False
        address, is_phrase = decision.options[0].address, " " in mention.text
        return mention.distance < SHORTENED and any(
            target.address == address
            and Origin.TITLE in target.origins
            and (target.links or is_phrase)
            for target in self._evidence.targets(entry)
        )

    def _needs_capital(self, entry: Entry, is_one_word: bool) -> bool:
        if (entry, is_one_word) not in self._capitals:
            self._capitals[entry, is_one_word] = self._check_capital(entry, is_one_word)
        return self._capitals[entry, is_one_word]

    def _check_capital(self, entry: Entry, is_one_word: bool) -> bool:
        """Whether the entry in lower case may be something else."""
        evidence = self._evidence
        spellings = {c.link.text for c in entry.claims} | {name.text for name, _ in entry.pins}
        written = [claim.link.text for claim in entry.claims if claim.link.origin != Origin.TITLE]
        written = [name.text for name, _ in entry.pins] or written or list(spellings)
        lower = sum(not starts_with_capital(text) for text in written)
        if lower >= thresholds.LOWER_CASE_SHARE * len(written):
            return False
        if not is_one_word:
            given = (fold(word) for n in entry.names if n.person for word in n.person.given[:1])
            if not EVERYDAY_GIVEN_NAMES.isdisjoint(given):
                return True  # `a frank white paper`
            # `Stack Overflow` is a site, and a stack overflow is not.
            homes = (AddressMatch.OWN_SITE, AddressMatch.HOME)
            guessed = (
                [] if entry.pins else [t for t in evidence.targets(entry) if not t.is_declared]
            )
            return " " in entry.label and any(evidence.about(entry, t) in homes for t in guessed)
        if any(claim.link.origin is Origin.GLOSSARY for claim in entry.claims):
            return False  # a heading has a capital whatever it names
        tally = evidence.tally(entry)
        is_slip = 0 < tally.lower <= thresholds.MAX_SLIPS
        is_slip &= tally.lower * thresholds.CAPITALS_PER_SLIP <= tally.capitalised
        # `github` is GitHub, but `express` is not the `eXpress` that a site hardly knows.
        is_known = (
            bool(entry.pins) or tally.lower <= thresholds.LOWER_PER_COINED * tally.capitalised
        )
        is_coined = is_known and any(map(has_inner_capital, spellings))
        return not (is_slip or is_coined or not all(map(str.isalpha, spellings)))

    def _is_a_product(self, entry: Entry) -> bool:
        """Whether a word in lower case is linked only because a site or repository is named so."""
        evidence = self._evidence
        is_word = entry.language.code == "en" and evidence.style(entry) is Style.WORD
        return is_word and not any(target.bears_name for target in evidence.targets(entry))

    def _owes_capital_to_place(self, mention: Mention, entry: Entry) -> bool:
        """`Edge cases abound` is not about Edge."""
        is_plain = mention.text.istitle() and not mention.alone
        return is_plain and mention.starts_sentence and self._needs_capital(entry, True)

    def _longer_name(self, mention: Mention, entry: Entry) -> str:
        """The neighbour with which a mention makes another name."""
        before, after = mention.before, mention.after
        if mention.opener and mention.opener in self._evidence.tally(entry).heads:
            before = mention.opener
        if not (before or after) or mention.text.islower():
            return ""
        if entry.is_person or mention.base_form:
            # A job may stand before a name, and anything may follow an initial.
            return after if after.isalpha() and not mention.text.endswith(".") else ""
        if " " not in mention.text or " " in before or after in _SEQUELS:
            return before or after
        is_ordinary = self._evidence.vocabulary(entry).is_ordinary
        return next((word for word in (before, after) if word and is_ordinary(word)), "")
