"""Keeps each page's work from one run to the next, and drops whatever no longer holds.

    Work         Holds while these are the same
    a document   the page and its file's bytes
    a record     its prose, and which of the linked files exist
    mentions     its prose, the site's names, and which of its words are ordinary ones
    a plan       all of those, every source's links, and how the site uses each entry on the page
    the edits    the document and the plan

Everything also rests on the settings and the author's files. Nothing is saved to disk.
"""

import zlib
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import dataclass, field, fields, replace
from itertools import chain
from operator import attrgetter
from pathlib import Path

from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.linking.addresses import SiteAddresses
from hyperlinker_core.linking.harvest.page_links import fuller_heading
from hyperlinker_core.linking.index.dictionary import Dictionary
from hyperlinker_core.linking.mentions.finder import find_mentions
from hyperlinker_core.linking.mentions.mention import PageMentions
from hyperlinker_core.linking.mentions.statistics import SiteStatistics
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pages.files import SiteFiles
from hyperlinker_core.linking.pages.reader import UnreadPage
from hyperlinker_core.linking.pages.writer import Edited, Edits
from hyperlinker_core.linking.plan.deciders import Decider
from hyperlinker_core.linking.plan.model import PagePlan
from hyperlinker_core.linking.plan.page import plan_page
from hyperlinker_core.markup import Anchor, Prose
from hyperlinker_core.names.languages import language_for
from hyperlinker_core.names.spelling import lower
from hyperlinker_core.names.titles.forms import learn_words
from hyperlinker_core.names.words import Words, passages, split
from hyperlinker_core.page_work import FindFile, PageWork, SearchedPage
from hyperlinker_core.pipeline import Harvest, Inputs, Results
from hyperlinker_core.records import PageRecord
from hyperlinker_core.settings import Settings
from hyperlinker_core.site import Page

# Searching every page for more changed words than this takes longer than finding its mentions.
_MAX_CHANGED_WORDS = 100
_MAX_PAGES_KEPT_EDITED = 2000
# Words take 25 times the room of their text.
_MAX_CHARACTERS_CUT_EARLY = 4_000_000


def _other_fields(of: type, *left_out: str) -> Callable[[object], object]:
    return attrgetter(*(each.name for each in fields(of) if each.name not in left_out))


# These leave out the fields that depend on the theme, such as positions in the file.
_OF_DOCUMENT = _other_fields(Document, "prose", "checksum", "encoding", "placeholders")
_OF_PROSE = _other_fields(
    Prose, "links", "inline_code", "run_positions", "out_of_sight", "language", "title"
)
_OF_ANCHOR = attrgetter(*(name for name in Anchor._fields if name != "href_spans"))


@dataclass(slots=True)
class _Reading:
    """A page as one sort of files gave it."""

    page: Page
    document: Document
    prose: object
    """See `_prose_of`."""


@dataclass(slots=True)
class _Kept:
    """What rests on one page's prose. None is work that is still to do."""

    prose: object
    record: PageRecord | None = None
    words: list[Words] | None = None
    """Kept only until the page is searched."""
    mentions: PageMentions | None = None
    plan: PagePlan | None = None
    edited: tuple[Document, Edits, Edited] | None = None


@dataclass
class _Facts:
    """What the kept work was based on, beside the pages."""

    files: dict[str, str | None] = field(default_factory=dict)
    lacking_fragment: dict[str, bool] = field(default_factory=dict)
    sources: object = None
    paths: list[str] = field(default_factory=list)
    names: object = None
    ordinary_words: Set[str] = frozenset()
    statistics: SiteStatistics = field(default_factory=dict)


