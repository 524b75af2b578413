"""Reads the files of the setting `imports`. They serve one build, and are never stored."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from hyperlinker_core.config.settings import ImportedFile
from hyperlinker_core.exchange.csv_lists import read_csv
from hyperlinker_core.exchange.inventories import read_inventory
from hyperlinker_core.exchange.lists import is_list, list_source
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.records import ApiObject, Contents, Link, Source


class Imports(NamedTuple):
    """What the files hold."""

    sources: list[Source]
    objects: list[ApiObject]

    def added_to(self, contents: Contents) -> Contents:
        """Each file takes the place of the copy that `hyperlinker import` may once have stored."""
        sources = dict(contents.sources)
        for source in self.sources:
            stored = sources.get(source.name)
            name = source.name if not stored or is_list(stored) else f"imports: {source.name}"
            sources[name] = replace(source, name=name)
        return replace(contents, sources=sources)


def read_imports(files: Iterable[ImportedFile]) -> Imports:
    """The sources have the names that `hyperlinker import` would give them."""
    links: defaultdict[str, list[Link]] = defaultdict(list)
    objects: list[ApiObject] = []
    for file, site_url in files:
        if not file.exists():
            remedy = "create it, or correct the setting `imports`"
            raise HyperlinkerError(f"does not exist; {remedy}", file)
        if site_url:
            inventory = read_inventory(file, site_url)
            links[site_url + file.name] += inventory.links
            objects += inventory.objects
        else:
            links[file.name] += read_csv(file).links
    return Imports([list_source(name, rows) for name, rows in links.items()], objects)
