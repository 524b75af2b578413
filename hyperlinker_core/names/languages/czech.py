"""Czech.

Some forms are left out, because they are more often another name: the vocative in -o (`Mario` is
not `Maria`), the bare genitive plural (`Jan` is not `Jana`), a woman's possessive (`Martin` is not
`Marta`), and what a man's name shares with his wife's (`Novákové`, `Novákovou`).
"""

from hyperlinker_core.names.languages.language import Language
from hyperlinker_core.names.languages.paradigms import (
    SILENT_E,
    Declension,
    Paradigm,
    Possessive,
    after,
)
from hyperlinker_core.names.languages.slots import Gender
from hyperlinker_core.names.languages.stems import CaseStemmer

MAN, THING, WOMAN, NEUTER = Gender

VELAR = "g h ch k q"
PLAIN = "b d f l m n p r s t v w x z"
HARD = f"{VELAR} {PLAIN}"
SOFT = "c ć č ď j ň ř š ť ž"
EITHER = "l s x z"
CONSONANT = f"{HARD} {SOFT}"
# Before -é, -i and the like, `ov` is a Czech ending and no part of a foreign name.
NOT_OV = CONSONANT.replace(" v ", " av ev iv lv rv ")
# Foreign names in which the last letter is sounded as a consonant, or is silent.
GLIDE = "ay ey oy ai ei au"
UNCHANGED = "o ů " + after(f"{NOT_OV} a e i", "é u") + " " + after(f"{HARD} c e i o u", "e")

# Stems that lose a vowel, or shorten one, before an ending.
FLEETING_K = after("b c č d j l m n p r ř s š t v z ž", "ek>k") + " něk>ňk děk>ďk těk>ťk"
FLEETING_C = after("b d j k l m n p r ř s t v z ž", "ec>c") + " něc>ňc měc>mc"
FLEETING = after("b d k r s t v z", "el>l") + " " + after("b d p t z", "en>n") + " lev>lv ův>ov"
FLEETING_R = after("b d g p t", "er>r") + " ůr>or"
FLEETING_SOFT = after("b d č m s z ž", "eň>ň") + " ev>v ves>vs ůl>ol"
LATIN = after(f"{PLAIN} c g h k e i", "us> os> es>")

SOUND_CHANGES = """
    k^ě>ce h^ě>ze g^ě>ze ch^ě>še r^ě>ře l^ě>le s^ě>se z^ě>ze x^ě>xe th^ě>thě
    k^i>ci h^i>zi g^i>zi ch^i>ši r^i>ři k^í>cí h^í>zí g^í>zí ch^í>ší r^e>ře
    ďe>dě ňe>ně ťe>tě ďi>di ňi>ni ťi>ti ďí>dí ňí>ní ťí>tí
"""

POSSESSIVE = "ův ova ovo ovu ovy ově ovým ových ovými"

