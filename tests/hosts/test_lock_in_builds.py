"""The lock in real builds of both generators."""

import re
import shutil
from pathlib import Path

import pytest
import yaml

from tests.helpers import command, last_report, wait_until, write
from tests.hosts.builds import (
    fetch,
    free_port,
    mkdocs,
    mkdocs_site,
    pelican,
    pelican_site,
    run_module,
    running,
)
from tests.test_docs import examples

LINK = "Title: A\n\nBy [Corvid Press](https://corvidpress.example/)."
PAGES = {"a.md": "Title: A\n\nNothing yet.", "b.md": "Title: B\n\nPrinted by Corvid Press."}
HOSTS = {
    "mkdocs": (mkdocs_site, lambda **how: mkdocs("--strict", **how), "docs"),
    "pelican": (
        lambda pages, settings: pelican_site(pages, HYPERLINKER=settings),
        lambda **how: pelican("--fatal", "warnings", **how),
        "content",
    ),
}


@pytest.mark.parametrize("host", HOSTS)
def test_a_difference_passes_a_strict_build_until_it_is_told_to_fail(host):
    write_site, build, sources = HOSTS[host]
    write_site(PAGES, {})
    build()
    command("lock")
    write({f"{sources}/a.md": LINK})
    assert "hyperlinker.lock: 1 added, on 1 page" in build()

    write_site({}, {"lock_mode": "fail"})
    assert "differs from hyperlinker.lock" in build(status=1)
    assert last_report()["changes"][0]["text"] == "Corvid Press"
    command("lock")
    assert "hyperlinker.lock: no differences" in build()

    write({"hyperlinker.lock": "hyperlinker lock 1\n=======\n"})
    assert "hyperlinker.lock:2: has a merge conflict" in build(status=1)


def test_the_example_for_ci_fails_there_until_the_author_locks(monkeypatch):
    *_, config, workflow = examples("docs/lock.md", "yaml")
    *_, build, _ = yaml.safe_load(workflow)["jobs"]["links"]["steps"]

    def in_ci(status):
        with monkeypatch.context() as patch:
            for name, value in build["env"].items():
                patch.setenv(name, value)
            run_module(*build["run"].split(), status=status)

    write({"mkdocs.yml": f"site_name: Press\n{config}"})
    write(PAGES, Path("docs"))
    mkdocs("--strict")
    command("lock")
    write({"docs/a.md": LINK})
    shutil.rmtree(".hyperlinker")
    in_ci(status=1)
    assert "Against the lock: 1 added" in Path(".hyperlinker/report.md").read_text("utf-8")

    mkdocs("--strict")
    command("lock")
    shutil.rmtree(".hyperlinker")
    in_ci(status=0)


def test_a_build_from_another_folder_advises_a_command_that_works_there():
    write({"manual/mkdocs.yml": "site_name: Press\nplugins: [{hyperlinker: {lock_mode: hold}}]"})
    write(PAGES | {"a.md": LINK}, Path("manual/docs"))
    (advice,) = re.findall("`hyperlinker (.*)` accepts", mkdocs("-f", "manual/mkdocs.yml"))
    assert "`hyperlinker lock` accepts" in Path("manual/.hyperlinker/report.md").read_text("utf-8")
    command(*advice.split())
    assert "no differences" in mkdocs("-f", "manual/mkdocs.yml")


def test_a_preview_only_warns():
    mkdocs_site(PAGES | {"a.md": LINK}, {"lock_mode": "fail"})
    with running("mkdocs", "serve", "-a", f"127.0.0.1:{(port := free_port())}") as log:
        wait_until(lambda: fetch(port, "/b/"))
        assert "WARNING -  hyperlinker: the build differs" in log()


@pytest.mark.parametrize("pin", ["text: Zorblax", "pattern: Zorblax"])
@pytest.mark.parametrize("host", HOSTS)
def test_a_pin_to_a_renamed_heading_fails_a_strict_build(host, pin):
    write_site, build, sources = HOSTS[host]
    guide = 'Title: A\n\n<h2 id="{}">Setting up</h2>'
    write_site({"a.md": guide.format("setup"), "b.md": "Title: B\n\nWe use Zorblax."}, {})
    write({"hyperlinker.pins.yml": f"- {{{pin}, url: 'a.md#setup'}}"})
    build()
    command("lock")
    write({f"{sources}/a.md": guide.format("install")})
    # With `--fatal warnings`, Pelican ends in a traceback of its own.
    log = build(status=1) if host == "mkdocs" else pelican()
    assert re.search("WARNING.*hyperlinker.pins.yml:1: `a.md#setup` names a fragment", log)
    assert "accepts them" not in log
    markdown = Path(".hyperlinker/report.md").read_text("utf-8")
    assert "Mend the warnings first" in markdown
    assert "hyperlinker lock" not in markdown


def test_an_authors_link_to_a_renamed_heading_stays_in_the_report():
    pages = {"a.md": "Ask [Mara Tolliver](c.md#mara-tolliver).", "b.md": "By Mara Tolliver."}
    mkdocs_site(pages | {"c.md": "# Staff"})
    mkdocs("--strict")
    assert [each["kind"] for each in last_report()["warnings"]] == ["missing-fragment"]
