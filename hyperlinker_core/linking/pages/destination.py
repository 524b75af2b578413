"""Prepares the folder that pages are written to, and tidies it afterwards."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from hyperlinker_core.linking.pages.copying import copied_site
from hyperlinker_core.linking.pages.files import SiteFiles
from hyperlinker_core.linking.pages.listing import Listing
from hyperlinker_core.plumbing.files import remove_temporary_files
from hyperlinker_core.report.model import Notice


@contextmanager
def writing_pages(
    listing: Listing, out: Path | None, partial: bool, left_out: Iterable[Path]
) -> Iterator[list[Notice]]:
    """Wraps the writing of pages, in the site or in a copy at `out`. Yields the copy's notices."""
    temporary_files = (SiteFiles(out) if out else listing.files).temporary_files()
    only = [page.path for page in listing.pages] if partial else None
    with ExitStack() as stack:
        yield (
            stack.enter_context(copied_site(listing.files.folder, out, only, left_out))
            if out
            else []
        )
        # Another run that is alive has renamed its file by now. What remains is a killed run's.
        remove_temporary_files(temporary_files)
