"""Judging a harvested entry: which of its addresses it means, and whether to believe that."""

from hyperlinker_core.linking.addresses import is_own, page_key, url_parts
from hyperlinker_core.linking.index.address_book import State
from hyperlinker_core.linking.index.dictionary import Entry
from hyperlinker_core.linking.index.targets import Target
from hyperlinker_core.linking.trust import thresholds
from hyperlinker_core.linking.trust.address_match import AddressMatch
from hyperlinker_core.linking.trust.decisions import Action, Decision, Option
from hyperlinker_core.linking.trust.evidence import Evidence
from hyperlinker_core.linking.trust.model import Score
from hyperlinker_core.linking.trust.other_senses import other_sense
from hyperlinker_core.linking.trust.owners import domain_of
from hyperlinker_core.linking.trust.scorer import Scorer, is_reference
from hyperlinker_core.linking.trust.text_style import Style, is_furniture
from hyperlinker_core.names.parsing import Name
from hyperlinker_core.records import PAGE_NAMES, Origin

_WEAK = "it is known only from an e-mail, `nofollow` or `sponsored` link"
_KNOWN_TO_ALL = "it is on so many pages that your readers hardly need a link"
_SURE = 0.85
# Even a rare word is familiar to every reader of a site that has it on so many pages.
_PAGES_OF_A_FIXTURE = 30


