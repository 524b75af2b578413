"""Takes a run's steps again, to find what a language model should be asked."""

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.linking.consultation.cases import Cases
from hyperlinker_core.linking.consultation.model import Consultation
from hyperlinker_core.linking.consultation.open_mentions import open_mentions
from hyperlinker_core.plumbing.gc_pause import without_cycle_collection
from hyperlinker_core.report.model import Report
from hyperlinker_core.site import Site
from hyperlinker_core.stages.surveying import examine


def consult(site: Site, settings: Settings, report: Report) -> Consultation:
    """`report` is that of the site's last run."""
    with without_cycle_collection():
        pages, decider = examine(site, settings)
        decider.keeps_narrow_drops = True
        cases = Cases((document for document, _ in pages), decider.index, report.shared_sources)
        mentions = (each for page in pages for each in open_mentions(*page, decider))
        return Consultation(cases.subject(), cases.open(mentions), cases.known(report.linked))
