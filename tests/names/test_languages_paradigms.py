import csv
from collections import Counter, defaultdict
from importlib import import_module

import pytest

from hyperlinker_core.names.languages import language_for
from hyperlinker_core.names.languages.paradigms import Paradigm
from hyperlinker_core.names.languages.slots import CASES
from hyperlinker_core.names.spelling import fold, lower

# A base form, then forms of it.
FORMS = {
    "cs": """
        Jan Novák: Jana Nováka, Janu Novákovi, Jane Nováku, Janem Novákem
        Jana Nováková: Jany Novákové, Janě Novákové, Janu Novákovou, Janou Novákovou
        Zdeněk Vrabec: Zdeňka Vrabce, Zdeňkovi Vrabci, Zdeňkem Vrabcem
        František Ptáček: Františka Ptáčka, Františku Ptáčkovi
        Karel Černý: Karla Černého, Karlu Černému, Karlem Černým
        Jiří Svoboda: Jiřího Svobody, Jiřímu Svobodovi, Jiřím Svobodou
        Tomáš Janů: Tomáše Janů, Tomášem Janů
        Věra Holubová: Věře Holubové, Věrou Holubovou
        Marie Krejčí: Marii Krejčí, Marií Krejčí
        Soňa Malá: Soni Malé, Soně Malé
        Olga Smith: Olze Smith, Olgou Smith
        Jane Austenová: Jane Austenové
        Ludwig van Beethoven: Ludwiga van Beethovena
        Ivo Němec: Iva Němce, Ivo Němcovi
        Praha: Prahy, Praze, Prahou
        Plzeň: Plzně, Plzni, Plzní
        Česko: Česka, Česku, Českem
        Pardubice: Pardubic, Pardubicích
        Google: Googlu, Googlem
    """,
    "sr": """
        Boris Petrić: Borisa Petrića, Борису Петрићу, Borisom Petrićem
        Milica Jovanović: Milice Jovanović, Milici Jovanović, Milicom Jovanović
        Petar Lukovac: Petra Lukovca, Petrom Lukovcem
        Đorđe Crvenkovski: Đorđa Crvenkovskog, Đorđem Crvenkovskim
        Nikola Tesla: Nikole Tesle, Nikoli Tesli
        Marko Verdi: Marka Verdija, Markom Verdijem
        Njujork: Њујорку, ǋujorka
        Amerika: Americi, Amerikom
        Hrvatska: Hrvatskoj, Hrvatsku
    """,
    "pl": """
        Małgorzata Kowalska: Małgorzaty Kowalskiej, Małgorzacie Kowalskiej, Małgorzatą Kowalską
        Anna Nowak: Annie Nowak, Annę Nowak
        Marek Kowalski: Marka Kowalskiego, Markiem Kowalskim
        Paweł Stępień: Pawła Stępnia, Pawle Stępniu
        Jerzy Kościuszko: Jerzego Kościuszki, Jerzym Kościuszką
        Kasia Biała: Kasi Białej
        Andrew Smith: Andrew Smitha
        Kraków: Krakowa, Krakowie
        Łódź: Łodzi, Łodzią
        Wrocław: Wrocławia, Wrocławiu
        Włochy: Włoch, Włoszech
    """,
}
# A base form, then other people and other words.
STRANGERS = {
    "cs": """
        Jan Novák: Jana Nováková, Jana Novák, Janu Novákovou, Janě Novákové, Jana Novákova
        Jana Nováková: Jana Nováka, Janu Novákovi
        František Ptáček: Františka Ptáčková
        Daniel Smith: Daniela Smith, Daniele Smith
        Petra Černá: Petra Černého
        Novák: Nováková, Novákové, Novákovou, Nováček
        Česko: České, Český, Česky, Českou, Českém
        Jana: Jan
        Maria: Mario
    """,
    "sr": """
        Ivan Jovanović: Ivana Jovanović, Ivanom Jovanović
        Ivana Jovanović: Ivana Jovanovića, Ivanu Jovanoviću
        Beograd: Beogradski, Beograđanin
    """,
    "pl": """
        Daniel Kowalski: Daniela Kowalska, Danielą Kowalską
        Daniel Nowak: Daniela Nowak
        Daniela Nowak: Daniela Nowaka
        Kowalski: Kowalska, Kowalskiej
        Daniela: Daniel
    """,
}


