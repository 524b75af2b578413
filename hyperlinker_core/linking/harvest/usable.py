"""Leaves out of the database's contents what one site must not use."""

from collections.abc import Iterator
from dataclasses import replace

from hyperlinker_core.linking.addresses import is_own, public_url
from hyperlinker_core.linking.privacy.addresses import Audience, why_not_learnt
from hyperlinker_core.records import Contents, Link, PageRecord, PassedOver, Source


def usable_contents(
    contents: Contents, own: Source, audience: Audience
) -> tuple[Contents, list[PassedOver]]:
    """The contents for one site, and the names that were left out.

    The rules of harvesting are applied again, since a database may be older than they are.
    """
    sources, passed_over = dict[str, Source](), list[PassedOver]()
    for name, source in contents.sources.items():
        judge = _Judge(source, None if name == own.name else audience)
        pages = dict(source.pages)
        for path, page in source.pages.items():
            # A run that does not harvest may find that a stored page has been hidden since.
            today = (name == own.name and own.record(path)) or page
            if refused := dict(judge.refused_links(page, page.linkable and today.linkable)):
                place = (page.source_file or path) if name == own.name else name
                passed_over += (PassedOver(link.text, place, why) for link, why in refused.items())
                pages[path] = page._replace(links=tuple(k for k in page.links if k not in refused))
        moves = tuple(move for move in source.moves if not judge.why_not(move.new))
        sources[name] = replace(source, pages=pages, moves=moves)
    checks = {
        url: check
        for url, check in contents.checks.items()
        if not (check.moved_to and audience.why_not_followed(url, check.moved_to))
    }
    return Contents(sources, checks), passed_over


class _Judge:
    """Judges the addresses of one source. A site's own has no `audience`: it is at home there."""

    def __init__(self, source: Source, audience: Audience | None) -> None:
        self._source, self._audience = source, audience

    def refused_links(self, page: PageRecord, is_public: bool) -> Iterator[tuple[Link, str]]:
        # An imported list has no path, and names its addresses on purpose.
        for link in page.links if page.path else ():
            reason = self.why_not(link.url, page.path) if is_public else "its page is not public"
            if reason:
                yield link, reason

    def why_not(self, address: str, page: str = "") -> str:
        if not self._audience:
            return why_not_learnt(address)
        url = public_url(address, self._source) if is_own(address) else address
        return self._audience.why_not_used(url or address, home=page)
