"""A page that was read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from hyperlinker_core.linking.addresses import page_address, page_key
from hyperlinker_core.linking.pages.metadata import Metadata
from hyperlinker_core.markup import UTF_8, Encoding, Prose, Span
from hyperlinker_core.names.languages import Language
from hyperlinker_core.report.model import Notice
from hyperlinker_core.site import Page

_WITH_SITE_NAME = re.compile(r"(.{1,500}) [|·–—-] (.{1,500})")
_OPENING = 2000


@dataclass(slots=True, eq=False)
class Document:
    """A page's prose and facts. Its source is not kept: sites are large."""

    page: Page
    prose: Prose
    metadata: Metadata
    language: Language
    title: str
    checksum: int = 0
    """Of the file, to notice when someone else writes it before we do."""
    encoding: Encoding = UTF_8
    old_tags: Sequence[Span] = ()
    """Where the file has the tags of links from an earlier run. The prose was read without them."""

    @property
    def key(self) -> str:
        """The `page_key` of its own address."""
        return page_key(page_address(self.page.path))


def notice_about(page: Page, kind: str, problem: str) -> Notice:
    """A warning that starts with the file that the author knows."""
    name = (page.source or page.path).encode(errors="replace").decode()
    return Notice(kind, f"{name}: {problem}")


def title_of(prose: Prose) -> str:
    """A page's own title. A `<title>` mostly ends in the site's name, which is left out."""
    found = _WITH_SITE_NAME.fullmatch(prose.title)
    is_heading = found and prose.title in " ".join(prose.text[:_OPENING].split())
    return found[1] if found and not is_heading else prose.title