def rows(table):
    for code, text in table.items():
        for line in text.strip().splitlines():
            base, forms = line.strip().split(": ")
            yield from ((code, base, form) for form in forms.split(", "))


def agreement(code, base, form):
    """The slots in which every word of the form is a form of the base's word."""
    shared = -1
    for stored, written in zip(base.split(), form.split(), strict=True):
        slots = 0
        for lemma, its_slots in language_for(code).lemmas(lower(written)).items():
            slots |= its_slots if fold(lemma) == fold(stored) else 0
        shared &= slots
    return shared


@pytest.mark.parametrize(("code", "base", "form"), list(rows(FORMS)))
def test_the_parts_of_an_inflected_name_agree_with_or_without_accents(code, base, form):
    assert agreement(code, base, form)
    assert agreement(code, base, fold(form))
    for stored, written in zip(base.split(), form.split(), strict=True):
        assert lower(stored) in language_for(code).lemmas(lower(written))


@pytest.mark.parametrize(("code", "base", "form"), list(rows(STRANGERS)))
def test_a_similar_name_is_no_form(code, base, form):
    assert not agreement(code, base, form)


@pytest.mark.parametrize(
    ("code", "base", "form"),
    [
        ("cs", "Novák", "Novákův"),
        ("cs", "Novák", "Novákova"),
        ("cs", "Ptáček", "Ptáčkových"),
        ("cs", "Svoboda", "Svobodově"),
        ("sr", "Petrić", "Petrićevog"),
        ("sr", "Marko", "Markovim"),
        ("sr", "Milica", "Miličin"),
    ],
)
def test_a_possessive_is_only_adjectival(code, base, form):
    assert agreement(code, base, form) == language_for(code).adjectival


@pytest.mark.parametrize("form", ["Věře Holubové", "Janu Novákovi", "Janou Novákovou"])
def test_a_plainly_inflected_name_is_not_the_base_form_of_a_person(form):
    assert not agreement("cs", form, form) & language_for("cs").singular


@pytest.mark.parametrize("module", ["czech", "polish", "russian", "serbian", "slovak"])
def test_every_row_has_an_ending_for_each_case(module):
    for row in import_module(f"hyperlinker_core.names.languages.{module}").PARADIGMS:
        if isinstance(row, Paradigm):
            assert {len(row.singular.split()), len(row.plural.split())} <= {0, 1, CASES}, row


@pytest.mark.parametrize(
    ("code", "least_right"), [("cs", 0.92), ("sr", 0.96), ("pl", 0.92), ("sk", 0.92), ("ru", 0.96)]
)
def test_the_proper_nouns_of_a_treebank_reach_their_lemmas(shared, code, least_right):
    with (shared / "inflection" / f"{code}_propn.tsv").open(encoding="utf-8", newline="") as file:
        pairs = {
            (lower(row["form"]), lower(row["lemma"]))
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
            if row["form"].istitle() and row["lemma"].istitle()
        }
    known = defaultdict(set)
    for _, lemma in pairs:
        known[fold(lemma)].add(lemma)
    outcomes = Counter()
    for form, lemma in pairs:
        if form != lemma:
            lemmas = language_for(code).lemmas(form)
            fitting = {name for candidate in lemmas for name in known[fold(candidate)]}
            found = fitting & {form} or fitting & set(lemmas) or fitting
            outcomes["none" if len(found) != 1 else "right" if lemma in found else "wrong"] += 1
    assert outcomes["right"] / outcomes.total() >= least_right
    assert outcomes["wrong"] / outcomes.total() <= 0.02
