"""Installed as `sphinxcontrib.hyperlinker`, the name that `extensions` lists."""

from sphinx_plugin.extension import setup

__all__ = ["setup"]
