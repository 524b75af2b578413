"""What the command must know of a generator's Markdown to write links into it."""

from collections.abc import Sequence
from typing import Protocol


class Dialect(Protocol):
    """A site's Markdown. A `source` is the path of a file from the folder of the sources."""

    @property
    def suffixes(self) -> Sequence[str]:
        """Those of the files that are Markdown."""

    def render(self, text: str, source: str) -> str:
        """The HTML that the site's extensions make of a file's text, with addresses as written."""

    def link_to_page(self, target: str, source: str) -> str:
        """How an author of `source` writes the address of the page whose source is `target`."""

    def link_to_file(self, path: str, source: str) -> str | None:
        """The same for a built file that no Markdown makes. None if the generator has no way."""

    def file_named(self, address: str, source: str) -> str | None:
        """The file that an address in `source` names, if the generator would look for one."""
