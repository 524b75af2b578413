import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
import yaml

from hyperlinker_core.markup import decode
from hyperlinker_core.store import open_store
from hyperlinker_core.web import alerts, schedule
from hyperlinker_core.web.watch_file import read_watch_file
from tests.graphs.helpers import grf
from tests.helpers import command, page, process, wait_until, write
from tests.loopback import Answer, links

DATABASE = ".hyperlinker/links.db"
BRIDGE = "<p>Boris Petrić opens a bridge.</p>"
SCHOOL = "<p>Boris Petrić closes a school.</p>"


@pytest.fixture
def post(mail_server):
    return mail_server()


@pytest.fixture
def watch(folder, post):
    """Writes the watch file. Each watch is a site, or a mapping of keys."""

    def write_file(*watches, **keys):
        usual = {"text": "Boris Petrić", "kind": "person", "email": "me@example.org"} | keys
        given = [item if isinstance(item, dict) else {"url": item.url} for item in watches]
        listed = [{k: v for k, v in (usual | item).items() if v is not None} for item in given]
        smtp = {"host": "127.0.0.1", "port": post.port, "from": "watch@example.org"}
        write({"watch.yml": yaml.safe_dump({"smtp": smtp, "watches": listed})})

    return write_file


@pytest.fixture
def start():
    """Starts `watch` as a process of its own."""
    processes = []

    def start_process(*flags):
        arguments = [sys.executable, "-m", "hyperlinker_core", "watch", "watch.yml", *flags]
        processes.append(subprocess.Popen(arguments, stdout=-1, stderr=subprocess.STDOUT))
        return processes[-1]

    yield start_process
    for started in processes:
        started.kill()
        started.communicate()


def once(*flags, status=0):
    return command("watch", "watch.yml", "--once", *flags, status=status)


def status(*flags):
    return command("watch", "watch.yml", "--status", *flags)


def hang(request):
    time.sleep(60)
    return ""


def test_the_first_run_tells_by_mail_terminal_and_file_and_the_second_is_silent(serve, watch, post):
    site = serve({"/": BRIDGE + links("a"), "/a": SCHOOL})
    watch(site, name="mayor", save_to="hits")
    told = (
        f"{site.url}\n  [Boris Petrić] opens a bridge.\n\n"
        f"{site.url}a\n  [Boris Petrić] closes a school.\n"
    )
    assert once() == f"mayor: 2 new matches on 2 pages\n\n{told}\n"
    assert (post.bodies, post.recipients) == ([told], [["me@example.org"]])
    assert post.mails[0]["Subject"] == "mayor: 2 new matches on 2 pages"
    assert {file.read_text() for file in Path("hits").glob("*.html")} == {*site.pages.values()}
    site.requests.clear()
    assert once() == ""
    assert [request.status for request in site.requests] == [404, 304, 304]
    assert (len(post.mails), len(list(Path("hits").iterdir()))) == (1, 2)


@pytest.mark.parametrize("form", ["Borisom Petrićem", "Борисом Петрићем", "B. Petrićem"])
def test_a_new_mention_in_another_form_is_sent_alone(serve, watch, post, form):
    site = serve({"/": BRIDGE})
    watch(site, language="sr")
    once()
    site.pages["/"] += f"<p>Razgovor sa {form} o mostu.</p>"
    once()
    assert post.bodies[1:] == [f"{site.url}\n  Razgovor sa [{form}] o mostu.\n"]


def test_a_full_standard_output_is_one_message_and_the_alert_waits(serve, watch, post):
    watch(serve({"/": BRIDGE}))
    to_a_full_disk = "import os; os.dup2(os.open('/dev/full', os.O_WRONLY), 1)"
    started = process("watch", "watch.yml", "--once", before=to_a_full_disk)
    (message,) = started.communicate(timeout=60)[0].splitlines()
    assert (started.returncode, "No space left" in message) == (2, True)
    assert "1 new match" in once()
    assert len(post.mails) == 1


