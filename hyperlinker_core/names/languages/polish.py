"""Polish.

Some forms are left out, because they are more often another name: the vocative in -o (`Mario` is
not `Maria`) and the bare genitive plural (`Daniel` is not `Daniela`).
"""

from hyperlinker_core.names.languages.language import Language
from hyperlinker_core.names.languages.paradigms import SILENT_E, Declension, Paradigm, after
from hyperlinker_core.names.languages.slots import Gender
from hyperlinker_core.names.languages.stems import CaseStemmer

MAN, THING, WOMAN, NEUTER = Gender

VELAR = "g h ch k"
PLAIN = "b d f ł m n p r s t v w x z st zd sł sn th"
HARD = f"{VELAR} {PLAIN}"
# Soft consonants take -i where the once soft ones take -y.
SOFT = "ć j l ń ś ź"
ONCE_SOFT = "c cz dz rz sz ż"
CONSONANT = f"{HARD} {SOFT} {ONCE_SOFT}"

# Stems that lose a vowel, or change one, before an ending.
FLEETING_K = after("b c d j l ł m n p r s t w z ż", "ek>k") + " siek>śk niek>ńk ciek>ćk óg>og ąg>ęg"
FLEETING = "weł>wł zeł>zł der>dr per>pr ter>tr ów>ow ód>od ór>or ół>oł ób>ob ąb>ęb x>ks"
FLEETING_C = after("b m p w", "iec>c") + " niec>ńc lec>lc rzec>rc"
FLEETING_SOFT = "ień>ń ój>oj ól>ol bel>bl del>dl gel>gl aw>awi om>omi"

SOUND_CHANGES = """
    b^e>bie d^e>dzie f^e>fie ł^e>le m^e>mie n^e>nie p^e>pie r^e>rze s^e>sie t^e>cie v^e>vie
    w^e>wie x^e>ksie z^e>zie st^e>ście zd^e>ździe sł^e>śle sn^e>śnie th^e>cie
    k^e>ce g^e>dze ch^e>sze h^e>że
    d^i>dzi t^i>ci st^i>ści r^i>rzy ł^i>li k^i>cy g^i>dzy ch^i>si
    ky>ki gy>gi kem>kiem gem>giem
""" + " ".join(
    # Before a vowel, a soft consonant is written with an `i` in place of its accent.
    f"{soft}{vowel}>{plain}i{vowel.strip('i')}"
    for soft, plain in zip("ćńśź", "cnsz", strict=True)
    for vowel in "aąeęioóu"
)

