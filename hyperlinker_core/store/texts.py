"""Texts, each with its guessed kind and its words in their roles."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, select

from hyperlinker_core.names.parsing import parse_name
from hyperlinker_core.store import rows
from hyperlinker_core.store.schema import links, parts, texts, words


class Guess(NamedTuple):
    """How a text was parsed when it was first stored."""

    kind: str
    parts: tuple[tuple[str, str], ...]
    """Each word and its role, in order."""


def store_texts(connection: Connection, wanted: Iterable[str]) -> dict[str, int]:
    """The id of each text, adding those that are new."""
    ids, new_rows = rows.assign_ids(connection, texts.c.text, wanted)
    names = {row["id"]: parse_name(row["text"]) for row in new_rows}
    parts_of = {text_id: name.parts for text_id, name in names.items()}
    word_ids = rows.store_values(
        connection, words.c.word, (word for own in parts_of.values() for word, _ in own)
    )
    rows.insert_rows(
        connection, texts, ({**row, "kind": str(names[row["id"]].kind)} for row in new_rows)
    )
    part_rows = (
        {"text_id": text_id, "place": place, "word_id": word_ids[word], "role": str(role)}
        for text_id, own in parts_of.items()
        for place, (word, role) in enumerate(own)
    )
    rows.insert_rows(connection, parts, part_rows)
    return ids


def drop_unused_texts(connection: Connection, ids: set[int]) -> None:
    """Delete those of these texts that no link uses, then the words that no text uses."""
    unused = rows.unused(connection, texts, links.c.text_id, ids)
    word_ids: set[int] = set()
    for batch in rows.batches(unused):
        query = select(parts.c.word_id).where(parts.c.text_id.in_(batch))
        word_ids.update(connection.scalars(query))
    rows.delete_rows(connection, parts.c.text_id, unused)
    rows.delete_rows(connection, texts.c.id, unused)
    unused_words = rows.unused(connection, words, parts.c.word_id, word_ids)
    rows.delete_rows(connection, words.c.id, unused_words)


def read_guesses(connection: Connection) -> dict[str, Guess]:
    """The kind and parts of every text."""
    parts_of: defaultdict[int, list[tuple[str, str]]] = defaultdict(list)
    query = select(parts.c.text_id, parts.c.place, words.c.word, parts.c.role).join(words)
    for text_id, _, word, role in sorted(map(tuple, connection.execute(query))):
        parts_of[text_id].append((word, role))
    found = connection.execute(select(texts.c.id, texts.c.text, texts.c.kind))
    return {text: Guess(kind, tuple(parts_of[text_id])) for text_id, text, kind in found}
