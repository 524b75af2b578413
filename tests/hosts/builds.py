"""Real builds of small sites in the working folder, each in a process of its own."""

import multiprocessing
import os
import re
import runpy
import socket
import subprocess
import sys
import tempfile
import warnings
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import yaml

from tests.helpers import ADDED, WAIT_SECONDS, snapshot, write

# Imports are most of a small build, so each build is forked from a process that has made them.
# Pelican is left out, because importing it changes how every logger behaves.
_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload(
    [
        *("docutils.core", "docutils.writers.html4css1", "feedgenerator", "rich.logging"),
        *("mkdocs.commands.build", "mkdocs.config.defaults", "mkdocs.contrib.search"),
        *("sphinx.cmd.build", "sphinx.builders.html", "sphinx.application"),
        *("hyperlinker_core.pipeline", "sqlalchemy.dialects.sqlite", __name__),
    ]
)


def _environment():
    return {**os.environ, "COLUMNS": "1000", "SOURCE_DATE_EPOCH": "1700000000", "NO_COLOR": "1"}


def _fail_on_our_deprecations():
    """Each generator sets a filter of its own as it starts, and ours must come before that."""
    set_filter = warnings.simplefilter

    def set_both(*arguments, **options):
        set_filter(*arguments, **options)
        ours = "hyperlinker_core|mkdocs_plugin|pelican_plugin|sphinx_plugin"
        warnings.filterwarnings("error", category=DeprecationWarning, module=ours)

    warnings.simplefilter = set_both
    set_both("default", DeprecationWarning)


def _run_here(arguments, environment, log):
    _fail_on_our_deprecations()
    os.environ.clear()
    os.environ.update(environment)
    with Path(log).open("w") as stream:
        os.dup2(stream.fileno(), 1)
        os.dup2(stream.fileno(), 2)
    sys.argv, sys.path[:0] = arguments, [str(Path.cwd())]
    runpy.run_module(arguments[0], run_name="__main__", alter_sys=True)


def run_module(*arguments, status=0):
    """As `python -m`, and return what it printed, which never holds a traceback."""
    with tempfile.NamedTemporaryFile("r") as log:
        given = (list(map(str, arguments)), _environment(), log.name)
        process = _PROCESSES.Process(target=_run_here, args=given)
        process.start()
        process.join(WAIT_SECONDS)
        process.kill()
        process.join()
        output = log.read()
    assert process.exitcode == status and "Traceback" not in output, output
    return output


def mkdocs(*arguments, status=0):
    return run_module("mkdocs", "build", *arguments, status=status)


def pelican(*arguments, status=0):
    return run_module("pelican", *arguments, status=status)


def sphinx(*arguments, status=0, out="html"):
    return run_module("sphinx", "docs", out, *arguments, status=status)


def mkdocs_site(docs=None, settings=None, others=(), **config):
    """Write a site with these files in `docs`, our settings, and other plugins before ours."""
    ours = [] if settings is False else [{"hyperlinker": settings} if settings else "hyperlinker"]
    # The smallest theme, unless the test is about themes.
    theme = {"name": None, "custom_dir": "theme"}
    config = {"site_name": "Department", "theme": theme, "plugins": [*others, *ours], **config}
    template = '<html lang="en"><body><div>{{ page.content }}</div><p>By Ada Quill</p></body>'
    write({"mkdocs.yml": yaml.dump(config, sort_keys=False), "theme/main.html": template})
    write(docs or {}, Path("docs"))


def pelican_site(content=None, **config):
    """Write a site with these files in `content`. A setting of `...` is left out."""
    config = {
        "PATH": "content",
        "TIMEZONE": "UTC",
        "AUTHOR": "Office",
        "THEME": "simple",
        "DEFAULT_DATE": (2025, 1, 1),
        "SITEURL": "https://example.org",
        "PLUGINS": ["hyperlinker"],
        **config,
    }
    lines = [f"{key} = {value!r}\n" for key, value in config.items() if value is not ...]
    write({"pelicanconf.py": "".join(lines)})
    write(content or {}, Path("content"))


def sphinx_site(documents=None, settings=None, others=(), **config):
    """Write a site with these files in `docs`, our settings, and other extensions before ours."""
    ours = [] if settings is False else ["sphinxcontrib.hyperlinker"]
    config = {"project": "Sky", "copyright": "Ada Quill", "extensions": [*others, *ours], **config}
    config |= {"hyperlinker": settings} if settings else {}
    lines = [f"{key} = {value!r}\n" for key, value in config.items()]
    write({"conf.py": "".join(lines), **(documents or {})}, Path("docs"))


def added(file):
    """The address of each link that we added to a page, by its text. It may have a tooltip."""
    pattern = r'(?s)<a href="([^"]*)" class="hyperlinker"[^>]*>(.*?)</a>'
    return {text: href for href, text in re.findall(pattern, Path(file).read_text("utf-8"))}


def unlinked(folder):
    """Every file of a built site, without our links."""
    files = snapshot(folder).items()
    return {Path(path): ADDED.sub(r"\2", data.decode("latin-1")) for path, data in files}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def fetch(port, path):
    """A page of a server that a test started; empty while it is not there."""
    with suppress(OSError):
        opener = build_opener(ProxyHandler({}))
        with opener.open(f"http://127.0.0.1:{port}{path}", timeout=WAIT_SECONDS) as response:
            return response.read().decode()
    return ""


@contextmanager
def running(*arguments):
    """Keep `python -m` running, and give a function that reads its output so far."""
    with tempfile.NamedTemporaryFile("w") as log:
        command = [sys.executable, "-u", "-m", *map(str, arguments)]
        process = subprocess.Popen(command, stdout=log, stderr=log, env=_environment())
        try:
            yield Path(log.name).read_text
        finally:
            process.kill()
            process.wait()
            print(Path(log.name).read_text())
