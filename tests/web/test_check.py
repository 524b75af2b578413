import threading
import time

import pytest

from hyperlinker_core.records import Health, Link, Origin, PageRecord, Source
from hyperlinker_core.store import open_store
from hyperlinker_core.web import check, fetch
from hyperlinker_core.web.check import check_addresses
from tests.helpers import command, page, write
from tests.loopback import Answer, Loopback, redirect

DATABASE = "links.db"


def verdict(site):
    [result] = check_addresses([site.url + "a"])
    return result.health, result.moved_to.replace(site.url, "/")


def harvested(*urls, **details):
    links = tuple(sorted(Link("Jan Novák", url, Origin.LINK) for url in urls))
    record = PageRecord("people/index.html", links, source_file="people.md")
    with open_store(DATABASE, writable=True) as store:
        store.save(Source("site", pages={record.path: record}, **details))


def stored():
    with open_store(DATABASE) as store:
        return {url: result.health for url, result in store.load().checks.items()}


def run(*flags, status=0):
    return command("check", "--database", DATABASE, *flags, status=status)


@pytest.mark.parametrize(
    ("status", "health"),
    [
        *((status, Health.ALIVE) for status in (200, 206)),
        *((status, Health.DEAD) for status in (404, 410)),
        *((status, Health.UNKNOWN) for status in (401, 403, 429, 500, 503, 999)),
    ],
)
def test_only_404_and_410_prove_an_address_dead(serve, status, health):
    assert verdict(serve({"/a": status})) == (health, "")


@pytest.mark.parametrize("head", [200, 404, 405, 500])
def test_get_follows_only_a_head_that_failed(serve, head):
    site = serve({"/a": lambda request: head if request.method == "HEAD" else 200})
    assert verdict(site) == (Health.ALIVE, "")
    assert [request.method for request in site.requests] == ["HEAD", "GET"][: 1 + (head != 200)]


@pytest.mark.parametrize(
    ("pages", "expected"),
    [
        ({"/a": redirect("b"), "/b": redirect("c", 308), "/c": ""}, (Health.MOVED, "/c")),
        ({"/a": redirect("b"), "/b": redirect("login", 302), "/login": ""}, (Health.MOVED, "/b")),
        ({"/a": redirect("b", 307), "/b": redirect("c"), "/c": ""}, (Health.ALIVE, "")),
        ({"/a": redirect("b"), "/b": 404}, (Health.DEAD, "")),
        ({"/a": redirect("b"), "/b": 503}, (Health.UNKNOWN, "")),
        ({"/a": redirect("b"), "/b": redirect("a")}, (Health.UNKNOWN, "")),
        ({"/a": redirect("/"), "/": ""}, (Health.UNKNOWN, "")),
        ({"/a": redirect("javascript:go()")}, (Health.UNKNOWN, "")),
    ],
)
def test_only_permanent_redirects_to_a_working_page_are_a_move(serve, pages, expected):
    assert verdict(serve(pages)) == expected


@pytest.mark.parametrize(
    ("pages", "expected"),
    [
        ({"/a": redirect("staff#jan")}, "/staff#jan"),
        ({"/a": redirect("b#jan n"), "/b": redirect("staff")}, "/staff#jan%20n"),
        ({"/a": redirect("b#old"), "/b": redirect("staff#jan")}, "/staff#jan"),
    ],
)
def test_a_move_keeps_the_fragment_that_a_browser_would(serve, pages, expected):
    assert verdict(serve(pages | {"/staff": ""})) == (Health.MOVED, expected)


@pytest.mark.parametrize(("there", "back"), [(302, 302), (301, 302), (301, 301)])
def test_a_redirect_that_sets_a_cookie_and_returns_is_alive(serve, there, back):
    def gate(request):
        cookie = "seen=1" if request.method == "GET" else ""
        return Answer("", back, {"Location": "a", "Set-Cookie": cookie})

    site = serve({"/gate": gate})
    site.pages["/a"] = lambda request: "" if request.headers["Cookie"] else redirect("gate", there)
    assert verdict(site) == (Health.ALIVE, "")


def test_a_redirect_that_only_head_gets_is_not_believed(serve):
    site = serve({"/a": lambda request: redirect("gone") if request.method == "HEAD" else ""})
    assert verdict(site) == (Health.ALIVE, "")


def test_update_mode_writes_a_redirects_fragment(serve, folder):
    site = serve({"/jan": redirect("/staff#jan"), "/staff": ""})
    linked = f'<p><a href="{site.url}jan">Jan Novák</a></p>'
    write({"site/a.html": page(linked)})
    harvested(site.url + "jan")
    run()
    command("run", "site", "--modes", "harvest,update", "--database", DATABASE)
    assert (folder / "site/a.html").read_text() == page(linked.replace("/jan", "/staff#jan"))


