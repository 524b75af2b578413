import pytest
from hypothesis import given
from hypothesis import strategies as st

from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.web.urls import crawl_key, requestable, site_of, start_url


def test_an_address_is_spelt_as_it_goes_on_the_wire():
    assert requestable(" HTTP://Example.ORG:80#top") == "http://example.org/"
    assert requestable("../č\n?a b", "https://čaj.example/a/b/") == (
        "https://xn--aj-dma.example/a/%C4%8D?a%20b"
    )


@pytest.mark.parametrize(
    ("href", "expected"),
    [
        (r"staff\jan.html", "https://example.org/a/staff/jan.html"),
        (r"..\b?c\d", r"https://example.org/b?c\d"),
        (r"\\other.example\b", "https://other.example/b"),
        (r"/\/other.example", "https://other.example/"),
        (r"http:\\one.example\@two.example", "http://one.example/@two.example"),
    ],
)
def test_a_backslash_before_the_query_is_a_slash_as_in_a_browser(href, expected):
    assert requestable(href, "https://example.org/a/") == expected


@pytest.mark.parametrize("text", ["example.org", "ftp://example.org/", "https://me:secret@a.org/"])
def test_a_bad_first_address_is_refused_without_repeating_a_password(text):
    with pytest.raises(HyperlinkerError, match="must be a full one") as refusal:
        start_url(text)
    assert "secret" not in str(refusal.value)


def test_www_and_the_scheme_make_no_other_site_but_a_subdomain_or_port_does():
    sites = ["https://www.a.org/", "http://a.org/x", "https://blog.a.org/", "https://a.org:81/"]
    assert [site_of(url) == "a.org" for url in sites] == [True, True, False, False]


def test_queries_tell_pages_apart_but_their_order_does_not():
    assert crawl_key("http://a.org/?a=1&b=2") == crawl_key("http://a.org/?b=2&a=1")
    assert crawl_key("http://a.org/?a=1") != crawl_key("http://a.org/?a=2")


@given(st.lists(st.sampled_from([*"/:@[]%?#\\ .\0\ud800č℀9a", "http://", "xn--"])).map("".join))
def test_any_href_gives_a_plain_address_or_none(href):
    url = requestable(href, "https://example.org/a/")
    assert url is None or (url.isascii() and url.isprintable() and crawl_key(url))
