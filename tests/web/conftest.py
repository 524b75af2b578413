from contextlib import ExitStack

import pytest

from hyperlinker_core.web import fetch
from tests.loopback import Loopback
from tests.web.mail_server import MailServer


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(fetch, "RETRY_PAUSES", (0.01, 0.01))


@pytest.fixture
def serve():
    """Starts a loopback site for each call."""
    with ExitStack() as servers:
        yield lambda pages=None: servers.enter_context(Loopback(pages))


@pytest.fixture
def mail_server():
    """Starts an SMTP server for each call."""
    with ExitStack() as servers:

        def start(**options):
            server = MailServer(**options).start()
            servers.callback(server.stop)
            return server

        yield start
