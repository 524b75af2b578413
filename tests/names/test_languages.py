import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files

import pytest
import snowballstemmer
from hypothesis import given
from hypothesis import strategies as st

from hyperlinker_core.names import word_lists
from hyperlinker_core.names.languages import Language, language_for
from hyperlinker_core.names.languages.slots import Gender, slot
from hyperlinker_core.names.languages.stems import _ALGORITHMS
from hyperlinker_core.names.spelling import fold, lower

WORDS = files("hyperlinker_core.names.languages") / "words"
WORD_LISTS = sorted(file.name for file in WORDS.iterdir())


def stems(code, text):
    return [fold(language_for(code).stem(lower(word))) for word in text.split()]


@pytest.mark.parametrize(
    ("tag", "code"),
    [
        ("", "en"),
        ("EN-gb", "en"),
        ("cs-CZ", "cs"),
        (" pl_PL.UTF-8", "pl"),
        ("sr_Latn", "sr"),
        ("sr@latin", "sr"),
        ("hr", "sr"),
        ("cnr", "sr"),
        ("nb", "no"),
    ],
)
def test_tags_and_locales_share_one_language(tag, code):
    assert language_for(tag).code == code
    assert language_for(tag) is language_for(code)


@pytest.mark.parametrize("tag", ["tlh", "{{ lang }}", "words/en", "\0", "x" * 5000])
def test_an_unknown_language_leaves_words_alone(tag):
    language = language_for(tag)
    assert list(language.lemmas("pumps")) == ["pumps"]
    assert language.stem("pumps") == "pumps"
    assert not language.function_words | language.generic_words


def test_a_language_loads_neither_the_others_nor_snowball():
    script = (
        "import sys; from hyperlinker_core.names.languages import language_for;"
        "language_for('cs').stem('hradu'); print(*sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    loaded = {name.rpartition(".")[2] for name in output.split()}
    assert loaded & {"czech", "polish", "serbian", "snowballstemmer"} == {"czech"}


@given(
    st.sampled_from(["cs", "sr", "pl", "sk", "en", "de", "es", "fr", "he", "ru", "xx"]),
    st.text("aeiouyěůáąkcmsvh", min_size=1) | st.text(min_size=1),
)
def test_any_word_is_its_own_base_form_and_has_a_stem(code, word):
    language = language_for(code)
    lemmas = language.lemmas(word)
    assert lemmas[word] & sum(slot(g, 0, plural=p) for g in Gender for p in (False, True))
    assert all(lemmas) and all(lemmas.values())
    assert language.stem(word) or not fold(word)


@pytest.mark.parametrize(
    "pair",
    """
    cpus>cpu pumps>pump libraries>library indexes>index indices>index classes>class cases>case
    caches>cache batches>batch cookies>cookie statuses>status sizes>size heroes>hero shoes>shoe
    children>child analyses>analysis databases>database menus>menu apis>api
    """.split(),
)
def test_an_english_plural_leads_to_its_singular(pair):
    plural, singular = pair.split(">")
    english = language_for("en")
    assert not english.lemmas(plural)[singular] & english.singular
    assert english.stem(plural) == english.stem(singular) == singular


@pytest.mark.parametrize("word", "pumping pumped news class https as status basis".split())
def test_other_english_words_stay(word):
    assert list(language_for("en").lemmas(word)) == [word]


@pytest.mark.parametrize(
    ("code", "title", "form"),
    [
        ("cs", "Univerzita Karlova", "Univerzitě Karlově"),
        ("cs", "Dynamické systémy", "Dynamických systémů"),
        ("cs", "Dynamické systémy", "Dynamickych systemu"),
        ("cs", "Operační systém", "Operačního systému"),
        ("cs", "Karlův most", "Karlova mostu"),
        ("cs", "Obecní dům", "Obecním domě"),
        ("cs", "Česká republika", "České republice"),
        ("cs", "Národní muzeum", "Národního muzea"),
        ("cs", "Webové stránky", "Webových stránek"),
        ("pl", "Uniwersytet Warszawski", "Uniwersytecie Warszawskim"),
        ("pl", "Politechnika Gdańska", "Politechnice Gdańskiej"),
        ("pl", "System operacyjny", "Systemie operacyjnym"),
        ("pl", "Stare Miasto", "Starym Mieście"),
        ("pl", "Polska Akademia Nauk", "Polskiej Akademii Nauk"),
        ("sr", "Univerzitet u Beogradu", "Univerzitetu u Beogradu"),
        ("sr", "Narodna biblioteka", "Народној библиотеци"),
        ("sr", "Kulturni centar", "Kulturnog centra"),
        ("sr", "Otvoreni podaci", "Otvorenih podataka"),
        ("sr", "Novi program", "Novim programima"),
        ("de", "Dynamische Systeme", "Dynamischen Systemen"),
        ("ru", "Московский университет", "Московского университета"),
    ],
)
def test_the_forms_of_a_title_share_their_stems(code, title, form):
    assert stems(code, title) == stems(code, form)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("cs", "Novák Nováková"),
        ("cs", "program programátor"),
        ("sr", "nov novost"),
        ("pl", "informacja informacyjny"),
        ("cs", "v1a v1e"),
    ],
)
def test_different_words_have_different_stems(code, words):
    assert len(set(stems(code, words))) == 2


@pytest.mark.parametrize("code", _ALGORITHMS)
def test_every_snowball_language_loads(code):
    assert language_for(code).stem("x") == "x"


def test_an_old_pystemmer_without_the_language_does_no_harm(monkeypatch):
    monkeypatch.setattr(snowballstemmer, "algorithms", list)
    monkeypatch.delattr(snowballstemmer, "stemmer")
    assert Language("de").stem("systemen") == "system"


def test_threads_can_share_a_stemmer(monkeypatch):
    # The stemmer written in Python is the one that a thread can interrupt.
    monkeypatch.setattr(snowballstemmer, "algorithms", list)
    german, words = Language("de"), ["systemen", "häusern", "dynamischen"] * 1000
    expected = [german.stem(word) for word in words[:3]] * 1000
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda _: [german.stem(word) for word in words], range(4)))
    assert results == [expected] * 4


@pytest.mark.parametrize(
    ("code", "function_word", "generic_word"),
    [
        ("en", "here", "download"),
        ("cs", "zde", "odkaz"),
        ("sr", "ovde", "stranica"),
        ("hr", "ovdje", "poveznica"),
        ("pl", "tutaj", "strona"),
        ("de", "hier", "seite"),
        ("fr", "ici", "lien"),
        ("es", "aquí", "enlace"),
        ("sk", "tu", "odkaz"),
    ],
)
def test_a_language_knows_the_words_that_name_nothing(code, function_word, generic_word):
    language = language_for(code)
    assert function_word in language.function_words
    assert generic_word in language.generic_words


@pytest.mark.parametrize("name", WORD_LISTS)
def test_a_word_list_has_only_words_and_documented_sections(name):
    text = re.sub("#.*", "", (WORDS / name).read_text("utf-8"))
    headings = re.findall(r"\[(.+)\]", text)
    assert [each for each in headings if f"`{each}`" not in word_lists.__doc__] == []
    assert len(set(headings)) == len(headings)
    words = re.sub(r"\[.+\]", "", text).split()
    assert len(words) > 50
    assert [word for word in words if word != word.lower() or not word[0].isalpha()] == []
