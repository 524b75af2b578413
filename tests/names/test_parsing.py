import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hyperlinker_core.names.matches import Match
from hyperlinker_core.names.parsing import parse_name

LETTERS = {"title-before": "t", "given": "k", "particle": "v", "surname": "p", "title-after": "u"}


def parts(name):
    return " ".join(f"{LETTERS[role]}:{word}" for word, role in name.parts)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Jan Novák", "k:Jan p:Novák"),
        ("  Jan\u00a0\n Novák ", "k:Jan p:Novák"),
        ("Novák Jan", "k:Jan p:Novák"),
        ("NOVÁK, Jan", "k:Jan p:NOVÁK"),
        ("Novák, J.", "k:J. p:Novák"),
        ("Novák J.", "k:J. p:Novák"),
        ("J.Novák", "k:J. p:Novák"),
        ("J. R. R. Tolkien", "k:J. k:R. k:R. p:Tolkien"),
        ("John F Kennedy", "k:John k:F. p:Kennedy"),
        ("J.-P. Sartre", "k:J.-P. p:Sartre"),
        ("ing. Novák", "t:ing. p:Novák"),
        ("prof. Ing. Jan Novák, CSc.", "t:prof. t:Ing. k:Jan p:Novák u:CSc."),
        ("Ing. arch. Eva Malá, Ph.D., MBA", "t:Ing. t:arch. k:Eva p:Malá u:Ph.D. u:MBA"),
        ("Mgr. et Mgr. Eva Malá", "t:Mgr. t:et t:Mgr. k:Eva p:Malá"),
        ("dr hab. inż. Paweł Kowalski", "t:dr t:hab. t:inż. k:Paweł p:Kowalski"),
        ("проф. др Петар Николић", "t:проф. t:др k:Петар p:Николић"),
        ("Dr Xanthe Whitlock", "t:Dr k:Xanthe p:Whitlock"),
        ("Martin Luther King, Jr.", "k:Martin k:Luther p:King u:Jr."),
        ("Ludwig van Beethoven", "k:Ludwig v:van p:Beethoven"),
        ("Beethoven, Ludwig van", "k:Ludwig v:van p:Beethoven"),
        ("Peter van der Berg", "k:Peter v:van v:der p:Berg"),
        ("Mary O’Malley", "k:Mary p:O’Malley"),
        ("Anna Payne-Gaposchkin", "k:Anna p:Payne-Gaposchkin"),
    ],
)
def test_a_person_is_recognised_with_the_parts(text, expected):
    name = parse_name(text)
    assert (name.kind, parts(name)) == ("person", expected)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        *((text, "acronym") for text in ["CPU", "CPUs", "ČVUT", "AT&T", "MP3", "САНУ", "U.S.A."]),
        *((text, "title") for text in ["netcat", "Windows", "Node.js", "heat pump", "東京"]),
        *((text, "title") for text in ["Dynamické systémy", "GitHub Actions", "Python 3"]),
        *((text, "title") for text in ["Plan B", "MS Office 365", "Department of Physics"]),
        *((text, "title-or-person") for text in ["Robust Telemetry", "Tunde Okonkwo"]),
    ],
)
def test_other_kinds_are_guessed(text, kind):
    assert parse_name(text).kind == kind


@pytest.mark.parametrize("kind", ["person", "title", "acronym"])
@pytest.mark.parametrize("text", ["Jan Novák", "CPU", "heat pump"])
def test_a_declared_kind_beats_the_guess(text, kind):
    assert parse_name(text, kind).kind == kind


@pytest.mark.parametrize(
    ("text", "surname", "expected"),
    [
        ("Bartók Béla", "Bartók", "k:Béla p:Bartók"),
        ("Pavel Petr", "Pavel", "k:Petr p:Pavel"),
        ("Pavel Pavel", "Pavel", "k:Pavel p:Pavel"),
        ("Gabriel García Márquez", "Garcia Marquez", "k:Gabriel p:García p:Márquez"),
        ("dr. Wei Zhang", "Wei", "t:dr. k:Zhang p:Wei"),
    ],
)
def test_a_declared_surname_beats_the_guess(text, surname, expected):
    assert parts(parse_name(text, surname=surname)) == expected


@given(
    st.lists(st.sampled_from("Jan Novák J. ing. Ph.D. van Jr. , . - ' 3 et".split()), min_size=1)
)
def test_any_text_declared_a_person_gets_a_surname(words):
    assert "surname" in [role for _, role in parse_name(" ".join(words), "person").parts]


def test_a_match_and_its_name_are_equal_after_pickling():
    name = parse_name("prof. Jan van Dijk, Ph.D.")
    match = Match(0, 12, 0, 2, name, 0, "Jan van Dijk")
    copy = pickle.loads(pickle.dumps(match))
    assert copy == match
    assert copy.name in {name}
    assert copy.name != parse_name("Jan van Dijk")
