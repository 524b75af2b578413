import pytest

from hyperlinker_core.markup.entities import decode_attribute, decode_text


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("&#1;&#x96;&#129;", "\x01–\x81"),
        ("&#0;&#xD800;&#x110000;", "\ufffd" * 3),
        ("&#" + "9" * 5000 + ";", "\ufffd"),
        ("&#" + "0" * 5000 + "65", "A"),
        ("&copy2020 &unknown; &#; &#x; &", "©2020 &unknown; &#; &#x; &"),
    ],
    ids=["controls", "no characters", "long", "padded", "incomplete"],
)
def test_references_are_decoded_as_in_a_browser(source, text):
    assert decode_text(source) == text


def test_a_parameter_of_an_address_is_no_reference():
    assert decode_attribute("?a&copy=1&region=2&copy;&copy") == "?a&copy=1&region=2©©"
