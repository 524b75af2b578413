"""Reviewing an entry's decision at one mention.

Mentions that read alike share one review. So a rule must not read the page's text; give `Mention`
a field for what it needs to know.
"""

import re

from hyperlinker_core.linking.index.dictionary import UNSPELT, Entry
from hyperlinker_core.linking.index.targets import Target
from hyperlinker_core.linking.mentions.mention import Mention, may_revive
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.trust.address_match import AddressMatch
from hyperlinker_core.linking.trust.decisions import Action, Decision
from hyperlinker_core.linking.trust.entry_rules import EntryJudge
from hyperlinker_core.linking.trust.evidence import Evidence
from hyperlinker_core.linking.trust.features import Levels
from hyperlinker_core.linking.trust.scorer import Scorer
from hyperlinker_core.linking.trust.standpoint import Standpoint
from hyperlinker_core.linking.trust.text_style import Style, has_inner_capital, starts_with_capital
from hyperlinker_core.linking.vocabulary.commonness import is_native
from hyperlinker_core.names.languages import language_for
from hyperlinker_core.names.matches import INFLECTED, SURNAME_ONLY, UNSURE
from hyperlinker_core.names.people.words import EVERYDAY_GIVEN_NAMES, GIVEN_NAMES
from hyperlinker_core.names.spelling import fold
from hyperlinker_core.records import PAGE_NAMES, Origin

_STARTS_SENTENCE = "any word has a capital at the start of a sentence"
_STARTS_WITH_LETTER = re.compile(r"(?:The )?[A-Z] ")  # `The R Journal` is no Mr Journal
_OPENS_OBJECT = ("a", "all", "an", "any", "both", "it", "the", "them", "these", "this", "your")
_LINKS = {Origin.LINK, Origin.WEAK_LINK}
_SEQUELS = ("II", "III", "IV")  # not every Roman numeral: `I`, `V` and `X` are also letters

# The chance that a bare surname or a nickname means the one person whom the site knows by it.
_EVEN = 0.5
# A name may be in lower case if this share of its links are.
_LOWER_CASE_SHARE = 1 / 4
# A name in lower case is a slip, not another word, if that is this rare beside its capital.
_MAX_SLIPS = 3
_CAPITALS_PER_SLIP = 15
# A name with an inner capital is itself in lower case, unless that is this much commoner.
_LOWER_PER_COINED = 4


