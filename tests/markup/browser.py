"""What a browser makes of a page, by way of lexbor, and the promises that are checked with it."""

import re

from selectolax.lexbor import LexborHTMLParser

from hyperlinker_core.markup import BREAK, OPAQUE, NewLink, scan, splice, strip_added

NOT_PROSE = set(
    "applet audio button canvas datalist form frameset iframe label listing math meter nav noembed "
    "noframes noscript object option plaintext pre progress rp rt script select style svg template "
    "textarea title video xmp".split()
)
NEVER_LINKED = NOT_PROSE | set("a code h1 h2 h3 h4 h5 h6 kbd samp th tt var".split())


def nodes(source):
    """Each node in document order, with the elements around it."""
    waiting = [(LexborHTMLParser(source).root, ())]
    while waiting:
        node, around = waiting.pop()
        yield node, around
        children = list(node.iter(include_text=True))
        waiting += [(child, (*around, node)) for child in reversed(children)]


def is_added(node):
    return node.tag == "a" and "hyperlinker" in (node.attributes.get("class") or "").split()


def letters(source):
    """Each character of text, with the addresses of the author's links that it is in."""
    return [
        (
            letter,
            {one.attributes.get("href") for one in around if one.tag == "a" and not is_added(one)},
        )
        for node, around in nodes(source)
        if node.tag == "-text"
        for letter in node.text_content
    ]


def without_spacing(text):
    return re.sub(rf"[\s{BREAK}{OPAQUE}]", "", text)


def browser_prose(source):
    return without_spacing(
        "".join(
            node.text_content
            for node, around in nodes(source)
            if node.tag == "-text"
            and not any(one.tag in NOT_PROSE or "hidden" in one.attributes for one in around)
        )
    )


def whole(source):
    return scan(source, region=(0, len(source)))


def our_prose(source):
    return without_spacing(whole(source).text)


def with_links(source, pattern):
    prose = whole(source)
    spans = [found.span() for found in re.finditer(pattern, prose.text)]
    return splice(source, prose, [NewLink(*span, "new") for span in spans if prose.is_free(*span)])


def assert_linking_is_harmless(source):
    """Link every free word, then every free pair of words, and look at the page as a browser."""
    word, before = rf"[^\s{BREAK}{OPAQUE}]+", letters(source)
    for pattern in (word, rf"{word}(?:\s+{word})?"):
        linked = with_links(source, pattern)
        assert strip_added(linked) == source
        assert letters(linked) == before
        for node, around in nodes(linked):
            if node.tag == "a":
                assert not any(map(is_added, around))
            if is_added(node):
                assert not NEVER_LINKED & {one.tag for one in around}
                assert not any(one.attributes.get("class") == "no-hyperlinker" for one in around)
