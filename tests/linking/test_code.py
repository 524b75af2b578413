"""The settings `code` and `imports`."""

import re
from pathlib import Path

import pytest

from hyperlinker_core import HyperlinkerError, Page, Settings, Site, run
from hyperlinker_core.linking.symbols.table import LARGE_API
from tests.exchange.test_inventories import inventory
from tests.helpers import command, marked, write, write_site

pytestmark = pytest.mark.usefixtures("folder")

INVENTORY = {"file": "objects.inv", "url": "https://example.org/"}


def anchors(*names):
    """A reference as mkdocstrings writes it."""
    return "".join(f'<h2 id="{n}" class="doc doc-heading">{n.split(".")[-1]}</h2>' for n in names)


API = anchors(
    *"orb.Client orb.Client.send orb.Client.name orb.Client.base_url orb.Client.__init__".split(),
    *"orb.Client.close orb.Pool.close orb._auth.BasicAuth orb.True orb.DEBUG".split(),
)


def html(text):
    return re.sub("`(.*?)`", r"<code>\1</code>", text)


def link(text, api=API, pins=None, **settings):
    """The page's text with code in backticks again, and the report."""
    write_site({"a.html": html(f"<p>{text}</p>"), "api.html": html(api)}, pins)
    report = run("site", Settings(**{"code": True, **settings}))
    return re.sub("</?code>", "`", marked("a.html"))[3:-4], report


def check(expected, *arguments, **settings):
    linked, report = link(re.sub(r"\[\[(.*?)\|.*?\]\]", r"\1", expected), *arguments, **settings)
    assert linked == expected
    return report


@pytest.mark.parametrize(
    "expected",
    [
        "A [[`Client`|api.html#orb.Client]], and a second `orb.Client`",
        "Call [[`orb.Client()`|api.html#orb.Client]]",
        "Call [[`send()`|api.html#orb.Client.send]]",
        "Call [[`Pool.close`|api.html#orb.Pool.close]]",
        "Use [[`orb.BasicAuth`|api.html#orb._auth.BasicAuth]]",
        "A [[`Client`|api.html#orb.Client]] has a [[`base_url`|api.html#orb.Client.base_url]]",
        "<del>`Client`</del> or [[`Client`|api.html#orb.Client]]",
        'A [[`<span class="n">Client</span>`|api.html#orb.Client]]',
        "Other cases and owners: `client`, `CLIENT`, `other.Client`, and Client in prose",
        "Expressions: `Client(1)`, `x = Client()`, `Client | None`, `Client().send()`",
        "Common words: `name`, `send`, `True`, `__init__()`, `DEBUG`, `base_url`",
        "Use Flask's own `Client`",
        "<pre>`Client`</pre><h2>`Client`</h2><kbd>Client</kbd><dl><dt>`Client`</dt></dl>",
        '<a href="#x">a `Client`</a> <b class="no-hyperlinker">`Client`</b>',
    ],
)
def test_code_that_is_exactly_a_symbol_is_wrapped_whole(expected):
    check(expected)


def test_code_is_left_alone_by_default():
    check("A `Client`", code=False)


def test_a_shared_short_name_is_a_question_whose_pin_changes_only_code():
    (question,) = check("Call `close()` to close() it").ambiguous
    urls = [candidate.url for candidate in question.candidates]
    assert (question.text, urls) == (
        "close()",
        ["/api.html#orb.Client.close", "/api.html#orb.Pool.close"],
    )
    expected = "To close() it, call [[`close()`|api.html#orb.Pool.close]]"
    report = check(expected, API, question.candidates[1].pin)
    assert report.ambiguous == report.warnings == []
    assert check("Call `close()`", API, question.never_pin).ambiguous == []


def test_a_plain_pin_covers_code_in_its_own_case():
    pins = "- {text: name, url: api.html}\n- {text: Client, link: false}"
    assert check("`Name`, [[`name`|api.html]], `Client()`", API, pins).warnings == []