class Memory(PageWork):
    """Does a step only if its result is not known. It serves one set of `Inputs`."""

    def __init__(self) -> None:
        super().__init__()
        self._readings: defaultdict[type, dict[str, _Reading]] = defaultdict(dict)
        """By the class of the files, so that a guess does not displace the real page."""
        self._kept: dict[str, _Kept] = {}
        self._facts = _Facts()
        self._results: Results | None = None
        self._characters_cut = 0

    def read_one(self, page: Page, files: SiteFiles, settings: Settings) -> Document | UnreadPage:
        readings = self._readings[type(files)]
        reading = readings.get(page.path)
        if not (reading and reading.page == page and _is_unchanged(reading.document, files)):
            document = super().read_one(page, files, settings)
            if isinstance(document, UnreadPage):
                return document
            reading = readings[page.path] = _Reading(page, document, _prose_of(document))
        kept = self._kept.get(page.path)
        if kept and kept.prose == reading.prose:
            reading.prose = kept.prose  # the next comparison finds the same object at once
        else:
            self._kept[page.path] = _Kept(reading.prose)
        return reading.document

    def cut_into_words(self, document: Document) -> None:
        """Do the part of a page's search that needs no names."""
        text = document.prose.text
        self._characters_cut += len(text)
        if self._characters_cut <= _MAX_CHARACTERS_CUT_EARLY:
            self._kept[document.page.path].words = cut = [*passages(text)]
            for passage in cut:
                learn_words(passage.words, language_for(document.language))

    def file_finder(self, files: SiteFiles) -> FindFile:
        answers = self._facts.files
        if any(files.find(path) != found for path, found in answers.items()):
            answers.clear()
            self._forget_plans()
            for kept in self._kept.values():
                kept.record = None

        def find(path: str) -> str | None:
            answers[path] = found = files.find(path)
            return found

        return find

    def harvest(
        self, document: Document, addresses: SiteAddresses, settings: Settings
    ) -> PageRecord:
        kept = self._kept[document.page.path]
        kept.record = kept.record or super().harvest(document, addresses, settings)
        return kept.record

    def results(self, harvest: Harvest, compute: Callable[[], Results]) -> Results:
        """The last results if they hold. Otherwise `compute` calls `search` and `plan`."""
        facts, documents = self._facts, harvest.read.documents
        sources, paths = _sources_of(harvest), [each.page.path for each in documents]
        book, fragments = harvest.address_book(), facts.lacking_fragment.items()
        changed = [each for each in documents if not self._kept[each.page.path].plan]
        if (
            harvest.site.partial
            or (sources, paths) != (facts.sources, facts.paths)
            or any(book.lacks_fragment(address) != lacks for address, lacks in fragments)
            or any(_is_read_by_other_plans(each, harvest.inputs.settings) for each in changed)
        ):
            self._forget_plans()
        facts.sources, facts.paths = sources, paths
        has_lists = any(each.placeholders for each in documents)
        if changed or not self._results or has_lists != bool(self._results.lists):
            self._results = None  # in case `compute` fails
            self._results = compute()
        return self._results

    def search(
        self, documents: Sequence[Document], dictionary: Dictionary, updates: bool
    ) -> list[PageMentions]:
        facts = self._facts
        names = [(name, each.key, bool(each.pins)) for name, each in dictionary.entry_of.items()]
        words = facts.ordinary_words ^ dictionary.ordinary_words
        is_same = names == facts.names and len(words) <= _MAX_CHANGED_WORDS
        if not is_same or (words and _has_name_with(words, dictionary)):
            self._forget_plans()
        facts.names, facts.ordinary_words = names, dictionary.ordinary_words
        found, self._characters_cut = [], 0
        for document in documents:
            kept = self._kept[document.page.path]
            if kept.mentions is None or not is_same or _has_any(document.prose.text, words):
                kept.mentions = find_mentions(document, dictionary, updates, kept.words)
                kept.plan = None
            kept.words = None
            found.append(kept.mentions)
        # Forget the pages that this run lacks: if one came back, its mentions might be out of date.
        paths = {each.page.path for each in documents}
        self._kept = {path: kept for path, kept in self._kept.items() if path in paths}
        return found

    def plan(self, pages: deque[SearchedPage], decider: Decider) -> Iterator[PagePlan]:
        before, now = self._facts.statistics, decider.statistics
        changed = {key for key in {*before, *now} if before.get(key) != now.get(key)}
        self._facts.statistics = now
        for document, mentions in pages:
            kept = self._kept[document.page.path]
            if not kept.plan or (changed and any(each.entry in changed for each in mentions)):
                kept.plan = plan_page(document, mentions, decider)
            yield kept.plan
        # The report will look up more fragments. Sharing the address book's dict records those too.
        answers = decider.index.address_book.lacking_fragment
        answers.update(self._facts.lacking_fragment)
        self._facts.lacking_fragment = answers

    def planned_edits(self, document: Document) -> Edits | None:
        """Those of the last plan for this prose, which may yet turn out not to hold."""
        plan = self._kept[document.page.path].plan
        return plan.edits if plan else None

    def edit(self, document: Document, edits: Edits, folder: Path) -> Edited:
        kept = self._kept[document.page.path]
        if kept.edited and kept.edited[0] is document and kept.edited[1] == edits:
            return kept.edited[2]
        edited = super().edit(document, edits, folder)
        # On a large site, the pages would take more room than all the rest of our work.
        if not edited.notices and len(self._kept) <= _MAX_PAGES_KEPT_EDITED:
            kept.edited = document, edits, edited
        return edited

    def _forget_plans(self) -> None:
        self._results, self._facts.lacking_fragment = None, {}
        for kept in self._kept.values():
            kept.plan = None


