from contextlib import ExitStack

import pytest

from hyperlinker_core.web import fetch
from tests.loopback import Loopback


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(fetch, "RETRY_PAUSES", (0.01, 0.01))


@pytest.fixture
def serve():
    """Starts a loopback site for each call."""
    with ExitStack() as servers:
        yield lambda pages=None: servers.enter_context(Loopback(pages))
