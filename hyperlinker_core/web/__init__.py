"""Fetching, crawling, checking and watching: the only package that speaks HTTP."""

from importlib.util import find_spec

from hyperlinker_core.plumbing.errors import HyperlinkerError

if not (find_spec("httpx") and find_spec("protego")):
    raise HyperlinkerError(
        "reading the web needs more libraries; run: pip install httpx protego feedparser"
    )
