"""A small site with a question, and `review --browser` as a process of its own."""

from contextlib import contextmanager
from pathlib import Path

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


def opened(context, address):
    (page := context.new_page()).goto(address)
    return page


def on_disk():
    return Path(".hyperlinker/report.html").absolute().as_uri()


def in_new_tab(link):
    with link.page.context.expect_page() as tab:
        link.click()
    tab.value.wait_for_load_state()
    return tab.value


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
