"""Small sites on disk, and the command that links them."""

import json
import re
import subprocess
import sys
import time
from pathlib import Path

from click.testing import CliRunner

from hyperlinker_core.cli import main

WAIT_SECONDS = 120
ADDED = re.compile(r'<a href="([^"]*)" class="hyperlinker">(.*?)</a>', re.DOTALL)


def page(body, language="en"):
    return (
        f'<!DOCTYPE html><html lang="{language}"><head><meta charset="utf-8"></head>'
        f"<body><main>{body}</main></body></html>"
    )


def write(files, folder=Path()):
    """Write {path: text or bytes}, byte for byte."""
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content if isinstance(content, bytes) else content.encode())


def command(*arguments, status=0, input=None):
    """Run `hyperlinker` in the working folder, and return what it printed."""
    result = CliRunner().invoke(main, list(map(str, arguments)), input, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def process(*arguments, before="", **options):
    """Start `hyperlinker` as a process of its own, which first runs the Python in `before`."""
    script = f"{before}\nfrom hyperlinker_core.cli import main\nmain()"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    return subprocess.Popen([sys.executable, "-c", script, *arguments], **pipes, **options)


def write_site(bodies, pins=None, site="site", language="en"):
    """Write {path: the page's <main>} as a built site, and the pins file if there are pins."""
    write({path: page(body, language) for path, body in bodies.items()}, Path(site))
    if pins is not None:
        write({"hyperlinker.pins.yml": pins})


def link_site(bodies, *flags, pins=None, site="site", language="en"):
    """Write a site, run the command on it, and return the report."""
    write_site(bodies, pins, site, language)
    command("run", site, *flags)
    return last_report()


def last_report(folder=".hyperlinker"):
    return json.loads(Path(folder, "report.json").read_bytes())


def warning_kinds(report):
    return [warning["kind"] for warning in report["warnings"]]


def marked(path, site="site"):
    """A page's <main>, with each added link as [[text|href]]."""
    body = Path(site, path).read_bytes().decode().partition("<main>")[2].rpartition("</main>")[0]
    return ADDED.sub(r"[[\2|\1]]", body)


def wait_until(condition, nudge=None):
    """A file watcher misses changes that come before it starts, so `nudge` makes them again."""
    deadline = time.monotonic() + WAIT_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "it did not happen"
        if nudge:
            nudge()
        time.sleep(0.5 if nudge else 0.02)


def snapshot(folder="."):
    """The bytes of every file below a folder."""
    files = (file for file in Path(folder).rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
