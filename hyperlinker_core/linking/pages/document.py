"""A page that was read, as plain data."""

import re
from dataclasses import dataclass

from hyperlinker_core.linking.addresses import page_address, page_key
from hyperlinker_core.linking.pages.metadata import Metadata
from hyperlinker_core.markup import Prose
from hyperlinker_core.report.model import Notice
from hyperlinker_core.site import Page

_WITH_SITE_NAME = re.compile(r"(.{1,500}) [|·–—-] (.{1,500})")
_OPENING = 2000


@dataclass(frozen=True, slots=True)
class Document:
    """A page's prose and what is known about it. It is the same in any theme."""

    page: Page
    """Without its `body` and `metadata`, which have been read into the next two fields."""
    prose: Prose
    """Without its `positions`."""
    metadata: Metadata
    language: str
    """The code of the language whose rules apply."""
    title: str
    description: str = ""
    """From the page's metadata. It is read only for `tooltips`."""
    withheld: str = ""
    """Why the page is not public. `privacy/pages.py` sets it, once the whole site is read."""

    @property
    def key(self) -> str:
        """The `page_key` of its own address."""
        return page_key(page_address(self.page.path))

    @property
    def is_published(self) -> bool:
        """Whether it is public, and no redirect. No other page may sway the site's links."""
        return not (self.withheld or self.prose.redirect)


def notice_about(page: Page, kind: str, problem: str) -> Notice:
    """A warning that starts with the file that the author edits, if we know it."""
    name = (page.source or page.path).encode(errors="replace").decode()
    return Notice(kind, f"{name}: {problem}")


def title_of(prose: Prose) -> str:
    """A page's own title: `Orbit` for `<title>Orbit | My Site</title>`."""
    found = _WITH_SITE_NAME.fullmatch(prose.title)
    is_heading = found and prose.title in " ".join(prose.text[:_OPENING].split())
    return found[1] if found and not is_heading else prose.title