def test_a_slow_reply_proves_nothing(serve, monkeypatch):
    monkeypatch.setattr(fetch, "REQUEST_SECONDS", 0.1)
    assert verdict(serve({"/a": lambda request: time.sleep(1) or 404})) == (Health.UNKNOWN, "")


def test_the_body_of_a_download_is_not_read(serve):
    def download(request):
        return 405 if request.method == "HEAD" else Answer(iter(lambda: b"0" * 65536, None))

    assert verdict(serve({"/a": download})) == (Health.ALIVE, "")


def test_a_server_that_is_down_is_not_asked_for_every_address():
    with Loopback() as site:
        pass
    results = list(check_addresses([f"{site.url}{number}" for number in range(40)]))
    assert {result.health for result in results} == {Health.UNKNOWN}
    assert sum("cannot connect" in result.detail for result in results) <= check.MAX_SILENCES + 1


def test_a_site_gets_two_requests_at_a_time_and_holds_up_no_other(serve):
    released = threading.Event()
    slow, quick = serve({"*": lambda request: released.wait(10) and ""}), serve({"*": ""})
    results = check_addresses([f"{slow.url}{number}" for number in range(30)] + [quick.url])
    assert next(results).url == quick.url
    assert len(slow.requests) <= 2
    released.set()
    assert [result.health for result in results] == [Health.ALIVE] * 30


def test_the_command_names_the_pages_and_pins_that_hold_a_dead_address(serve, folder):
    site = serve({"/ok": "", "/old": redirect("ok"), "/shy": 403})
    harvested(*(site.url + path for path in ["ok#a", "ok#b", "old", "shy", "gone"]), "mailto:a@b")
    write({"hyperlinker.pins.yml": f"- text: Eva Malá\n  url: {site.url}gone#top\n"})
    assert run(status=1).replace(site.url, "/").splitlines() == [
        "unknown  /shy (403 Forbidden)",
        "moved    /old (301 Moved Permanently)",
        "      to /ok",
        "dead     /gone (404 Not Found)",
        "      in hyperlinker.pins.yml:1",
        "      in people.md",
        "4 addresses: 1 alive, 1 moved, 1 dead, 1 unknown.",
    ]


def test_good_results_are_cached_and_a_mended_address_comes_back_at_once(serve, folder):
    site = serve({"/ok": ""})
    harvested(site.url + "ok", site.url + "mended")
    run(status=1)
    site.pages["/mended"] = ""
    site.requests.clear()
    assert "1 from an earlier check" in run()
    assert site.paths == ["/mended"]
    site.pages["/ok"] = 410
    run()
    run("--max-age", "0", status=1)
    assert stored() == {site.url + "ok": Health.DEAD, site.url + "mended": Health.ALIVE}


def test_a_test_that_proves_nothing_erases_no_proof(serve, folder):
    site = serve({"/old": redirect("new"), "/new": ""})
    harvested(site.url + "old", site.url + "gone")
    run(status=1)
    site.pages = {"*": 503}
    assert "404 Not Found earlier; now 503" in run("--max-age", "0", status=1)
    assert stored() == {site.url + "old": Health.MOVED, site.url + "gone": Health.DEAD}


def test_a_built_sites_own_pages_are_not_tested(serve, folder):
    site = serve()
    harvested("/new/index.html", site_url=site.url)
    assert run().startswith("0 addresses")
    assert not site.requests


def test_builds_follow_a_move_and_withhold_a_dead_address(serve, folder):
    site = serve({"/old": redirect("new"), "/new": ""})
    linked = f'<p><a href="{site.url}old">Jan Novák</a> and <a href="{site.url}gone">Eva Malá</a>'
    write({"site/a.html": page(linked), "site/b.html": page("<p>Ask Jan Novák or Eva Malá.")})
    pins = f"- {{text: Jan Novák, url: {site.url}old}}\n- {{text: Eva Malá, url: {site.url}gone}}"
    write({"hyperlinker.pins.yml": pins})
    run(status=1)
    command("run", "site", "--modes", "harvest,update,create", "--database", DATABASE)
    assert (folder / "site/a.html").read_text() == page(linked.replace("/old", "/new"))
    added = f'<a href="{site.url}new" class="hyperlinker">Jan Novák</a>'
    assert (folder / "site/b.html").read_text() == page(f"<p>Ask {added} or Eva Malá.")


def test_a_mistyped_database_is_an_error_and_is_not_created(folder):
    assert "no database here yet" in run(status=2)
    assert not list(folder.iterdir())
