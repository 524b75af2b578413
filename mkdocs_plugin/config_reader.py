"""Our settings in `mkdocs.yml` or `zensical.toml`, for the command."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hyperlinker_core import Page, Settings
from hyperlinker_core.plugin_support import ConfigReader, SiteConfig, load_page_list
from mkdocs_plugin.config_file import (
    CONFIG_NAMES,
    NoMappingError,
    load_config_file,
    with_full_paths,
)

if TYPE_CHECKING:
    from mkdocs_plugin.dialect import MkDocsDialect


def read(file: Path) -> SiteConfig:
    """The settings and the site that a config file describes."""
    values = load_config_file(file)
    plugins = dict(_plugins(values.get("plugins")))
    docs = file.parent / str(values.get("docs_dir") or "docs")
    options = with_full_paths(plugins.get("hyperlinker") or None, file.parent, docs)
    if isinstance(options, dict):  # MkDocs' own switch, for any plugin
        options = {key: value for key, value in options.items() if key != "enabled"}
    offline = "offline" in plugins and _is_enabled(plugins["offline"])
    directory_urls = values.get("use_directory_urls") is not False and not offline
    settings = Settings.from_config(options, file, str(values.get("site_url") or ""))

    def describe(folder: Path) -> Sequence[Page]:
        from mkdocs_plugin.blog_posts import Blog
        from mkdocs_plugin.built_pages import Sources, built_pages, is_built_by_zensical

        # A list that the plugin once saved tells nothing about a build by Zensical.
        saved = not is_built_by_zensical(folder) and load_page_list(folder, settings, file, docs)
        blogs = [
            Blog.from_options(options if isinstance(options, dict) else {})
            for name, options in _plugins(values.get("plugins"))
            if name == "blog" and _is_enabled(options)
        ]
        unpublished = [str(values.get(key) or "") for key in ("draft_docs", "exclude_docs")]
        nav, meta_file = values.get("nav"), _meta_file(plugins)
        sources = Sources(docs, directory_urls, nav, meta_file, unpublished, blogs)
        return saved or built_pages(folder, sources)

    def dialect() -> "MkDocsDialect":
        from mkdocs_plugin.dialect import MkDocsDialect

        return MkDocsDialect(file, docs)

    return SiteConfig(
        settings,
        output=file.parent / str(values.get("site_dir") or "site"),
        name=str(values.get("site_name") or ""),
        directory_urls=directory_urls,
        unlisted=str(values.get("not_in_nav") or "").splitlines(),
        copied=[docs],
        describe=describe,
        sources=docs,
        dialect=dialect,
    )


def is_own(file: Path) -> bool:
    """Under another name, it must have the one key that MkDocs requires, or list our plugin."""
    if file.name in CONFIG_NAMES:
        return True
    try:
        values = load_config_file(file)
    except NoMappingError:
        return False
    return "site_name" in values or "hyperlinker" in dict(_plugins(values.get("plugins")))


def _plugins(listed: object) -> Iterator[tuple[str, Any]]:
    """Each plugin's name and options, from a list or a mapping, and from Material's groups."""
    for item in listed if isinstance(listed, list) else [listed]:
        for key, options in item.items() if isinstance(item, dict) else [(item, None)]:
            name = str(key).rpartition("/")[2]
            if name == "group" and isinstance(options, dict) and options.get("enabled"):
                yield from _plugins(options.get("plugins"))
            yield name, options


def _meta_file(plugins: dict[str, Any]) -> str | None:
    """The name of the files from which Material's `meta` plugin takes a folder's metadata."""
    if "meta" not in plugins or not _is_enabled(options := plugins["meta"]):
        return None
    return str((isinstance(options, dict) and options.get("meta_file")) or ".meta.yml")


def _is_enabled(options: object) -> bool:
    return not isinstance(options, dict) or options.get("enabled") is not False


READER = ConfigReader(CONFIG_NAMES, read, is_own)
