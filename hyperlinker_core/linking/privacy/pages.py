"""Which pages are public. Any other gets links, but teaches nothing and is no target."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from hyperlinker_core.linking.addresses import SiteAddresses, page_key
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.site import Page

# A mark that this share of the pages bears is the whole site's, as on a staging copy. It then says
# nothing about any one page.
_NEARLY_ALL = 0.9


def why_withheld(page: Page) -> str:
    """Why a page is not public, as far as its generator says. Empty if it may be."""
    if page.encrypted:
        return "it is encrypted, or left from an earlier build"
    return "it is a draft" if page.draft else "it is hidden" if page.hidden else ""


def with_privacy(
    documents: Sequence[Document], unlisted: Sequence[str], addresses: SiteAddresses
) -> list[Document]:
    """A whole site's documents, with `withheld` set on those that are not public.

    `unlisted` are the author's patterns for the source files that are kept out of the menu.
    """
    reasons = {each.key: why_withheld(each.page) for each in documents}
    published = [each for each in documents if not (reasons[each.key] or each.prose.redirect)]
    marks = {
        "it is marked `noindex`": lambda each: each.prose.noindex or each.metadata.noindex,
        "it is kept out of the menu or the search": _matcher_of(unlisted),
    }
    marked: dict[str, Document] = {}
    for reason, has_mark in marks.items():
        bearers = [*filter(has_mark, published)]
        for each in bearers if len(bearers) < _NEARLY_ALL * len(published) else ():
            marked[each.key] = each
            reasons[each.key] = f"{reason}, and no public page links it"
    # An author who links a marked page has made it public, and with it the pages that it links.
    public = [each for each in published if each.key not in marked]
    while marked and public:
        for key in map(page_key, linked_by_hand(public.pop(), addresses)):
            if revealed := marked.pop(key.partition("?")[0], None):
                reasons[revealed.key] = ""
                public.append(revealed)
    return [replace(d, withheld=reasons[d.key]) if reasons[d.key] else d for d in documents]


def linked_by_hand(document: Document, addresses: SiteAddresses) -> Iterator[str]:
    """The address of each of the author's links."""
    for anchor in document.prose.links:
        if "hyperlinker" not in anchor.classes.split() and (
            address := addresses.resolve(anchor.href, document.page.path, document.prose.base)
        ):
            yield address


def _matcher_of(patterns: Sequence[str]) -> Callable[[Document], bool]:
    if not patterns:
        return lambda _: False
    from pathspec import GitIgnoreSpec  # slow to load, and few sites need it

    spec = GitIgnoreSpec.from_lines(patterns)
    return lambda each: bool(each.page.source and spec.match_file(each.page.source))
