"""Finds each page's mentions, plans its links, and adds the plans up."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.linking.index.build import build_address_book, build_dictionary, build_index
from hyperlinker_core.linking.index.glossaries import glossary_pages
from hyperlinker_core.linking.index.openings import Openings
from hyperlinker_core.linking.index.tooltips import tooltip_texts
from hyperlinker_core.linking.mentions.finder import Finder, Found, find_on_page, sought_in
from hyperlinker_core.linking.mentions.mention import PageMentions, unpack
from hyperlinker_core.linking.mentions.passages import Passages
from hyperlinker_core.linking.mentions.statistics import SiteStatistics, Tally, count_uses
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pages.listing import list_pages
from hyperlinker_core.linking.plan.deciders import Decider
from hyperlinker_core.linking.plan.mended import with_mended_links
from hyperlinker_core.linking.plan.model import PagePlan, with_shared_parts
from hyperlinker_core.linking.plan.page import plan_found
from hyperlinker_core.linking.results.build import add_up
from hyperlinker_core.linking.results.model import Results
from hyperlinker_core.linking.symbols.sources import known_symbols
from hyperlinker_core.names.vocabulary import ordinary_words
from hyperlinker_core.site import Site
from hyperlinker_core.stages.harvesting import Harvest, harvest
from hyperlinker_core.stages.inputs import cache_of, read_inputs
from hyperlinker_core.stages.reading import read_pages
from hyperlinker_core.state.cache import Cache
from hyperlinker_core.state.keys import Keyed, derived, key_of, keyed, lookup

# To plan, both cores must judge most of the names. On a larger site, that doubles the memory and
# saves no time.
_MAX_PAGES_PLANNED_TOGETHER = 4000


class Survey(NamedTuple):
    """All that is known about a site before any page is planned."""

    pages: list[tuple[Keyed[Document], Found]]
    statistics: SiteStatistics
    decider: Keyed[Decider]


def survey(site: Harvest, cache: Cache) -> Survey:
    """Index the names, and find their mentions on every page."""
    found = _survey(site, cache)
    if not {"harvest", "update"} <= {*site.knowledge.value.settings.modes}:
        return found
    # Each round mends some links for good, and their votes may settle where others are to go.
    while True:
        decider = found.decider.value
        decider.evidence.tallies = defaultdict(Tally, found.statistics)
        pages = ((document.value, each.packed) for document, each in found.pages[: site.built])
        if not (knowledge := with_mended_links(pages, decider)):
            return found
        found = _survey(site._replace(knowledge=keyed(knowledge)), cache)


def _survey(site: Harvest, cache: Cache) -> Survey:
    knowledge, settings = site.knowledge, site.knowledge.value.settings
    documents = [each.value for each in site.documents]
    public = [each for each in documents if each.is_published]
    ordinary: Callable[[str], bool] = ordinary_words(d.prose.text for d in public).__contains__
    is_ordinary = lookup(ordinary)
    dictionary = derived(build_dictionary, knowledge, is_ordinary)
    book = derived(build_address_book, knowledge, site.find_file, site.lacks_id)

    found = cache.each(
        "mentions",
        find_on_page,
        Found,
        site.documents,
        lambda document: [document, dictionary.value.names_local_to(document.value.page)],
        derived(Finder, sought_in(dictionary.value), is_ordinary, "update" in settings.modes),
    )
    pages = [*zip(site.documents, [*found], strict=True)]
    statistics = count_uses((document.value, each.uses) for document, each in pages)
    passages = Passages(public, book.value)
    for key, tally in statistics.items():
        tally.passages = passages.of(dictionary.value.entries[key])

    glossaries = glossary_pages(public, knowledge.value.own)
    tooltips = tooltip_texts(public, book.value) if settings.tooltips else None
    symbols = known_symbols(public, knowledge.value, book.value) if settings.code else None
    openings = lookup(Openings(public if settings.tooltips else ()).of_link)
    index = derived(
        build_index, knowledge, dictionary, book, site.patterns, glossaries, tooltips, openings
    )
    return Survey(pages, statistics, derived(Decider, index, symbols))


def plan_pages(site: Harvest, with_lists: Sequence[str], is_partial: bool, cache: Cache) -> Results:
    """Plan each page that the cache has no plan for, and add all plans up."""
    found = survey(site, cache)
    # The other pages of a partial build are planned only for the sake of the lists.
    del found.pages[len(found.pages) if with_lists else site.built :]
    plans, decider = [*with_shared_parts(_plans(found, cache))], found.decider.value
    del found
    decider.forget_decisions()  # to make room for the report
    documents = [each.value for each in site.documents[: site.built]]
    return add_up(plans, documents, decider, site.passed_over, with_lists, is_partial)


def _plans(site: Survey, cache: Cache) -> Iterator[PagePlan]:
    tallies = {entry: keyed(tally) for entry, tally in site.statistics.items()}

    def arguments(page: tuple[Keyed[Document], Found]) -> list[object]:
        document, (uses, mentions) = page
        its_own = {entry: tallies[entry] for entry in uses.entries}
        facts = Keyed(key_of(its_own), lambda: {e: t.value for e, t in its_own.items()})
        return [document, mentions, facts]

    return cache.each(
        "plans",
        plan_found,
        PagePlan,
        site.pages,
        arguments,
        site.decider,
        shown_as="Linking",
        forks=len(site.pages) <= _MAX_PAGES_PLANNED_TOGETHER,
    )


def examine(site: Site, settings: Settings) -> tuple[list[tuple[Document, PageMentions]], Decider]:
    """Each page's mentions, and a decider that can be asked about any entry. Nothing is written."""
    cache, listing = cache_of(site, settings, writes=False), list_pages(site, settings)
    readings = read_pages(listing.pages, listing.files, settings, cache)
    found = survey(harvest(site, read_inputs(settings), listing, readings, cache), cache)
    decider = found.decider.value
    decider.evidence.tallies = defaultdict(Tally, found.statistics)
    pages = [(document.value, unpack(each.packed, decider.names)) for document, each in found.pages]
    return pages, decider
