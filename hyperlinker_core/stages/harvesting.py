"""Adds what the pages teach to what the database holds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.linking.addresses import SiteAddresses
from hyperlinker_core.linking.harvest import database, shared_pins
from hyperlinker_core.linking.harvest.merge import original_of, with_harvest
from hyperlinker_core.linking.harvest.page_links import glossary_links, harvest_page
from hyperlinker_core.linking.harvest.source import harvest_site
from hyperlinker_core.linking.harvest.usable import usable_contents
from hyperlinker_core.linking.index.knowledge import Knowledge
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pages.listing import Listing, other_pages
from hyperlinker_core.linking.pages.reader import Reading
from hyperlinker_core.linking.pins.patterns import CompiledPatterns
from hyperlinker_core.linking.privacy.addresses import Audience
from hyperlinker_core.linking.privacy.pages import linked_by_hand, with_privacy
from hyperlinker_core.linking.trust.model import fitted_model
from hyperlinker_core.linking.vocabulary.site_wide import (
    PageVocabulary,
    page_vocabulary,
    site_vocabulary,
)
from hyperlinker_core.records import Link, PageRecord, PassedOver, Source
from hyperlinker_core.site import Site
from hyperlinker_core.stages.inputs import Inputs, load_database
from hyperlinker_core.stages.reading import read_pages
from hyperlinker_core.state.cache import Cache
from hyperlinker_core.state.keys import Keyed, derived, keyed, lookup

VOCABULARY = "vocabulary"


class Harvest(NamedTuple):
    """A site as the later stages may know it. None of it depends on the theme."""

    documents: list[Keyed[Document]]
    """First those of this build, and then any that a partial build only reads."""
    built: int
    """How many are of this build."""
    knowledge: Keyed[Knowledge]
    patterns: Keyed[CompiledPatterns]
    find_file: Keyed[Callable[[str], str | None]]
    lacks_id: Keyed[Callable[[tuple[str, str]], bool]]
    passed_over: list[PassedOver]
    news: Source | None
    """The site's source, if the database is to get it."""


def harvest(
    site: Site, inputs: Inputs, listing: Listing, readings: Sequence[Reading], cache: Cache
) -> Harvest:
    """Decide which pages are public, and learn their links and names."""
    settings, files = inputs.settings, listing.files
    name, loaded = database.source_name(site, settings), load_database(settings, cache)
    stored = shared_pins.without_pins(loaded)
    find_file = lookup(files.find)
    addresses = derived(SiteAddresses, settings.site_url or "", site.directory_urls, find_file)

    built = [each.document for each in readings if each.document]
    others: Sequence[Reading] = []
    if site.partial and (earlier := stored.sources.get(name)):
        # Privacy and trust both rest on the whole site.
        unchanged = [*other_pages(listing, earlier, settings)]
        others = read_pages(unchanged, files, settings, cache, name="other-readings")
    documents = [*built, *(each.document for each in others if each.document)]
    documents = with_privacy(documents, site.unlisted, addresses.value)
    with_keys = [*map(keyed, documents)]

    records = cache.each(
        "records",
        harvest_page,
        PageRecord,
        with_keys[: len(built)],
        lambda document: [document],
        addresses,
        settings.titles,
        forks=False,
    )
    pages = [*zip([*records], documents, strict=False)]
    encrypted = {each.page.path for each in readings if each.page.encrypted}
    source, secrets = harvest_site(name, site, listing, pages, encrypted, addresses.value, settings)
    # A copy, such as `--out` makes, is the same site in another folder.
    if database.is_named_after_folder(name, site, settings):
        name = original_of(source, stored) or name
    harvested = with_harvest(stored, replace(source, name=name), site)
    own = harvested.sources[name]
    # A mistyped folder or selector finds no prose, which is no reason to forget everything.
    is_stored = any(each.prose.found for each in built) and database.writes(site, settings)

    contents = harvested if "harvest" in settings.modes else stored
    contents = shared_pins.with_pins_of(harvested.sources.keys() - {name}, contents, loaded)
    contents = inputs.imports.added_to(contents)
    public = [each for each in documents if each.is_published]
    own_links = (address for each in public for address in linked_by_hand(each, addresses.value))
    contents, unused = usable_contents(contents, own, Audience(own.site_url, own_links))
    sources = {key: _without_files(s) if key == name else s for key, s in contents.sources.items()}
    if "harvest" in settings.modes and "create" in settings.modes:
        sources[name] = _with_vocabulary(sources[name], with_keys, settings, cache)
    knowledge = Knowledge(
        settings=replace(settings, database=Settings.database),  # which may hold a password
        site_name=site.name,
        own=_without_files(own),
        contents=replace(contents, sources=sources),
        source_files={page.path: page.source for page in listing.pages if page.source},
        glossary_pages={
            d.page.path: d.metadata.glossary_pages for d in public if d.metadata.glossary_pages
        },
        pins=inputs.pins,
        lock=inputs.lock,
        objects=inputs.imports.objects,
        weights=fitted_model().weights,
        working_folder=Path.cwd(),
    )
    last = loaded.sources.get(name)
    if is_stored and inputs.pins.texts and not database.is_default(settings):
        from hyperlinker_core.stages.sharing import pins_to_share  # it loads the index

        pins = pins_to_share(knowledge, with_keys, len(built), last, files, cache)
        own = shared_pins.with_pins(own, pins)
    return Harvest(
        with_keys,
        len(built),
        keyed(knowledge),
        inputs.patterns,
        find_file,
        lookup(files.lacks_id),
        secrets + unused,
        own if is_stored and own != last else None,
    )


def _with_vocabulary(
    source: Source, documents: list[Keyed[Document]], settings: Settings, cache: Cache
) -> Source:
    """The source with the names that hold on this site alone, and are not stored."""
    public = [each for each in documents if each.value.is_published]
    found: Mapping[str, list[Link]] = {}
    if settings.titles:
        pages = cache.each(VOCABULARY, page_vocabulary, PageVocabulary, public, lambda d: [d])
        found = site_vocabulary([*pages])
    records = dict(source.pages)
    for document in (each.value for each in public):
        links = found.get(path := document.page.path, [])
        links += glossary_links(document) if document.metadata.glossary_pages else ()
        if links and path in records:
            records[path] = records[path]._replace(links=(*records[path].links, *links))
    return replace(source, pages=records)


def _without_files(source: Source) -> Source:
    """A site's own files that are no pages are looked up, so that a new one changes no key."""
    pages = {path: page for path, page in source.pages.items() if page != PageRecord(path)}
    return replace(source, pages=pages)
