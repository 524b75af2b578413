"""The last build of a whole site, seen from its source files."""

import zlib
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from hyperlinker_core.config.dialect import Dialect
from hyperlinker_core.config.readers import SiteConfig
from hyperlinker_core.markup import MAX_PAGE_BYTES
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.plumbing.files import decode_file, read_bytes
from hyperlinker_core.report import read_report
from hyperlinker_core.state.built_sources import load_built_sources


class LastBuild:
    """A `source` is the path of a file from `folder`, as the report spells it."""

    def __init__(self, config: SiteConfig) -> None:
        self.settings, self._load_dialect = config.settings, config.dialect
        self.report = read_report(report_folder := config.settings.report_folder)
        note = load_built_sources(report_folder)
        if not note or not note.is_whole:
            remedy = "build all of the site first, or give --report-dir"
            raise HyperlinkerError(f"holds no report of a whole build; {remedy}", report_folder)
        # The build knows best: `pelican FOLDER` overrules the config file.
        found_in = (report_folder.resolve() / note.folder).resolve() if note.folder else None
        self.folder = found_in or config.sources or config.settings.folder
        self.sources, self._checksums = note.sources, note.checksums
        self.withheld = note.withheld
        self._built_at = (report_folder / "report.json").stat().st_mtime_ns
        self.pages: dict[str, list[str]] = defaultdict(list)
        """The output paths of each source. With several languages, it may have more than one."""
        for page, source in self.sources.items():
            self.pages[source].append(page)

    @cached_property
    def dialect(self) -> Dialect | None:
        """None if we cannot render this generator's sources."""
        return self._load_dialect() if self._load_dialect else None

    def is_older_than(self, file: Path) -> bool:
        """Whether a file was saved after the build."""
        return file.is_file() and file.stat().st_mtime_ns > self._built_at

    def has_changed(self, source: str) -> bool:
        """Whether a source is no longer what was built."""
        file = self.folder / source
        if source not in self._checksums:
            return self.is_older_than(file)
        return not file.is_file() or zlib.crc32(file.read_bytes()) != self._checksums[source]

    def text(self, source: str) -> str:
        """With its byte order mark and line ends, so that it encodes to the same bytes."""
        file = self.folder / source
        return decode_file(read_bytes(file, MAX_PAGE_BYTES), "utf-8", file, "save it as UTF-8")

    def renderer(self, source: str) -> Callable[[str], str] | None:
        """What makes HTML of a text in the place of this source. None if that is no Markdown."""
        if not (dialect := self.dialect) or Path(source).suffix not in dialect.suffixes:
            return None

        def render(text: str) -> str:
            lines = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
            try:
                return dialect.render(lines, source)
            except Exception as error:  # an extension may raise anything
                problem = f"cannot be rendered by itself ({type(error).__name__}: {error})"
                raise HyperlinkerError(problem, self.folder / source) from None

        return render
