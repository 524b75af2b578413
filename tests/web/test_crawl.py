import gzip
import itertools
import threading
import time
import zlib
from email.utils import formatdate

import pytest

from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.web import crawl as crawler
from hyperlinker_core.web import fetch
from hyperlinker_core.web.crawl import Crawl, Cut
from hyperlinker_core.web.limits import Limits
from tests.loopback import Answer, Loopback, in_turn, links, redirect


def read(site, start="", **limits):
    """The paths of the pages that a crawl gives, and its result."""
    crawl = Crawl(site.url + start, Limits(**limits))
    return [page.url.replace(site.url, "/") for page in crawl], crawl.result


def drip(request):
    def chunks():
        while True:
            yield b" "
            time.sleep(0.02)

    return Answer(chunks())


def calendar(request):
    return links(f"/month/{int(request.path.rpartition('/')[2] or 0) + 1}")


def test_pages_come_level_by_level_in_the_order_of_their_links(serve):
    site = serve({"/": links("b", "a"), "/b": links("c", "/"), "/a": "", "/c": links("a")})
    paths, result = read(site)
    assert paths == ["/", "/b", "/a", "/c"]
    assert result.complete


@pytest.mark.parametrize(("depth", "cut"), [(1, Cut.DEPTH), (2, Cut.DEPTH), (3, None)])
def test_depth_one_is_the_first_page_alone(serve, depth, cut):
    site = serve({"/": links("a"), "/a": links("b"), "/b": links("/")})
    paths, result = read(site, depth=depth)
    assert paths == site.paths == ["/", "/a", "/b"][:depth]
    assert result.cut == cut


def test_no_page_is_requested_twice_under_other_spellings(serve):
    spellings = ["a/", "a/#top", "./x/../a/", "%61/", "a/index.html", "a/?utm_source=x", "old", "a"]
    spellings.append("a/?fbclid=1&gclid=2")
    site = serve({"/": links(*spellings), "/a/": "", "/a": redirect("/a/"), "/old": redirect("a/")})
    assert read(site)[0] == ["/", "/a/"]
    assert sorted(site.paths) == ["/", "/a", "/a/", "/old"]


def test_a_redirect_costs_no_level_even_to_a_page_that_is_queued_deeper(serve):
    site = serve(
        {"/": links("a", "old"), "/a": links("new"), "/old": redirect("new"), "/new": links("end")}
    )
    site.pages["/end"] = ""
    assert read(site, depth=3)[0] == ["/", "/a", "/new", "/end"]


def test_a_redirect_to_another_spelling_of_the_same_page_is_followed(serve):
    site = serve({"/": redirect("/index.html"), "/index.html": "Hello"})
    assert read(site)[0] == ["/index.html"]


def test_a_meta_refresh_is_followed_on_the_same_level(serve):
    site = serve({"/": '<meta http-equiv="refresh" content="0; url=en/">', "/en/": "Hello"})
    assert read(site, depth=1)[0] == ["/", "/en/"]


def test_links_resolve_against_base_and_odd_ones_are_left(serve):
    odd = ["mailto:a@b", "javascript:go()", "http://[", "x.PDF", "http://127.0.0.1:99999/"]
    body = '<base href="/docs/"><a rel="ugc NoFollow" href="no">x</a>' + links("č d", *odd)
    site = serve({"/": body, "*": ""})
    assert read(site, same_site=False)[1].complete
    assert site.paths == ["/", "/docs/%C4%8D%20d"]


def test_neither_links_nor_redirects_leave_the_site_unless_asked(serve):
    other = serve({"*": ""})
    site = serve({"/": links(other.url + "a", "out"), "/out": redirect(other.url + "b")})
    assert read(site)[1].complete
    assert not other.requests
    assert read(site, same_site=False)[0] == ["/", other.url + "a", other.url + "b"]


def test_a_first_page_that_redirects_to_another_site_names_it(serve):
    other = serve()
    with pytest.raises(HyperlinkerError, match=f"redirects to {other.url}, another site"):
        read(serve({"/": redirect(other.url)}))