@pytest.mark.parametrize(
    ("api", "expected"),
    [
        ("<h2 id=c>`Client`</h2>", "[[`Client`|api.html#c]]"),
        ("<h2 id=c>`Client`</h2>", "[[`api.Client`|api.html#c]] but not `web.Client`"),
        ("<h2 id=c>`Client`</h2>", "`flask.api.Client`"),
        ('<a href="https://x.org/#web.IO">`web.io`</a>', "`web.io`"),
        ("<h2 id=c>Client</h2><h2 id=d>Using `Pool`</h2>", "`Client`, `Pool`"),
        ("<h2 id=c>ViewSet</h2>", "`ViewSet`"),
        ("<h2 id=c>ViewSet</h2><h2>.get()</h2><h2>max_age</h2>", "[[`ViewSet`|api.html#c]]"),
        ("<h2 id=r>`render()`</h2><h2 id=m>`media_type`</h2>", "`.render()`, `.media_type`"),
        ('<h2 id=t>Lists</h2><a href="#t">`tocx`</a>', "`tocx`"),
        ("<h2 id=c>`site_name`</h2>", "[[`site_name`|api.html#c]]"),
        ("<h2>`Pool`</h2><h3 id=s>`def get(key) -> int`</h3>", "[[`Pool.get()`|api.html#s]]"),
        (
            '<dl><dt class="sig" id="c.Orb_New">Orb_New()</dt></dl>',
            "[[`Orb_New`|api.html#c.Orb_New]]",
        ),
        ('<div class="doc-object"><a id="orb.run"></a></div>', "[[`run()`|api.html#orb.run]]"),
        ('<a href="https://x.org/#Pool">`Pool`</a>', "[[`Pool`|https://x.org/#Pool]]"),
        ('<a href="https://x.org/issues/7">`Pool`</a>', "`Pool`"),
        ('<a href="https://x.org/setup.py">`setup.py`</a>', "`setup.py`"),
        ('<a href="https://x.org/#name">`name`</a>', "`name`"),
    ],
)
def test_where_symbols_come_from(api, expected):
    check(expected, api)


@pytest.mark.parametrize(
    "expected",
    [
        "Query `orb.com` or [[`time.orb.com`|https://x.org/time.orb.com]]",
        "Rows go to `export.csv`, `report.html` and `app.log`",
        "Call [[`export.csv()`|api.html#orb.export.csv]]",
        "Use [[`orb.report.html`|api.html#orb.report.html]]",
        "Use [[`Reply.json`|api.html#orb.Reply.json]]",
        "Set the `Path` environment variable and the `Accept` header",
        "A `Path` from `pathlib`, or a `Path` from the `os.path` module",
        "Subclass the [[`Accept`|api.html#orb.Accept]] class",
        "Import [[`Path`|api.html#orb.Path]] from `orb`",
        "Get a [[`Path`|api.html#orb.Path]] from `where()`",
    ],
)
def test_a_host_a_file_or_another_projects_thing_is_no_symbol(expected):
    names = "export.csv report.html app.log Reply.json Path Accept".split()
    host = '<a href="https://x.org/time.orb.com">`time.orb.com`</a>'
    assert check(expected, anchors(*(f"orb.{name}" for name in names)) + host).ambiguous == []


def test_the_sites_own_name_is_not_linked():
    api = '<a href="https://x.org/zorblax">`zorblax`</a>'
    check("Install [[`zorblax`|https://x.org/zorblax]]", api)
    check("Install `zorblax`", api, site_url="https://example.org/zorblax/")


@pytest.mark.parametrize(
    "expected", ["Flask's `Client`", "Orb Kit's [[`Client`|api.html#orb.Client]]"]
)
def test_an_owner_in_the_sentence_must_be_the_site_and_not_what_it_is_built_on(expected):
    check(expected, site_url="https://flask-orb-kit.example/")


@pytest.mark.parametrize("namesake", ["Flask's `Client`", "`flask.testing.Client`"])
def test_a_class_with_a_namesake_elsewhere_needs_its_owner_in_the_section(namesake):
    write_site({"b.html": html(f"<p>Unlike {namesake}.</p>")})
    check("Make a `Client`")
    check("In `orb`, make a [[`Client`|api.html#orb.Client]]")


