"""Bytes to prose with offsets, and edits back to bytes. Knows nothing of names."""

from hyperlinker_core.markup.selectors import Selector, parse_selector

__all__ = ["Selector", "parse_selector"]
