"""What an answer to a question in the queue touches."""

from collections.abc import Container

from hyperlinker_core.report.model import Mention, Report


def linked_mentions(report: Report) -> set[Mention]:
    """The mentions that have a link, which a no would take away."""
    return {mention for row in report.linked for mention in row.mentions}


def page_name(mention: Mention, shared_sources: Container[str]) -> str:
    """How a pin names a mention's page: by its source, which outlasts a change of URL style."""
    source = mention.source
    return source if source and source not in shared_sources else mention.page
