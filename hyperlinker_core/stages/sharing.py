"""Picks the pins that other sites may see. A pins file is private, and may name secrets.

So the database gets only what the site publishes: a text that stands on a public page, and an
address that is a public page or is linked from one.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from hyperlinker_core.linking.addresses import is_own, url_key
from hyperlinker_core.linking.harvest.shared_pins import PINS_PAGE
from hyperlinker_core.linking.index.address_book import AddressBook, State
from hyperlinker_core.linking.index.build import build_address_book, build_dictionary
from hyperlinker_core.linking.index.knowledge import Knowledge
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pages.files import SiteFiles
from hyperlinker_core.linking.pins.lock import lock_line
from hyperlinker_core.linking.plan.pinned_texts import PinnedTexts, titles_of
from hyperlinker_core.linking.privacy.addresses import Network, has_credential, host_of, network_of
from hyperlinker_core.linking.privacy.pages import linked_by_hand
from hyperlinker_core.linking.trust.decisions import Action
from hyperlinker_core.records import Contents, Link, Origin, PageRecord, Source
from hyperlinker_core.state.cache import Cache
from hyperlinker_core.state.keys import Keyed

_PLAIN_WORD = re.compile(r"[a-z0-9]+")


def pins_to_share(
    knowledge: Knowledge,
    documents: Sequence[Keyed[Document]],
    built: int,
    earlier: Source | None,
    files: SiteFiles,
    cache: Cache,
) -> PageRecord:
    """The pins that hold on all pages and for all spellings, as far as they are public.

    The first `built` documents are of this build. `earlier` is the site's stored source.
    """
    # A partial build reads the other pages without their metadata, which may turn links off.
    # So those only keep a pin that is shared already.
    only_read = {each.value.page.path for each in documents[built:]}
    stored = earlier.pages.get(PINS_PAGE) if earlier else None
    shared = {link.url for link in stored.links} if stored else set()
    dictionary = build_dictionary(replace(knowledge, contents=Contents()), lambda _: False)
    language = dictionary.language.code
    # A pin's source file may be published in several languages, and the main one is shared.
    public = [each for each in documents if each.value.is_published]
    public.sort(key=lambda each: (each.value.language != language, each.value.page.path))
    pinned = [
        (entry, name, pin)
        for entry in dictionary.entries.values()
        for name, pin in entry.pins
        if pin.link and not pin.is_narrow
    ]
    texts = [name.text for _, name, _ in pinned]
    found = cache.each(
        "pinned-texts", _texts_on, dict[int, bool], public, lambda d: [d], texts, forks=False
    )
    book = build_address_book(knowledge, files.find, files.lacks_id)
    by_hand = {url_key(a) for each in public for a in linked_by_hand(each.value, book.addresses)}
    settings, accepted = knowledge.settings, {url_key(line.url) for line in knowledge.lock or ()}
    pins, links = PinnedTexts(book), dict[int, Link]()
    for on_page, document in zip(found, (each.value for each in public), strict=True):
        for number in on_page.keys() - links.keys():
            entry, name, pin = pinned[number]
            decision = pins.decide(entry, name.text, [name] if titles_of(name) else [], document)
            if not (decision and decision.pin is pin and decision.action is Action.LINK):
                continue
            address = decision.options[0].address
            is_added = on_page[number] and (settings.external or is_own(address))
            is_linked_now = "create" in settings.modes and document.page.path not in only_read
            is_added &= is_linked_now or address in shared
            if settings.lock_mode == "hold":
                is_added &= url_key(lock_line("", book.addresses.shown(address)).url) in accepted
            if _is_public(address, is_added or url_key(address) in by_hand, book):
                kind = pin.kind if name.text == pin.text else ""
                links[number] = Link(name.text, address, Origin.IMPORT, kind)
    return PageRecord(PINS_PAGE, tuple(sorted({*links.values()})), language=language)


def _is_public(address: str, is_linked: bool, book: AddressBook) -> bool:
    """`is_linked`: a public page has a link to it."""
    if has_credential(address) or network_of(host_of(address)) is not Network.PUBLIC:
        return False
    record = book.record(address)
    is_page = bool(record and record.language) and "?" not in address
    return book.state(address) is State.LIVE and (is_page or is_linked)


def _texts_on(document: Document, texts: Sequence[str]) -> dict[int, bool]:
    """The numbers of the texts that a page has, each with whether a link may be put around it."""
    prose, found = document.prose, {}
    words = {*_PLAIN_WORD.findall(f"{document.title} {prose.text}".lower())}
    for number, text in enumerate(texts):
        if not words.issuperset(_PLAIN_WORD.findall(text.lower())):
            continue
        if (spans := [*_spans(text, prose.text)]) or any(_spans(text, document.title)):
            is_free = any(prose.is_free(*span) for span in spans)
            found[number] = is_free and document.metadata.add_links
    return found


def _spans(sought: str, text: str) -> Iterator[tuple[int, int]]:
    """Where a text stands as whole words. It may have gained a capital, to start a sentence."""
    spellings = {sought, sought[:1].upper() + sought[1:]}
    pattern = "|".join(r"\s+".join(map(re.escape, each.split())) for each in spellings)
    for found in re.finditer(pattern, text):
        start, end = found.span()
        neighbours = text[max(start - 1, 0) : start] + text[end : end + 1]
        if not any(each.isdigit() or each.lower() != each.upper() for each in neighbours):
            yield start, end
