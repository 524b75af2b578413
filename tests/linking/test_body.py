from functools import partial

import pytest

from hyperlinker_core.linking.pages.body import Fingerprint, read_body
from hyperlinker_core.markup import scan

BODY = '<p><a href="x/">Ada</a> &amp; <em>Bo</em></p>\n<script>let a = 1</script>\n<p>Cy</p>'


def prose_of(source, body=BODY, skip=()):
    return read_body(source, body, partial(scan, source, skip=skip))


@pytest.mark.parametrize(
    "written",
    [
        BODY,
        BODY.replace("\n", "\r\n"),
        "<p><a href=x/ >Ada</a> & <em>Bo</em><script>let a=1</script><p>Cy",
        '<p class="new">\n <a href="x/">\n Ada\n </a>\n &#38; <em>Bo</em></p><hr><p><b>Cy</b></p>',
    ],
)
@pytest.mark.parametrize(
    "frame", ["{}", "<a href=/>Home</a><div>{}</div><a href=y>Next</a>", "<nav>A</nav>{}<h2>B</h2>"]
)
def test_a_body_is_found_however_its_markup_was_respelled(written, frame):
    prose = prose_of(frame.format(written))
    assert prose.text.split() == ["Ada", "&", "Bo", "Cy"]
    assert [link.href for link in prose.links] == ["x/"]
    assert prose.is_free(prose.text.index("Cy"), prose.text.index("Cy") + 2)


@pytest.mark.parametrize("source", ["<p>Ada & Bo</p>", "<p>Not Ada & Bo Cy</p>", "Ada & Bo Cyril"])
def test_other_text_is_not_taken_for_the_body(source):
    assert prose_of(source) is None


@pytest.mark.parametrize("body", ["", " \n", '<img src="a.png" />'])
def test_a_body_without_text_has_no_prose(body):
    assert prose_of("<p>Footer</p><img src=a.png>", body).text.strip() == ""


SHORT = "<p>Ask <em>Ada</em> now</p>"
UNSEEN = [
    *(f"<{name}>{SHORT}</{name}>" for name in ("template", "script", "noscript", "nav")),
    f"<!-- {SHORT} -->",
    f"<div hidden>{SHORT}</div>",
    f'<meta name="description" content="{SHORT}">',
]


def is_read_in(visible, source):
    start = source.index(visible)
    prose = prose_of(source, SHORT)
    assert "Ask Ada now" in prose.text
    return (
        start
        <= prose.positions.run_positions[len(prose.positions.run_positions) // 2]
        < start + len(visible)
    )


@pytest.mark.parametrize("copy", UNSEEN)
@pytest.mark.parametrize("written", [SHORT, "<p class=x>Ask <em>Ada</em> now"])
@pytest.mark.parametrize("frame", ["{0}{1}", "{1}{0}", "{1}{0}{1}"])
def test_a_copy_that_nobody_sees_is_passed_over(copy, written, frame):
    visible = f"<div id=seen>{written}</div>"
    assert is_read_in(visible, frame.format(visible, copy))


def test_of_several_readable_copies_the_one_in_the_wrapper_is_read_or_else_the_first():
    other = f'<div class="print">{SHORT}</div>'
    main, first = f"<main>{SHORT}</main>", f"<div>{SHORT}</div>"
    assert is_read_in(main, other + main + other)
    assert is_read_in(first, first + other)


@pytest.mark.parametrize("copy", UNSEEN)
def test_a_body_that_nobody_sees_is_not_found(copy):
    assert prose_of(f"<p>Loading</p>{copy}", SHORT) is None


def test_a_body_that_the_author_skips_is_found_and_empty():
    assert "Ada" not in prose_of(f"<aside>{SHORT}</aside>", SHORT, skip=["aside"]).text


def test_a_saved_body_is_found_between_two_excerpts():
    body = f"<p>{'word ' * 30}</p>"
    assert Fingerprint.of(body).body_in(body[:99] + body + body[:99]) == body
