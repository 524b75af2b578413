import subprocess
import sys

import pytest

from hyperlinker_core.cli import main
from hyperlinker_core.records import Source
from hyperlinker_core.store import open_store
from hyperlinker_core.web.limits import Limits
from tests.helpers import command, page, write
from tests.loopback import Answer, links, redirect

DATABASE = ".hyperlinker/links.db"


def person(name, url):
    return f'<p>Ask <a href="{url}">{name}</a>.</p>'


def sources():
    with open_store(DATABASE) as store:
        return store.load().sources


def names(name):
    source = sources()[name]
    stored = [link for record in source.pages.values() for link in record.links]
    return {(link.text, link.url.replace(source.site_url, "/")) for link in stored}


@pytest.fixture
def site(serve, folder):
    return serve(
        {
            "/": f"<nav>{links('staff/')}</nav>" + page(person("Jan Novák", "jan.html")),
            "/jan.html": page(""),
            "/staff/": page(person("Eva Malá", "eva.html")),
            "/staff/eva.html": page(""),
        }
    )


BOTH = {("Jan Novák", "/jan.html"), ("Eva Malá", "/staff/eva.html")}


def test_a_built_site_links_to_what_a_live_site_taught(site, folder):
    legacy = f"<h1>Jiří Šťastný</h1>{person('Jan Novák', 'jan.html')}".encode("cp1250")
    site.pages["/"] += links("jiri.html")
    site.pages["/staff/eva.html"] = page("<h1>Eva Malá</h1>")
    site.pages["/jiri.html"] = Answer(legacy, headers={"Content-Type": "text/html; charset=cp1250"})
    assert "Harvested 3 names from 5 pages" in command("harvest", site.url)
    write({"site/index.html": page("<p>We met Eva Malá and Jiří Šťastný.</p>")})
    command("create", "site")
    built = (folder / "site/index.html").read_text()
    assert f'<a href="{site.url}staff/eva.html" class="hyperlinker">Eva Malá</a>' in built
    assert f'<a href="{site.url}jiri.html" class="hyperlinker">Jiří Šťastný</a>' in built


def test_a_complete_crawl_forgets_a_page_that_is_gone(site):
    command("harvest", site.url)
    site.pages["/staff/"] = 404
    command("harvest", site.url)
    assert names(site.url) == {("Jan Novák", "/jan.html")}


@pytest.mark.parametrize(
    ("flags", "staff", "reason"),
    [
        ([], 503, "staff/: 503 Service Unavailable"),
        (["--depth", "1"], 404, "raise --depth"),
        (["--max-pages", "1"], 404, "raise --max-pages"),
    ],
)
def test_an_incomplete_crawl_forgets_nothing(site, flags, staff, reason):
    command("harvest", site.url)
    site.pages["/staff/"] = staff
    assert reason in command("harvest", site.url, *flags)
    assert names(site.url) == BOTH


def test_a_site_that_cannot_be_read_changes_nothing(site):
    command("harvest", site.url)
    site.pages["/"] = 404
    assert "404 Not Found" in command("harvest", site.url, status=2)
    assert names(site.url) == BOTH


def test_stale_links_teach_the_new_address_or_none(site):
    stale = [("Jan Novák", "old#cv"), ("Petr Malý", "gone"), ("Ivo Rys", "removed")]
    site.pages["/staff/eva.html"] = page("".join(person(name, f"/{to}") for name, to in stale))
    site.pages |= {"/old": redirect("older"), "/removed": redirect("/")}
    site.pages["/older"] = '<title>Moved Away</title><meta http-equiv=refresh content="0;jan.html">'
    command("harvest", site.url)
    assert names(site.url) == BOTH | {("Jan Novák", "/jan.html#cv")}


