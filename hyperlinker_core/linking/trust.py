"""Whether to link, suggest or drop. Every signal and threshold of trust is in this file.

An entry is judged once, by how the site writes it (`Style`) and by what its target's address says
(`About`). Each mention is then reviewed in its own surroundings.
"""

from functools import cache

from hyperlinker_core.linking.aboutness import RANK, About, Subject
from hyperlinker_core.linking.addresses import is_own, own_address, page_key
from hyperlinker_core.linking.decisions import Action, Decision, Option
from hyperlinker_core.linking.dictionary import Dictionary, Entry
from hyperlinker_core.linking.occurrences import Occurrence, Tally
from hyperlinker_core.linking.places import Places, State
from hyperlinker_core.linking.styles import Style, has_inner_capital, starts_with_capital, style_of
from hyperlinker_core.linking.targets import Target, gather_targets
from hyperlinker_core.linking.usage import Usage
from hyperlinker_core.names.languages import Language
from hyperlinker_core.names.matches import INITIAL_EXPANDED, SHORTENED, SURNAME_ONLY
from hyperlinker_core.names.parsing import Name
from hyperlinker_core.names.spelling import fold
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.names.words import split
from hyperlinker_core.records import Origin

# The least that a target must say for one link to be believed.
ENOUGH = {
    Style.PERSON: About.OPAQUE,
    Style.LONG_NAME: About.OPAQUE,
    Style.SHORT_NAME: About.HOME,
    Style.TERM: About.NAMED,
    Style.WORD: About.OWN_SITE,
}
# When so many pages agree on a target, its address need not tell anything.
AGREEING_PAGES = 2
# A word in lower case is a name if authors link it on this share of the pages that use it.
LINKED_SHARE = 1 / 3
MAJORITY_PAGES = 3
MAJORITY_SHARE = 0.8
# A text with more targets than this is noise, not a question.
MAX_CANDIDATES = 5


