"""Finds the author's links that are stale, by the three rules of docs/updating.md."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hyperlinker_core.linking.addresses import is_mail, is_own, page_key
from hyperlinker_core.linking.harvest.link_texts import clean
from hyperlinker_core.linking.index.address_book import AddressBook, State
from hyperlinker_core.linking.index.targets import Target
from hyperlinker_core.linking.mentions.mention import Mention, PageMentions
from hyperlinker_core.linking.pages.document import Document, notice_about
from hyperlinker_core.linking.pins.model import TextPin
from hyperlinker_core.linking.plan.choose import Choice, Chooser, by_span
from hyperlinker_core.linking.plan.deciders import Decider
from hyperlinker_core.linking.trust.decisions import Action, Decision, Option
from hyperlinker_core.markup import Anchor
from hyperlinker_core.names.matches import SURNAME_ONLY
from hyperlinker_core.report.model import Notice


class AuthorsLink(NamedTuple):
    """A link that the author wrote, and its address."""

    anchor: Anchor
    address: str


class Inspection(NamedTuple):
    """What was found out about an author's link."""

    link: AuthorsLink
    decision: Decision | None
    """Its new address, or a question about it. None leaves the link as it is."""
    notice: Notice | None


class _Warning(NamedTuple):
    kind: str
    problem: str


def inspect_links(
    document: Document,
    links: Iterable[AuthorsLink],
    mentions: PageMentions,
    chooser: Chooser,
    decider: Decider,
) -> Iterator[Inspection]:
    """Look at each of a page's links."""
    book = decider.index.address_book
    named = {
        (rivals[0].start, " ".join(rivals[0].text.split())): rivals
        for rivals in by_span(each for each in mentions if not each.free)
    }
    for link in links:
        anchor, old = link
        if _may_include_sub_path(link, book):
            continue
        written = document.prose.text[anchor.start : anchor.end]
        text = clean(written)
        start = anchor.start + max(written.find(text.partition(" ")[0]), 0)
        found = _decide(old, named.get((start, text), []), document.key, chooser, decider)
        decision, warning = (None, found) if isinstance(found, _Warning) else (found, None)
        if decision:
            decision, warning = _with_fragment(decision, old, book)
        notice = None
        if warning:
            problem = f"`{book.addresses.shown(old)}` {warning.problem}"
            notice = notice_about(document.page, warning.kind, problem)
        yield Inspection(link, decision, notice)


def _may_include_sub_path(link: AuthorsLink, book: AddressBook) -> bool:
    """Without a `site_url`, `/lab/a.html` may be our `a.html`, served under `/lab/`."""
    anchor, old = link
    if book.own.site_url or not (anchor.href.startswith("/") and is_own(old)):
        return False
    if book.state(old) is not State.MISSING or book.follow(old).reason:
        return False
    below = book.addresses.of_pin(old[1:].partition("/")[2])
    return below is not None and book.state(below) is State.LIVE


def _decide(
    old: str, rivals: list[Mention], here: str, chooser: Chooser, decider: Decider
) -> Decision | _Warning | None:
    book = decider.index.address_book
    address, reason, loops, pins = book.follow(old)
    if loops:
        return _Warning("move-loop", "moves in a circle; remove one of the moves")
    state = book.state(address)
    by_text = _by_text(address, state, chooser.choose(rivals), decider) if rivals else None
    # Whoever linked a page's own name on that page meant another page.
    if by_text and any(page_key(option.address) != here for option in by_text.options):
        return by_text
    if reason and (state is State.LIVE or (pins and state is State.WITHHELD)):
        return Decision(Action.LINK, reason, (Option(address, reason),))
    if reason:
        new = book.addresses.shown(address)
        return _Warning("broken-link", f"has moved to `{new}`, which {state.value}")
    if state is State.MISSING:
        return _Warning("broken-link", "does not exist; mend it, or pin its move")
    return None


def _by_text(address: str, state: State, choice: Choice, decider: Decider) -> Decision | None:
    """The decision for a link whose text names something that is known at another address."""
    mention, entry, decision = choice
    known = decider.targets(entry)
    if state is State.MISSING and decision.action in (Action.SUGGEST, Action.DROP):
        # We would not add a link on `Setup`, but a broken link with that text means that page.
        pages = [target for target in known if target.bears_name]
        decision = _among(pages, "the page's title") or decision
    elif is_mail(address) and not decision.pin and mention.name.person:
        # Nor would we add an e-mail link, but a person's old address can only become their new one.
        mailboxes = [target for target in known if is_mail(target.address)]
        decision = _among(mailboxes, "their e-mail address") or decision
    if decision.action not in (Action.LINK, Action.ASK):
        return None
    if page_key(address) in (page_key(option.address) for option in decision.options):
        return None
    if state is State.MISSING:
        return decision._replace(reason=f"the old page does not exist; {decision.reason}")
    if mention.distance & SURNAME_ONLY:
        return None  # a surname is too little to overrule a link that works
    if isinstance(decision.pin, TextPin) and decision.pin.update:
        return decision._replace(reason=f"{decision.reason}, with `update: true`")
    # An e-mail address is not an old spelling of a web page, nor the other way round.
    if any(is_mail(option.address) != is_mail(address) for option in decision.options):
        return None
    harvests = "harvest" in decider.settings.modes
    if not harvests and page_key(address) not in (page_key(t.address) for t in known):
        return decision._replace(reason=f"the database knows it elsewhere; {decision.reason}")
    return None


def _among(targets: Iterable[Target], reason: str) -> Decision | None:
    """A link to the one live target, or a question if there are several."""
    options = tuple(Option(t.address, t.evidence) for t in targets if t.state is State.LIVE)
    return (
        Decision(Action.ASK if options[1:] else Action.LINK, reason, options) if options else None
    )


def _with_fragment(
    decision: Decision, old: str, book: AddressBook
) -> tuple[Decision, _Warning | None]:
    """Give the new address its own fragment or else the old one's, unless its page lacks that."""
    if decision.action is not Action.LINK:
        return decision, None
    option = decision.options[0]
    page, _, fragment = option.address.partition("#")
    if not (fragment := fragment or old.partition("#")[2]):
        return decision, None
    address, warning = f"{page}#{fragment}", None
    if book.lacks_fragment(address):
        problem = f"lost `#{fragment}`: `{book.addresses.shown(page)}` has none"
        address, warning = page, _Warning("missing-fragment", problem)
    return decision._replace(options=(option._replace(address=address),)), warning
