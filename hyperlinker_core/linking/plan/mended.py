"""Counts each link that update mode repoints by its text as a link to its new address.

The next run finds it there and takes it for the author's, and must not decide otherwise for that.
A link that follows a move needs none of this, since it is counted at its new address anyway.
"""

from collections.abc import Iterable
from dataclasses import replace

from hyperlinker_core.linking.addresses import page_key
from hyperlinker_core.linking.harvest.page_links import names_in_link
from hyperlinker_core.linking.index.address_book import State
from hyperlinker_core.linking.index.knowledge import Knowledge
from hyperlinker_core.linking.mentions.mention import unpack
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.plan.choose import Chooser
from hyperlinker_core.linking.plan.deciders import Decider
from hyperlinker_core.linking.plan.page import authors_links
from hyperlinker_core.linking.plan.update import inspect_links
from hyperlinker_core.linking.trust.decisions import Action
from hyperlinker_core.records import PageRecord


def with_mended_links(
    pages: Iterable[tuple[Document, bytes]], decider: Decider
) -> Knowledge | None:
    """`pages` come with their packed mentions. None if no learnt link gets another address."""
    knowledge, book = decider.index.knowledge, decider.index.address_book
    source = knowledge.contents.sources[knowledge.own.name]
    pins_update = any(pin.update for pin in knowledge.pins.texts)
    records = dict(source.pages)
    for document, packed in pages:
        if record := records.get(document.page.path):
            states = (book.state(book.follow(link.url).address) for link in record.links)
            if pins_update or State.MISSING in states:
                records[record.path] = _mended(record, document, packed, decider)
    if records == source.pages:
        return None
    sources = {**knowledge.contents.sources, source.name: replace(source, pages=records)}
    return replace(knowledge, contents=replace(knowledge.contents, sources=sources))


def _mended(record: PageRecord, document: Document, packed: bytes, decider: Decider) -> PageRecord:
    book, mentions = decider.index.address_book, unpack(packed, decider.names)
    chooser, written = Chooser(document, mentions, decider), authors_links(document, book)
    new: dict[tuple[str, str], str] = {}
    for (anchor, old), decision, _ in inspect_links(document, written, mentions, chooser, decider):
        if not decision or decision.action is not Action.LINK:
            continue
        if (address := decision.options[0].address) != book.follow(old).address:
            text = document.prose.text[anchor.start : anchor.end]
            new |= {(name, old): address for name in names_in_link(text, document.language)}
    links = []
    for link in record.links:
        if not (address := new.get((link.text, link.url), "")):
            links.append(link)
        elif page_key(address) != document.key:  # a link to its own page is not learnt
            links.append(link._replace(url=address))
    return record._replace(links=tuple(dict.fromkeys(links)))