def test_a_headline_in_the_sidebar_of_300_pages_is_one_alert(serve, watch, post):
    def story(request):
        number = len(site.requests)
        sidebar = (
            f'<a href="/">Rain on day {number}</a> <a href="/0">Boris Petrić opens a bridge</a> '
            f'<time>{number} minutes ago</time> <a href="/">Snow on day {number}</a>'
        )
        return page(f"<p>Story {number}</p>") + f"<aside>{sidebar}</aside>"

    site = serve({"/": links(*range(300)), "*": story})
    watch(site, save_to="hits")
    once()
    assert len(site.paths) == 301
    site.pages["/"] = links("tomorrow")
    once()
    assert [body.count("Petrić") for body in post.bodies] == [1]
    assert len(list(Path("hits").iterdir())) == 1


@pytest.mark.parametrize("tag", ["nav", "form", "pre", "h1", "footer"])
def test_news_is_found_where_no_link_would_be_added(serve, watch, tag):
    watch(serve({"/": page("") + f"<{tag}>Boris Petrić opens a bridge</{tag}>"}), email=None)
    assert "[Boris Petrić] opens a bridge" in once()


@pytest.mark.parametrize("outage", ["down", "refusing"])
@pytest.mark.parametrize("meanwhile", [BRIDGE, "<p>Nothing</p>", 500], ids=str)
def test_a_mail_outage_delays_an_alert_whatever_the_page_does(
    serve, watch, post, outage, meanwhile
):
    site = serve({"/": BRIDGE})
    watch(site)
    if outage == "down":
        post.stop()
    post.refusals["DATA"] = "451 Try later"
    assert "the mail is kept for another try" in once(status=1)
    assert "0 matches reported in all, 1 waiting" in status()
    site.pages["/"] = meanwhile
    post.refusals.clear()
    if outage == "down":
        post.start()
    for _ in range(2):
        once(status=int(meanwhile == 500))
    assert post.bodies == [f"{site.url}\n  [Boris Petrić] opens a bridge.\n"]


def test_an_alert_that_is_refused_for_good_is_set_aside_and_later_ones_go(
    serve, watch, post, database
):
    site = serve({"/": BRIDGE})
    watch(site)
    post.refusals["DATA"] = "550 Looks like spam"
    assert "refused and set aside" in once("--database", database, status=1)
    post.refusals.clear()
    site.pages["/"] += SCHOOL
    once("--database", database)
    assert post.bodies == [f"{site.url}\n  [Boris Petrić] closes a school.\n"]
    command("export", "all.json", "--database", database)
    command("import", "all.json")
    assert status() == status("--database", database)
    assert status().endswith(
        "  1 match reported in all, 0 waiting\n  no errors\n"
        f"  1 match set aside, because 127.0.0.1:{post.port} answered 550 Looks like spam\n"
        f"    {site.url}\n      [Boris Petrić] opens a bridge.\n"
    )


def test_an_encoded_word_in_a_watchs_name_stays_text(serve, watch, post):
    watch(serve({"/": BRIDGE}), name=(name := "=?utf-8?q?a=0D=0AX-Added:_yes?="))
    once()
    assert "X-Added" not in post.mails[0]
    assert post.mails[0]["Subject"] == f"{name}: 1 new match on 1 page"


def test_a_page_in_an_undeclared_encoding_is_an_error_in_the_status(serve, watch):
    watch(serve({"/": links("a"), "/a": Answer(BRIDGE.encode("cp1250"))}))
    assert "is not UTF-8" in once()
    assert "error: 1 page could not be read" in status()


def test_several_urls_and_texts_give_one_alert_with_each_match_once(serve, watch, post):
    first = serve({"/": "<p>Ana Jović meets Boris Petrić.</p>" + BRIDGE})
    second = serve({"/": BRIDGE + links("a"), "/a": SCHOOL})
    watch({"url": [first.url, second.url]}, text=["Boris Petrić", "Ana Jović", "Petrić"], kind=None)
    assert once().startswith(f"Boris Petrić, Ana Jović, Petrić on {first.url}, {second.url}: 4 new")
    assert post.bodies == [
        f"{first.url}\n  [Ana Jović] meets Boris Petrić.\n  Ana Jović meets [Boris Petrić].\n"
        f"  [Boris Petrić] opens a bridge.\n\n{second.url}a\n  [Boris Petrić] closes a school.\n"
    ]
    assert once() == ""
    assert {request.status for request in first.requests[-1:] + second.requests[-2:]} == {304}


