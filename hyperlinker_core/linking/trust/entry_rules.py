"""Judging a harvested entry: which of its addresses it means, and whether to believe that."""

from hyperlinker_core.linking.addresses import is_own, page_key
from hyperlinker_core.linking.index.address_book import State
from hyperlinker_core.linking.index.dictionary import Entry
from hyperlinker_core.linking.index.targets import Target
from hyperlinker_core.linking.trust import thresholds
from hyperlinker_core.linking.trust.address_match import AddressMatch, site_labels
from hyperlinker_core.linking.trust.decisions import Action, Decision, Option
from hyperlinker_core.linking.trust.evidence import Evidence
from hyperlinker_core.linking.trust.text_style import (
    Style,
    edge_words,
    is_furniture,
    starts_with_capital,
)
from hyperlinker_core.names.parsing import Name
from hyperlinker_core.names.people.words import GIVEN_NAMES
from hyperlinker_core.names.spelling import fold
from hyperlinker_core.names.words import split
from hyperlinker_core.records import Origin

_NAMES = (Style.PERSON, Style.LONG_NAME, Style.SHORT_NAME)
_PLAIN = (Style.PLAIN_NAME, Style.WORD, Style.FRAGMENT)


class EntryJudge:
    """Judges each entry once."""

    def __init__(self, evidence: Evidence, site_name: str) -> None:
        self._evidence: Evidence = evidence
        self._address_book = evidence.address_book
        self._site_name = fold(site_name)
        self._site_labels = site_labels(self._address_book.own.site_url)
        self._decisions: dict[tuple[Entry, tuple[Name, ...], str], Decision] = {}

    def judge(self, entry: Entry, titled: tuple[Name, ...], language: str) -> Decision:
        """An entry on pages in one language. `titled` are its names whose titles a mention has."""
        if not (decision := self._decisions.get(key := (entry, titled, language))):
            decision = self._decisions[key] = self._judge(*key)
        return decision

    def _judge(self, entry: Entry, titled: tuple[Name, ...], language: str) -> Decision:
        known = self._evidence.targets(entry)
        live = [target for target in known if target.state is State.LIVE]
        if not live:
            why = known[0].state.value if known else "has no address that this site can use"
            return Decision(Action.DROP, f"its target {why}")
        preferred = self._address_book.in_language([target.address for target in live], language)
        live = [target for target in live if target.address in preferred]
        live = [t for t in live if any(claim.name in titled for claim in t.claims)] or live
        if not any(target.is_declared for target in live) and (noise := self._noise(entry, live)):
            return Decision(Action.DROP, noise)
        rivals = self._rivals(entry, live)
        return self._choose(entry, rivals) if rivals[1:] else self._weigh(entry, rivals[0])

    def _noise(self, entry: Entry, targets: list[Target]) -> str | None:
        """Why an entry is no name at all."""
        if self._evidence.style(entry) is Style.GENERIC:
            return Style.GENERIC.value
        is_site = any(fold(name.text) == self._site_name for name in entry.names)
        # A personal site is named after its author, who may well have a page elsewhere.
        if not entry.is_person or any(page_key(target.address) == "/" for target in targets):
            is_site |= "".join(split(fold(entry.label))[1::2]) in self._site_labels
        is_site = is_site or self._is_site_subject(entry, targets)
        return "it is the site's own name" if is_site else None

    def _is_site_subject(self, entry: Entry, targets: list[Target]) -> bool:
        """`Django` in Django's manual: the address has it, and so has a great part of the pages."""
        pages, word = self._evidence.tally(entry).pages, fold(entry.label)
        many = max(
            thresholds.SUBJECT_PAGES, thresholds.SUBJECT_SHARE * len(self._address_book.own.pages)
        )
        if pages < many or not any(label.startswith(word) for label in self._site_labels):
            return False
        return all(self._evidence.about(entry, t) is not AddressMatch.OWN_SITE for t in targets)

    def _rivals(self, entry: Entry, targets: list[Target]) -> list[Target]:
        """The targets that no better sort of target puts aside."""
        targets = [t for t in targets if t.bears_name and is_own(t.address)] or targets
        targets = [t for t in targets if t.is_declared and is_own(t.address)] or targets
        targets = [t for t in targets if not t.is_weak] or targets
        if len(targets) == 1:
            return targets
        about = {target: self._evidence.about(entry, target) for target in targets}
        # Many pages that agree are no passing citation, whatever the address looks like.
        agreed = thresholds.MAJORITY_PAGES
        targets = [
            t for t in targets if about[t] <= AddressMatch.DEEP or t.links >= agreed
        ] or targets
        if any(name.person for name in entry.names):
            return targets  # two addresses may be two people
        leader = max(targets, key=lambda target: target.links)
        if is_own(leader.address) and about[leader] is AddressMatch.NAMED:
            targets = [t for t in targets if is_own(t.address) or t.links == leader.links]
        # A thing's own site beats its repository and the like, if as many pages link it.
        most = max((t.links for t in targets if about[t] is AddressMatch.OWN_SITE), default=0)
        lesser = (
            AddressMatch.REPOSITORY,
            AddressMatch.MENTIONED,
            AddressMatch.OPAQUE,
            AddressMatch.DEEP,
        )
        return [t for t in targets if about[t] not in lesser or not 0 < t.links <= most]

    def _choose(self, entry: Entry, rivals: list[Target]) -> Decision:
        """An entry with several targets."""
        leader, links = max(rivals, key=lambda t: t.links), sum(t.links for t in rivals)
        if leader.links >= max(thresholds.MAJORITY_PAGES, thresholds.MAJORITY_SHARE * links):
            decision = self._weigh(entry, leader)
            reason = f"{leader.links} of {links} links agree; {decision.reason}"
            return decision._replace(reason=reason, by_majority=decision.action is Action.LINK)
        if len(rivals) > thresholds.MAX_CANDIDATES:
            return Decision(Action.DROP, f"it has {len(rivals)} targets, so it names none of them")
        options = tuple(Option(target.address, target.evidence) for target in rivals)
        weighed = [self._weigh(entry, target) for target in rivals]
        if any(decision.action is Action.LINK for decision in weighed):
            return Decision(Action.ASK, "it has several targets", options)
        return weighed[0]._replace(options=options)

    def _weigh(self, entry: Entry, target: Target) -> Decision:
        """An entry with one target."""
        options = (Option(target.address, target.evidence),)
        style, about = self._evidence.style(entry), self._evidence.about(entry, target)
        if target.is_declared:
            # A glossary ends with `See also`.
            if (
                style is Style.GENERIC
                and is_furniture(entry.label)
                and Origin.ALIAS not in target.origins
            ):
                return Decision(Action.SUGGEST, style.value, options)
            return Decision(Action.LINK, target.evidence, options)
        if not (doubt := self._doubt(entry, target)):
            reason = target.evidence if target.bears_name else f"{target.evidence}; {about.reason}"
            return Decision(Action.LINK, reason, options)
        action = Action.SUGGEST if self._is_worth_asking(entry, target) else Action.DROP
        return Decision(action, doubt, options)

    def _is_worth_asking(self, entry: Entry, target: Target) -> bool:
        """A suggestion costs the author's time, so it must look like a name or a rare term."""
        style, about = self._evidence.style(entry), self._evidence.about(entry, target)
        if style in _NAMES:
            return about <= AddressMatch.ARTICLE and not _is_given_name(entry)
        if style is Style.PLAIN_NAME:
            return about <= AddressMatch.OPAQUE
        is_rare = self._evidence.tally(entry).pages <= thresholds.MAX_PAGES_OF_SUGGESTED_TERM
        is_coined = style is Style.WORD and about <= thresholds.ENOUGH[style]
        return is_coined or (style is Style.TERM and about <= AddressMatch.MENTIONED and is_rare)

    def _doubt(self, entry: Entry, target: Target) -> str | None:
        """What speaks against linking an entry to a target."""
        style, about = self._evidence.style(entry), self._evidence.about(entry, target)
        if target.is_weak:
            return "it is known only from an e-mail, `nofollow` or `sponsored` link"
        if style is Style.GENERIC:
            return Style.GENERIC.value
        if style is Style.TERM and not target.links and self._has_generic_edge(entry):
            return "it is a page's title that also reads as an ordinary phrase"
        if style is Style.SHORT_NAME and about > AddressMatch.NAMED and _is_given_name(entry):
            return "a given name may be anyone's"
        is_unclear = style is Style.SHORT_NAME and about > AddressMatch.MENTIONED
        if is_unclear and self._is_linked_in_lower_case(entry, target):
            return "it is linked in lower case, and otherwise written with a capital"
        is_narrower = style is Style.SHORT_NAME and about is AddressMatch.MENTIONED
        if (about <= thresholds.ENOUGH[style] and not is_narrower) or self._makes_up(entry, target):
            return None
        if is_narrower:
            return "the target is about something more particular"
        return style.value if style in _PLAIN else about.reason

    def _makes_up(self, entry: Entry, target: Target) -> bool:
        """Whether other evidence makes up for an address that tells too little."""
        about, pages = self._evidence.about(entry, target), self._evidence.tally(entry).pages
        agreed = target.links >= thresholds.AGREEING_PAGES and about <= AddressMatch.DEEP
        match self._evidence.style(entry):
            case Style.PLAIN_NAME:
                return target.bears_name
            case Style.SHORT_NAME:  # an acronym is no accident of a sentence
                return agreed or (entry.label.isupper() and about is AddressMatch.DEEP)
            case Style.TERM:
                return agreed and target.links >= thresholds.TERM_LINKED_SHARE * pages
            case Style.WORD:
                often = target.links >= max(1, thresholds.LINKED_SHARE * pages)
                return about is AddressMatch.NAMED and often and (agreed or target.bears_name)
            case Style.FRAGMENT:
                is_slogan = about is AddressMatch.NAMED or target.links >= thresholds.MAJORITY_PAGES
                return agreed and is_slogan and starts_with_capital(entry.label)
        return agreed

    def _is_linked_in_lower_case(self, entry: Entry, target: Target) -> bool:
        """A link on the command `python` does not say where `Python` leads."""
        tally = self._evidence.tally(entry)
        return tally.capitalised > tally.lower and all(c.link.text.islower() for c in target.claims)

    def _has_generic_edge(self, entry: Entry) -> bool:
        vocabulary = self._evidence.vocabulary(entry)
        return any(map(vocabulary.is_generic, edge_words(split(entry.label)[1::2], vocabulary)))


def _is_given_name(entry: Entry) -> bool:
    return not GIVEN_NAMES.isdisjoint(fold(name.text) for name in entry.names)