class MentionJudge:
    """Scores each mention, and holds back those that may be another name or no name."""

    def __init__(self, evidence: Evidence, scorer: Scorer, entries: EntryJudge) -> None:
        self._evidence, self._scorer, self._entries = evidence, scorer, entries
        self.rescores: dict[tuple[Target, Decision, Levels], Decision] = {}
        self._capitals: dict[tuple[Entry, bool, str], bool] = {}

    def review(
        self,
        mention: Mention,
        entry: Entry,
        decision: Decision,
        page: Document,
        standpoint: Standpoint,
    ) -> Decision:
        """The entry's decision, as it holds at one mention."""
        if decision.action is not Action.DROP or may_revive(mention):
            decision = self._rescored(mention, entry, decision, page.page.path, standpoint)
        if decision.action is Action.DROP:
            return decision
        return self.held_back(mention, entry, decision, page.language, standpoint.names_in_full)

    def _rescored(
        self,
        mention: Mention,
        entry: Entry,
        decision: Decision,
        page_path: str,
        standpoint: Standpoint,
    ) -> Decision:
        """The decision with this mention's own features, if the model made it."""
        if decision.pin or len(decision.options) != 1:
            return decision
        address = decision.options[0].address
        for target in self._evidence.targets(entry):
            if target.address == address:
                break
        if target.is_declared or not (
            levels := self._scorer.levels_at(entry, target, mention, page_path, standpoint)
        ):
            return decision
        if not (rescored := self.rescores.get(key := (target, decision, levels))):
            weighed = self._entries.weigh(
                entry, target, self._scorer.score_with(entry, target, levels)
            )
            if weighed.action is decision.action is Action.LINK:
                rescored = decision._replace(options=weighed.options)
            else:
                rescored = weighed._replace(by_majority=decision.by_majority)
            self.rescores[key] = rescored
        return rescored

    def held_back(
        self, mention: Mention, entry: Entry, decision: Decision, language: str, named: bool
    ) -> Decision:
        """The decision after the rules on spelling and neighbours, which no score outweighs."""
        text = mention.text
        if mention.distance & UNSURE:
            action = Action.DROP if decision.action is Action.SILENCE else Action.SUGGEST
            return decision.doubting_form(action, f"only `{mention.name.text}` is known", _EVEN)
        if text.islower() and self.lacks_capital(mention, entry, _pinned_text(entry, decision)):
            return decision.demoted(Action.DROP, "in lower case it may be an ordinary word")
        if decision.action is Action.SILENCE:
            return decision  # it keeps its words from shorter names, even inside a longer one
        if neighbour := self.longer_name(mention, entry):
            return decision.demoted(Action.DROP, f"it is part of a longer name, with `{neighbour}`")
        if decision.pin:
            return decision
        if mention.before_object and (text.islower() or mention.starts_sentence):
            return decision.demoted(Action.DROP, "it is a verb here")
        if any(target.is_declared for target in self._evidence.targets(entry)):
            # An imported inventory lists `Introduction`, which starts many a sentence.
            is_generic = self._evidence.style(entry) is Style.GENERIC
            if is_generic and self._owes_capital_to_place(mention, entry):
                return decision.demoted(Action.DROP, _STARTS_SENTENCE)
            return decision
        is_word = mention.first == mention.last
        is_word = is_word and self._evidence.vocabulary(entry).is_ordinary(text)
        if mention.distance & SURNAME_ONLY and _STARTS_WITH_LETTER.match(mention.name.text):
            return decision.demoted(Action.DROP, "a letter without a stop may be no initial")
        if mention.distance & SURNAME_ONLY and not (named or mention.titled):
            # `Outlook` is no surname, though `Microsoft Outlook` has the shape of a person's name.
            action = Action.SUGGEST if entry.is_person and not is_word else Action.DROP
            doubt = decision.doubting_form(action, "the page gives only the surname", _EVEN)
            # If the full name is in question too, one answer settles both.
            return doubt._replace(doubts_form=decision.action is Action.LINK)
        if is_word and mention.distance & INFLECTED and self._is_a_product(entry):
            return decision.demoted(Action.DROP, "with an ending, it is the ordinary word")
        if language == "en" and _reads_as_verb(mention):
            return decision.demoted(Action.DROP, "its last word may be a verb here")
        if is_word and self._owes_capital_to_place(mention, entry):
            return decision.demoted(Action.DROP, _STARTS_SENTENCE)
        return decision

    def lacks_capital(self, mention: Mention, entry: Entry, pinned: str = "") -> bool:
        """Whether a mention is in lower case, and may be another word. `pinned`: a pin's text."""
        is_one_word = mention.first == mention.last
        if not mention.text.islower() or (pinned and not starts_with_capital(pinned)):
            return False
        if mention.reference and any(claim.link.origin in PAGE_NAMES for claim in entry.claims):
            return False
        # A pin with a capital reaches no further than the links that it settles.
        if entry.claims and self._needs_capital(entry, is_one_word):
            return True
        return bool(pinned) and self._needs_capital(entry, is_one_word, pinned)

    def _needs_capital(self, entry: Entry, is_one_word: bool, pinned: str = "") -> bool:
        if (key := (entry, is_one_word, pinned)) not in self._capitals:
            self._capitals[key] = self._check_capital(*key)
        return self._capitals[key]

    def _check_capital(self, entry: Entry, is_one_word: bool, pinned: str) -> bool:
        """Whether the entry in lower case may be something else."""
        evidence = self._evidence
        spellings = {c.link.text for c in entry.claims} | ({pinned} if pinned else set())
        written = [claim.link.text for claim in entry.claims if claim.link.origin not in UNSPELT]
        written = [pinned] if pinned else written or list(spellings)
        lower = sum(not starts_with_capital(text) for text in written)
        if lower >= _LOWER_CASE_SHARE * len(written):
            return False
        if not is_one_word:
            given = (fold(word) for n in entry.names if n.person for word in n.person.given[:1])
            if not EVERYDAY_GIVEN_NAMES.isdisjoint(given):
                return True  # `a frank white paper`
            # `Stack Overflow` is a site, and a stack overflow is not.
            homes = (AddressMatch.OWN_SITE, AddressMatch.HOME)
            guessed = [] if pinned else [t for t in evidence.targets(entry) if not t.is_declared]
            if any(evidence.is_catalogued(entry, target) for target in guessed):
                return True  # `Computer Networks` is a course, and computer networks are not
            return " " in entry.label and any(evidence.about(entry, t) in homes for t in guessed)
        if any(claim.link.origin is Origin.GLOSSARY for claim in entry.claims):
            return False  # a heading has a capital whatever it names
        tally = evidence.tally(entry)
        is_slip = 0 < tally.lower <= _MAX_SLIPS
        is_slip &= tally.lower * _CAPITALS_PER_SLIP <= tally.capitalised
        # `github` is GitHub, but `express` is not the `eXpress` that a site hardly knows.
        is_known = bool(pinned) or tally.lower <= _LOWER_PER_COINED * tally.capitalised
        is_coined = is_known and any(map(has_inner_capital, spellings))
        return not (is_slip or is_coined or not all(map(str.isalpha, spellings)))

    def _is_a_product(self, entry: Entry) -> bool:
        """Whether a word in lower case is linked only because a site or repository is named so."""
        evidence = self._evidence
        is_word = not entry.language.stems_titles and evidence.style(entry) is Style.WORD
        return is_word and all(target.origins <= _LINKS for target in evidence.targets(entry))

    def _owes_capital_to_place(self, mention: Mention, entry: Entry) -> bool:
        """`Edge cases abound` is not about Edge."""
        is_plain = mention.text.istitle() and not mention.alone
        return is_plain and mention.starts_sentence and self._needs_capital(entry, True)

    def longer_name(self, mention: Mention, entry: Entry) -> str:
        """The neighbour with which a mention makes another name."""
        before, after = mention.before, mention.after
        if mention.opener and mention.opener in self._evidence.tally(entry).heads:
            before = mention.opener
        if not (before or after) or mention.text.islower():
            return ""
        if entry.is_person or mention.base_form:
            if entry.language.capitalises_nouns and mention.text.endswith("s"):
                return ""  # what is owned has a capital too: `Kochs Buch`
            if fold(after) in GIVEN_NAMES and " " in mention.text:
                return ""  # the next person in a list of names
            # A job may stand before a name, and anything may follow an initial.
            return after if after.isalpha() and not mention.text.endswith(".") else ""
        # `Orbit API` and `Paket Orbit` are still about Orbit, so the score may weigh those.
        if has_inner_capital(after) and after not in _SEQUELS and not mention.text.isupper():
            after = ""
        if entry.language.capitalises_nouns and is_native(before, entry.language.code):
            before = ""
        if " " not in mention.text or " " in before or after in _SEQUELS:
            return before or after
        is_ordinary = self._evidence.vocabulary(entry).is_ordinary
        return next((word for word in (before, after) if word and is_ordinary(word)), "")


def _pinned_text(entry: Entry, decision: Decision) -> str:
    """The text or alias by which the deciding pin names the entry. Empty if no pin decides."""
    return next((name.text for name, pin in entry.pins if pin is decision.pin), "")


def _reads_as_verb(mention: Mention) -> bool:
    """`Orbit supports proxies` has no plural of `Orbit support`; `Orbit plugins are` has one."""
    if not (following := mention.next_word):
        return False
    *subject, last = mention.text.split()
    gained_s = last.islower() and last.endswith("s") and not mention.name.text.endswith("s")
    if not (gained_s and subject) or subject[-1].islower():
        return False
    return following in _OPENS_OBJECT or following not in language_for("en").function_words
