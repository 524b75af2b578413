import pytest
from selectolax.lexbor import LexborHTMLParser

from hyperlinker_core.markup import parse_selector, scan
from hyperlinker_core.plumbing.errors import HyperlinkerError

from .browser import without_spacing

PAGE = """<!DOCTYPE html><html><body><div id=top class="a md:b" lang=en-GB>1<p class=a>2
<span data-x="one, two">3</span></p><section><p id=topic>4<a href="https://x.org/a.pdf">5</a>
<a href=b>6</a></p></section></div><table><tr><td class=ab>7</table><p class="10 é">8"""


@pytest.mark.parametrize(
    "selector",
    [
        *"P * .a p.a #top #topic div>p [lang] [lang|=en] [id^=top] [href$='.pdf'] [href=b]".split(),
        *"[class~=a] [class*=b] [id=''] [id^=''] .é tbody>tr table>tr td,span".split(),
        "div p",
        " div > * > p ",
        "body > p , section a",
        ".a .a",
        '[ data-x = "one, two" ]',
        "[lang='EN-gb' i]",
        r".md\:b",
        r".\31 0",
    ],
)
def test_a_selector_picks_what_it_picks_in_a_browser(selector):
    expected = {one for node in LexborHTMLParser(PAGE).css(selector) for one in node.text()}
    assert set(without_spacing(scan(PAGE, content=selector).text)) == expected - {"\n"}


@pytest.mark.parametrize(
    "selector", ["", "p,", "> p", "p >", "a + b", "p:not(.a)", "[a", "[a='b]", "p..a", "#", "a\\"]
)
def test_what_is_not_supported_is_refused_with_the_remedy(selector):
    with pytest.raises(HyperlinkerError, match=r"cannot read the selector .*; use tags"):
        parse_selector(selector)


def test_the_error_says_where_the_selector_goes_wrong():
    with pytest.raises(HyperlinkerError, match="at ':first-child'"):
        parse_selector("main p:first-child")
