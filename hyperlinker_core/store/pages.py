"""A source's pages and their links."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from hyperlinker_core.records import Link, Origin, PageRecord
from hyperlinker_core.store import rows
from hyperlinker_core.store.failures import decoding
from hyperlinker_core.store.schema import addresses, digest, links, pages, texts
from hyperlinker_core.store.texts import drop_unused_texts, store_texts

_PAGES_AT_ONCE = 100
_LINKS_AT_ONCE = 5000
_ORIGINS = {origin.value: origin for origin in Origin}


def read_pages(connection: Connection, source_id: int) -> dict[int, PageRecord]:
    """A source's pages by id."""
    links_of = _read_links(connection, source_id)
    found = connection.execute(select(pages).where(pages.c.source_id == source_id))
    return {
        page_id: PageRecord(path, tuple(sorted(links_of[page_id])), *details)
        for page_id, _, _, path, *details in found
    }


def write_pages(connection: Connection, source_id: int, wanted: Iterable[PageRecord]) -> bool:
    """Replace the source's pages, writing only those that differ. True if any did."""
    stale = {page: page_id for page_id, page in read_pages(connection, source_id).items()}
    tidy = (page._replace(links=tuple(sorted(set(page.links)))) for page in wanted)
    fresh = sorted(page for page in tidy if stale.pop(page, None) is None)
    if not (stale or fresh):
        return False
    text_ids, address_ids = _delete_pages(connection, sorted(stale.values()))
    _insert_pages(connection, source_id, fresh)
    drop_unused_texts(connection, text_ids)
    unused_addresses = rows.unused(connection, addresses, links.c.address_id, address_ids)
    rows.delete_rows(connection, addresses.c.id, unused_addresses)
    return True


def _read_links(connection: Connection, source_id: int) -> Mapping[int, list[Link]]:
    query = (
        select(links.c.page_id, texts.c.text, addresses.c.url, links.c.origin, links.c.kind)
        .select_from(pages.join(links).join(texts).join(addresses))
        .where(pages.c.source_id == source_id)
    )
    links_of = defaultdict(list)
    for batch in connection.execute(query).partitions(rows.BATCH_SIZE):
        with decoding():
            for page_id, text, url, stored, kind in batch:
                # Calling the enum is slow, so it is done only to raise on an unknown value.
                origin = _ORIGINS.get(stored) or Origin(stored)
                links_of[page_id].append(Link(text, url, origin, kind))
    return links_of


class _UsedIds(NamedTuple):
    texts: set[int]
    addresses: set[int]


def _delete_pages(connection: Connection, ids: Sequence[int]) -> _UsedIds:
    """Delete pages, and return the ids of the texts and the addresses that their links had."""
    text_ids: set[int] = set()
    address_ids: set[int] = set()
    for batch in rows.batches(ids, _PAGES_AT_ONCE):
        on_pages = links.c.page_id.in_(batch)
        found = connection.execute(select(links.c.text_id, links.c.address_id).where(on_pages))
        # An imported list is one huge page. Deleting its links at once could time out.
        for pairs in rows.batches(sorted(map(tuple, found)), _LINKS_AT_ONCE):
            some = links.c.text_id.between(pairs[0][0], pairs[-1][0])
            connection.execute(delete(links).where(on_pages, some))
            text_ids.update(text_id for text_id, _ in pairs)
            address_ids.update(address_id for _, address_id in pairs)
    rows.delete_rows(connection, pages.c.id, ids)
    return _UsedIds(text_ids, address_ids)


def _insert_pages(connection: Connection, source_id: int, fresh: Sequence[PageRecord]) -> None:
    numbered = list(enumerate(fresh, rows.next_id(connection, pages)))
    page_rows = (
        {
            "id": page_id,
            "source_id": source_id,
            "digest": digest(page.path),
            "path": page.path,
            "title": page.title,
            "language": page.language,
            "source_file": page.source_file,
            "linkable": page.linkable,
        }
        for page_id, page in numbered
    )
    rows.insert_rows(connection, pages, page_rows)
    found = [(page_id, link) for page_id, page in numbered for link in page.links]
    text_ids = store_texts(connection, (link.text for _, link in found))
    address_ids = rows.store_values(connection, addresses.c.url, (link.url for _, link in found))
    link_rows = (
        {
            "page_id": page_id,
            "text_id": text_ids[link.text],
            "address_id": address_ids[link.url],
            "origin": str(link.origin),
            "kind": str(link.kind),
        }
        for page_id, link in found
    )
    rows.insert_rows(connection, links, link_rows)