@pytest.mark.parametrize("fault", [404, 500])
def test_a_url_that_fails_is_reported_and_the_others_are_read(serve, watch, post, fault):
    broken, site = serve({"/": fault}), serve({"/": BRIDGE})
    watch({"url": [broken.url, site.url]})
    assert f"cannot read {broken.url}: {fault}" in once(status=1)
    assert len(post.mails) == 1


def test_the_urls_of_a_watch_share_its_limits(serve, watch):
    sites = [serve({"/": links("a", "b"), "*": ""}) for _ in range(2)]
    watch({"url": [site.url for site in sites]}, max_pages=3)
    assert "`max_pages` ended the crawl" in once()
    assert [site.paths for site in sites] == [["/", "/a"], ["/"]]


def test_a_named_watch_that_gains_a_url_and_a_text_repeats_nothing(serve, watch, post):
    first, second = serve({"/": BRIDGE + "<p>Ana Jović sings well.</p>"}), serve({"/": BRIDGE})
    watch(first, name="town")
    once()
    watch({"url": [first.url, second.url]}, name="town", text=["Boris Petrić", "Ana Jović"])
    once()
    assert post.bodies[1:] == [f"{first.url}\n  [Ana Jović] sings well.\n"]


@pytest.mark.parametrize(
    ("content", "tag"),
    [("#news", "main"), ("form#news", "form"), ("body > NAV", "nav"), (["pre", ".no"], "pre")],
)
def test_content_narrows_the_search_but_not_the_crawl(serve, watch, post, content, tag):
    site = serve({"/": SCHOOL + links("a"), "/a": f"<body><{tag} id=news>{BRIDGE}</{tag}>{SCHOOL}"})
    watch(site, content=content)
    once()
    assert post.bodies == [f"{site.url}a\n  [Boris Petrić] opens a bridge.\n"]
    assert once() == ""


def test_a_content_that_fits_no_page_fails_every_run_until_it_is_removed(serve, watch):
    site = serve({"/": BRIDGE})
    watch(site, content=".typo")
    for _ in range(2):
        assert "no page has `.typo`" in once(status=1)
    watch(site)
    assert "opens a bridge" in once()


@pytest.mark.parametrize("job", [["watch", "watch.yml"], ["check"]], ids=lambda job: job[0])
def test_ctrl_c_ends_a_wait_where_signals_do_not_interrupt_locks(serve, watch, job):
    """`interrupt_main` acts as Ctrl-C does on Windows: it wakes no thread that waits for a lock."""
    site = serve({"/": hang})
    watch(site)
    write({"hyperlinker.pins.yml": f"- {{text: Ada, url: '{site.url}'}}"})
    press = """if True:
        import _thread, sys, threading
        from hyperlinker_core.web import fetch
        fetch.REQUEST_SECONDS = 600
        threading.Thread(target=lambda: (input(), _thread.interrupt_main())).start()"""
    running = process(*job, before=press, stdin=subprocess.PIPE)
    try:
        wait_until(lambda: site.paths)
        output = running.communicate("\n", timeout=30)[0]
    finally:
        running.kill()
    assert ("stopped before the end" if job[0] == "watch" else "Aborted") in output


def test_an_alert_that_waits_survives_a_move_to_another_database(serve, watch, post):
    watch(serve({"/": BRIDGE}))
    post.refusals["DATA"] = "451 Try later"
    once(status=1)
    post.refusals.clear()
    command("export", "all.json")
    command("import", "all.json", "--database", "new.db")
    once("--database", "new.db")
    assert len(post.mails) == 1


