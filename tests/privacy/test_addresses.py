"""An address stays where it is at home."""

from pathlib import Path

import pytest

from hyperlinker_core import Settings, Site, run
from hyperlinker_core.linking.privacy.addresses import Network, has_credential, host_of, network_of
from hyperlinker_core.records import Check, Health, Link, Move, Origin, PageRecord, Source
from hyperlinker_core.store import open_store
from tests.helpers import command, link_site, marked, snapshot, write, write_site

pytestmark = pytest.mark.usefixtures("folder")

THANKS = "<p>Thanks to Greta Lunmox.</p>"
PUBLIC, INTRANET = "https://www.example.org/", "http://wiki.corp.internal/"


def linking(url):
    return f'<p>Ask <a href="{url}">Greta Lunmox</a>.</p>'


@pytest.mark.parametrize(
    "tail",
    """
    ?token=1 ?a=1&access_token=1 ?apiKey=1 ?key=1 ?rlkey=1 ?X-Amz-Signature=1 ?sv=1&sig=1 ?pwd=1
    #access_token=1 ;jsessionid=1 ?next=%2Ff%3Ftoken%3D1 ?AWSAccessKeyId=1 ?code=0123456789abcdef
    ?client_secret=1 ?user[password]=1 ?auth=1
    """.split(),
)
def test_a_credential_is_known_by_its_fields_name(tail):
    assert has_credential(f"https://example.org/f{tail}")


@pytest.mark.parametrize(
    "tail",
    "?author=1 ?keyword=a ?spaceKey=DOC ?code=CS101 ?token= /token=1 #api-key ?bypass=1".split(),
)
def test_other_fields_are_no_credentials(tail):
    assert not has_credential(f"https://example.org/f{tail}")


@pytest.mark.parametrize(
    ("network", "hosts"),
    [
        (Network.MACHINE, "localhost:8000 LOCALHOST. app.localhost 127.1 0.0.0.0 [::1] 2130706433"),
        (Network.PRIVATE, "wiki 10.1.2.3 172.20.0.1:80 192.168.1.1 [fd00::1] a.local a.b.internal"),
        (Network.PUBLIC, "example.org 172.32.0.1 local.example.org localhost.example.org a.co"),
    ],
)
def test_a_hosts_network_goes_by_its_name(network, hosts):
    assert {network_of(host_of(f"http://{host}/a")) for host in hosts.split()} == {network}


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        ("http://localhost:8000/greta-lunmox", "only on its author's machine"),
        ("https://example.org/greta-lunmox?token=1", "a token"),
        ("https://S3CRET@example.org/greta-lunmox", "a token"),
        ("greta-lunmox.html?signature=1", "a token"),
    ],
)
def test_such_a_link_is_neither_repeated_nor_stored_and_we_say_why(url, reason):
    report = link_site({"a.html": linking(url), "b.html": THANKS, "greta-lunmox.html": ""})
    assert marked("b.html") == THANKS
    assert "Lunmox" not in command("list")
    (warning,) = report["warnings"]
    assert warning["kind"] == "passed-over" and reason in warning["message"]
    assert reason in command("explain", "Greta Lunmox")


def test_a_link_on_code_stays_too():
    body = '<a href="http://localhost:8000/api#orb.send"><code>orb.send</code></a>'
    assert link_site({"a.html": body, "b.html": "<code>orb.send</code>"}, "--code")["linked"] == []


def test_a_site_on_loopback_links_its_own_pages():
    pages = {"a.html": linking("http://localhost:8000/g.html"), "b.html": THANKS, "g.html": ""}
    link_site(pages, "--site-url", "http://localhost:8000/")
    assert "[[Greta Lunmox|g.html]]" in marked("b.html")


def test_a_sites_own_links_to_its_intranet_keep_working():
    link_site({"a.html": linking(f"{INTRANET}lunmox"), "b.html": THANKS}, "--site-url", PUBLIC)
    assert f"[[Greta Lunmox|{INTRANET}lunmox]]" in marked("b.html")


@pytest.mark.parametrize("taught_by", ["<h1>Greta Lunmox</h1>", linking("http://10.0.0.7/lunmox")])
@pytest.mark.parametrize(
    ("site_url", "links_the_host", "is_linked"),
    [
        (PUBLIC, False, False),
        (None, False, False),
        (PUBLIC, True, True),
        ("http://handbook/", False, True),
    ],
)
def test_another_sources_private_host(taught_by, site_url, links_the_host, is_linked, database):
    write_site({"lunmox.html": taught_by}, site="intranet")
    run("intranet", Settings(database=database, site_url=INTRANET))
    here = f'<a href="{INTRANET}">here</a>, <a href="http://10.0.0.7:81/">here</a>'
    write_site({"a.html": here if links_the_host else "", "b.html": THANKS})
    report = run("site", Settings(database=database, site_url=site_url, source="ours"))
    assert report.links_added == is_linked
    assert ["private network" in each.message for each in report.warnings] == [True][is_linked:]


@pytest.mark.parametrize("url", ["http://localhost:8000/g", "https://a.example/g?key=1", INTRANET])
@pytest.mark.parametrize("way", ["pin", "import"])
def test_a_pin_or_an_import_names_any_address_on_purpose(url, way):
    write({"names.csv": f"text,url\nGreta Lunmox,{url}\n"})
    write_site({"b.html": THANKS}, f"- {{text: Greta Lunmox, url: '{url}'}}" * (way == "pin"))
    if way == "import":
        command("import", "names.csv")
    command("run", "site", "--site-url", PUBLIC)
    assert f"[[Greta Lunmox|{url}]]" in marked("b.html")


def test_the_rows_of_an_older_database_open_and_are_not_used(database):
    def page(path, text, url, linkable=True):
        return path, PageRecord(path, (Link(text, url, Origin.LINK),), "", "en", "", linkable)

    pages = [
        page("a.html", "Greta Lunmox", "https://a.example/S3CRET", linkable=False),
        page("b.html", "Hugo Vortal", "https://a.example/?token=S3CRET"),
        page("c.html", "Nora Zenkip", "http://localhost/S3CRET"),
        page("d.html", "Ada Quill", "https://a.example/quill"),
        page("e.html", "Eva Tarn", "https://a.example/tarn"),
    ]
    moves = (Move("https://a.example/tarn", f"{INTRANET}S3CRET", "moved"),)
    with open_store(database, writable=True) as store:
        store.save(Source("old", "https://old.example/", dict(pages), moves))
        moved = "https://a.example/quill", Health.MOVED, "301", 1, "https://b.example/?key=S3CRET"
        store.save_checks([Check(*moved)])
    write_site({"a.html": "<p>Greta Lunmox, Hugo Vortal, Nora Zenkip, Ada Quill, Eva Tarn.</p>"})
    report = run("site", Settings(database=database, site_url=PUBLIC))
    assert [row.text for row in report.linked] == ["Ada Quill", "Eva Tarn"]
    assert b"S3CRET" not in snapshot("site")["a.html"]
    assert "Greta Lunmox" in command("list", "--database", database)


@pytest.mark.parametrize(("name", "writes"), [(".hyperlinker/links.db", True), ("all.db", False)])
def test_a_preview_writes_only_to_the_default_database(name, writes):
    write_site({"a.html": linking("https://a.example/lunmox"), "b.html": THANKS})
    assert run(Site(Path("site"), preview=True), Settings(database=name)).links_added == 1
    assert Path(name).exists() == writes
