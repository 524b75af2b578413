import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import command, last_report, wait_until, write
from tests.hosts.builds import (
    fetch,
    free_port,
    mkdocs,
    mkdocs_site,
    running,
)
from tests.hosts.sites import AMBIGUOUS, DOCS, PINS


def serve(port, *arguments):
    return running("mkdocs", "serve", "--livereload", "-a", f"127.0.0.1:{port}", *arguments)


def test_a_preview_knows_the_real_address_keeps_drafts_apart_and_follows_the_pins():
    docs = DOCS | {
        "a.md": f"[Lunar Atlas](https://example.org/dept/people/ada/) {AMBIGUOUS}",
        "b.md": "The Lunar Atlas, Secret Plans and Hidden Valley, by Corvid Press.",
        "draft.md": "# Secret Plans\n\n[Hidden Valley](https://valley.example/), by Ada Quill.",
    }
    config = {"site_url": "https://example.org/dept/", "draft_docs": "draft.md"}
    mkdocs_site(docs, {"fail_on_ambiguity": True}, **config)
    write({PINS: "# none yet\n"})
    with serve(port := free_port()) as log:
        wait_until(lambda: fetch(port, "/dept/b/"))

        assert fetch(port, "/dept/b/").count('class="hyperlinker"') == 1
        assert '<a href="../people/ada/" class="hyperlinker">Lunar' in fetch(port, "/dept/b/")
        assert 'class="hyperlinker">Ada Quill' in fetch(port, "/dept/draft/")
        assert "1 ambiguity is open" in log()

        pin = {PINS: "- {text: Corvid Press, url: 'https://pinned.example/'}"}
        wait_until(lambda: "pinned.example" in fetch(port, "/dept/b/"), lambda: write(pin))
    assert last_report()["ambiguous"] == []
    assert "127.0.0.1" not in command("list")


def test_the_first_pins_and_the_first_lock_rebuild_a_running_preview():
    mkdocs_site(DOCS | {"b.md": "Ask Corvid Press."})
    with serve(port := free_port()) as log:
        wait_until(lambda: fetch(port, "/b/"))
        write({PINS: "- {text: Corvid Press, url: 'https://pinned.example/'}"})
        wait_until(lambda: "pinned.example" in fetch(port, "/b/"))
        command("lock")
        wait_until(lambda: "hyperlinker.lock: " in log())
        Path(PINS).unlink()
        wait_until(lambda: "Ask Corvid Press." in fetch(port, "/b/"))


def test_a_models_first_answers_rebuild_a_running_preview():
    mkdocs_site({"ada.md": "# Ada Quill", "ann.md": "# Ann Quill", "b.md": "Ask A. Quill."})
    with serve(port := free_port()):
        wait_until(lambda: "Ask A. Quill." in fetch(port, "/b/"))
        write({"hyperlinker.answers.yml": "- {text: A. Quill, url: /ann/, offered: /ada/}"})
        wait_until(lambda: 'Ask <a href="../ann/" class="hyperlinker">' in fetch(port, "/b/"))


def test_a_build_with_the_servers_address_as_its_site_url_is_no_preview():
    mkdocs_site(DOCS, {"lock_mode": "fail"}, site_url="http://127.0.0.1:8000/")
    assert "the build differs from hyperlinker.lock" in mkdocs(status=1)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_the_pages_that_the_report_opens_outlast_the_preview():
    mkdocs_site(DOCS | {"b.md": "Ask Ada Quill."})
    address = f"127.0.0.1:{(port := free_port())}"
    with subprocess.Popen([sys.executable, "-m", "mkdocs", "serve", "-a", address]) as server:
        try:
            wait_until(lambda: fetch(port, "/b/"))
        finally:
            server.send_signal(signal.SIGINT)
    kept = Path(".hyperlinker/hyperlinker-preview")
    assert not kept.is_symlink()
    assert 'class="hyperlinker">Ada Quill' in (kept / "b/index.html").read_text("utf-8")


def test_a_blog_draft_is_no_target_in_a_preview():
    post = "---\ndate: 2025-01-01\ndraft: true\n---\n# Secret Plans"
    docs = {"index.md": "Our Secret Plans.", "blog/index.md": "# Blog", "blog/posts/a.md": post}
    mkdocs_site(docs, None, ["blog"], theme={"name": "material", "font": False})
    with serve(port := free_port()):
        wait_until(lambda: fetch(port, "/blog/2025/01/01/secret-plans/"))
        assert "Our Secret Plans." in fetch(port, "/")


def test_a_dirty_preview_writes_no_report_among_the_docs_where_it_would_start_a_build():
    mkdocs_site(DOCS, {"report_dir": "docs/report"})
    with serve(port := free_port(), "--dirty") as log:
        change = {"docs/index.md": "Now Ada Quill."}
        wait_until(lambda: fetch(port, "/"))
        wait_until(lambda: "Now" in fetch(port, "/"), lambda: write(change))
        assert 'class="hyperlinker"' in fetch(port, "/")
        assert "Traceback" not in log()
    assert not Path("docs/report").exists()


@pytest.mark.xdist_group("mariadb")
@pytest.mark.parametrize("arguments", [(), ("--clean",)], ids=str)
def test_a_preview_never_writes_to_a_database_server(mariadb_server, arguments):
    database = mariadb_server.url(mariadb_server.new_database())
    mkdocs_site(DOCS, {"database": database}, hooks=["hook.py"])
    write({"hook.py": "def on_config(config): config.site_url = 'https://example.org/'"})
    mkdocs()
    published = command("list")
    write({"docs/people/ada.md": "# Ada Tarn", "docs/index.md": "Ask Ada Tarn."})
    with serve(port := free_port(), *arguments):
        wait_until(lambda: fetch(port, "/"))
        assert 'class="hyperlinker">Ada Tarn' in fetch(port, "/")
    assert command("list") == published
    assert "Ada Quill" in published
