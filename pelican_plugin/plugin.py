"""The plugin notes each article and page as it is written, and links the files at the end."""

from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary, WeakSet

from pelican import Pelican, signals

from pelican_plugin.invocation import running_sites

if TYPE_CHECKING:
    from pathlib import Path

    from pelican.contents import Content

    from hyperlinker_core.plugin_support import Linker
    from pelican_plugin.build import Build

# Signals are global and outlive a site, so the state is kept by site.
_wanted: WeakSet[Pelican] = WeakSet()
_builds: "WeakKeyDictionary[Pelican, Build]" = WeakKeyDictionary()
_linkers: "WeakKeyDictionary[Pelican, dict[Path, Linker]]" = WeakKeyDictionary()


def connect() -> None:
    """Start to listen. Without `PLUGINS`, Pelican enables every installed plugin, asked or not."""
    sites = running_sites()
    if len(sites) != 1:
        return  # a subsite follows its main site
    if sites[0].settings.get("PLUGINS") is not None or "HYPERLINKER" in sites[0].settings:
        _wanted.add(sites[0])
        signals.get_generators.connect(_start)
        signals.content_object_init.connect(_expect)
        signals.all_generators_finalized.connect(_rehearse)
        signals.content_written.connect(_note)
        signals.finalized.connect(_finish)


def leave_alone(pelican: Pelican) -> None:
    """Do nothing for this site, even if its settings ask for us."""
    _wanted.discard(pelican)


def _start(pelican: Pelican) -> None:
    """The first signal of each run. An error in `register` would not fail the build."""
    if pelican in _wanted:
        from pelican_plugin.build import Build

        _builds[pelican] = Build(pelican.settings, _linkers.setdefault(pelican, {}))


def _expect(content: "Content") -> None:
    if build := _build_of_main_site():
        build.expect(content)


def _rehearse(generators: list[Any]) -> None:
    if generators and (build := _build_of_main_site()):
        build.rehearse(generators[0].context)


def _build_of_main_site() -> "Build | None":
    """None while a subsite is being built."""
    sites = running_sites()
    return _builds.get(sites[0]) if len(sites) == 1 else None


def _note(path: str, context: dict[str, Any]) -> None:
    content = context.get("article") or context.get("page")
    sites = running_sites()
    if sites and (build := _builds.get(sites[0])):
        build.note(path, content, sites[-1].settings)


def _finish(pelican: Pelican) -> None:
    """Subsites finish first, and wait for their main site."""
    if build := _builds.pop(pelican, None):
        build.finish()
