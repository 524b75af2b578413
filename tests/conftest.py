import os
import signal
from pathlib import Path

import pytest
from hypothesis import settings

pytest_plugins = ["tests.chromium", "tests.database_servers"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A suite run in the background of a shell ignores Ctrl-C, and so would the processes it starts.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def no_database_from_the_environment(monkeypatch):
    monkeypatch.delenv("HYPERLINKER_DATABASE", raising=False)


@pytest.fixture(scope="session")
def shared():
    """The folder of third-party data beside the checkout."""
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the folder of third-party data, ../shared, is absent")
    return folder


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


def pytest_runtest_makereport(item, call):
    """With REQUIRE_PROGRAMS set, as in CI, a program that is not installed is a failure."""
    skipped = call.excinfo and call.excinfo.errisinstance(pytest.skip.Exception)
    if (
        skipped
        and os.environ.get("REQUIRE_PROGRAMS")
        and "not installed" in str(call.excinfo.value)
    ):
        report = pytest.TestReport.from_item_and_call(item, call)
        report.outcome, report.longrepr = "failed", str(call.excinfo.value)
        return report
    return None
