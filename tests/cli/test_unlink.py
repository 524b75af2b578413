import pytest

from tests.helpers import command, snapshot, write, write_site

pytestmark = pytest.mark.usefixtures("folder")


@pytest.fixture
def plain(folder):
    """The files of a site, before it was linked."""
    own = '<a href="x.html" class="hyperlinker big">mine</a>'
    own += '<a href="x.html" class="hyperlinker" title="Mine">too</a>'
    own += '<script>`<a href="x" class="hyperlinker">y</a>`</script>'
    write_site({"jan.html": "<h1>Jan Novák</h1>", "a.html": f"<p><b>Ask Jan</b>\r\nNovák {own}"})
    write({"site/b.htm": "<meta charset=windows-1250><p>Žák Jan Novák".encode("cp1250")})
    before = snapshot("site")
    assert "2 pages" in command("run", "site")
    return before


def test_unlink_gives_the_plain_build_back(plain):
    assert command("unlink", "site") == "2 pages changed\n"
    assert snapshot("site") == plain
    assert command("unlink", "site") == "0 pages changed\n"


@pytest.mark.parametrize("arguments", [["site/a.html"], ["site", "--exclude", "*.htm"]])
def test_unlink_can_keep_to_some_pages(plain, arguments):
    linked = snapshot("site")
    command("unlink", *arguments)
    assert snapshot("site") == linked | {"a.html": plain["a.html"]}


def test_unlink_writes_a_copy_on_request(plain):
    linked = snapshot("site")
    command("unlink", "site", "--out", "copy")
    assert (snapshot("site"), snapshot("copy")) == (linked, plain)


def test_a_dry_run_names_the_pages(plain):
    before = snapshot()
    assert command("unlink", "site", "--dry-run") == "a.html\nb.htm\n2 pages would change\n"
    assert snapshot() == before


def test_unlink_needs_neither_pins_nor_database(plain):
    write({"hyperlinker.pins.yml": "[", ".hyperlinker/links.db": "broken"})
    command("unlink", "site")
    assert snapshot("site") == plain