class Trust:
    """Judges the harvest. It never overrules a pin."""

    def __init__(
        self, dictionary: Dictionary, places: Places, usage: Usage, site_name: str
    ) -> None:
        self._dictionary, self._places, self._usage = dictionary, places, usage
        self._site_name = fold(site_name)
        self.judge = cache(self._judge)
        self.targets = cache(self._targets)
        self.style = cache(self._style)
        self.about = cache(self._about)
        self._spellings = cache(_spellings)

    def tally(self, entry: Entry) -> Tally:
        """How the site's running text writes an entry."""
        return self._usage.tallies.get(entry.key) or Tally()

    def _vocabulary(self, entry: Entry) -> Vocabulary:
        return self._dictionary.vocabulary(entry.language)

    def _targets(self, entry: Entry) -> list[Target]:
        return gather_targets(entry.claims, self._places)

    def _style(self, entry: Entry) -> Style:
        return style_of(entry, self.tally(entry), self._vocabulary(entry))

    def _about(self, entry: Entry, target: Target) -> About:
        if target.bears_name:
            return About.NAMED
        record, vocabulary = self._places.record(target.address), self._vocabulary(entry)
        texts = dict.fromkeys(n.person.plain if n.person else n.text for n in entry.names)
        title = record.title if record else ""
        return min((Subject(t, vocabulary).about(target.address, title) for t in texts), key=_rank)

    def _judge(self, entry: Entry, titled: tuple[Name, ...], language: Language) -> Decision:
        """An entry on pages in one language. `titled` are its names whose titles a mention has."""
        known = self.targets(entry)
        live = [target for target in known if target.state is State.LIVE]
        if not live:
            why = known[0].state.value if known else "is unknown here"
            return Decision(Action.DROP, f"its target {why}")
        preferred = self._places.in_language([target.address for target in live], language.code)
        live = [target for target in live if target.address in preferred]
        live = [t for t in live if any(claim.name in titled for claim in t.claims)] or live
        if not any(target.is_declared for target in live) and (noise := self._noise(entry, live)):
            return Decision(Action.DROP, noise)
        rivals = self._rivals(entry, live)
        leader, links = rivals[0], sum(len(target.linking_pages) for target in rivals)
        if len(rivals) == 1:
            return self._weigh(entry, leader)
        leader = max(rivals, key=lambda target: len(target.linking_pages))
        if len(leader.linking_pages) >= max(MAJORITY_PAGES, MAJORITY_SHARE * links):
            decision = self._weigh(entry, leader)
            reason = f"{len(leader.linking_pages)} of {links} links agree; {decision.reason}"
            return decision._replace(reason=reason, by_majority=decision.action is Action.LINK)
        if len(rivals) > MAX_CANDIDATES:
            return Decision(Action.DROP, f"it has {len(rivals)} targets, so it names none of them")
        options = tuple(Option(target.address, target.evidence) for target in rivals)
        weighed = [self._weigh(entry, target) for target in rivals]
        if any(decision.action is Action.LINK for decision in weighed):
            return Decision(Action.ASK, "it has several targets", options)
        return weighed[0]._replace(options=options)

    def _noise(self, entry: Entry, targets: list[Target]) -> str | None:
        if self._site_name and any(fold(name.text) == self._site_name for name in entry.names):
            return "it is the site's own name"
        if self.style(entry) not in ENOUGH:
            return self.style(entry).value
        home, site_url = page_key(own_address("")), self._places.own.site_url
        if site_url and any(page_key(target.address) == home for target in targets):
            subject = Subject(entry.names[0].text, self._vocabulary(entry))
            if _rank(subject.about(site_url, "")) <= _rank(About.NAMED):
                return "it is the site's own name"
        return None

    def _rivals(self, entry: Entry, targets: list[Target]) -> list[Target]:
        """The targets that no better sort of target puts aside."""
        targets = [t for t in targets if t.bears_name and is_own(t.address)] or targets
        targets = [t for t in targets if t.is_declared and is_own(t.address)] or targets
        targets = [t for t in targets if not t.is_weak] or targets
        # Many pages that agree are no passing citation, whatever the address looks like.
        return [
            target
            for target in targets
            if _rank(self.about(entry, target)) <= _rank(About.OPAQUE)
            or len(target.linking_pages) >= MAJORITY_PAGES
        ] or targets

    def _weigh(self, entry: Entry, target: Target) -> Decision:
        """An entry with one target."""
        options = (Option(target.address, target.evidence),)
        if target.is_declared:
            return Decision(Action.LINK, target.evidence, options)
        style, about = self.style(entry), self.about(entry, target)
        if doubt := self._doubt(entry, target):
            # A suggestion costs the author's time, so it must at least look like a name or a term.
            is_name = style in (Style.PERSON, Style.LONG_NAME, Style.SHORT_NAME)
            is_likely = _rank(about) <= _rank(About.ARTICLE if is_name else About.MENTIONED)
            is_plain = style is Style.WORD and len(target.linking_pages) < AGREEING_PAGES
            action = Action.SUGGEST if is_likely and not is_plain else Action.DROP
            return Decision(action, doubt, options)
        reason = target.evidence if target.bears_name else f"{target.evidence}; {about.value}"
        return Decision(Action.LINK, reason, options)

    def _doubt(self, entry: Entry, target: Target) -> str | None:
        """What speaks against linking an entry to a target."""
        style, about = self.style(entry), self.about(entry, target)
        links = len(target.linking_pages)
        if target.is_weak:
            return "it is known only from an e-mail, `nofollow` or `sponsored` link"
        if style not in ENOUGH:
            return style.value
        if style is Style.WORD and about is not About.OWN_SITE:
            often = links >= LINKED_SHARE * self.tally(entry).pages
            agreed = links >= AGREEING_PAGES or (links and target.bears_name)
            is_named = about is About.NAMED and often and agreed
            return None if is_named else "the site mostly writes it as an ordinary word"
        if style is Style.TERM and not links:
            words = split(entry.names[0].text)[1::2]
            if any(map(self._vocabulary(entry).is_generic, words[:1] + words[-1:])):
                return "it is a page's title that also reads as an ordinary phrase"
        if _rank(about) <= _rank(ENOUGH[style]):
            return None
        if links >= AGREEING_PAGES and _rank(about) <= _rank(About.OPAQUE):
            return None
        return about.value

    def review(self, occurrence: Occurrence, decision: Decision, named: bool) -> Decision:
        """An entry's decision at one mention. `named`: the page also names the person in full."""
        if decision.action is Action.DROP:
            return decision
        match, entry = occurrence.match, occurrence.entry
        if match.distance & INITIAL_EXPANDED:
            action = Action.DROP if decision.action is Action.SILENCE else Action.SUGGEST
            return decision.demoted(action, f"only `{match.name.text}` is known")._replace(pin=None)
        if self._lost_its_capital(occurrence, decision):
            return decision.demoted(Action.DROP, "in lower case it may be an ordinary word")
        if decision.pin:
            return decision
        if neighbour := self._longer_name(occurrence):
            return decision.demoted(Action.DROP, f"it is part of a longer name, with `{neighbour}`")
        is_guessed = not any(target.is_declared for target in self.targets(entry))
        if match.distance & SURNAME_ONLY and is_guessed and not (named or match.titled):
            is_word = self._vocabulary(entry).is_ordinary(occurrence.text)
            action = Action.DROP if is_word else Action.SUGGEST
            return decision.demoted(action, "the page gives only the surname")
        return decision

    def _lost_its_capital(self, occurrence: Occurrence, decision: Decision) -> bool:
        entry, text = occurrence.entry, occurrence.text
        if starts_with_capital(text) or (" " in text and decision.pin):
            return False
        spellings = self._spellings(entry)
        if not all(map(starts_with_capital, spellings)):
            return False
        if len(split(text)) == 3:  # one word
            if any(claim.link.origin is Origin.GLOSSARY for claim in entry.claims):
                return False  # a heading has a capital whatever it names
            is_coined = any(map(has_inner_capital, spellings)) or not text.isalpha()
            return not is_coined and (bool(decision.pin) or self.style(entry) is not Style.WORD)
        # `Stack Overflow` is a site, and a stack overflow is not.
        homes = (About.OWN_SITE, About.HOME)
        return " " in text and any(self.about(entry, t) in homes for t in self.targets(entry))

    def _longer_name(self, occurrence: Occurrence) -> str:
        """The neighbour with which a mention makes another name."""
        before, after, match = occurrence.before, occurrence.after, occurrence.match
        if occurrence.text.islower():
            return ""
        if occurrence.entry.is_person or match.base_form:
            # A job stands before a name, and anything may follow an initial or a year.
            return after if after.isalpha() and match.distance < SHORTENED else ""
        if " " not in occurrence.text:
            return before or after
        is_ordinary = self._vocabulary(occurrence.entry).is_ordinary
        return next((word for word in (before, after) if word and is_ordinary(word)), "")


def _rank(about: About) -> int:
    return RANK[about]


def _spellings(entry: Entry) -> set[str]:
    """The ways in which authors wrote an entry."""
    return {claim.link.text for claim in entry.claims} | {name.text for name, _ in entry.pins}
