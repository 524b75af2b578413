"""The Markdown of a MkDocs or Zensical site, for `write` and `changes`.

The generator reads the config file, since that may name Python functions. No plugin or hook runs.
"""

import posixpath
from collections.abc import Callable
from contextlib import chdir
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from hyperlinker_core import HyperlinkerError
from mkdocs_plugin.built_pages import MARKDOWN_SUFFIXES

Extensions = Callable[[str], tuple[list[Any], dict[str, Any]]]
"""Gives the extensions for a source file, and their options."""


class MkDocsDialect:
    """Links are relative paths to source files."""

    suffixes = MARKDOWN_SUFFIXES

    def __init__(self, config_file: Path, docs: Path) -> None:
        self._folder, self._docs = config_file.parent, docs
        is_mkdocs = config_file.suffix != ".toml" and find_spec("mkdocs")
        self._without_metadata = _after_metadata if is_mkdocs else _after_front_matter
        try:
            with chdir(self._folder):  # a snippet's path starts where the site is built
                self._extensions = (_of_mkdocs if is_mkdocs else _of_zensical)(config_file)
        except (Exception, SystemExit) as error:
            problem = f"its Markdown extensions cannot be loaded ({error})"
            remedy = "run hyperlinker in the environment that builds the site"
            raise HyperlinkerError(f"{problem}; {remedy}", config_file) from None

    def render(self, text: str, source: str) -> str:
        extensions, options = self._extensions(source)
        with chdir(self._folder):
            markdown = import_module("markdown").Markdown(
                extensions=extensions, extension_configs=options
            )
            return str(markdown.convert(self._without_metadata(text)))

    def link_to_page(self, target: str, source: str) -> str:
        path = posixpath.relpath(f"/{target}", posixpath.dirname(f"/{source}"))
        return path.translate({ord(sign): f"%{ord(sign):X}" for sign in "%#?:"})

    def link_to_file(self, path: str, source: str) -> str | None:
        found = (each for each in (path, f"{path}index.html") if (self._docs / each).is_file())
        return next((self.link_to_page(each, source) for each in found), None)

    def file_named(self, address: str, source: str) -> str | None:
        if address.startswith("//") or urlsplit(address.partition("/")[0]).scheme:
            return None
        path = posixpath.join(posixpath.dirname(source), unquote(address))
        return posixpath.normpath(path).lstrip("/")


def _after_metadata(text: str) -> str:
    from mkdocs.utils.meta import get_data

    return get_data(text)[0]


def _after_front_matter(text: str) -> str:
    return text.partition("\n---\n")[2] or text if text.startswith("---\n") else text


def _of_mkdocs(file: Path) -> Extensions:
    from mkdocs.config import load_config
    from mkdocs.structure.files import File
    from mkdocs.structure.pages import Page

    config = load_config(str(file), plugins=[], hooks=[], strict=False)

    def extensions(source: str) -> tuple[list[Any], dict[str, Any]]:
        # The tag `!relative` stands for the folder of the page that is being rendered.
        page = File(source, config.docs_dir, config.site_dir, config.use_directory_urls)
        config._current_page = Page(None, page, config)
        return config.markdown_extensions, config.mdx_configs

    return extensions


def _of_zensical(file: Path) -> Extensions:
    config = import_module("zensical.config").parse_config(str(file))
    # Its own extensions stand in for MkDocs' plugins, and work only inside a build.
    names = [name for name in config["markdown_extensions"] if not name.startswith("zensical.")]
    return lambda source: (names, config["mdx_configs"])
