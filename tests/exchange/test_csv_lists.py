import csv
import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hyperlinker_core.exchange import formulas
from hyperlinker_core.exchange.csv_lists import read_csv, write_csv
from hyperlinker_core.exchange.lists import list_source
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.records import Contents, Link, Origin
from tests.store.samples import EVERYTHING

URL = "https://example.org/novak"
NOVAK = [Link("Jiří Novák", URL, Origin.IMPORT)]
PLAIN = f"text,url\nJiří Novák,{URL}\n"


@pytest.fixture
def read(tmp_path):
    def read(content, encoding=None):
        file = tmp_path / "people.csv"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_csv(file, encoding).links

    return read


@pytest.mark.parametrize(
    "content",
    [
        *(PLAIN.replace(",", separator) for separator in (",", ";", "\t", "|", " , ")),
        *(PLAIN.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n", "\n,\n\n", ",,\n")),
        *(PLAIN.encode(name) for name in ("utf-8-sig", "utf-16")),
        f'"People, 2024";\n;\nTEXT; Url \nJiří Novák;{URL}',
        f'"People" of ours\n{PLAIN}',
        f"sep=;\nurl;text\n{URL};Jiří Novák\n\x1a",
        f',Text,Room,URL,Kind\n,"Jiří\n  Novák",12,"{URL}"\n',
        PLAIN.replace(" ", "\xa0"),
        f"{PLAIN}\ufefftext,url\n",
    ],
)
def test_a_list_is_read_however_it_was_saved(read, content):
    assert read(content) == NOVAK


def test_an_encoding_that_cannot_be_told_is_asked_for(read):
    with pytest.raises(HyperlinkerError, match=r"people\.csv:2: .*--encoding"):
        read(PLAIN.encode("cp1250"))
    assert read(PLAIN.encode("cp1250"), "windows-1250") == NOVAK
    assert read(PLAIN.encode("utf-8-sig"), "windows-1250") == NOVAK


@pytest.mark.parametrize("encoding", ["klingon", "base64"])
def test_an_unknown_encoding_is_refused(read, encoding):
    with pytest.raises(HyperlinkerError, match=f"--encoding {encoding}"):
        read(PLAIN, encoding)


def test_kinds_and_aliases_are_read(read):
    content = f'text,url,kind,aliases\nJan Novák,{URL},Person,"Novák, Honza; JN|Jenda;"'
    aliases = [Link(alias, URL, Origin.ALIAS) for alias in ("Novák, Honza", "JN", "Jenda")]
    assert read(content) == [Link("Jan Novák", URL, Origin.IMPORT, "person"), *aliases]


@pytest.mark.parametrize(
    ("written", "stored"),
    [
        ("/lid%C3%A9/#jan", "/lidé/index.html#jan"),
        ("/a/../../b.html?x=1", "/b.html?x=1"),
        ("mailto:jan@example.org", "mailto:jan@example.org"),
    ],
)
def test_an_address_is_stored_in_the_form_of_a_harvested_one(read, written, stored):
    assert read(f"text,url\nJan,{written}")[0].url == stored


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("A,javascript:alert(1)", "not an address"),
        ('A," Java\tScript:alert(1)"', "not an address"),
        ("A,data:text/html;x", "not an address"),
        ("A,//example.org/", "not an address"),
        ("A,/\\example.org/", "not an address"),
        ("A,www.example.org\x1b[2J", "start it with https://"),
        ("A", "no `url`"),
        (f",{URL}", "no `text`"),
        (f"A,{URL},persn", "did you mean `person`"),
        (f"Novák, J.,{URL},person", "more cells"),
        (f'"A,{URL}\nB,{URL}', "quote"),
        (f'"A,{URL}\n"B",{URL}', "quote"),
        (f'A,{URL},"\nB,{URL}', "quote"),
    ],
)
def test_a_bad_row_is_named_by_its_line(read, row, problem):
    with pytest.raises(HyperlinkerError, match=rf"people\.csv:6: .*{problem}") as caught:
        read(f'People\ntext,url,kind\n"Two\nlines",{URL}\n\n{row}\n')
    assert str(caught.value).isprintable()


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("", "no header"),
        (f"Jan,{URL}", "no header"),
        ("text,url,URL", "two columns `url`"),
        (b"PK\x03\x04\xff", "save the sheet as CSV"),
        (f"Жива\n{PLAIN}".encode("utf-16-le"), "--encoding"),
    ],
)
def test_a_file_that_is_no_list_is_refused(read, content, problem):
    with pytest.raises(HyperlinkerError, match=problem):
        read(content)


def test_an_export_has_public_addresses_and_only_declared_kinds():
    lines = write_csv(EVERYTHING.contents).decode().splitlines()
    assert lines[0] == "\ufefftext,url,kind,source"
    assert "Honza,https://example.org/dept/lid%C3%A9/index.html,person,department" in lines
    assert "Борис Петрић,mailto:b@example.org,,people.csv" in lines


def test_an_export_holds_no_formula_and_imports_back_to_the_same_texts(read):
    texts = ["=1+1", "+420", "-v", "@jan", "'=1", "'t Hart", "a;=1", 'a; "=1', "C++", "text", "1,2"]
    links = sorted(Link(text, f"{URL};=1", Origin.IMPORT) for text in texts)
    exported = write_csv(Contents({"=name": list_source("=name", links)}))
    assert read(exported) == links
    for separator in ",;\t":
        rows = csv.reader(io.StringIO(exported.decode("utf-8-sig")), delimiter=separator)
        assert not [cell for row in rows for cell in row if re.match(r"\s*[-=+@]", cell)]


@given(st.text("'\"=-; \t\na"))
def test_defusing_can_be_undone(cell):
    defused = formulas.defuse(cell)
    assert formulas.restore(defused) == cell
    assert not re.search(r"(^|[;\t\n])[\s\"]*[-=]", defused)
