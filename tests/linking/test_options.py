"""Keys, environment variables and flags, with the setting `code`."""

import pytest

from hyperlinker_core import Page, Settings, Site, run
from tests.helpers import marked, write_site
from tests.linking.test_code import check, html

pytestmark = pytest.mark.usefixtures("folder")

HEADINGS = """<h1>Configuration</h1>
<h2 id=dns>`[dns]`</h2><h3 id=up>`upstreams`</h3><h3>Advanced</h3><h4 id=ttl>`ttl`</h4>
<h2 id=cache>`[dns.cache]`</h2><h3 id=size>`size`</h3><h3 id=age>`max_age` (integer)</h3>
<h2 id=web>web</h2><h3 id=port>tls_port</h3><h3 id=w>`web.api`</h3><h4 id=key>`key`</h4>
<h2 id=dry>`-n`, `--dry-run`</h2><h2 id=force>`--force`</h2><h2 id=out>--out-dir DIR</h2>
<h2 id=home>`ORB_HOME`</h2><h2 id=user>`--user-site` and permissions</h2>
<h2 id=meta>`Model._meta` API</h2><dl><dt>--keep-all is ignored here<dd>A warning.</dl>"""


def table(column, *names, description="What it does here."):
    rows = "".join(f"<tr>\n<td><p>`{name}`</p></td><td>{description}</td></tr>" for name in names)
    return f"<table><tr><th>{column}</th><th>Meaning</th></tr>{rows}</table>"


def signature(identifier, *words):
    """As Sphinx 9 writes it."""
    spans = "".join(f'<span class="sig-name"><span class="pre">{w}</span></span>' for w in words)
    return (
        f'<dl class="std"><dt class="sig sig-object std" id="{identifier}">\n{spans}'
        f'<a class="headerlink" href="#{identifier}">¶</a></dt>\n<dd><p>Text.</p></dd></dl>'
    )


def asked(report):
    return {each.text: [candidate.url for candidate in each.candidates] for each in report.review}


@pytest.mark.parametrize(
    "expected",
    [
        "Set [[`dns.upstreams`|api.html#up]] and [[`dns.ttl`|api.html#ttl]]",
        "Raise [[`dns.cache.size`|api.html#size]] if it fills",
        "Raise [[`cache.size = 5`|api.html#size]] in [[`[dns.cache]`|api.html#cache]]",
        "Set [[`max_age: 5`|api.html#age]]",
        "Set [[`web.tls_port`|api.html#port]] and [[`web.api.key`|api.html#key]]",
        "Try [[`--dry-run`|api.html#dry]], then [[`--out-dir=/tmp`|api.html#out]]",
        "Set `ttl` and pass [[`--dry-run`|api.html#dry]] to be safe",
        "Look in [[`${ORB_HOME}`|api.html#home]]",
        "Set [[`ORB_HOME=/srv`|api.html#home]]",
        "The `size` of a file, `size: 5`, `dns.size`, `other.cache.size`, `-n`",
        "Commands and expressions: `orb --dry-run`, `--dry-run --force`, `max_age == 5`",
        "No definitions: `--user-site`, `--keep-all`, `Model._meta`",
    ],
)
def test_an_option_is_joined_from_its_headings(expected):
    assert not check(expected, HEADINGS).review


@pytest.mark.parametrize(
    "text",
    [
        "Run `rsync` with `--dry-run` first",
        "Try `--dry-run`, as in `git push origin`",
        "Run rsync with `--dry-run` first",
        "Pass the `--dry-run` flag to Helm",
        "Use rsync's `--dry-run`",
        "Add `--force`",
    ],
)
def test_a_flag_that_may_be_another_programs_is_a_question(text):
    assert len(check(text, HEADINGS).review) == 1


def test_the_sites_own_program_is_no_stranger():
    expected = "Run `orb sync` with [[`--dry-run`|api.html#dry]]"
    check(expected, HEADINGS, site_url="https://orb.example/")


def test_the_paragraphs_command_tells_which_flag_is_meant():
    terms = "<dl><dt id={0}-f>`--frozen`, `-f` <i>mode</i><dd>Text.</dl>"
    api = "".join(f"<h2 id={n}>orb {n}</h2>{terms.format(n)}" for n in ("sync", "run"))
    check("Give `orb run` [[`--frozen`|api.html#run-f]]", api)
    check("Give `orb sync .` [[`-f`|api.html#sync-f]]", api)
    assert asked(check("Add `--frozen`", api)) == {
        "--frozen": ["/api.html#run-f", "/api.html#sync-f"]
    }


