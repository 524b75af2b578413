"""The plugin notes each article and page as it is written, and links the files at the end."""

from typing import TYPE_CHECKING, Any
from weakref import WeakSet

from pelican import Pelican, signals

from pelican_plugin.invocation import running_sites

if TYPE_CHECKING:
    from pelican.contents import Content

    from pelican_plugin.build import Build

# Signals are global and outlive a site, so the state is kept here.
_wanted: WeakSet[Pelican] = WeakSet()
_sites: list[Pelican] = []
"""The site that is being built, and then any subsite inside it."""
_build: "Build | None" = None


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
    global _build
    _sites[:] = running_sites() or [pelican]
    if len(_sites) == 1:
        _build = None  # the last run may have failed
        if pelican in _wanted:
            from pelican_plugin.build import Build

            _build = Build(pelican.settings)


def _expect(content: "Content") -> None:
    if _build and len(_sites) == 1:
        _build.expect(content)


def _rehearse(generators: list[Any]) -> None:
    if _build and len(_sites) == 1 and generators:
        _build.rehearse(generators[0].context)


def _note(path: str, context: dict[str, Any]) -> None:
    if _build and _sites:
        _build.note(path, context.get("article") or context.get("page"), _sites[-1].settings)


def _finish(pelican: Pelican) -> None:
    """Subsites finish first, and wait for their main site."""
    global _build
    if _sites and _sites[-1] is pelican:
        _sites.pop()
    if _build and not _sites:
        build, _build = _build, None
        build.finish()
