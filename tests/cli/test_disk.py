"""What the commands do to owners, copies and other people's files, and when the disk says no."""

import gzip
import os
import stat
from pathlib import Path

import pytest

from hyperlinker_core import HyperlinkerError, Settings, run
from tests.helpers import (
    command,
    last_report,
    link_site,
    marked,
    process,
    snapshot,
    write,
    write_site,
)
from tests.test_files import LINKED, SITE, WITHOUT_PRIVILEGES, finished

pytestmark = pytest.mark.usefixtures("folder")

WEB_USER = 33


def unprivileged(*arguments):
    # `os.access` gives root its capabilities back, unless this bit is set.
    no_setuid_fixup = "import ctypes; ctypes.CDLL(None).prctl(28, 4, 0, 0, 0)"
    return finished(process(*arguments, before=no_setuid_fixup + WITHOUT_PRIVILEGES))


def mode(path):
    return stat.S_IMODE(Path(path).stat().st_mode)


@pytest.mark.parametrize("name", ["report.html", "report.md", "report.json", "last-run.json"])
def test_a_file_of_the_users_is_never_replaced_by_a_report(name):
    write_site(SITE)
    write({f"notes/{name}": "Our annual report"})
    before = snapshot()
    assert f"{name}: is not hyperlinker's" in command("run", "site", "--report-dir=notes", status=2)
    assert snapshot() == before


def test_our_own_report_is_replaced_in_any_folder():
    write_site(SITE)
    command("run", "site", "--report-dir", "notes")
    write_site({"new.html": ""})
    command("run", "site", "--report-dir", "notes")
    assert last_report("notes")["pages_read"] == len(SITE) + 1


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
@pytest.mark.parametrize("result", ["site", "copy"])
def test_a_page_keeps_its_owner(result):
    write_site(SITE)
    os.chown("site/a.html", WEB_USER, WEB_USER)
    command("run", "site", *(["--out", "copy"] if result == "copy" else []))
    status = Path(result, "a.html").stat()
    assert (marked("a.html", result), status.st_uid, status.st_gid) == (LINKED, WEB_USER, WEB_USER)


def test_a_page_keeps_its_extended_attributes_and_gets_a_new_time():
    write_site(SITE)
    try:
        os.setxattr("site/a.html", "user.cache", b"never")
    except OSError:
        pytest.skip("this file system has no extended attributes")
    os.utime("site/a.html", (1000, 1000))
    command("run", "site")
    assert (marked("a.html"), os.getxattr("site/a.html", "user.cache")) == (LINKED, b"never")
    assert Path("site/a.html").stat().st_mtime > 1000


def test_a_compressed_copy_that_a_run_makes_stale_is_a_warning():
    write_site(SITE)
    write({f"site/{name}.gz": gzip.compress(data) for name, data in snapshot("site").items()})
    os.utime("site/c.html.gz", (1000, 1000))  # of an earlier build
    for name in ("run", "unlink"):
        warnings = command(name, "site").splitlines()[:-1]
        assert [line.split()[2] for line in warnings] == ["a.html.gz", "b.html.gz"]


@pytest.mark.parametrize("name", ["run", "unlink"])
def test_a_copy_has_the_sites_empty_folders_and_permissions(name):
    link_site(SITE | {"fixed/a.html": SITE["a.html"]})
    Path("site/empty").mkdir(0o750)
    Path("site/fixed").chmod(0o555)
    Path("site").chmod(0o511)
    for _ in ("into a new folder", "over the first copy"):
        assert unprivileged(name, "site", "--out", "copy")[0] == 0
        assert list(map(mode, ["copy", "copy/empty", "copy/fixed"])) == [0o511, 0o750, 0o555]
        assert ("[[" in marked("fixed/a.html", "copy")) == (name == "run")


def test_a_folder_that_was_made_for_the_copy_keeps_its_permissions():
    Path("copy").mkdir(0o700)
    link_site(SITE, "--out", "copy")
    assert mode("copy") == 0o700


@pytest.mark.parametrize("name", ["run", "unlink"])
def test_what_a_copy_lacks_is_a_warning(name):
    link_site(SITE | {"locked/a.html": "", "secret.txt": ""})
    os.mkfifo("site/pipe")
    for path in ("site/locked", "site/secret.txt"):
        Path(path).chmod(0)
    status, output = unprivileged(name, "site", "--out", "copy")
    Path("site/locked").chmod(0o755)
    lacking = [line.split(": ")[1] for line in output.splitlines() if "not in the copy" in line]
    assert (status, lacking) == (0, ["locked", "pipe", "secret.txt"])
    assert snapshot("copy").keys() == SITE.keys()


@pytest.mark.parametrize("path", ["loop/x", "locked/x"])
@pytest.mark.parametrize(
    "arguments",
    [
        "run {}",
        "harvest {}",
        "run site --out {}",
        "run site --database {}",
        "run site --report-dir {}",
        "run site --pins {}",
        "unlink site --out {}",
        "review --report-dir {}",
        "list --database {}",
        "export {}.csv",
    ],
)
def test_a_loop_of_links_or_a_closed_folder_is_one_message(arguments, path):
    link_site(SITE)
    Path("loop").symlink_to("loop")
    Path("locked").mkdir(0)
    status, output = unprivileged(*arguments.format(path).split())
    Path("locked").chmod(0o755)
    assert (status, output.count("Error: ")) == (2, 1)
    assert path.removesuffix("/x") in output


def test_a_program_gets_our_error_for_a_loop_of_links():
    write_site(SITE)
    Path("loop").symlink_to("loop")
    with pytest.raises(HyperlinkerError, match="loop"):
        run("site", Settings(database="loop/links.db"))


@pytest.mark.parametrize("arguments", ["run site", "list", "list --format json", "--help"])
def test_a_full_standard_output_is_one_message(arguments):
    link_site(SITE)
    to_a_full_disk = "import os; os.dup2(os.open('/dev/full', os.O_WRONLY), 1)"
    status, output = finished(process(*arguments.split(), before=to_a_full_disk))
    assert (status, len(output.splitlines())) == (2, 1)
    assert "No space left" in output