def test_a_tables_keys_are_joined_to_its_heading():
    api = f"<h1>Storage</h1><h2 id=etcd>`spec.etcd`</h2>{table('Key', 'peerAddress', 'ca.days')}"
    check("Set [[`spec.etcd.ca.days`|api.html#etcd]]", api)
    check("Under `etcd`, set [[`peerAddress`|api.html#etcd]]", api)
    assert asked(check("Set `peerAddress`", api)) == {"peerAddress": ["/api.html#etcd"]}


@pytest.mark.parametrize(
    ("key", "api"),
    [
        ("zip-safe", "<h1>Configuration</h1>" + table("Key", "zip-safe")),
        ("nextWorker", "<h1>Configuration</h1><dl><dt>`nextWorker`<dd>A function.</dl>"),
        ("metadata.name", "<h1>Plans</h1><h2 id=n>`metadata.name` (required)</h2>"),
    ],
)
def test_a_short_key_that_stands_under_no_other_is_a_question(key, api):
    assert [*asked(check(f"Set `{key}`", api))] == [key]


@pytest.mark.parametrize("name", ["verify-ca", "SERVFAIL"])
def test_a_link_to_its_page_proves_nothing_for_a_term_without_an_id(name):
    see = "See <a href=api.html>the modes</a>: "
    api = f"<h1>Modes</h1><dl><dt>`{name}`<dd>A mode.<dt id=m>`ssl_mode` (enum)<dd>Which.</dl>"
    assert [*asked(check(f"{see}`{name}`", api, once_per="mention"))] == [name]
    check(f"{see}[[`ssl_mode`|api.html#m]]", api, once_per="mention")


def test_only_a_table_that_describes_options_defines_them():
    check("Set [[`ORB_TOKEN`|api.html]]", table("Variable", "ORB_TOKEN"))
    check("Set `ORB_TOKEN`", table("Variable", "ORB_TOKEN", description="Since 2.1"))
    check("Set [[`log.level`|api.html]]", "<h1>Settings</h1>" + table("Key", "log.level"))
    renamed = table("Variable", "ORB_TOKEN", description="Use `ORB_KEY` instead.")
    check("Set `ORB_TOKEN`", f"{renamed}<p>These words come after the table.</p>")
    check("Set `ORB_TOKEN`", "<h1>What’s new in 4.0</h1>" + table("Variable", "ORB_TOKEN"))
    check("On `ORB_TOKEN` or `orb-server`", table("Component", "ORB_TOKEN", "orb-server"))
    check("See `orb.toml`, `__doc__`", "<h1>Options</h1>" + table("Key", "orb.toml", "__doc__"))


@pytest.mark.parametrize(
    "expected",
    [
        "Set [[`cache.max-size`|api.html#confval-cache.max-size]]",
        "Set [[`html_theme = 'x'`|api.html#confval-html_theme]]",
        "See [[`$ORB_HOME`|api.html#envvar-ORB_HOME]]",
        "Add [[`--dry-run`|api.html#cmdoption-orb-sync-n]]",
        "Give `orb sync` [[`-n`|api.html#cmdoption-orb-sync-n]]",
        "Not `-n`, `dest_dir` or `language`",
    ],
)
def test_sphinxs_confval_envvar_and_option(expected):
    signatures = [
        signature("confval-cache.max-size", "cache.max-size"),
        signature("confval-html_theme", "html_theme"),
        signature("confval-language", "language"),
        signature("envvar-ORB_HOME", "ORB_HOME"),
        signature("cmdoption-orb-sync-n", "-n", ", ", "--dry-run", "=&lt;how&gt;"),
        signature("cmdoption-orb-sync-arg-dest_dir", "dest_dir"),
    ]
    check(expected, "".join(signatures))


def test_a_draft_documents_no_option(folder):
    write_site({"a.html": html("<p>Set `dns.ttl`</p>"), "api.html": html(HEADINGS)})
    pages = [Page("a.html"), Page("api.html", draft=True)]
    assert not run(Site(folder / "site", pages=pages), Settings(code=True)).review
    assert "[[" not in marked("a.html")
