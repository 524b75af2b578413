"""An initial after a capitalised word may be a stranger's middle initial."""

import pytest

from tests.helpers import link_site

pytestmark = pytest.mark.usefixtures("folder")

PIN = "- {text: Amara Okoro, kind: person, url: 'https://example.org/ao'}"


@pytest.mark.parametrize(
    ("language", "sentence", "outcome"),
    [
        ("en", "We met Tunde A. Okoro there.", None),
        ("en", "Tunde A. Okoro spoke.", None),
        ("cs", "Pak přišel Tunde A. Okoro a mluvil.", None),
        ("en", "Yesterday A. Okoro said so.", "linked"),
        ("en", "Professor A. Okoro said so.", "linked"),
        ("en", "In Lagos A. Okoro said so.", "suggested"),
        ("cs", "Moderoval A. Okoro a mluvil.", "suggested"),
        ("de", "Dann sprach Gastredner A. Okoro dazu.", "suggested"),
    ],
)
def test_only_a_rare_word_is_surely_a_given_name(language, sentence, outcome):
    report = link_site({"a.html": f"<p>{sentence}</p>"}, pins=PIN, language=language)
    found = [key for key in ("linked", "suggested", "ambiguous") if report[key]]
    assert found == [outcome] * bool(outcome)