def test_every_database_remembers_what_waits_and_what_was_sent(serve, watch, post, database):
    first, second = serve({"/": BRIDGE}), serve({"/": SCHOOL})
    watch(first, second)
    post.refusals["DATA"] = "451 Try later"
    once("--database", database, status=1)
    assert status("--database", database).count("0 matches reported in all, 1 waiting") == 2
    post.refusals.clear()
    once("--database", database)
    first.pages["/"] += "<p>Boris Petrić sings 🎤 a song.</p>"
    once("--database", database)
    assert sorted(body.split()[-1] for body in post.bodies) == ["bridge.", "school.", "song."]
    assert second.requests[-1].status == 304
    assert not Path(DATABASE).exists()


def test_a_kill_in_mid_crawl_loses_nothing_and_repeats_nothing(serve, watch, post, start):
    site = serve({"/": BRIDGE})
    watch(site)
    once()
    site.pages = {"/": BRIDGE + SCHOOL + links("slow"), "/slow": hang}
    process = start()
    wait_until(lambda: "/slow" in site.paths)
    process.kill()
    process.wait()
    site.pages = {"/": BRIDGE}
    once()
    assert post.bodies[1:] == [f"{site.url}\n  [Boris Petrić] closes a school.\n"]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_watches_keep_their_own_schedules_until_a_signal(serve, watch, post, start, number):
    stuck, often, seldom = serve({"/": hang}), serve({"/": BRIDGE}), serve({"/": ""})
    watch(stuck, {"url": often.url, "every": "1s"}, seldom)
    process = start()
    wait_until(lambda: post.mails)
    often.pages["/"] = SCHOOL
    wait_until(lambda: len(post.mails) == 2)
    process.send_signal(number)
    output = process.communicate(timeout=15)[0]
    assert (process.returncode, b"Traceback" in output) == (0, False)
    assert stuck.paths == seldom.paths == ["/"]
    assert "stopped before the end" in status()


def test_an_unsent_alert_does_not_wait_for_the_next_run(serve, watch, post, monkeypatch):
    class Terminal:
        def alert(self, subject, concordance):
            if post.mails:
                stop.set()

        def outcome(self, name, outcome):
            post.refusals.clear()

    monkeypatch.setattr(schedule, "MAIL_RETRY_SECONDS", 0.05)
    site, stop = serve({"/": BRIDGE}), threading.Event()
    watch(site, every="20s")
    post.refusals["DATA"] = "451 Try later"
    with open_store(DATABASE, writable=True) as store:
        schedule.run_watches(read_watch_file(Path("watch.yml")), store, Terminal(), stop, False)
    assert (len(post.mails), site.paths) == (1, ["/"])


def test_robots_and_depth_are_obeyed(serve, watch, post):
    site = serve({"/robots.txt": "User-agent: *\nDisallow: /secret", "*": SCHOOL})
    site.pages |= {"/": links("a", "secret"), "/a": BRIDGE + links("deep")}
    watch(site, depth=2)
    once()
    assert site.paths == ["/", "/a"]
    assert "school" not in post.bodies[0]


def test_unchanged_pages_do_not_hide_the_pages_behind_them(serve, watch, post):
    site = serve({"/": links("a"), "/a": links("b"), "/b": ""})
    watch(site, depth=3)
    once()
    site.pages["/b"] = BRIDGE
    once()
    assert [request.status for request in site.requests[-3:]] == [304, 304, 200]
    assert len(post.mails) == 1


def test_a_page_without_an_etag_is_asked_for_by_its_date(serve, watch):
    date = "Tue, 14 Nov 2023 22:13:20 GMT"
    site = serve({"/": Answer(BRIDGE, headers={"ETag": "", "Last-Modified": date})})
    watch(site)
    once()
    once()
    assert site.requests[-1].headers["If-Modified-Since"] == date


def test_a_changed_search_reads_unchanged_pages_again(serve, watch):
    site = serve({"/": "<p>A bridge, a school, a road and a park.</p>"})
    watch(site, name="works", text=None, kind=None, query="bridge")
    assert "[bridge]" in once()
    watch(site, name="works", text=None, kind=None, graph="main.grf", dictionaries=["words.dic"])
    write({"main.grf": grf(":part"), "part.grf": grf("<N>"), "words.dic": "school,.N\n"})
    assert "[school]" in once()
    write({"words.dic": "school,.N\nroad,.N\n"})
    assert "[road]" in once()
    write({"part.grf": grf("park")})
    assert "[park]" in once()


