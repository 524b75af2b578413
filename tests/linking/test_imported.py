"""Linking from an imported list."""

import pytest

from tests.helpers import command, link_site, marked, warning_kinds, write

pytestmark = pytest.mark.usefixtures("folder")


def imported(rows):
    write({"list.csv": f"text,url\n{rows}"})
    command("import", "list.csv")


def test_everyday_words_are_linked_where_they_are_written_as_names():
    imported("Research Methods,https://example.org/rm\nLibrary,https://example.org/l\n")
    link_site({"a.html": "<p>Library cards, a library, Research Methods and the Library.</p>"})
    assert marked("a.html") == (
        "<p>Library cards, a library, [[Research Methods|https://example.org/rm]]"
        " and the [[Library|https://example.org/l]].</p>"
    )


def test_a_path_that_the_site_lacks_is_a_warning():
    imported("Jan Novák,/nope/\n")
    report = link_site({"a.html": "<p>Ask Jan Novák.</p>"})
    assert (report["links_added"], warning_kinds(report)) == (0, ["broken-link"])
