import pytest

from hyperlinker_core.linking.pages.body import find_body
from hyperlinker_core.markup import scan

BODY = '<p><a href="x/">Ada</a> &amp; <em>Bo</em></p>\n<script>let a = 1</script>\n<p>Cy</p>'


def prose_of(source, body=BODY):
    return scan(source, region=find_body(source, body))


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
    assert find_body(source, BODY) is None


@pytest.mark.parametrize("body", ["", " \n", '<img src="a.png" />'])
def test_a_body_without_text_has_no_prose(body):
    assert prose_of("<p>Footer</p><img src=a.png>", body).text.strip() == ""
