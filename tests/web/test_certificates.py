"""One `SSL_CERT_FILE` serves a watch that reads public sites and mails through its own relay."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import certifi
import pytest

from tests.helpers import command, write
from tests.web.mail_server import make_certificate

pytestmark = pytest.mark.usefixtures("folder")


def certificate(name):
    Path(name).mkdir()
    return make_certificate(Path(name).absolute())


@contextmanager
def https_site(context):
    write({"www/index.html": "<p>We spoke to Boris Petrić today.</p>"})
    handler = partial(SimpleHTTPRequestHandler, directory="www")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"https://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def watch(url, relay, status=0):
    smtp = f"smtp: {{host: 127.0.0.1, port: {relay.port}, from: watch@example.org}}"
    watches = f"watches: [{{url: '{url}', text: Boris Petrić, email: me@example.org}}]"
    write({"watch.yml": f"{smtp}\n{watches}"})
    return command("watch", "watch.yml", "--once", status=status)


@pytest.mark.parametrize(("site", "relay"), [("public", "own"), ("own", "public")])
def test_our_own_authority_is_trusted_beside_the_public_ones(mail_server, monkeypatch, site, relay):
    files, contexts = {}, {}
    for name in ("public", "own", "unknown"):
        files[name], contexts[name] = certificate(name)
    monkeypatch.setattr(certifi, "where", lambda: str(files["public"]))
    monkeypatch.setenv("SSL_CERT_FILE", str(files["own"]))
    server = mail_server(starttls=contexts[relay])
    with https_site(contexts["unknown"]) as url:
        assert "certificate is not trusted" in watch(url, server, status=1)
    with https_site(contexts[site]) as url:
        watch(url, server)
    assert ["[Boris Petrić]" in body for body in server.bodies] == [True]


def test_a_missing_file_of_certificates_is_named(serve, mail_server, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", "missing.pem")
    assert "SSL_CERT_FILE" in watch(serve().url, mail_server(), status=2)