def test_pages_that_left_the_site_leave_the_database(serve, watch):
    site = serve({"/": links("a", "b"), "*": ""})
    watch(site)
    once()
    site.pages["/"] = links("b")
    once()
    with open_store(DATABASE) as store:
        assert [kept.url for kept in store.back_up().watches[0].pages] == [site.url, site.url + "b"]


def test_a_failing_site_holds_up_no_other_and_shows_in_the_status(serve, watch, post):
    broken, site = serve({"/": 500}), serve({"/": BRIDGE + links("a"), "/a": 403})
    watch({"url": broken.url, "name": "broken"}, {"url": site.url, "name": "fine"})
    assert status() == "broken\n  never run\nfine\n  never run\n"
    once(status=1)
    assert len(post.mails) == 1
    assert f"0 pages, 0 new matches\n  error: cannot read {broken.url}: 500" in status()
    assert "1 page, 1 new match\n  1 match reported in all, 0 waiting\n  error: 1 page" in status()


def test_only_picks_one_watch(serve, watch):
    first, second = serve({"/": ""}), serve({"/": ""})
    watch({"url": first.url, "name": "first"}, {"url": second.url, "name": "second"})
    once("--only", "second")
    assert (first.paths, second.paths) == ([], ["/"])
    assert "did you mean `second`?" in once("--only", "secnd", status=2)


def test_news_beyond_the_size_of_one_mail_comes_in_the_next(serve, watch, post, monkeypatch):
    monkeypatch.setattr(alerts, "MAX_ALERT_CHARACTERS", 100)
    watch(serve({"/": BRIDGE + SCHOOL}))
    once()
    once()
    assert [body.split()[-1] for body in post.bodies] == ["bridge.", "school."]


def test_a_page_that_cannot_be_saved_is_tried_again(serve, watch, post):
    def take_the_folders_place(request):
        Path("hits").rmdir()
        Path("hits").touch()
        return BRIDGE

    site = serve({"/": take_the_folders_place})
    watch(site, save_to="hits")
    assert "cannot be written" in once(status=1)
    site.pages["/"] = BRIDGE
    Path("hits").unlink()
    once()
    assert (len(post.mails), len(list(Path("hits").iterdir()))) == (1, 1)


def test_a_pages_text_stays_text(serve, watch, post):
    text = "<p>Boris Petrić \x1b[2J&lt;b&gt;\r\nBcc: other@example.org\r\n.\r\n\u202e end</p>"
    watch(serve({"/": text}))
    output = once()
    assert post.recipients == [["me@example.org"]]
    assert post.mails[0].get_content_type() == "text/plain"
    for told in (output, post.bodies[0]):
        assert "[2J<b> Bcc: other@example.org . " in told
        assert told.replace("\n", "").isprintable()


def test_an_address_cannot_steer_a_saved_page(serve, watch, folder):
    paths = ["..%2F..%2Fout", "%2e%2e%5Cout", "a?to=/../../out.py", "x" * 3000, "%00"]
    site = serve({"/": links(*paths)})
    site.pages["*"] = lambda request: f"Boris Petrić is number {request.time}"
    watch(site, save_to="deep/er/hits")
    once()
    saved = [file for file in (folder / "deep").rglob("*") if file.is_file()]
    assert [(file.parent.name, file.suffix) for file in saved] == [("hits", ".html")] * len(paths)


def test_a_saved_page_stays_readable_without_its_http_header(serve, watch):
    headers = {"Content-Type": "text/html; charset=windows-1250"}
    watch(serve({"/": Answer(BRIDGE.encode("cp1250"), headers=headers)}), save_to="hits")
    once()
    [file] = Path("hits").iterdir()
    assert BRIDGE in decode(file.read_bytes())[0]
