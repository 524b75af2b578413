"""Slovak. It has no vocative, so that column is empty.

The bare genitive plural is left out, because it is more often another name: `Ján` is not `Jana`.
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
SOFT = "c ć č ď dz j ľ ň ř š ť ž"
CONSONANT = f"{HARD} {SOFT}"
# Before -á or -i, `ov` is a Slovak ending and no part of a foreign name.
NOT_OV = CONSONANT.replace(" v ", " av ev iv lv rv ")
# Foreign names in which the last letter is sounded as a consonant.
GLIDE = "ay ey oy ai ei au"

# Stems that lose a vowel before an ending.
FLEETING_K = after("b c č d j l m n p r s š t v z ž", "ek>k ok>k")
FLEETING_C = after("b d j k l m n p r s t v z ž", "ec>c")
FLEETING = after("b d g h p t v", "er>r or>r el>l ol>l") + " " + after("b d p t z", "en>n")
FLEETING_SOFT = after("b d č m s z ž", "eň>ň")
LATIN = after(f"{CONSONANT} a e i", "us> os> es> as>")

SOUND_CHANGES = (
    "k^i>ci ch^i>si ďe>de ňe>ne ťe>te ľe>le ďi>di ňi>ni ťi>ti ľi>li ďí>dí ňí>ní ťí>tí ľí>lí"
)

POSSESSIVE = "ov ova ovo ovu ove ovho ovmu ovom ovým ových ovými ovej"

PARADIGMS: list[Paradigm | Possessive] = [
    # Ján, Kováč, Peter, Marek, Július, George
    Paradigm(
        MAN,
        f"{CONSONANT} {FLEETING} {FLEETING_K} {FLEETING_C} {GLIDE}",
        "- a ovi/u a . ovi/u om",
        "^i/ovia ov om ov . och mi/ami",
    ),
    Paradigm(MAN, "an teľ", "- . . . . . .", "ia . . . . . ."),
    Paradigm(MAN, f"{LATIN} {SILENT_E}", "- a ovi a . ovi om"),
    # Sloboda, Hugo, futbalista
    Paradigm(MAN, CONSONANT, "a u ovi u . ovi om"),
    Paradigm(MAN, "ist it", "a . . . . . .", "i ov om ov . och ami"),
    Paradigm(MAN, f"{CONSONANT} e i", "o a/u ovi a/u . ovi om"),
    # Čierny, Hurbanský, Jiří, Verdi, Goethe, René
    Paradigm(MAN, HARD, "ý ého ému ého . om ým"),
    Paradigm(MAN, HARD, "y eho emu eho . om ym"),
    Paradigm(MAN, CONSONANT, "í ieho/ího iemu/ímu ieho/ího . om ím"),
    Paradigm(MAN, f"{CONSONANT} e", "y yho ymu yho . ym ym"),
    Paradigm(MAN, NOT_OV, "i iho imu iho . im im"),
    Paradigm(MAN, f"{HARD} c i", "e eho emu eho . em em"),
    Paradigm(MAN, NOT_OV, "é ého ému ého . ém ém"),
    Paradigm(MAN, "sk ck", "ij ého ému ého . om ým"),
    # Zvolen, Ružomberok, Dunaj, Lučenec, Google
    Paradigm(THING, f"{PLAIN} {FLEETING}", "- u/a u - . e/i om", "y ov om y . och mi/ami"),
    Paradigm(THING, f"{VELAR} {FLEETING_K}", "- u/a u - . u om", "y ov om y . och mi/ami"),
    Paradigm(THING, f"{SOFT} {FLEETING_C} {GLIDE}", "- a/u u - . i om", "e ov om e . och mi/ami"),
    Paradigm(THING, f"{LATIN} {SILENT_E}", "- u/a u - . e om"),
    # Viedeň, Zem: feminine, but as women they would make `Daniele Smith` a form of Daniel
    Paradigm(THING, f"{SOFT} {FLEETING_SOFT} m x", "- e/i i - . i ou"),
    # Jana, Soňa, Mária, Andrea, Kováčová, Čierna
    Paradigm(WOMAN, HARD, "a y e u . e ou", "y . ám/am y . ách/ach ami"),
    Paradigm(WOMAN, f"{SOFT} i", "a e i u . i ou", "e í iam e . iach ami"),
    Paradigm(WOMAN, "e i o u y", "a y i u . i ou"),
    Paradigm(WOMAN, HARD, "á ej ej ú . ej ou"),
    Paradigm(WOMAN, "sk ck n v", "a ej ej u . ej ou"),
    # Brezno, Slovensko, Tokio, Považie, Múzeum, Humenné
    Paradigm(NEUTER, PLAIN, "o a u o . e om"),
    Paradigm(NEUTER, f"{VELAR} {SOFT} e i", "o a u o . u om"),
    Paradigm(NEUTER, SOFT, "e a u e . i om"),
    Paradigm(NEUTER, CONSONANT, "ie ia iu ie . í ím"),
    Paradigm(NEUTER, f"{HARD} e i", "um a u um . u/e om"),
    Paradigm(NEUTER, NOT_OV, "é ého ému é . om ým"),
    # Plural only: Atény, Benátky, Piešťany, Košice
    Paradigm(WOMAN, HARD, plural="y - ám/am y . ách/ach ami"),
    Paradigm(WOMAN, after(f"{PLAIN} č š", "k>ok k>iek") + " tr>tier", plural="y - . . . . ."),
    Paradigm(THING, HARD, plural="y - om y . och mi"),
    Paradigm(WOMAN, SOFT, plural="e - iam e . iach ami"),
    Paradigm(WOMAN, "ic>íc", plural="e - . . . . ."),
    # Unchanged: a foreign woman's name, and at will Andrew or René
    Paradigm(WOMAN, f"{CONSONANT} e é o y " + after(NOT_OV, "i u"), "-"),
    Paradigm(MAN, "ew é", "-"),
    # Kováčov, Slobodov
    Possessive(f"{CONSONANT} {FLEETING_K} {FLEETING_C} {FLEETING}", "-", "", POSSESSIVE),
    Possessive(CONSONANT, "a", "", POSSESSIVE),
    Possessive(CONSONANT, "o", "", POSSESSIVE),
]
OBLIQUE = "ach ách ami ého ej ému och om ou ovi u ým"

# For stems, without accents.
ENDINGS = """
    ach am ami eho ej emu ia iach iam iami ich ie ieho iemu ii im imi iou iu mi och om ou ov ovi
    ovia um ych ym ymi
"""
ALTERNATIONS = {
    "(?<=[^aeiou])(?:ie|e|o)(?=[cklnr]$)": "",  # článok, článku; stránka, stránok
}


def language() -> Language:
    """The rules of Slovak."""
    declension = Declension(PARADIGMS, SOUND_CHANGES)
    return Language("sk", declension, CaseStemmer(ENDINGS, ALTERNATIONS), OBLIQUE)