def test_a_name_that_another_page_explains_as_an_argument_is_only_suggested():
    write_site({"b.html": html("<ul><li>`max_size` - The most rows.</ul>")})
    report = check("Set `max_size`", "<h2 id=m>`max_size`</h2>")
    assert [question.text for question in report.suggested] == ["max_size"]


@pytest.mark.parametrize("state", ["draft", "hidden"])
def test_an_unlisted_page_documents_no_symbol(state):
    write_site({"a.html": html("`Client`"), "api.html": API})
    site = Site(Path("site"), pages=[Page("a.html"), Page("api.html", **{state: True})])
    assert run(site, Settings(code=True)).links_added == 0


def test_an_inventory_gives_its_objects_and_the_sites_own_come_first():
    lines = "web.Client py:class 1 w.html#$ -\nweb.fetch py:function 1 w.html#$ -\n"
    write({"objects.inv": inventory(lines)})
    expected = "[[`Client`|api.html#orb.Client]] [[`fetch()`|https://example.org/w.html#web.fetch]]"
    check(expected, imports=[INVENTORY])
    check("Client, fetch and `fetch()`", imports=[INVENTORY], code=False)


def test_in_a_large_api_a_short_name_needs_its_owner_in_the_section():
    names = [f"web.f{number}" for number in range(LARGE_API)] + ["web.fetch", "web.RateLimit"]
    names.append("WebError")
    write({"objects.inv": inventory("".join(f"{n} py:function 1 #$ -\n" for n in names))})
    check("`fetch()`, `RateLimit`", imports=[INVENTORY])
    check("[[`WebError`|https://example.org/#WebError]] has no owner", imports=[INVENTORY])
    check("In `web`, [[`fetch()`|https://example.org/#web.fetch]]", imports=[INVENTORY])


def test_explain_takes_code_in_backticks():
    write({"mkdocs.yml": "site_name: x\nplugins: [{hyperlinker: {code: true}}]"})
    link("`Client`")
    assert "target: /api.html#orb.Client" in command("explain", "`Client`")
    assert "last run: 1 mention linked" in command("explain", "`Client`")
    assert "every reader knows" in command("explain", "`True`")


def test_lists_are_read_on_every_build_and_never_stored():
    rows = "text,url\nAda Quill,https://example.org/{}\nrun_all,/api.html\n"
    for path in ("old", "new"):
        write({"staff.csv": rows.format(path), "objects.inv": inventory()})
        expected = (
            f"Ask [[Ada Quill|https://example.org/{path}]] to [[`run_all`|api.html]] at the "
            "[[oxbow lake|https://example.org/glossary.html#term-oxbow%20lake]]"
        )
        check(expected, imports=["staff.csv", INVENTORY])
    check("Ask Ada Quill")


def test_a_list_in_the_config_replaces_its_stored_copy():
    write({"staff.csv": "text,url\nAda Quill,https://example.org/old"})
    command("import", "staff.csv")
    write({"staff.csv": "text,url\nAda Quill,https://example.org/new"})
    check("Ask [[Ada Quill|https://example.org/new]]", imports="staff.csv")


def test_a_list_alone_needs_no_database():
    write({"staff.csv": "text,url\nAda Quill,https://example.org/"})
    check("Ask [[Ada Quill|https://example.org/]]", imports="staff.csv", modes=["create"])


def test_a_missing_or_bad_list_is_named():
    with pytest.raises(HyperlinkerError, match=r"staff\.csv: does not exist.*`imports`"):
        link("", imports="staff.csv")
    write({"staff.csv": "text,url\nAda Quill,"})
    with pytest.raises(HyperlinkerError, match=r"staff\.csv:2: this row has no `url`"):
        link("", imports="staff.csv")


def test_the_lock_accepts_links_on_code_and_holds_back_new_ones():
    client = "[[`Client`|api.html#orb.Client]]"
    check(client)
    command("lock")
    assert check(client, lock_mode="hold").changes == []
    (change,) = check(f"{client} and `send()`", lock_mode="hold").changes
    assert (change.change, change.text.strip("`")) == ("added", "send()")
    assert [each.change for each in check("Nothing").changes] == ["removed"]