@pytest.mark.parametrize(
    ("pages", "problem"),
    [
        ({}, "404 Not Found"),
        ({"/": 403}, "403 Forbidden"),
        ({"/": Answer("%PDF", headers={"Content-Type": "application/pdf"})}, "not an HTML page"),
        ({"/": "", "/robots.txt": "User-agent: *\nDisallow: /"}, "robots.txt forbids"),
        ({"/": "", "/robots.txt": 503}, "503 Service Unavailable, on asking for robots.txt"),
        ({"/": "<meta name=robots content=noindex>"}, "not to index it"),
        ({"/": redirect("http://[")}, "cannot read"),
    ],
)
def test_an_unreadable_first_page_is_an_error_with_its_reason(serve, pages, problem):
    with pytest.raises(HyperlinkerError, match=problem):
        read(serve(pages))


def test_a_server_that_is_down_is_an_error():
    with Loopback() as site:
        pass
    with pytest.raises(HyperlinkerError, match="cannot connect"):
        read(site)


def test_robots_rules_use_wildcards_and_the_longest_match_even_after_a_redirect(serve):
    rules = "\ufeffUser-agent: *\nDisallow: /private\nAllow: /private/open\nDisallow: /*?sort="
    site = serve({"/robots.txt": redirect("/rules"), "/rules": rules, "*": ""})
    site.pages["/"] = links("private/a", "private/open", "list?sort=up", "door")
    site.pages["/door"] = redirect("/private/b")
    assert read(site)[1].complete
    assert sorted(site.paths) == ["/", "/door", "/private/open", "/rules"]


@pytest.mark.parametrize(
    ("line", "is_for_us"),
    [
        *((f"User-agent: {name}", False) for name in ("hyper", "link", "h", "hyper*", "*linker")),
        *((f"User-agent: hyperlinker{rest}", False) for rest in ("-news", "bot", "2")),
        ("user agent hyper", False),
        ("User-agent: other # not hyperlinker", False),
        ("USER-AGENT : HyperLinker # us", True),
        ("User-agent: hyperlinker/0.1", True),
        ("User-agent: hyperlinker\rUser-agent: hyper", True),
    ],
)
def test_a_robots_group_must_give_our_whole_name(serve, line, is_for_us):
    rules = f"User-agent: *\nDisallow: /a\n\n{line}\nDisallow: /b"
    site = serve({"/robots.txt": rules, "/": links("a", "b"), "*": ""})
    assert read(site)[0] == ["/", "/a" if is_for_us else "/b"]


def test_robots_rules_on_another_host_are_obeyed(serve):
    other = serve({"/rules": "User-agent: *\nDisallow: /private"})
    site = serve(
        {"/robots.txt": redirect(other.url + "rules"), "/": links("private", "a"), "*": ""}
    )
    assert read(site)[0] == site.paths == ["/", "/a"]


@pytest.mark.parametrize(
    ("meta", "header", "expected"),
    [
        ('name="robots" content="noindex"', "", ["/", "/b"]),
        ("NAME=Robots content='index, NOFOLLOW'", "", ["/", "/a"]),
        ('content="none" name="hyperlinker"', "", ["/"]),
        ('name="otherbot" content="none"', "", ["/", "/a", "/b"]),
        ('name="robots" content="max-image-preview: none"', "", ["/", "/a", "/b"]),
        ("", "noindex,nofollow", ["/"]),
        ("", "hyperlinker: noindex", ["/", "/b"]),
        ("", "nofollow, otherbot: noarchive, noindex", ["/", "/a"]),
        ("", "otherbot: noindex\r\nX-Robots-Tag: nofollow", ["/", "/a"]),
        ("", "unavailable_after: Fri, 25 Jun 2100 15:00:00 GMT, noindex", ["/", "/b"]),
    ],
)
def test_a_pages_own_robots_rules_are_obeyed(serve, meta, header, expected):
    ruled = Answer(f"<meta {meta}>{links('b')}", headers={"X-Robots-Tag": header})
    site = serve({"/": links("a"), "/a": ruled, "/b": ""})
    paths, result = read(site)
    assert (paths, result.complete) == (expected, True)
    assert ("/b" in site.paths) == ("/b" in expected)


