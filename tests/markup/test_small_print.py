"""Ruby readings and raised marks hide no name."""

import pytest

from tests.helpers import link_site, marked
from tests.markup.browser import assert_linking_is_harmless

PINS = """
- {text: 森川 直人, kind: person, url: "https://example.org/"}
- {text: 未定義動作, url: "https://example.org/"}
- {text: Mara Tolliver, kind: person, url: "https://example.org/"}
- {text: "C#", url: "https://example.org/"}
"""


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("ja", "<ruby>[森川]<rt>もりかわ</rt></ruby><ruby>[直人]<rt>なおと</rt></ruby>さん"),
        ("ja", "これは<ruby>[未定義]<rp>(</rp><rt>みていぎ</rt><rp>)</rp></ruby>[動作]です。"),
        ("ja", "<ruby>[未]<rt>み</rt>[定義]<rt>ていぎ</ruby>[動作]です。"),
        ("ja", "<ruby>謎<rt>未定義動作</rt></ruby>です。"),
        *(
            ("en", f"By [Mara Tolliver]<sup>{mark}</sup> and Ann Reed")
            for mark in ("#", "##", "#,1", "1,#", "#*", "2a", '<a href="#n">#</a>')
        ),
        ("en", "Written in [C<sup>#</sup>] today."),
    ],
)
def test_the_name_is_linked_without_its_small_print(folder, language, expected):
    source = expected.replace("[", "").replace("]", "")
    link_site({"a.html": source}, pins=PINS, language=language)
    assert marked("a.html") == expected.replace("[", "[[").replace("]", "|https://example.org/]]")
    assert_linking_is_harmless(source)