PARADIGMS: list[Paradigm | Possessive] = [
    # Jan, Novák, Ptáček, Tomáš, Vrabec, Julius, George
    Paradigm(
        MAN, f"{PLAIN} {FLEETING} {FLEETING_R}", "- a u/ovi a e/^e u/ovi em", "^i ů ům y . ech y"
    ),
    Paradigm(MAN, f"{VELAR} {FLEETING_K}", "- a u/ovi a u u/ovi em", "^i ů ům y . ^ích y"),
    Paradigm(MAN, f"{SOFT} {EITHER} {FLEETING_C}", "- e i/ovi e i i/ovi em", "i ů ům e . ích i"),
    Paradigm(MAN, "an el ěl", "- . . . . . .", "é . . . . . ."),
    Paradigm(MAN, f"{LATIN} {SILENT_E}", "- a ovi a . ovi em"),
    Paradigm(MAN, "ce>c ge>g", "- . i . . i ."),
    Paradigm(MAN, GLIDE, "- e/a ovi e/a . ovi em"),
    # Svoboda, Káňa, Hugo
    Paradigm(MAN, HARD, "a y ovi u . ovi ou"),
    Paradigm(MAN, SOFT, "a i/e ovi u . ovi ou"),
    Paradigm(MAN, "ist it", "a . . . . . .", "é ů ům y . ech y"),
    Paradigm(MAN, f"{CONSONANT} e i", "o a ovi a o ovi em"),
    # Černý, Jiří, Tony, Verdi, René, Goethe
    Paradigm(MAN, HARD, "ý ého ému ého ý ém ým"),
    Paradigm(MAN, CONSONANT, "í ího ímu ího í ím ím"),
    Paradigm(MAN, f"{CONSONANT} e", "y yho ymu yho y ym ym"),
    Paradigm(MAN, NOT_OV, "i iho imu iho i im im"),
    Paradigm(MAN, f"{HARD} c i", "e eho emu eho e em em"),
    Paradigm(MAN, NOT_OV, "é ého ému ého é ém ém"),
    Paradigm(MAN, "sk ck", "ij ého ému ého ij ém ým"),
    # Londýn, Písek, Liberec, Google
    Paradigm(THING, f"{PLAIN} {FLEETING} {FLEETING_R}", "- u/a u - . u/^ě em", "y ů ům y . ech y"),
    Paradigm(THING, f"{VELAR} {FLEETING_K}", "- u/a u - . u/^ě em", "y ů ům y . ^ích y"),
    Paradigm(THING, f"{SOFT} {EITHER} {FLEETING_C}", "- e i - . i em", "e ů ům e . ích i"),
    Paradigm(THING, f"{LATIN} {SILENT_E}", "- u u - . u em"),
    Paradigm(THING, f"{GLIDE} ge>g", "- e/u i/u - . i/u em"),
    # Plzeň, Boleslav: feminine, but as women they would make `Daniele Smith` a form of Daniel
    Paradigm(THING, f"{SOFT} {EITHER} {FLEETING_SOFT}", "- e i - . i í"),
    Paradigm(THING, "av im", "- i/ě i - . i í"),
    Paradigm(THING, "st", "- i i - . i í", "i í em i . ech mi"),
    # Jana, Soňa, Andrea, Marie, Nováková
    Paradigm(WOMAN, HARD, "a y ^ě u . ^ě ou", "y . ám y . ách ami"),
    Paradigm(WOMAN, SOFT, "a i/e e/i u . e/i ou"),
    Paradigm(WOMAN, "e i o u y", "a e/y/je i/ji u . i/ji ou/í"),
    Paradigm(WOMAN, f"{SOFT} {EITHER} i", "e e i i e i í", "e í ím e . ích emi"),
    Paradigm(WOMAN, HARD, "á é é ou á é ou"),
    # Brno, Labe, Polabí, Muzeum
    Paradigm(NEUTER, PLAIN, "o a u o . u/^ě em"),
    Paradigm(NEUTER, f"{VELAR} {SOFT} e i", "o a u o . u em"),
    Paradigm(NEUTER, f"{SOFT} b l", "e e i e . i em"),
    Paradigm(NEUTER, CONSONANT, "í í í í . í ím"),
    Paradigm(NEUTER, f"{HARD} e i", "um a u um . u em"),
    Paradigm(NEUTER, NOT_OV, "é ého ému é . ém ým"),
    # Plural only: Čechy, Benátky, Pardubice
    Paradigm(WOMAN, HARD, plural="y - ám y . ách ami"),
    Paradigm(WOMAN, after(f"{PLAIN} č š", "k>ek"), plural="y - . . . . ."),
    Paradigm(THING, HARD, plural="y ů ům y . ech/^ích y"),
    Paradigm(WOMAN, SOFT, plural="e - ím e . ích emi"),
    # Unchanged: a foreign woman's name, Krejčí, Janů, and at will Ivo, René, Andrew
    Paradigm(WOMAN, f"{CONSONANT} í y {UNCHANGED} " + after(NOT_OV, "i"), "-"),
    Paradigm(MAN, f"ew {UNCHANGED}", "-"),
    # Novákův, Svobodův
    Possessive(f"{CONSONANT} {FLEETING_K} {FLEETING_C} {FLEETING}", "-", "", POSSESSIVE),
    Possessive(CONSONANT, "a", "", POSSESSIVE),
]
OBLIQUE = "ách ami ech ého em ému ě ích ou ovi ře še u ům ým ze"

# For stems, without accents.
ENDINGS = "ach ami am ech eho emi emu em ich iho imi imu im ou um ych ymi ym"
ALTERNATIONS = {
    "u(?=v$)|(?<=^d)u(?=m$)|(?<=^dv)u(?=r$)": "o",  # Karlův, Karlova; dům, domu
    "(?<=st)m$": "",  # část, částmi
    "k$": "c",  # fyzika, fyzice
    "(?<!c)[gh]$": "z",  # kniha, knize
    "(?<=[^aeiou])e(?=[bclnrtv]$)": "",  # článek, článku
}


def language() -> Language:
    """The rules of Czech."""
    declension = Declension(PARADIGMS, SOUND_CHANGES)
    return Language("cs", declension, CaseStemmer(ENDINGS, ALTERNATIONS), OBLIQUE)