def can_share_memory(one: Inputs, other: Inputs) -> bool:
    """Whether two builds have the same settings and author's files. The database may differ."""
    # A pattern may read graphs and dictionaries, which we do not compare.
    is_same = repr(one.pins) == repr(other.pins) and not one.pins.patterns
    return is_same and (one.settings, one.imports, one.lock) == (
        other.settings,
        other.imports,
        other.lock,
    )


def _is_unchanged(document: Document, files: SiteFiles) -> bool:
    try:
        return zlib.crc32(files.read_page(document.page.path)) == document.checksum
    except HyperlinkerError:
        return False


def _prose_of(document: Document) -> object:
    """What a plan reads of a document. It is equal for one body in two different themes."""
    prose = document.prose
    offsets = chain(prose.run_offsets, (each.start for each in prose.inline_code))
    return (
        _OF_DOCUMENT(document),
        _OF_PROSE(prose),
        [*map(_OF_ANCHOR, prose.links)],
        [(each.start, each.end) for each in prose.inline_code],
        [at for at in offsets if not prose.is_in_sight(at)] if prose.out_of_sight else [],
        fuller_heading(document),  # beside `Document.title`, only that is harvested
    )


def _sources_of(harvest: Harvest) -> object:
    """The sources, without the site's files that are no pages. `file_finder` watches those."""
    own, site = harvest.own, harvest.site
    pages = {path: page for path, page in own.pages.items() if page != PageRecord(path)}
    bare = replace(own, pages=pages)
    sources = {name: bare if s is own else s for name, s in harvest.contents.sources.items()}
    return bare, sources, harvest.contents.checks, site.name, site.partial


def _is_read_by_other_plans(document: Document, settings: Settings) -> bool:
    """Symbols, tooltips and glossaries take their words from the target's prose."""
    return bool(settings.code or settings.tooltips or document.metadata.glossary)


def _has_any(text: str, words: Set[str]) -> bool:
    return bool(words) and any(map(lower(text).__contains__, words))


def _has_name_with(words: Set[str], dictionary: Dictionary) -> bool:
    """An entry is judged by whether its own words are ordinary, even where they are inflected."""
    texts = (lower(name.text) for name in dictionary.entry_of)
    suspects = (text for text in texts if any(map(text.__contains__, words)))
    return any(not words.isdisjoint((*split(text), *text.split())) for text in suspects)
