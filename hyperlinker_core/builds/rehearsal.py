"""The helper's program: it takes a guess at the finished site through the stages of a run."""

import gc
import os
import pickle
import shutil
import signal
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.linking.addresses import SiteAddresses
from hyperlinker_core.linking.harvest.page_links import harvest_page
from hyperlinker_core.linking.mentions.finder import prepare_for
from hyperlinker_core.linking.pages.files import SiteFiles
from hyperlinker_core.linking.pages.listing import list_pages
from hyperlinker_core.linking.pages.reader import Reading, arguments_for, options_of, read_page
from hyperlinker_core.linking.trust.kinship import telling_stems
from hyperlinker_core.linking.vocabulary.site_wide import page_vocabulary
from hyperlinker_core.site import Page, Site
from hyperlinker_core.stages.harvesting import VOCABULARY, harvest
from hyperlinker_core.stages.inputs import cache_of, load_database, read_inputs
from hyperlinker_core.stages.planning import RESULTS, plan
from hyperlinker_core.stages.reading import READINGS
from hyperlinker_core.state.keys import decoder, key_of, keyed

_GUESSES = "guesses"


class Guesses(SiteFiles):
    """The files of a site that is not written yet.

    What has not changed since the last build will be as it was. A page that has is taken for its
    body in the barest theme.
    """

    def __init__(self, site: Site, settings: Settings, language: str) -> None:
        super().__init__(site.folder)
        self.cache = cache_of(site, settings)
        self._options = options_of(replace(settings, content=None))
        self._opening = f'<html lang="{language}"><meta charset="utf-8"><body>'
        readings = map(decoder(Reading), self.cache.shelf(READINGS).results.values())
        self.last: dict[str, Reading] = {each.page.path: each for each in readings}
        self._last_answers = {q: a for asked in self.cache.shelf(RESULTS).answers for q, a in asked}
        self._last_guesses = self.cache.shelf(_GUESSES).results
        self._new: dict[bytes, Reading] = {}
        self._changed: set[str] = set()
        self._bodies: dict[str, str] = {}
        self._spellings: dict[str, str] = {}

    def reading(self, page: Page) -> Reading:
        """How a page will probably be read."""
        self._bodies[page.path] = page.body or ""
        if (key := key_of(page)) in self._last_guesses and page.path in self.last:
            return self.last[page.path]
        if key not in self._new:
            self._changed.add(page.path)
            self._new[key] = read_page(*arguments_for(page, self, False), self._options)
            # The names are not known yet, but this fills the caches of words.
            if document := self._new[key].document:
                record = harvest_page(document, SiteAddresses("", True, lambda _: None), True)
                prepare_for(document, record)
                telling_stems(document.prose.text, "", document.language)
                self.cache.work_ahead(VOCABULARY, page_vocabulary, keyed(document))
        return self._new[key]

    def complete(self, pages: Sequence[Page], other_paths: Sequence[str]) -> None:
        """Learn which files there will be."""
        paths = (*other_paths, *(page.path for page in pages))
        self._spellings = {unicodedata.normalize("NFC", path): path for path in paths}
        # Only the keys of this stage matter: they tell the next build which pages are unchanged.
        list(self.cache.each(_GUESSES, bool, bool, pages, lambda page: [page], forks=False))

    def find(self, path: str) -> str | None:
        last = None if path in self.last else self._last_answers.get(path)
        return self._spellings.get(unicodedata.normalize("NFC", path), str(last) if last else None)

    def lacks_id(self, place: tuple[str, str]) -> bool:
        is_as_it_was = place in self._last_answers and place[0] not in self._changed
        return bool(self._last_answers[place]) if is_as_it_was else super().lacks_id(place)

    def _paths(self) -> Iterator[str]:
        return iter(self._spellings.values())

    def read_page(self, path: str) -> bytes:
        return (self._opening + self._bodies.get(path, "")).encode(errors="replace")


def main(folder: str) -> None:
    """Read the pages as they come, and rehearse once all are there."""
    gc.disable()
    signal.signal(signal.SIGTERM, lambda *_: _end(folder))
    generator, pipe = os.getppid(), sys.stdin.buffer

    def step(items: Sequence[Any], description: str = "") -> Iterator[Any]:
        for item in items:
            os.write(1, b".")
            if os.getppid() != generator:
                _end(folder)
            yield item

    site, settings, language = pickle.load(pipe)
    guesses, number, other_paths = Guesses(site, settings, language), 0, None
    inputs, cache = read_inputs(settings), guesses.cache
    cache.progress = step
    load_database(settings, cache)
    import_module("hyperlinker_core.stages.surveying")  # while there is time
    while other_paths is None:
        if not pipe.read(1):
            _end(folder)
        pages, other_paths = pickle.loads((message := Path(folder, str(number))).read_bytes())
        message.unlink()
        number += 1
        for page in step(pages):
            guesses.reading(page)
    # Pelican's leftovers are no content, and so are not among the guesses.
    known = {page.path for page in pages}.union(other_paths)
    pages += (r.page for path, r in guesses.last.items() if r.page.encrypted and path not in known)
    guesses.complete(pages, other_paths)
    site = replace(site, pages=pages)
    listing = list_pages(site, settings, guesses)
    readings = [*map(guesses.reading, listing.pages)]
    with_lists = [each.page.path for each in readings if each.file.placeholders]
    plan(harvest(site, inputs, listing, readings, cache), with_lists, False, cache)
    _end(folder)


def _end(folder: str) -> None:
    """Remove the folder too, since a generator that is killed cannot."""
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(0)
