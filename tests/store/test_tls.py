"""TLS options give a verified connection or a refusal, on real servers."""

from contextlib import closing

import pytest

from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.store.opening import connect
from tests.database_servers import SERVERS, on_server, running_server
from tests.web.mail_server import make_certificate


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    """Two self-signed certificates for 127.0.0.1. The server has `ours`."""
    return {name: make_certificate(tmp_path_factory.mktemp(name))[0] for name in ("ours", "other")}


@pytest.fixture(scope="module", params=list(map(on_server, SERVERS)))
def server(request, files):
    options = [f"--ssl-{part}={files['ours']}" for part in ("ca", "cert", "key")]
    with running_server(request.param, *options) as running:
        yield running


def cipher(server, files, options, host="127.0.0.1", account="root"):
    """The connection goes through the server's socket; `host` is only the name to verify."""
    url = server.url("mysql", account).replace("localhost", host)
    location = f"{url}&{options.format(**files)}"
    with closing(connect(location, False)) as database, database.reading() as connection:
        return connection.exec_driver_sql("SHOW STATUS LIKE 'Ssl_cipher'").one()[1]


BESIDE = ["", "&ssl_verify_cert=true", "&ssl_verify_identity=1", "&ssl_disabled=false"]


@pytest.mark.parametrize("beside", BESIDE)
def test_the_authority_and_the_host_are_checked_whatever_stands_beside_them(server, files, beside):
    assert cipher(server, files, "ssl_ca={ours}" + beside)
    for options, host in [("ssl_ca={other}", "127.0.0.1"), ("ssl_ca={ours}", "localhost")]:
        with pytest.raises(HyperlinkerError, match="certificate that is not trusted"):
            cipher(server, files, options + beside, host)


@pytest.mark.parametrize("switch", ["ssl_check_hostname", "ssl_verify_identity"])
def test_without_the_hosts_check_the_authority_is_still_checked(server, files, switch):
    assert cipher(server, files, f"ssl_ca={{ours}}&{switch}=false", "localhost")
    with pytest.raises(HyperlinkerError, match="not trusted"):
        cipher(server, files, f"ssl_ca={{other}}&{switch}=false", "localhost")


def test_verifying_without_an_authority_uses_the_systems(server, files, monkeypatch):
    with pytest.raises(HyperlinkerError, match="not trusted"):
        cipher(server, files, "ssl_verify_identity=true")
    monkeypatch.setenv("SSL_CERT_FILE", str(files["ours"]))
    assert cipher(server, files, "ssl_verify_identity=true")


def test_a_client_certificate_is_presented(server, files):
    user = server.new_account("mysql", "sesame")
    server.execute(f"ALTER USER {user}@localhost REQUIRE X509")
    assert cipher(server, files, "ssl_ca={ours}&ssl_cert={ours}", account=f"{user}:sesame")
    with pytest.raises(HyperlinkerError, match="refused the account"):
        cipher(server, files, "ssl_ca={ours}", account=f"{user}:sesame")


def test_a_server_without_tls_is_refused(files):
    with running_server("mariadb", "--skip-ssl") as plain:
        assert not cipher(plain, files, "connect_timeout=9")
        with pytest.raises(HyperlinkerError, match="offers no TLS"):
            cipher(plain, files, "ssl_ca={ours}")


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ("ssl_ca=", "empty"),
        ("ssl_ca={ours}&ssl_ca={other}", "at most once"),
        ("ssl_mode=REQUIRED", "out of: ssl_ca"),
        ("ssl_ca={ours}&ssl_disabled=true", "contradicts"),
        ("ssl_ca={ours}&ssl_verify_cert=false", "contradicts"),
        ("ssl_verify_cert=perhaps", "true or false"),
    ],
)
def test_unclear_options_are_refused_before_connecting(files, tmp_path, options, problem):
    with pytest.raises(HyperlinkerError, match=problem):
        connect(f"mysql://me@localhost/a?unix_socket={tmp_path}&{options.format(**files)}", False)


def test_a_driver_that_would_fall_back_to_plain_text_is_refused(files, tmp_path, monkeypatch):
    monkeypatch.setattr("pymysql.VERSION", (1, 1, 0, "final", 1))
    with pytest.raises(HyperlinkerError, match="cannot insist on TLS"):
        connect(f"mysql://me@localhost/a?unix_socket={tmp_path}&ssl_ca={files['ours']}", False)