def test_a_redirect_that_sets_a_cookie_and_returns_is_followed(serve):
    site = serve({"/gate": Answer("", 302, {"Location": "/", "Set-Cookie": "seen=1"})})
    site.pages["/"] = lambda request: "Hi" if request.headers["Cookie"] else redirect("gate", 302)
    paths, result = read(site)
    assert (paths, result.complete) == (["/"], True)


def test_a_refresh_to_a_fragment_of_the_same_page_is_no_redirect(serve):
    assert read(serve({"/": '<meta http-equiv=refresh content="0;#top">'}))[0] == ["/"]


def test_the_crawl_delay_spaces_the_requests(serve):
    rules = "User-agent: hyperlinker\nCrawl-delay: 0.15"
    site = serve({"/robots.txt": rules, "/": links("a", "b", "c"), "*": ""})
    began = time.monotonic()
    read(site)
    assert all(request.time - began >= 0.15 * n for n, request in enumerate(site.requests))


def test_four_requests_at_most_are_open_at_once(serve):
    open_now, counts, four = [], [], threading.Barrier(4, timeout=10)

    def busy(request):
        open_now.append(request)
        counts.append(len(open_now))
        four.wait()
        time.sleep(0.03)
        open_now.remove(request)
        return ""

    read(serve({"/": links(*range(12)), "*": busy}))
    assert max(counts) == 4


@pytest.mark.parametrize("as_date", [False, True])
def test_a_retry_waits_as_long_as_the_server_asks(serve, as_date):
    def busy(request):
        site.pages["/"] = "Hello"
        value = formatdate(time.time() + 2, usegmt=True) if as_date else "1"
        return Answer(status=429, headers={"Retry-After": value})

    site = serve({"/": busy})
    assert read(site)[0] == ["/"]
    assert site.requests[-1].time - site.requests[-2].time > 0.99


def test_a_long_retry_after_ends_the_requests_to_that_site(serve):
    site = serve({"/": links(*range(30)), "*": Answer(status=503, headers={"Retry-After": 3600})})
    assert len(read(site)[1].failures) == 30
    assert len(site.paths) <= 1 + fetch.REQUESTS_PER_SITE


def test_passing_trouble_is_retried_and_lasting_trouble_makes_the_crawl_incomplete(serve):
    site = serve({"/": links("a", "b", "gone"), "/a": in_turn(500, 502, "Hello"), "/b": 503})
    paths, result = read(site)
    assert paths == ["/", "/a"]
    assert result.failures == {site.url + "b": "503 Service Unavailable"}
    assert not result.complete


def test_a_redirect_loop_and_an_endless_chain_end(serve):
    site = serve({"/": links("a", "c"), "/a": redirect("b"), "/b": redirect("a")})
    site.pages["*"] = lambda request: redirect(request.path + "c")
    paths, result = read(site)
    assert paths == ["/"]
    assert list(result.failures.values()) == ["its redirects never end"] * 2


def test_an_endless_calendar_ends_at_the_depth_or_the_page_limit(serve):
    assert read(serve({"*": calendar}))[1].cut == Cut.DEPTH
    site = serve({"*": calendar})
    paths, result = read(site, depth=1000, max_pages=15)
    assert (len(paths), len(site.paths), result.cut) == (15, 15, Cut.PAGES)


def test_a_site_of_exactly_the_page_limit_is_complete(serve):
    assert read(serve({"/": links("a", "b"), "*": ""}), max_pages=3)[1].complete


def test_a_crawl_that_had_to_drop_addresses_is_incomplete(serve, monkeypatch):
    monkeypatch.setattr(crawler, "MIN_KNOWN_ADDRESSES", 5)
    site = serve({"/": links(*range(20))})
    assert read(site, max_pages=2)[1].cut == Cut.PAGES
    assert len(site.paths) == 5


def test_a_reply_that_trickles_for_ever_is_given_up(serve, monkeypatch):
    monkeypatch.setattr(fetch, "REQUEST_SECONDS", 1)
    site = serve({"/": links("slow", "a"), "/slow": drip, "/a": ""})
    paths, result = read(site)
    assert paths == ["/", "/a"]
    assert result.failures == {site.url + "slow": "no full reply within 1 seconds"}


