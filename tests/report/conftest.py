import pytest

from tests.report.serving import build


@pytest.fixture
def context(browser, folder):
    """A browser profile, and the small site. A script error in any tab fails the test."""
    build()
    context, faults = browser.new_context(permissions=["clipboard-read", "clipboard-write"]), []
    context.on("weberror", lambda error: faults.append(error.error))
    yield context
    context.close()
    assert faults == []
