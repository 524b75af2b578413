import pytest

from hyperlinker_core.markup import strip_added

OURS = '<a href="x" class="hyperlinker">a</a>'


@pytest.mark.parametrize(
    "start_tag",
    [
        '<a href="x" class="hyperlinker">',
        "<a class=hyperlinker href=x/ >",
        "<a href=x class=hyperlinker>",
        '<a href="x" class="hyperlinker big" title="a &gt; b" data-preview="" data-hyperlinker="">',
        "<a class='big hyperlinker'data-hyperlinker href=x title='a > b </a> \"c\"'>",
        "<A\nHREF='x>' CLASS='hyperlinker'>",
    ],
)
def test_our_anchors_go_however_a_minifier_wrote_them(start_tag):
    source = f"<p>{start_tag}a <b>b</b><!--</a>--></a> <a href=y>c</a>"
    assert strip_added(source) == "<p>a <b>b</b><!--</a>--> <a href=y>c</a>"


@pytest.mark.parametrize("around", ["<nav>{}</nav>", "<svg><title/></svg>{}"])
def test_our_anchors_go_wherever_they_are_elements(around):
    assert strip_added(around.format(OURS)) == around.format("a")


@pytest.mark.parametrize(
    "source",
    [
        f"<script>'{OURS}'</script>",
        f"<!-- {OURS} -->",
        f"<textarea>{OURS}</textarea>",
        f"<p title='{OURS}'>",
        '<a href="x" class="hyperlinker-like" title="hyperlinker">a</a>',
        '<ul class="hyperlinker"><li>in no placeholder</li></ul>',
        '<a href="x" class="hyperlinker" title="mine">a</a>',
        '<a href="x" class="hyperlinker big">a</a>',
        '<a class="hyperlinker">a</a>',
        '<a href="x" class="hyperlinker">never closed <a href=y>b</a>',
        '<a href="hyperlinker" class="no-hyperlinker">a</a>',
    ],
)
def test_what_only_looks_like_our_anchor_stays(source):
    assert strip_added(source + OURS) == source + "a"
