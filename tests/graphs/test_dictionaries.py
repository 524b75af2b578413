import re
from pathlib import Path

import pytest

from hyperlinker_core.graphs import compile_query
from hyperlinker_core.graphs.dela import read_dictionary
from hyperlinker_core.plumbing.errors import HyperlinkerError
from tests.graphs.helpers import found, grf
from tests.helpers import write

pytestmark = pytest.mark.usefixtures("folder")


def looked_up(query, text, dictionary):
    write({"words.dic": dictionary})
    return found(query, text, dictionaries=["words.dic"])


@pytest.mark.parametrize(
    "dictionary",
    [
        "lekara,lekar.N+Hum:ms2",
        "/ a comment\n\nlekara,lekar.N+Hum:ms2/doctor, a.\n",
        "lekara, lekar.N + Hum \t:ms2//\r\n".encode("utf-16"),
    ],
)
def test_comments_and_padding_do_not_matter(dictionary):
    assert looked_up("<lekar.N+Hum:s2>", "kod lekara", dictionary) == ["lekara"]


def test_escapes_protect_separators():
    assert looked_up(r"<U\.S\..N>", "U.S. a=b a-b", "U.S.,.N\na\\=b,U\\.S\\..N") == ["U.S.", "a=b"]


def test_a_compound_keeps_its_spaces_and_its_block():
    text = "Novi\n Sad, Novi\u2029Sad, 3,14 and 3, 14"
    assert looked_up("<DIC>", text, "Novi Sad,.N\n3\\,14,.NUM") == ["Novi\n Sad", "3,14"]


def test_a_word_and_the_compound_that_it_starts_are_both_tried():
    assert looked_up("<N> <WORD>", "ice cream", "ice,.N\nice cream,.N") == ["ice cream"]


def test_a_tag_in_braces_is_a_mask():
    assert looked_up("{je,biti.V}", "je su", "je,biti.V\nsu,biti.V") == ["je"]


def test_the_old_minus_excludes_nothing_and_finds_nothing():
    assert looked_up("<N-Hum>", "sto", "sto,.N") == []


def test_a_name_ending_in_minus_comes_first_and_one_in_plus_last():
    files = {"last+.dic": "a,.Z\nb,.Z\nc,.Z", "usual.dic": "a,.Y\nb,.Y", "first-.dic": "a,.X"}
    write(files)
    by_code = [found(f"<{code}>", "a b c", dictionaries=files) for code in "XYZ"]
    assert by_code == [["a"], ["b"], ["c"]]


def test_without_a_dictionary_no_word_is_unknown_and_a_warning_says_why():
    pattern = compile_query("<!DIC>")
    assert found(pattern, "word") == []
    assert pattern.warnings == ["`<!DIC>` needs a dictionary, and none is given"]


@pytest.mark.parametrize(
    ("lemma", "path", "form"),
    [
        ("glava", "<E>", "glava"),
        ("glava", "Le", "glave"),
        ("Petar", "LDRa", "Petra"),
        ("Petar", "LLeRa", "Petera"),
        ("hop", "Ced", "hopped"),
        ("hop", "LCRed", "hooped"),
        ("cheval", "2ux", "chevux"),
        ("mangés", "LLUx", "mangex"),
        ("pas", "P", "Pas"),
        ("Pas", "W", "pas"),
        ("pas", "<R=b>", "bas"),
        ("pas", "<I=s>", "spas"),
        ("spas", "<X=2>", "as"),
        ("XM", r"\"L\"", "XML"),
    ],
)
def test_operators_inflect_a_lemma(lemma, path, form):
    write({"words.dic": f"{lemma},N1", "N1.grf": grf(f"{path}/:x")})
    assert [(e.form, e.lemma) for e in read_dictionary(Path("words.dic"))] == [(form, lemma)]


@pytest.mark.parametrize("place", ["Dela", "Dela/Inflection", "Inflection"])
def test_a_delas_entry_gets_its_category_its_classes_and_each_paths_codes(place):
    write(
        {
            "Dela/words.dic": "konj, N4 + Zool",
            f"{place}/N4.grf": grf(("<E>/:s1", 1), ("a/s2:s4", 1), (":plural", 1), start=(2, 3, 4)),
            f"{place}/plural.grf": grf("i/:p", "<E>/1"),
        }
    )
    masks = ("<konj>", "<N+Zool:s4>", "<N:p1>", "<N4>")
    assert [found(mask, "konj konja konji", dictionaries=["Dela/words.dic"]) for mask in masks] == [
        ["konj", "konja", "konji"],
        ["konja"],
        ["konji"],
        [],
    ]


@pytest.mark.parametrize(
    ("line", "graph", "message"),
    [
        ("lekar", grf("a"), "words.dic:2: `lekar` is no entry"),
        ("lekar,.", grf("a"), "words.dic:2: `lekar,.` is no entry"),
        (",lekar.N", grf("a"), "words.dic:2: `,lekar.N` is no entry"),
        ("lekara,lekar", grf("a"), "words.dic:2: the inflection graph `lekar.grf` is missing"),
        ("a,N1", grf("LLL"), "words.dic:2: its graph leaves nothing of `a`"),
        ("a,N1", grf(("a", 1, 2)), "N1.grf: has too many paths"),
        ("a,N1", grf("<MOT>"), "N1.grf:6: box 2: an inflection graph holds only"),
        ("a b,N1", grf("<$1>"), "N1.grf:6: box 2: `<$1>` needs the inflection of compounds"),
    ],
)
def test_a_bad_dictionary_is_refused_by_its_line(line, graph, message):
    write({"N1.grf": graph})
    with pytest.raises(HyperlinkerError, match=f"^{re.escape(message)}"):
        looked_up("<N>", "", f"good,.N\n{line}")


def test_a_binary_dictionary_is_refused_by_name():
    write({"words.bin": b"\0\0\1\2"})
    with pytest.raises(HyperlinkerError, match=r"^words\.bin: binary dictionaries"):
        compile_query("<N>", [Path("words.bin")])