def test_the_time_limit_cuts_a_reply_short(serve):
    paths, result = read(serve({"/": links("slow"), "/slow": drip}), max_time=1)
    assert (paths, result.cut) == (["/"], Cut.TIME)


def test_a_reader_that_leaves_early_leaves_no_thread_and_an_incomplete_result(serve):
    crawl = Crawl(serve({"/": links("a", "slow"), "/a": "", "/slow": drip}).url, Limits())
    assert len(list(itertools.islice(crawl, 2))) == 2
    assert not crawl.result.complete
    assert not [thread for thread in threading.enumerate() if "run_forever" in thread.name]


@pytest.mark.parametrize(
    ("body", "encoding", "problem"),
    [
        (lambda: gzip.compress(b" " * (17 << 20), 1), "gzip", "larger than the limit of 16 MB"),
        (lambda: itertools.repeat(b" " * 65536), "", "larger than the limit of 16 MB"),
        (lambda: gzip.compress(b"Hello")[:-9], "gzip", "damaged"),
        (lambda: gzip.compress(b" " * (1 << 20), 1) * 17, "gzip", "larger than the limit"),
        (lambda: (gzip.compress(b"Hello") * 2)[:-9], "gzip", "damaged"),
        (lambda: b"Hello", "br", "did not ask for"),
    ],
)
def test_a_huge_or_damaged_page_is_a_failure(serve, body, encoding, problem):
    site = serve({"/": links("a"), "/a": Answer(body(), headers={"Content-Encoding": encoding})})
    assert problem in read(site)[1].failures[site.url + "a"]


@pytest.mark.parametrize(
    ("body", "headers"),
    [
        ("<p>Šťastný".encode("cp1250"), {"Content-Type": "text/html; charset=windows-1250"}),
        ('<meta charset="windows-1250"><p>Šťastný'.encode("cp1250"), {}),
        (gzip.compress("<p>Šťastný".encode()), {"Content-Encoding": "gzip"}),
        (zlib.compress("<p>Šťastný".encode()), {"Content-Encoding": "deflate"}),
        (zlib.compress("<p>Šťastný".encode(), wbits=-15), {"Content-Encoding": "deflate"}),
        ("<p>Šťastný", {"Content-Type": "text/html; charset=nonsense"}),
        (gzip.compress(b"<p>") + gzip.compress("Šťastný".encode()), {"Content-Encoding": "gzip"}),
        (gzip.compress("<p>Šťastný".encode()) + b"\0\n", {"Content-Encoding": "gzip"}),
        *(
            ("<p>Šťastný".encode("cp1250"), {"Content-Type": content_type})
            for content_type in (
                "text/html\r\nContent-Type: text/html; charset=cp1250",
                "text/html; charset=cp1250\r\nContent-Type: text/html",
                "text/plain; charset=utf-8, text/html; charset=cp1250, */*",
                "text/html; charset*=utf-8''utf-8; charset=cp1250; charset=utf-8",
                'text/html; note="a, b/c; charset=utf-8"; Charset="cp1250"',
            )
        ),
        ("<p>Šťastný", {"Content-Type": "text/html; charset*=utf-8''cp1250"}),
    ],
    ids=lambda value: " ".join(value.values()) if isinstance(value, dict) else "",
)
def test_a_page_is_decoded_as_a_browser_would(serve, body, headers):
    [page] = Crawl(serve({"/": Answer(body, headers=headers)}).url, Limits())
    assert page.prose.text.strip() == "Šťastný"


def test_an_unchanged_page_is_passed_over_and_its_links_are_still_followed(serve):
    site = serve({"/": links("a"), "/a": "Old"})
    versions = {page.url: page.version for page in Crawl(site.url, Limits())}
    site.pages["/a"] = "New"
    crawl = Crawl(site.url, Limits(), recall=versions.get)
    assert [page.source for page in crawl] == ["New"]
    assert (crawl.result.pages, crawl.result.unchanged) == (2, [site.url])
