"""The Markdown of a Pelican site, for `write` and `changes`. Pelican's own reader renders it."""

import posixpath
import re
from contextlib import chdir, redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote

from pelican import Pelican
from pelican.readers import MarkdownReader, Readers
from pelican.settings import read_settings

from hyperlinker_core import HyperlinkerError

_LISTINGS = ("tag", "category", "author")


class PelicanDialect:
    """Links start with `{filename}`, `{static}`, `{tag}` or the like."""

    suffixes = tuple(f".{extension}" for extension in MarkdownReader.file_extensions)

    def __init__(self, settings_file: Path) -> None:
        self._folder = settings_file.parent
        try:
            with chdir(self._folder), redirect_stdout(StringIO()):
                # Plugins add their extensions and readers when Pelican starts. It is not run.
                self._values = Pelican(read_settings(str(settings_file))).settings
                self._readers = Readers({**self._values, "LOAD_CONTENT_CACHE": False}).readers
        except (Exception, SystemExit) as error:
            remedy = "run hyperlinker in the environment that builds the site"
            problem = f"Pelican cannot start with it ({error}); {remedy}"
            raise HyperlinkerError(problem, settings_file) from None
        self._marker = re.compile(self._values["INTRASITE_LINK_REGEX"], re.VERBOSE)

    def render(self, text: str, source: str) -> str:
        with TemporaryDirectory() as scratch, chdir(self._folder):
            file = Path(scratch, Path(source).name)  # a reader takes only a path
            file.write_bytes(text.encode())
            return str(self._readers[file.suffix[1:]].read(str(file))[0])

    def link_to_page(self, target: str, source: str) -> str:
        return self._link("filename", f"/{target}")

    def link_to_file(self, path: str, source: str) -> str | None:
        if Path(self._values["PATH"], path).is_file():
            return self._link("static", f"/{path}")
        for kind in _LISTINGS:
            before, slug, after = str(self._values[f"{kind.upper()}_SAVE_AS"]).partition("{slug}")
            pattern = f"{re.escape(before)}([^/]+){re.escape(after)}"
            if slug and (found := re.fullmatch(pattern, re.sub("/$", "/index.html", path))):
                return self._link(kind, found[1])
        return None

    def file_named(self, address: str, source: str) -> str | None:
        if not (found := self._marker.match(address)) or found["what"] != "filename":
            return None
        path = posixpath.join(posixpath.dirname(source), unquote(address[found.end() :]))
        return posixpath.normpath(path).lstrip("/")

    def _link(self, kind: str, path: str) -> str:
        return f"{{{kind}}}" + path.translate({ord(sign): f"%{ord(sign):X}" for sign in "%#?;"})
