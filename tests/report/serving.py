"""A small site with a question, and `review --browser` as a process of its own."""

from contextlib import contextmanager

from tests.helpers import link_site, process

PINS = "hyperlinker.pins.yml"
JAN = "- text: J. Novák\n  url: /staff/jan/\n"
FILLER = "<p>Nothing was decided.</p>" * 100
SITE = {
    "staff/jan/index.html": "<h1>Jan Novák</h1><p>He teaches graphs. He is away.</p>",
    "staff/jiří n/index.html": "<h1>Jiří Novák</h1>",
    "ada/index.html": "<h1>Ada Lovelace</h1>",
    "minutes/index.html": f"{FILLER}<p>The well-known J. Novák spoke to Ada Lovelace.</p>",
    "index.html": "<p>Ask Ada Lovelace.</p>",
}


def build(*flags):
    return link_site(SITE, *flags)


@contextmanager
def serving(*flags):
    """Gives the address that the command prints."""
    with process("review", "--browser", "--no-open", *flags, encoding="utf-8") as server:
        try:
            line = server.stdout.readline()
            assert line.startswith("Review at http://127.0.0.1:"), line
            yield line.split()[-1]
        finally:
            server.terminate()
