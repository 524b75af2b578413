"""Why a text is or is not linked, from the same judges that a run asks."""

import html
from collections.abc import Iterator

from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.linking.addresses import PAGE_SUFFIXES, SiteAddresses
from hyperlinker_core.linking.harvest.database import load_contents
from hyperlinker_core.linking.harvest.link_texts import clean, why_no_name
from hyperlinker_core.linking.index.address_book import Places, State
from hyperlinker_core.linking.index.dictionary import Dictionary, Entry
from hyperlinker_core.linking.mentions.finder import Occurrence, find_occurrences
from hyperlinker_core.linking.mentions.statistics import Usage, load_usage
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pages.metadata import Metadata
from hyperlinker_core.linking.pins.reader import read_pins
from hyperlinker_core.linking.plan.choose import Chooser, by_span
from hyperlinker_core.linking.plan.deciders import Judges
from hyperlinker_core.linking.plan.pinned_patterns import Patterns
from hyperlinker_core.markup import scan
from hyperlinker_core.names.languages import language_for
from hyperlinker_core.records import Source
from hyperlinker_core.report.wording import counted
from hyperlinker_core.settings import Settings
from hyperlinker_core.site import Page

MAX_TARGETS_SHOWN = 10


class Explainer:
    """Judges a text as if it stood in the middle of a sentence, on a page like any other."""

    def __init__(self, settings: Settings) -> None:
        pins, contents = read_pins(settings), load_contents(settings)
        usage = load_usage(settings.report_folder) or Usage()
        name = settings.source or usage.source or next(iter(contents.sources), "")
        own = contents.sources.get(name) or Source(name)

        def find_file(path: str) -> str | None:
            is_unlisted = "." in path.rpartition("/")[2] and not path.endswith(PAGE_SUFFIXES)
            return path if path in own.pages or is_unlisted or not own.complete else None

        addresses = SiteAddresses(own.site_url, own.directory_urls, find_file)
        self._places = Places(own, contents, pins, addresses)
        if not (contents.sources or pins.texts or pins.patterns):
            raise HyperlinkerError("nothing is known yet; harvest the site, with a build or `run`")
        self._patterns = Patterns(pins.patterns)
        self._language = language_for(settings.language or self._places.main_language())
        self._dictionary = Dictionary(
            contents,
            pins.texts,
            language=self._language,
            ordinary_words=usage.ordinary_words,
            titles=settings.titles,
        )
        self._judges = Judges(self._dictionary, self._places, usage)

    def explain(self, text: str) -> Iterator[str]:
        """The decision and its evidence, a line at a time."""
        text, shown = " ".join(text.split()), self._places.addresses.shown
        prose = scan(f"<p>0, {html.escape(text)}, 0</p>")
        document = Document(Page(""), prose, Metadata(), self._language, "")
        found = find_occurrences(document, self._dictionary, updates=False)
        whole = [rivals for rivals in by_span(found) if clean(rivals[0].text) == clean(text)]
        hits = self._patterns.find(document, self._places, [])
        if not (whole or hits):
            yield from self._unknown(text, found)
            return
        decision = hits[0].decision if hits else None
        if whole:
            chosen = Chooser(document, [], self._judges).choose(whole[0]).decision
            decision = chosen if chosen.pin or not decision else decision
        assert decision
        yield f"decision: {decision.action.value}"
        yield f"reason: {decision.reason}"
        for option in decision.options:
            yield f"target: {shown(option.address)}"
        for entry in dict.fromkeys(each.entry for rivals in whole for each in rivals):
            yield from self._evidence(entry)

    def _unknown(self, text: str, parts: list[Occurrence]) -> Iterator[str]:
        noise = why_no_name(clean(text), self._dictionary.vocabulary(self._language))
        yield "decision: drop"
        yield f"reason: {noise or 'no link, title, alias or pin has this text'}"
        for part in dict.fromkeys(each.text for each in parts):
            yield f"a part of it is known: {part}"

    def _evidence(self, entry: Entry) -> Iterator[str]:
        evidence, shown = self._judges.evidence, self._places.addresses.shown
        yield ""
        yield f"{entry.label} ({entry.names[0].kind})"
        for _, pin in entry.pins:
            pages = f", on {', '.join(pin.pages)}" if pin.pages else ""
            yield f"  {pin.place}: {pin.url if pin.link else 'never link'}{pages}"
        if not entry.claims:
            return
        tally, targets = evidence.tally(entry), evidence.targets(entry)
        yield f"  {evidence.style(entry).value}"
        yield (
            f"  unlinked on {counted(tally.pages, 'page')}: {counted(tally.lower, 'time')} in lower"
            f" case, {counted(tally.capitalised, 'time')} with a capital in mid-sentence"
        )
        for target in targets[:MAX_TARGETS_SHOWN]:
            is_live = target.state is State.LIVE
            about = evidence.about(entry, target).reason if is_live else f"it {target.state.value}"
            yield f"  {shown(target.address)}: {target.evidence}; {about}"
        if more := len(targets[MAX_TARGETS_SHOWN:]):
            yield f"  and {counted(more, 'more target')}"
