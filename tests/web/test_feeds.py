from pathlib import Path

import pytest

from hyperlinker_core.markup import UnreadablePage
from hyperlinker_core.web import feeds
from hyperlinker_core.web.feeds import read_feed
from tests.helpers import command, write
from tests.loopback import Answer, redirect

FEED_URL = "https://example.org/feed"
RSS = """<?xml version="1.0" encoding="{encoding}"?>
<!-- made by hand -->
<rss version="2.0"><channel><title>Boris Petrić watch</title><language>sr</language>
<item><title>Most Borisa Petrića &amp; sinova</title><link>/most#vest</link>
<description><![CDATA[<p>Razgovor sa <b>Borisom</b> Petrićem.<script>]]></description></item>
<item><title>Škola</title><link>javascript:go()</link>
<description>&lt;p&gt;Boris Petrić zatvara školu.&lt;/p&gt;</description></item>
</channel></rss>"""
ATOM = """<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="sr">
<entry><title>Most Borisa Petrića &amp; sinova</title><link href="/most#vest"/>
<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">
Razgovor sa <b>Borisom</b> Petrićem.</div></content></entry>
<entry><title>Škola</title><summary>Boris Petrić zatvara školu.</summary></entry>
</feed>"""


def feed(body, content_type="application/rss+xml", **headers):
    return Answer(body, headers={"Content-Type": content_type, **headers})


def once(site, keys="depth: 1", status=0):
    watch = f"{{name: w, url: '{site.url}feed', text: Boris Petrić, kind: person, {keys}}}"
    write({"watch.yml": f"watches: [{watch}]"})
    return command("watch", "watch.yml", "--once", status=status).replace(site.url, "/")


@pytest.mark.parametrize(
    "served",
    [
        feed(RSS.format(encoding="utf-8"), **{"X-Robots-Tag": "noindex, follow"}),
        feed(RSS.format(encoding="windows-1250").encode("cp1250"), "text/xml"),
        feed(RSS.format(encoding="utf-16").encode("utf-16"), "application/xml"),
        feed(RSS.format(encoding="utf-8").replace("Škola", "Škola & vrtić"), "text/html"),
        feed(ATOM, "application/atom+xml"),
    ],
    ids=["rss", "windows-1250", "utf-16", "ill-formed and mislabelled", "atom"],
)
def test_a_match_in_a_feed_is_sent_once_under_its_items_link(serve, folder, served):
    site = serve({"/feed": served})
    assert once(site) == (
        "w: 3 new matches on 2 pages\n\n"
        "/most#vest\n  Most [Borisa Petrića] & sinova\n  Razgovor sa [Borisom Petrićem].\n\n"
        "/feed\n  [Boris Petrić] zatvara školu.\n\n"
    )
    assert once(site) == ""
    assert (site.paths, site.requests[-1].status) == (["/feed"] * 2, 304)


def test_the_items_pages_are_the_second_level_and_repeat_nothing(serve, folder):
    story = (
        "<html lang=sr><main><h1>Most Borisa Petrića & sinova</h1>Boris Petrić seče vrpcu.</main>"
    )
    site = serve({"/feed": redirect("atom"), "/atom": feed(ATOM), "/most": story})
    output = once(site, "content: main, save_to: hits")
    assert output.startswith("w: 4 new matches")
    assert "/most\n  [Boris Petrić] seče vrpcu.\n" in output
    assert [file.read_text("utf-8") for file in Path("hits").glob("*.xml")] == [ATOM]


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        ("<urlset></urlset>", "not an HTML page or a feed"),
        ("<rss><channel><tit", "the feed is damaged"),
        (ATOM.encode("cp1250"), "not UTF-8"),
        (f"<rss>{' ' * (17 << 20)}</rss>", "larger than the limit"),
    ],
    ids=["sitemap", "cut short", "undeclared", "huge"],
)
def test_a_feed_that_cannot_be_read_fails_the_run(serve, folder, body, problem):
    assert problem in once(serve({"/feed": feed(body)}), status=1)


def test_a_feeds_entities_are_not_expanded(tmp_path):
    (secret := tmp_path / "secret").write_text("sesame")
    doctype = f'<!DOCTYPE rss [<!ENTITY a "sesame"><!ENTITY b SYSTEM "{secret.as_uri()}">]>'
    body = f"{doctype}<rss><channel><item><title>One &a; &b;</title></item></channel></rss>"
    [item] = read_feed(FEED_URL, body.encode(), None)
    assert ("One" in item.html, "sesame" in item.html) == (True, False)


def test_a_feed_that_keeps_the_parser_busy_is_given_up(monkeypatch):
    monkeypatch.setattr(feeds, "PARSE_SECONDS", 0.5)
    categories = "".join(f'<category term="{number}"/>' for number in range(100_000))
    with pytest.raises(UnreadablePage, match="not parsed within"):
        read_feed(FEED_URL, f"<feed><entry>{categories}</entry></feed>".encode(), None)


def test_a_plain_title_stays_text():
    [item] = read_feed(FEED_URL, b"<feed><entry><title>a &lt;b> c</title></entry></feed>", None)
    assert item.html == "<div>a &lt;b&gt; c</div>"


def test_a_feed_that_breaks_the_parser_is_only_unreadable():
    with pytest.raises(UnreadablePage, match="damaged"):
        read_feed(FEED_URL, b"<rss><item><title>&#99999999999999999999;</title></item></rss>", None)