PARADIGMS = [
    # Jan, Nowak, Marek, Tomasz, Andrzej
    Paradigm(MAN, f"{PLAIN} {FLEETING}", "- a owi a ^e ^e em", "^i/owie ów om ów . ach ami"),
    Paradigm(MAN, f"{VELAR} {FLEETING_K}", "- a owi a u u em", "^i/owie ów om ów . ach ami"),
    Paradigm(
        MAN,
        f"{SOFT} {ONCE_SOFT} {FLEETING_C} {FLEETING_SOFT} ay ey oy",
        "- a owi a u u em",
        "e/owie ów om ów . ach ami",
    ),
    Paradigm(MAN, after("c i j k n r t z ż", "an"), "in . . . . . .", "ie ów/- om ów/- . ach ami"),
    # Kuba, Kościuszko, Bruno
    Paradigm(MAN, HARD, "a y ^e ę . ^e ą"),
    Paradigm(MAN, SOFT, "a i i ę . i ą"),
    Paradigm(MAN, ONCE_SOFT, "a y y ę . y ą"),
    Paradigm(MAN, "k ł", "o y ^e ę o ^e ą"),
    Paradigm(MAN, f"{CONSONANT} e i", "o a owi a o ^e em"),
    # Kowalski, Jerzy, Verdi, Kennedy, Goethe, George
    Paradigm(MAN, CONSONANT, "i iego iemu iego i im im"),
    Paradigm(MAN, CONSONANT, "y ego emu ego y ym ym"),
    Paradigm(MAN, f"{CONSONANT} i", "e ego emu ego e em em"),
    Paradigm(MAN, SILENT_E, "- a owi a . ^e em"),
    # Londyn, Gdańsk, Kraków, Poznań, Wrocław, Skype
    Paradigm(THING, f"{PLAIN} {FLEETING}", "- u/a owi - . ^e em", "y ów om y . ach ami"),
    Paradigm(THING, f"{VELAR} {FLEETING_K}", "- u/a owi - . u em", "y ów om y . ach ami"),
    Paradigm(THING, f"{SOFT} {ONCE_SOFT} {FLEETING_C} {FLEETING_SOFT} ay ey", "- u/a owi - . u em"),
    Paradigm(THING, SILENT_E, "- . . - . u/^e ."),
    # Łódź, Bydgoszcz: feminine, but as women they would make `Daniela Nowak` a form of Daniel
    Paradigm(THING, f"{SOFT} ódź>odź", "- i i - . i ą"),
    Paradigm(THING, ONCE_SOFT, "- y y - . y ą"),
    # Małgorzata, Kasia, Maria, Maja, Korea, Kowalska
    Paradigm(WOMAN, HARD, "a y ^e ę . ^e ą", "y . om y . ach ami"),
    Paradigm(WOMAN, f"{SOFT} i e u", "a i i ę . i ą"),
    Paradigm(WOMAN, "aj>a ej>e oj>o bi>b mi>m ni>n pi>p wi>w", "a i i . . i ."),
    Paradigm(WOMAN, ONCE_SOFT, "a y y ę . y ą"),
    Paradigm(WOMAN, "sk ck dzk", "a iej iej ą a iej ą"),
    Paradigm(WOMAN, "n w ł r t", "a ej ej ą a ej ą"),
    # Gniezno, Bielsko, Opole, Zakopane
    Paradigm(NEUTER, PLAIN, "o a u o . ^e em"),
    Paradigm(NEUTER, VELAR, "o a u o . u em"),
    Paradigm(NEUTER, f"{SOFT} {ONCE_SOFT} i", "e a u e . u em"),
    Paradigm(NEUTER, "ski cki", "e ego emu e . m/em m/em"),
    # Plural only: Czechy, Ateny, Katowice, Niemcy, Węgry, Włochy
    Paradigm(THING, f"{HARD} c", plural="y -/ów om y . ach ami"),
    Paradigm(THING, f"{SOFT} {ONCE_SOFT} i", plural="e -/i/ów om e . ach ami"),
    Paradigm(THING, "mc>miec gr>gier", plural="y - . . . . ."),
    Paradigm(THING, "mc>mcz gr>grz och>osz", plural="y . . . . ech ."),
    # Unchanged: a woman's name that does not end in -a, and many foreign men's.
    # In `Kennedy'ego` too, the word before the apostrophe is unchanged.
    Paradigm(WOMAN, f"{CONSONANT} e é i o u y", "-"),
    Paradigm(MAN, "e é o u ew y", "-"),
]
OBLIQUE = "ach ami ą ego ej em emu ę ie om owi ów u"

# For stems, without accents.
ENDINGS = """
    ach ami ego ej em emu om ow owi owie um ych ym ymi
    ia iach iami ich ie iego iej iem iemu ii im imi io iom iow iu ium
"""
ALTERNATIONS = {
    "[kt]$": "c",  # uniwersytet, uniwersytecie
    "[dg]$": "dz",  # wykład, wykładzie
    "rz$": "r",  # komputer, komputerze
    "ia(?=s?c$)": "ie",  # miasto, mieście
    "(?<=[^aeiou])i?e(?=[clnr]$)": "",  # wniosek, wniosku
}


def language() -> Language:
    """The rules of Polish."""
    declension = Declension(PARADIGMS, SOUND_CHANGES)
    return Language("pl", declension, CaseStemmer(ENDINGS, ALTERNATIONS), OBLIQUE)
