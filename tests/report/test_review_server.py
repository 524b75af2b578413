"""What `review --browser` serves, saves and refuses."""

import json
import shutil
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir, closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import yaml

from tests.helpers import command, marked, process, snapshot, write
from tests.report.serving import JAN, PINS, build, serving

SAVE = "/.hyperlinker/pins"


def request(address, path, body=None, *, token=True, **headers):
    """The status, text and headers of a request that is sent exactly as it is spelled."""
    parts = urlsplit(address)
    if body is not None:
        headers = {"Origin": f"http://{parts.netloc}"} | headers
    with closing(HTTPConnection(parts.hostname, parts.port, timeout=60)) as connection:
        target = f"{path}?{parts.query}" if token else path
        sent = {name: value for name, value in headers.items() if value}
        connection.request("GET" if body is None else "POST", target, body, sent)
        response = connection.getresponse()
        return response.status, response.read().decode(), response.headers


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("project")):
        build("--site-url", "https://example.org/dept/")
        write({"secret.txt": "secret", "site/.env": "secret", "site/a.css": "p {}"})
        write({"mkdocs.yml": "site_name: A\nsite_url: https://example.org/dept/\n"})
        Path("site/outside.txt").symlink_to(folder / "secret.txt")
        with serving() as address:
            yield folder, address


@pytest.fixture
def address(project, monkeypatch):
    monkeypatch.chdir(project[0])
    Path(PINS).unlink(missing_ok=True)
    return project[1]


def test_the_report_and_the_site_are_served_and_no_file_changes(address):
    before = snapshot()
    status, page, headers = request(address, "/.hyperlinker/report.html")
    assert (status, "hyperlinker report" in page) == (200, True)
    cookie = headers["Set-Cookie"].partition(";")[0]
    status, page, _ = request(address, "/staff/ji%C5%99%C3%AD%20n/", token=False, Cookie=cookie)
    assert status == 200
    assert page.startswith(Path("site/staff/jiří n/index.html").read_text("utf-8"))
    assert request(address, "/ada")[2]["Location"] == "/ada/"
    assert request(address, "/dept/a.css")[2]["Content-Type"] == "text/css"
    assert snapshot() == before


@pytest.mark.parametrize(
    "path", ["/", "/.hyperlinker/report.html", "/a.css", "/?token=wrong%C3%A9"]
)
def test_a_request_without_the_token_is_refused(address, path):
    status, _, headers = request(address, path, token=False)
    assert (status, headers["Set-Cookie"]) == (403, None)


@pytest.mark.parametrize(
    "change",
    [
        {"token": False},
        {"Host": "other.example", "Origin": "http://other.example"},
        {"Origin": "https://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Origin": ""},
    ],
    ids=str,
)
def test_a_pin_from_anywhere_else_is_refused(address, change):
    assert request(address, SAVE, json.dumps([JAN]), **change)[0] == 403
    assert not Path(PINS).exists()


@pytest.mark.parametrize("header", [{"Host": "other.example"}, {"Origin": "http://other.example"}])
def test_a_page_is_not_shown_to_another_host_or_origin(address, header):
    assert request(address, "/", **header)[0] == 403


@pytest.mark.parametrize(
    "path",
    [
        *("/../secret.txt", "/%2e%2e/secret.txt", "/ada/..%2f..%2fsecret.txt", "/..%5csecret.txt"),
        *("/dept/../secret.txt", "/ada/../index.html", "/outside.txt", "/.env", "/a%00", "/staff/"),
        *("/.hyperlinker/links.db", "/.hyperlinker/../secret.txt", "/{folder}/secret.txt"),
    ],
)
def test_nothing_outside_the_site_and_the_report_is_served(address, path):
    assert request(address, path.format(folder=Path.cwd()))[0] == 404


@pytest.mark.parametrize(
    "pin",
    [
        *("- text: A\n  url: javascript:x\n", "- text: A\n", "- {graph: a.grf, url: /}"),
        *("text: A", JAN + JAN, "", "- [", "- text: \ud800\n  link: false", 5),
    ],
    ids=ascii,
)
def test_one_bad_pin_saves_none(address, pin):
    assert request(address, SAVE, json.dumps([JAN, pin]))[0] == 400
    assert not Path(PINS).exists()


def test_a_pins_file_that_takes_no_pin_is_named_and_left_alone(address):
    write({PINS: "[]"})
    status, message, _ = request(address, SAVE, json.dumps([JAN]))
    assert (status, Path(PINS).read_text("utf-8")) == (409, "[]")
    assert message.startswith(f"{PINS}: cannot take another pin")


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
@pytest.mark.parametrize("removals", [[], [{"remove": JAN}]])
def test_a_save_is_all_or_none_and_to_repeat_it_adds_nothing(folder, removals):
    import resource

    build()
    write({PINS: (before := f"#{'0' * 950}\n{JAN}")})
    pins = [f"- text: Name {number}\n  link: false\n" for number in range(5)]
    with process("review", "--browser", "--no-open") as server:
        try:
            address, body = server.stdout.readline().split()[-1], json.dumps(pins + removals)
            usual = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
            resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (1024, usual[1]))
            assert request(address, SAVE, body)[0] == 409
            assert Path(PINS).read_text("utf-8") == before
            resource.prlimit(server.pid, resource.RLIMIT_FSIZE, usual)
            assert [request(address, SAVE, body)[0] for _ in range(2)] == [200, 200]
        finally:
            server.terminate()
    kept = before.removesuffix(JAN) if removals else before
    assert Path(PINS).read_text("utf-8") == kept + "".join(pins)


def test_two_reviews_at_once_lose_no_pin(address):
    write({PINS: (mine := "- {text: Mine, link: false}")})
    texts = [f"Name {number}" for number in range(60)]
    with serving() as second, ThreadPoolExecutor(6) as pool:

        def save(number):
            pin = f"- text: {texts[number]}\n  link: false\n"
            return request((address, second)[number % 2], SAVE, json.dumps([pin]))[0]

        statuses = pool.map(save, range(len(texts)))
        command("review", input="1\n")
        assert set(statuses) == {200}
    saved = Path(PINS).read_text("utf-8")
    assert saved.startswith(mine)
    assert sorted(pin["text"] for pin in yaml.safe_load(saved)) == sorted(
        [*texts, "Mine", "J. Novák"]
    )


def test_the_linked_copy_is_served_after_a_run_with_out(folder):
    build("--out", "copy")
    assert "[[" not in marked("index.html")
    with serving() as address:
        assert 'class="hyperlinker">Ada' in request(address, "/")[1]


def test_a_busy_port_a_missing_site_and_a_stray_flag_are_bad_input(folder):
    build()
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert "give another --port" in command("review", "--browser", "--port", port, status=2)
    assert "go with --browser" in command("review", "--no-open", status=2)
    shutil.rmtree("site")
    assert "build the site again" in command("review", "--browser", status=2)
