"""The promises, on generated tag soup and on generated tidy pages."""

from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from hyperlinker_core.markup import scan, splice, strip_added, walk

from .browser import assert_linking_is_harmless, browser_prose, our_prose, with_links

NAMES = (
    "a b i span code p div li ul dt dd table tr td th caption h2 pre nav form button select option "
    "svg math mi foreignObject title script style textarea template object nobr br img body"
).split()
ODDMENTS = [
    *("<a href=x>", '<a href="y">', "<span class=no-hyperlinker>", "<b class=no-hyperlinker>"),
    *("<svg/>", "<title/>", "<!--", "-->", "<![CDATA[", "]]>", "<", ">", "</", '"', '<b title="'),
]
words = st.sampled_from(["one ", " two", "x", "é", "&amp;", "&not", "&#x41", "\u2029", "\ufffc"])
tags = st.sampled_from([f"<{slash}{name}>" for name in NAMES for slash in ("", "/")])
soup = st.lists(words | tags | st.sampled_from(ODDMENTS), min_size=4, max_size=40).map("".join)


def wrapped(names, content):
    return st.builds("<{0}>{1}</{0}>".format, st.sampled_from(names.split()), content)


def several(content):
    return st.lists(content, max_size=4).map("".join)


inline = st.recursive(words, lambda inner: wrapped("b i span code label", several(inner)))
tidy = st.recursive(inline, lambda inner: wrapped("div blockquote nav pre", several(inner)))


@settings(max_examples=400)
@given(soup)
def test_links_in_any_soup_change_no_text_and_never_nest(source):
    assert_linking_is_harmless(source)


@given(several(tidy))
def test_the_text_of_a_tidy_page_is_the_browsers(source):
    assert our_prose(source) == browser_prose(source)
    assert_linking_is_harmless(source)


@given(soup)
def test_a_second_run_changes_nothing(source):
    once = with_links(source, r"\w+( \w+)?")
    assert with_links(strip_added(once), r"\w+( \w+)?") == once


@given(soup, st.text("ab \"'<>&=/`", min_size=1).filter(lambda href: href == href.strip()))
def test_new_addresses_change_nothing_else(source, href):
    source = f"<a href=old>a</a>{source}"
    before = scan(source)
    after = scan(splice(source, before, [], [(link, href) for link in before.links]))
    assert after.text == before.text
    assert {link.href for link in after.links} == {href}


@given(soup, st.integers(1, 40))
def test_where_the_source_is_cut_into_windows_does_not_matter(source, width):
    expected = scan(source)
    with patch.object(walk, "_WINDOW", width):
        assert scan(source) == expected
