from pathlib import Path

import pytest

from hyperlinker_core.web.limits import Limits, parse_duration
from hyperlinker_core.web.watch_file import read_watch_file
from tests.helpers import command, write

SMTP = "smtp: {host: 127.0.0.1, port: 1, from: watch@example.org}"


def test_every_key_is_read_and_paths_start_at_the_file(folder):
    text = """
smtp: {host: mail.example.org, from: Watch <watch@example.org>, user: w, password_env: SECRET}
watches:
  - {url: "https://example.org", text: Boris Petrić}
  - name: norms
    url: https://example.org/news
    query: RFC <NB>
    depth: 3
    max_pages: 50
    max_time: 1h 30m
    same_site: no
    every: 2 days
    email: a@example.org, b@example.org
    save_to: hits
"""
    write({"config/watch.yml": text})
    file = read_watch_file(Path("config/watch.yml"))
    plain, full = file.watches
    assert (file.smtp.port, str(file.smtp.sender)) == (587, "Watch <watch@example.org>")
    assert plain.name == "Boris Petrić on https://example.org"
    assert (plain.limits, plain.every) == (Limits(2, 10_000, 1200, True), 3600)
    assert (full.limits, full.every) == (Limits(3, 50, 5400, False), 172_800)
    assert list(map(str, full.recipients)) == ["a@example.org", "b@example.org"]
    assert full.save_to == folder / "config/hits"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_watch_file_is_read_in_any_unicode_encoding(folder, encoding):
    text = "watches:\r\n  - {url: 'https://example.org', text: Boris Petrić}\r\n"
    write({"watch.yml": text.encode(encoding)})
    (watch,) = read_watch_file(Path("watch.yml")).watches
    assert watch.name == "Boris Petrić on https://example.org"


@pytest.mark.parametrize(
    ("lines", "problem"),
    [
        ("text: A B\n    content: 'a:hover'", "`content`: "),
        ("depth: 1\n    text: []", "a list of 1 to"),
        ("depth: 1\n    text: [A B, [C D]]", "takes one text"),
        ("text: A B\n    dept: 2", "did you mean `depth`?"),
        ("text: A B\n    depth: 0", "whole number from 1"),
        ("text: A B\n    context: lots", "whole number from 0 to 500"),
        ("text: A B\n    every: 30", "such as 90s"),
        ("text: A B\n    every: 0m", "1s or more"),
        ("text: A B\n    kind: persn", "did you mean `person`?"),
        ("text: A B\n    language: Serbian!", "language code"),
        ("text: A B\n    same_site: maybe", "use one of"),
        ("text: A B\n    query: A", "exactly one of"),
        ("text: A B\n    dictionaries: a.dic", "serve a `query` or `graph`"),
        ("text: A B\n    email: nobody", "such as me@example.org"),
        ('text: A B\n    email: "a@b.org\\nBcc: c@d.org"', "control character"),
        ('text: A B\n    save_to: "a\\0"', "control character"),
        ("query: A\n    kind: person", "describes a `text`"),
        ("depth: 1\n    query: (A", "`query`: "),
        ("depth: 1\n    graph: missing.grf", "missing.grf: cannot be read"),
        ("depth: 1\n    text: '!!!'", "`text`: "),
    ],
)
def test_a_bad_value_is_refused_with_its_line_before_any_request(serve, folder, lines, problem):
    site = serve()
    good = f"  - {{url: '{site.url}', text: Boris Petrić}}"
    write({"watch.yml": f"{SMTP}\nwatches:\n{good}\n  - url: {site.url}\n    {lines}\n"})
    output = command("watch", "watch.yml", "--once", status=2)
    assert "watch.yml:6: " in output
    assert problem in output
    assert not site.requests


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "1: there are no watches"),
        ("- WATCH", "1: the list of watches needs a line `watches:`"),
        ("watches:\n- text: A B", "2: a watch needs `url`"),
        ("watches:\n- text: A B\n  url: example.org", "3: `url`: the address must be a full one"),
        ("watches:\n- text: A B\n  url:\n  - http://127.0.0.1:1/\n  - b", "5: `url`: the address"),
        (
            "watches:\n- text: A B\n  url: http://127.0.0.1:1/, http://127.0.0.1:2/",
            "3: `url` holds",
        ),
        ("watches:\n- WATCH\n- WATCH", "4: two watches are called"),
        ("watches:\n- WATCH\n  email: a@b.org", "4: `email` needs a mail server"),
        ("watches:\n- WATCH\n  save_to: watch.yml/hits", "2: `save_to`: "),
        ("smtp: {from: a@b.org}", "1: `smtp` needs `host`"),
        ("smtp: {host: 'b.org:25', from: a@b.org}", "1: `host` takes a name"),
        ("smtp: {host: b.org, from: a@b.org, user: a}", "1: `smtp` needs `password_env`"),
        ("smtp: {password: a}", "1: `smtp` has no key `password`; did you mean `password_env`?"),
        (
            f"{SMTP[:-1]}, user: a, password_env: NOT_SET}}\nwatches:\n- WATCH\n  email: a@b.org",
            "1: `password_env` names no environment variable",
        ),
    ],
)
def test_a_bad_file_is_refused_with_its_line(serve, folder, text, problem):
    site = serve()
    write({"watch.yml": text.replace("WATCH", f"url: {site.url}\n  text: Boris Petrić")})
    assert f"watch.yml:{problem}" in command("watch", "watch.yml", "--once", status=2)
    assert not site.requests


def test_durations_take_the_usual_spellings():
    spellings = ["90s", "1.5m", "1m30s", "1 min 30 secs", " 90 Seconds "]
    assert set(map(parse_duration, spellings)) == {90}
    with pytest.raises(ValueError, match="its unit"):
        parse_duration("500ms")