class EntryJudge:
    """Judges each entry once."""

    def __init__(self, evidence: Evidence, scorer: Scorer) -> None:
        self._evidence, self._scorer = evidence, scorer
        self._decisions: dict[tuple[object, ...], Decision] = {}
        self._within_reach: dict[Entry, bool] = {}
        self._caveats: dict[Target, str] = {}

    def judge(
        self,
        entry: Entry,
        titled: tuple[Name, ...],
        language: str,
        closed: tuple[str, ...] = (),
        is_pointed_to: bool = False,
    ) -> Decision:
        """An entry on pages in one language. `titled` are its names whose titles a mention has.

        `closed` are the addresses that the page must not link.
        """
        if not (
            decision := self._decisions.get(key := (entry, titled, language, closed, is_pointed_to))
        ):
            decision = self._decisions[key] = self._judge(*key)
        return decision

    def _judge(
        self,
        entry: Entry,
        titled: tuple[Name, ...],
        language: str,
        closed: tuple[str, ...],
        is_pointed_to: bool,
    ) -> Decision:
        known = self._evidence.targets(entry)
        live = [target for target in known if target.state is State.LIVE]
        if not live:
            why = known[0].state.value if known else "has no address that this site can use"
            return Decision(Action.DROP, f"its target {why}")
        if not (live := [target for target in live if target.address not in closed]):
            return Decision(Action.DROP, "its target is not for this page")
        preferred = self._evidence.address_book.in_language([t.address for t in live], language)
        live = [target for target in live if target.address in preferred]
        live = [t for t in live if any(claim.name in titled for claim in t.claims)] or live
        noise = self.noise(entry, live, is_pointed_to)
        if noise and not any(t.is_declared or Origin.GLOSSARY in t.origins for t in live):
            return Decision(Action.DROP, noise)
        return self._choose(entry, self._preferred(entry, live))

    def noise(self, entry: Entry, targets: list[Target], is_pointed_to: bool = False) -> str | None:
        """Why an entry is no name at all. In `see Getting Started`, any title is a name."""
        evidence, style = self._evidence, self._evidence.style(entry)
        has_own_site = any(evidence.about(entry, t) is AddressMatch.OWN_SITE for t in targets)
        is_slogan = has_own_site or any(t.links > 1 or t.bears_name for t in targets)
        naming = PAGE_NAMES if is_pointed_to else {Origin.POINTER}
        names_a_page = any(is_own(t.address) and t.origins & naming for t in targets)
        is_noise = style is Style.GENERIC or (style is Style.FRAGMENT and not is_slogan)
        if is_noise and not names_a_page:
            return str(style.value)
        site = evidence.site
        is_site = any(site.is_name(name.text) for name in entry.names)
        # A personal site is named after its author, who may well have a page elsewhere.
        if not entry.is_person or any(page_key(target.address) == "/" for target in targets):
            is_site |= site.is_address(entry.label)
        # A site of recipes for a tool may well link the tool's own site.
        if not (entry.is_person or has_own_site):
            is_site |= site.is_subject(entry.label, evidence.tally(entry).pages)
        return "it is the site's own name" if is_site else None

    def _preferred(self, entry: Entry, targets: list[Target]) -> list[Target]:
        """The targets that no better sort of target puts aside."""
        if len(targets) == 1:
            return targets
        # The site's own page of that name is what its readers expect, if it is fit to be linked.
        own = [t for t in targets if t.bears_name and is_own(t.address)]
        if any(self.weigh(entry, target).action is Action.LINK for target in own):
            targets = own
        # An author's word beats our guess.
        given = [target for target in targets if not target.is_guessed]
        if any(self.weigh(entry, target).action is Action.LINK for target in given):
            targets = given
        targets = [t for t in targets if t.is_declared and is_own(t.address)] or targets
        # The site's own `Privacy Policy` puts aside those of other sites.
        if any(is_own(target.address) for target in targets):
            targets = [t for t in targets if not self._other_sense(entry, t)]
        return [t for t in targets if not t.is_weak] or targets

    def _other_sense(self, entry: Entry, target: Target) -> str:
        return "" if target.is_declared else other_sense(self._scorer.proposal(entry, target))

    def _rivals(self, entry: Entry, targets: list[Target]) -> list[Target]:
        """The targets that no far likelier one puts aside."""
        points = {target: self._scorer.score(entry, target).points for target in targets}
        best = max(targets, key=lambda target: (points[target], -len(target.address)))
        if not entry.is_person and self._evidence.about(entry, best) is AddressMatch.OWN_SITE:
            targets = [t for t in targets if t is best or not self._yields_to(entry, t, best)]
        margin = thresholds.NAMESAKE_MARGIN if entry.may_be_person else thresholds.RIVAL_MARGIN
        least = max(points.values()) - margin
        # Many pages that agree are no passing citation, whatever the address looks like.
        agreed = max(thresholds.MAJORITY_PAGES, *(target.links for target in targets))
        return [t for t in targets if points[t] > least or t.is_declared or t.links == agreed]

    def _yields_to(self, entry: Entry, target: Target, own_site: Target) -> bool:
        """A thing's repository, or `docs.` beside `www.`, is no rival to its own site."""
        if is_own(target.address) or target.is_declared:
            return False
        domains = {domain_of(url_parts(t.address).host) for t in (target, own_site)}
        is_namesake = self._evidence.about(entry, target) in (
            AddressMatch.OWN_SITE,
            AddressMatch.NAMED,
        )
        return len(domains) == 1 or (not is_namesake and target.links <= own_site.links)

    def _choose(self, entry: Entry, targets: list[Target]) -> Decision:
        """One of an entry's targets, or a question."""
        if len(targets) == 1:
            return self.weigh(entry, targets[0])
        rivals = self._rivals(entry, targets)
        leader = max(rivals, key=lambda target: target.links)
        if _has_majority(leader, targets if len(rivals) == 1 else rivals):
            return self.weigh(entry, leader)._replace(by_majority=True)
        if len(rivals) == 1:
            return self.weigh(entry, leader)
        if len(rivals) > thresholds.MAX_CANDIDATES:
            return Decision(Action.DROP, f"it has {len(rivals)} targets, so it names none of them")
        weighed = [self.weigh(entry, target) for target in rivals]
        weighed.sort(key=lambda decision: -decision.options[0].chance)
        options = tuple(decision.options[0] for decision in weighed)
        links = [decision for decision in weighed if decision.action is Action.LINK]
        own = [decision for decision in links if is_own(decision.options[0].address)]
        # Readers expect the site's own page, but a name with two addresses may be two people.
        if len(own) == 1 and not entry.may_be_person and own[0].options[0].chance >= _SURE:
            return own[0]
        if links and all(target.is_guessed for target in rivals):
            return Decision(Action.SUGGEST, "several places explain it", options, is_guess=True)
        if links:
            return Decision(Action.ASK, "it has several targets", options)
        return weighed[0]._replace(options=options)

    def weigh(self, entry: Entry, target: Target, score: Score | None = None) -> Decision:
        """One target of an entry. `score` is that of one mention, in place of a typical one."""
        if target.is_declared:
            return self._declared(entry, target)
        score = score or self._scorer.score(entry, target)
        options = (Option(target.address, target.evidence, score.chance, target.links),)
        merits, doubts = score.reasons()
        if not thresholds.is_enough(score, self._evidence.pages_at_risk(entry)):
            is_asked = Origin.GLOSSARY in target.origins or thresholds.is_worth_asking(
                score, self._evidence.tally(entry).pages
            )
            action = Action.SUGGEST if is_asked else Action.DROP
            return Decision(action, doubts, options, is_guess=target.is_guessed)
        if (caveat := self._caveat(entry, target)) and not is_reference(score.levels):
            doubted = options[0]._replace(chance=round(score.chance / 2, 2))
            return Decision(Action.SUGGEST, caveat, (doubted,))
        return Decision(Action.LINK, merits, options, doubts=doubts)

    def kinship_may_decide(self, entry: Entry) -> bool:
        """Whether the best of surroundings could get an entry's typical mention a link."""
        if entry not in self._within_reach:
            evidence, reach = self._evidence, self._evidence.pages_at_risk(entry)
            self._within_reach[entry] = any(
                thresholds.is_enough(self._scorer.in_best_surroundings(entry, target), reach)
                and not self._caveat(entry, target)
                for target in evidence.targets(entry)
                if target.state is State.LIVE and not target.is_declared
            )
        return self._within_reach[entry]

    def _caveat(self, entry: Entry, target: Target) -> str:
        """Why a link is only suggested, however well it scores. Empty if nothing says so."""
        if target not in self._caveats:
            if target.is_weak:
                self._caveats[target] = _WEAK
            elif self._is_known_to_all(entry, target):
                self._caveats[target] = _KNOWN_TO_ALL
            else:
                self._caveats[target] = self._other_sense(entry, target)
        return self._caveats[target]

    def _is_known_to_all(self, entry: Entry, target: Target) -> bool:
        """`Kubernetes` in the manual of a tool for it, or the acronym of the site's owner."""
        site, pages = self._evidence.site, self._evidence.pages_naming(entry)
        if entry.is_person or not site.is_everywhere(pages):
            return False
        link = self._scorer.proposal(entry, target)
        is_fixture = len(link.words) == 1 and pages >= _PAGES_OF_A_FIXTURE and not target.bears_name
        return link.is_known_word or is_fixture or site.includes(entry.label)

    def _declared(self, entry: Entry, target: Target) -> Decision:
        """An alias, a glossary's term or an imported name needs no score."""
        options = (Option(target.address, target.evidence),)
        # A glossary ends with `See also`.
        is_heading = self._evidence.style(entry) is Style.GENERIC and is_furniture(entry.label)
        if is_heading and Origin.ALIAS not in target.origins:
            return Decision(Action.SUGGEST, Style.GENERIC.value, options)
        return Decision(Action.LINK, target.evidence, options)


def _has_majority(leader: Target, targets: list[Target]) -> bool:
    links = sum(target.links for target in targets)
    return leader.links >= max(thresholds.MAJORITY_PAGES, thresholds.MAJORITY_SHARE * links)
