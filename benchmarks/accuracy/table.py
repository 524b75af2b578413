"""The feature table: each labelled link's features and verdicts, and no site's text."""

import csv
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin

from benchmarks.accuracy.labels import Label, Labels, canonical, digest, is_about
from benchmarks.accuracy.sites import RealSite
from hyperlinker_core.linking.addresses import is_own
from hyperlinker_core.linking.index.dictionary import Entry
from hyperlinker_core.linking.index.targets import Target
from hyperlinker_core.linking.mentions.mention import Mention, PageMentions
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.plan.deciders import Decider
from hyperlinker_core.linking.trust.decisions import Action, Decision
from hyperlinker_core.linking.trust.scorer import FEATURES, together
from hyperlinker_core.linking.trust.standpoint import Vantage

TABLE = Path(__file__).with_name("features.csv")


class Row(NamedTuple):
    """Labelled mentions of one text, with one target and the same features."""

    site: str
    sample: str
    """`typical` or `first` for the labels that came with a site, `own` for `labels.csv`, and
    `small` for the same on a few of the site's pages alone."""
    link: int
    """Rows of the same site, text and target have the same number."""
    reach: int
    """The pages that its threshold goes by."""
    right: int
    wrong: int
    levels: tuple[int, ...]
    """The level of each of `FEATURES`."""


class LabelledLink(NamedTuple):
    """A link that the model decides on, and that a label is about."""

    sample: str
    label: Label
    document: Document
    mention: Mention
    entry: Entry
    target: Target


def labelled_links(
    site: RealSite, pages: Iterable[tuple[Document, PageMentions]], decider: Decider
) -> Iterator[LabelledLink]:
    """The links of one site that the model can learn from."""
    labels = Labels(site)
    for document, mentions in pages:
        samples = [(site.sample, label) for label in labels.public(document)]
        samples += (("own", label) for label in labels.own(document, mentions))
        for sample, label in samples:
            if link := next(_links_under(label, document, mentions, decider, site.url), None):
                yield LabelledLink(sample, label, document, *link)


def _links_under(
    label: Label, document: Document, mentions: PageMentions, decider: Decider, site_url: str
) -> Iterator[tuple[Mention, Entry, Target]]:
    """The longest mention first. What a hard rule decides teaches the model nothing."""
    fitting = (each for each in mentions if each.free and is_about(label, each))
    for mention in sorted(fitting, key=lambda each: (each.start - each.end, each.distance)):
        entry = decider.entry_of(mention)
        targets = decider.targets(entry)
        linked = Decision(Action.LINK, "")
        reviewed = decider.mentions.held_back(mention, entry, linked, document.language, named=True)
        if reviewed.action is not Action.LINK or decider.entries.noise(
            entry, targets, bool(mention.reference)
        ):
            continue
        for target in targets:
            address = target.address
            url = urljoin(site_url, address[1:]) if is_own(address) else address
            if digest(canonical(url)) == label.target and not target.is_declared:
                yield mention, entry, target


def rows_of(site: RealSite, links: Iterable[LabelledLink], decider: Decider) -> Iterator[Row]:
    """One site's part of the table."""
    scorer, numbers = decider.scorer, dict[Target, int]()
    verdicts: dict[Row, Counter[bool]] = {}
    for sample, label, document, mention, entry, target in links:
        vantage = Vantage(document, decider.evidence)
        standpoint = vantage.standpoint(entry, names_in_full=True)
        if target.address in standpoint.closed:
            continue
        standpoint = standpoint._replace(kinships=vantage.kinships(entry, mention))
        own = scorer.levels_at(entry, target, mention, document.page.path, standpoint)
        found = together(scorer.levels(entry, target), own)
        levels = tuple(dict(found).get(feature, 0) for feature in FEATURES)
        number = numbers.setdefault(target, len(numbers))
        row = Row(site.name, sample, number, decider.evidence.pages_at_risk(entry), 0, 0, levels)
        verdicts.setdefault(row, Counter())[label.right] += 1
    for row, counts in sorted(verdicts.items()):
        yield row._replace(right=counts[True], wrong=counts[False])


def write_table(rows: Iterable[Row]) -> None:
    """Replace `TABLE`."""
    with TABLE.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.writer(stream, lineterminator="\n")
        writer.writerow(_columns())
        writer.writerows((*row[:-1], *row.levels) for row in rows)


def read_table() -> list[Row]:
    """The rows of `TABLE`."""
    with TABLE.open(encoding="utf-8", newline="") as stream:
        header, *lines = csv.reader(stream)
    if header != _columns():
        raise SystemExit(f"{TABLE} lists other features than the code; measure the sites again")
    rows = []
    for site, sample, *cells in lines:
        link, reach, right, wrong, *levels = map(int, cells)
        rows.append(Row(site, sample, link, reach, right, wrong, tuple(levels)))
    return rows


def _columns() -> list[str]:
    return [*Row._fields[:-1], *(feature.name for feature in FEATURES)]
