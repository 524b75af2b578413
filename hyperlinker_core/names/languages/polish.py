"""Polish. The vocative in -o is left out, because it is more often another name (`Mario`)."""

from hyperlinker_core.names.languages.language import Language
from hyperlinker_core.names.languages.paradigms import Declension, Paradigm, Possessive, after
from hyperlinker_core.names.languages.slots import Gender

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
FLEETING = "weł>wł zeł>zł der>dr per>pr ter>tr ów>ow ód>od ór>or ół>oł ób>ob ąb>ęb"
FLEETING_C = after("b m p w", "iec>c") + " niec>ńc lec>lc rzec>rc"
FLEETING_SOFT = "ień>ń ój>oj ól>ol bel>bl aw>awi om>omi"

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

PARADIGMS: list[Paradigm | Possessive] = [
    # Jan, Nowak, Marek, Tomasz, Andrzej
    Paradigm(MAN, f"{PLAIN} {FLEETING}", "- a owi a ^e ^e em", "^i/owie ów om ów . ach ami"),
    Paradigm(MAN, f"{VELAR} {FLEETING_K}", "- a owi a u u em", "^i/owie ów om ów . ach ami"),
    Paradigm(
        MAN,
        f"{SOFT} {ONCE_SOFT} {FLEETING_C} {FLEETING_SOFT} ay ey oy",
        "- a owi a u u em",
        "e/owie ów om ów . ach ami",
    ),
    Paradigm(MAN, "anin>an", "- . . . . . .", "ie ów/- om ów/- . ach ami"),
    # Kuba, Kościuszko, Bruno
    Paradigm(MAN, HARD, "a y ^e ę . ^e ą"),
    Paradigm(MAN, SOFT, "a i i ę . i ą"),
    Paradigm(MAN, ONCE_SOFT, "a y y ę . y ą"),
    Paradigm(MAN, "k ł", "o y ^e ę o ^e ą"),
    Paradigm(MAN, f"{CONSONANT} i", "o a owi a o ^e em"),
    # Kowalski, Jerzy, Verdi, Kennedy, Goethe, George
    Paradigm(MAN, CONSONANT, "i iego iemu iego i im im"),
    Paradigm(MAN, CONSONANT, "y ego/y'ego emu/y'emu ego/y'ego y ym/y'm ym/y'm"),
    Paradigm(MAN, f"{CONSONANT} i", "e ego/e'a emu/e'owi ego/e'a e em/e'u em/e'em"),
    Paradigm(MAN, "s y", "- 'a 'owi 'a - 'u 'em"),
    # Londyn, Gdańsk, Kraków, Poznań, Wrocław
    Paradigm(THING, f"{PLAIN} {FLEETING}", "- u/a owi - . ^e em", "y ów om y . ach ami"),
    Paradigm(THING, f"{VELAR} {FLEETING_K}", "- u/a owi - . u em", "y ów om y . ach ami"),
    Paradigm(THING, f"{SOFT} {ONCE_SOFT} {FLEETING_C} {FLEETING_SOFT} ay ey", "- u/a owi - . u em"),
    # Małgorzata, Kasia, Maria, Maja, Korea, Łódź, Kowalska
    Paradigm(WOMAN, HARD, "a y ^e ę . ^e ą", "y - om y . ach ami"),
    Paradigm(WOMAN, f"{SOFT} i e u", "a i i ę . i ą"),
    Paradigm(WOMAN, "aj>a ej>e oj>o", "a i i . . i ."),
    Paradigm(WOMAN, ONCE_SOFT, "a y y ę . y ą"),
    Paradigm(WOMAN, f"{SOFT} ódź>odź", "- i i - . i ą"),
    Paradigm(WOMAN, ONCE_SOFT, "- y y - . y ą"),
    Paradigm(WOMAN, "sk ck dzk", "a iej iej ą a iej ą"),
    Paradigm(WOMAN, "n w ł r t", "a ej ej ą a ej ą"),
    # Gniezno, Bielsko, Opole, Zakopane
    Paradigm(NEUTER, PLAIN, "o a u o . ^e em"),
    Paradigm(NEUTER, VELAR, "o a u o . u em"),
    Paradigm(NEUTER, f"{SOFT} {ONCE_SOFT} i", "e a u e . u em"),
    Paradigm(NEUTER, "ski cki", "e ego emu e . m/em m/em"),
    # Plural only: Czechy, Ateny, Katowice, Niemcy, Węgry, Włochy
    Paradigm(THING, f"{HARD} c", plural="y -/ów om y . ach ami"),
    Paradigm(THING, f"{SOFT} {ONCE_SOFT} i", plural="e -/ów om e . ach ami"),
    Paradigm(THING, "mc>miec gr>gier", plural="y - . . . . ."),
    Paradigm(THING, "mc>mcz gr>grz och>osz", plural="y . . . . ech ."),
    # Unchanged: a woman's name that does not end in -a, and many foreign men's
    Paradigm(WOMAN, f"{CONSONANT} e é i o u y", "-"),
    Paradigm(MAN, "é o u ew", "-"),
]


def language() -> Language:
    """The rules of Polish."""
    return Language("pl", Declension(PARADIGMS, SOUND_CHANGES))