def test_a_redirects_fragment_is_kept_and_replaces_the_links_own(site):
    stale = [("Petr Malý", "petr#cv"), ("Ivo Rys", "ivo")]
    site.pages["/staff/eva.html"] = page("".join(person(name, f"/{to}") for name, to in stale))
    site.pages |= {"/petr": redirect("/staff#petr"), "/staff": redirect("/staff/")}
    site.pages["/ivo"] = '<meta http-equiv=refresh content="0;/staff/#ivo">'
    command("harvest", site.url)
    assert names(site.url) == BOTH | {("Petr Malý", "/staff/#petr"), ("Ivo Rys", "/staff/#ivo")}


def test_a_permanent_redirect_that_sets_a_cookie_and_returns_is_no_move(site):
    site.pages["/jan.html"] = lambda request: "" if request.headers["Cookie"] else redirect("gate")
    site.pages["/gate"] = Answer("", 301, {"Location": "jan.html", "Set-Cookie": "seen=1"})
    assert "incomplete" not in command("harvest", site.url)
    assert names(site.url) == BOTH


def test_a_page_in_an_undeclared_encoding_is_skipped_with_a_warning(site):
    site.pages["/jan.html"] = Answer("<h1>Jiří Šťastný</h1>".encode("cp1250"))
    assert "jan.html: the page is not UTF-8" in command("harvest", site.url)
    assert names(site.url) == BOTH


@pytest.mark.parametrize("target", ["{path}", "{path}x", "/"], ids=["itself", "onward", "back"])
@pytest.mark.parametrize("job", [["harvest"], ["find", "--text", "Jan Novák"]], ids=lambda j: j[0])
def test_an_endless_meta_refresh_is_an_error(serve, folder, target, job):
    def refresh(request):
        to = "/other" if request.path == target else target.format(path=request.path)
        return f'<meta http-equiv=refresh content="0;url={to}"><a href="{to}">Go on</a>'

    assert "its redirects never end" in command(*job, serve({"*": refresh}).url, status=2)


def test_the_config_of_ones_own_site_does_not_describe_the_crawled_one(site):
    config = "site_name: Ours\nplugins:\n- hyperlinker: {source: ours, content: .ours}\n"
    write({"mkdocs.yml": config, "docs/index.md": ""})
    command("harvest", site.url)
    assert list(sources()) == [site.url]
    assert names(site.url) == BOTH


def test_flags_name_the_source_and_leave_pages_out(site):
    command("harvest", site.url, "--source", "school", "--exclude", "staff/*")
    assert names("school") == {("Jan Novák", "/jan.html")}


def test_a_crawl_does_not_replace_a_built_sites_rows(site):
    with open_store(DATABASE, writable=True) as store:
        store.save(Source(site.url, site.url, complete=True))
    assert "name another with --source" in command("harvest", site.url, status=2)


def test_a_selector_that_finds_nothing_is_an_error(site):
    assert "correct --content" in command("harvest", site.url, "--content", ".typo", status=2)


def test_a_dry_run_writes_nothing(site, folder):
    assert "Would harvest 2 names" in command("harvest", site.url, "--dry-run")
    assert not list(folder.iterdir())


def test_the_help_gives_the_real_defaults():
    helps = {flag.name: flag.help for flag in main.get_command(None, "harvest").params[1:]}
    assert helps["depth"].endswith(f"Default: {Limits.depth}.")
    assert helps["max_pages"].endswith(f"Default: {Limits.max_pages}.")
    assert helps["max_time"].endswith(f"Default: {Limits.max_time // 60}m.")


def test_without_the_extra_the_commands_load_and_say_what_to_install(site):
    program = """if True:
        import sys
        sys.modules["httpx"] = None
        from hyperlinker_core.cli import check, main, watch
        assert "hyperlinker_core.web" not in sys.modules
        main()"""
    arguments = [sys.executable, "-c", program, "harvest", site.url]
    done = subprocess.run(arguments, capture_output=True, text=True)
    assert (done.returncode, "pip install httpx protego" in done.stderr) == (2, True)
