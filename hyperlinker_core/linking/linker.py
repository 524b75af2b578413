"""Update and create for a whole site: from its documents to their edits and the report."""

from collections.abc import Iterator, Sequence

from hyperlinker_core.caching import remembering
from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.files import read_bytes
from hyperlinker_core.linking.index.address_book import Places
from hyperlinker_core.linking.index.dictionary import Dictionary
from hyperlinker_core.linking.mentions.finder import Occurrence, count_uses, find_occurrences
from hyperlinker_core.linking.mentions.statistics import Usage, load_usage
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pages.writer import Edits
from hyperlinker_core.linking.pins.reader import Pins
from hyperlinker_core.linking.plan.choose import Chooser
from hyperlinker_core.linking.plan.create import plan_links
from hyperlinker_core.linking.plan.deciders import Judges
from hyperlinker_core.linking.plan.pinned_patterns import Patterns
from hyperlinker_core.linking.plan.update import Updater
from hyperlinker_core.linking.results.audit import Audit
from hyperlinker_core.linking.results.findings import Findings
from hyperlinker_core.linking.trust.decisions import Action
from hyperlinker_core.markup import MAX_PAGE_BYTES, Anchor, NewLink, decode, element_ids
from hyperlinker_core.names.languages import language_for
from hyperlinker_core.names.vocabulary import ordinary_words
from hyperlinker_core.records import Contents
from hyperlinker_core.report.model import Report
from hyperlinker_core.settings import Settings
from hyperlinker_core.site import Site


class Linker:
    """Matches the whole site first, since trust rests on it, and then edits page by page."""

    def __init__(
        self,
        site: Site,
        documents: Sequence[Document],
        contents: Contents,
        pins: Pins,
        patterns: Patterns,
        places: Places,
        settings: Settings,
        report: Report,
    ) -> None:
        self._site, self._pins, self._patterns = site, pins, patterns
        self._places, self._settings, self._report = places, settings, report
        earlier = load_usage(settings.report_folder) if site.partial else None
        earlier = earlier if earlier and earlier.source == places.own.name else None
        # Drafts are in previews only, and must not sway the links of the other pages.
        published = [document for document in documents if not document.page.draft]
        texts = (document.prose.text for document in published)
        ordinary = earlier.ordinary_words if earlier else ordinary_words(texts)
        self._dictionary = Dictionary(
            contents,
            pins.texts,
            language=language_for(settings.language or places.main_language()),
            ordinary_words=ordinary,
            titles=settings.titles,
        )
        updates = "update" in settings.modes
        self._found = {
            each.page.path: (each, find_occurrences(each, self._dictionary, updates))
            for each in documents
        }
        tallies = count_uses(self._found[document.page.path][1] for document in published)
        self.usage = earlier or Usage(ordinary, tallies, site.name, places.own.name)
        self._judges = Judges(self._dictionary, places, self.usage)
        self._findings = Findings(places.addresses.shown)
        harvests = "harvest" in settings.modes
        ids_of = remembering(self._ids_of)
        self._updater = Updater(self._judges.evidence, ids_of, report.warnings, harvests=harvests)
        self._audit = Audit(pins, places)
        report.warnings += self._audit.missing_imports(contents)

    def edit(self, path: str) -> Edits:
        """The changes to one page, which is then forgotten."""
        document, occurrences = self._found.pop(path)
        edits = Edits(document)
        chooser = Chooser(document, occurrences, self._judges)
        links = dict(self._authors_links(document))
        if "update" in self._settings.modes:
            self._update(edits, links, occurrences, chooser)
        targets = [
            (anchor.start, self._places.follow(old).address) for anchor, old in links.items()
        ]
        if "create" in self._settings.modes and document.metadata.add_links:
            targets += self._create(edits, targets, occurrences, chooser)
        self._audit.note(document, occurrences, (address for _, address in targets))
        return edits

    def _authors_links(self, document: Document) -> Iterator[tuple[Anchor, str]]:
        places, path, base = self._places, document.page.path, document.prose.base
        for anchor in document.prose.links:
            leaves_page = anchor.href and not anchor.href.startswith("#")
            if leaves_page and (found := places.addresses.resolve(anchor.href, path, base)):
                yield anchor, places.nested(found)

    def _update(
        self,
        edits: Edits,
        links: dict[Anchor, str],
        occurrences: list[Occurrence],
        chooser: Chooser,
    ) -> None:
        document = edits.document
        for revision in self._updater.revise(document, list(links.items()), occurrences, chooser):
            if revision.decision.action is Action.LINK:
                address = revision.decision.options[0].address
                if not (href := self._href(address, document)):
                    continue
                edits.hrefs.append((revision.anchor, href))
                links[revision.anchor] = address
            self._findings.add_revision(document, revision)

    def _create(
        self,
        edits: Edits,
        authors: list[tuple[int, str]],
        occurrences: list[Occurrence],
        chooser: Chooser,
    ) -> list[tuple[int, str]]:
        document, added = edits.document, []
        hits = self._patterns.find(document, self._places, self._report.warnings)
        for outcome in plan_links(document, occurrences, chooser, hits, authors, self._settings):
            if outcome.decision.action is Action.LINK:
                address = outcome.decision.options[0].address
                if not (href := self._href(address, document)):
                    continue
                edits.links.append(NewLink(outcome.start, outcome.end, href))
                added.append((outcome.start, address))
            self._findings.add(document, outcome)
        return added

    def _href(self, address: str, document: Document) -> str | None:
        return self._places.addresses.href(address, document.page.path, document.prose.base)

    def _ids_of(self, path: str) -> set[str] | None:
        record = self._places.own.pages.get(path)
        try:
            if record and record.language:
                return element_ids(decode(read_bytes(self._site.folder / path, MAX_PAGE_BYTES))[0])
        except HyperlinkerError:
            pass  # reported when the page was read
        return None

    def finish(self) -> None:
        """Complete the report, once every page is edited."""
        report = self._report
        self._findings.fill(report)
        report.warnings += self._pins.notices
        report.warnings += self._judges.pins.notices(self._dictionary, self._pins.texts)
        report.warnings += self._patterns.notices()
        report.warnings += self._audit.dead_targets()
        if not self._site.partial:
            report.warnings += self._audit.unused_pins()
            report.warnings += self._patterns.unused() if "create" in self._settings.modes else ()
            report.orphans = self._audit.orphans()
