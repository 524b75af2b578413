"""Serbian, and with it Croatian, Bosnian and Montenegrin. Cyrillic arrives as Latin.

The vocative in -o is left out, because it is more often another name: `Marko` is not `Marka`.
"""

from hyperlinker_core.names.languages.language import Language
from hyperlinker_core.names.languages.paradigms import Declension, Paradigm, Possessive, after
from hyperlinker_core.names.languages.slots import Gender
from hyperlinker_core.names.languages.stems import CaseStemmer

MAN, THING, WOMAN, NEUTER = Gender

HARD = "b d f g h k l m n p q r s t v w x z"
SOFT = "c č ć đ j š ž"
CONSONANT = f"{HARD} {SOFT}"

# Stems that lose an `a` before an ending, and those whose last `l` has become `o`.
FLEETING = f"{after('b d p t', 'ar>r')} {after('b č d j l m n r š t v', 'ak>k')} ao>l eo>el"
FLEETING_C = f"{after('b d j k l m n p r s t v', 'ac>c')} lac>oc"

SOUND_CHANGES = "k^i>ci g^i>zi h^i>si k^e>če g^e>že h^e>še"

POSSESSIVE = "- a o e i u og oga om ome oj im ih ima"

PARADIGMS: list[Paradigm | Possessive] = [
    # Boris, Petar, Petrić, Marko, Đorđe, Toni, Nikola, Crvenkovski
    Paradigm(MAN, f"{HARD} {FLEETING}", "- a u a ^e u om", "^i a ^ima e . ^ima ^ima"),
    Paradigm(MAN, f"{SOFT} {FLEETING_C}", "- a u a u u em/om", "i a ima e . ima ima"),
    Paradigm(MAN, f"{CONSONANT} i", "o a u a o u om"),
    Paradigm(MAN, CONSONANT, "e a/eta u/etu a/eta e u/etu om/em/etom"),
    Paradigm(MAN, "i y", "- ja ju ja - ju jem"),
    Paradigm(MAN, "e o u y", "- a u a - u om"),
    Paradigm(MAN, f"{CONSONANT} e i o u", "a e i u a i om"),
    Paradigm(MAN, "sk čk šk ck", "i og/oga om/ome og/oga i om/ome im"),
    Paradigm(MAN, "anin>an", "- . . . . . .", "i a ima e . ima ima"),
    # Beograd, Zadar, Kragujevac
    Paradigm(THING, f"{HARD} {FLEETING}", "- a u - . u om"),
    Paradigm(THING, f"{SOFT} {FLEETING_C}", "- a u - . u em/om"),
    # Milica, Amerika, Hrvatska, Javnost
    Paradigm(WOMAN, f"{CONSONANT} e i o u", "a e i/^i u a i/^i om", "e a ama e . ama ama"),
    Paradigm(WOMAN, "sk čk šk ck ov ev", "a e oj u a oj om"),
    Paradigm(WOMAN, "ost", "- i i - . i i"),
    # Kosovo, Skoplje
    Paradigm(NEUTER, CONSONANT, "o a u o . u om"),
    Paradigm(NEUTER, SOFT, "e a u e . u em"),
    # Plural only: Vinkovci, Maldivi, Pale
    Paradigm(THING, CONSONANT, plural="i a ima e . ima ima"),
    Paradigm(WOMAN, CONSONANT, plural="e a ama e . ama ama"),
    # Unchanged: a woman's name that does not end in -a
    Paradigm(WOMAN, f"{CONSONANT} e i o u y", "-"),
    # Borisov, Petrićev, Markov, Tonijev, Nikolin, Miličin
    Possessive(f"{HARD} {FLEETING} e o u", "-", "ov", POSSESSIVE),
    Possessive(f"{SOFT} r z ac>č ec>č c>č v>vlj i>ij y>yj", "-", "ev", POSSESSIVE),
    Possessive(CONSONANT, "o", "ov", POSSESSIVE),
    Possessive(HARD, "e", "ov", POSSESSIVE),
    Possessive(SOFT, "e", "ev", POSSESSIVE),
    Possessive(f"{CONSONANT} c>č", "a", "in", POSSESSIVE),
]
OBLIQUE = "ama em ima iji og oj om u"

# For stems, without accents.
ENDINGS = "ama ega eg emu em eva eve evima evi ih ima im oga og oj ome omu om ova ove ovima ovi"
ALTERNATIONS = {
    "k$": "c",  # slika, slici
    "(?<=[aeiou])ta?c$": "c",  # podatak, podaci
    "g$": "z",  # knjiga, knjizi
    "(?<=[^aeiou])a(?=([clmnr]|nj)$)": "",  # centar, centra
}


def language() -> Language:
    """The rules of Serbian."""
    declension = Declension(PARADIGMS, SOUND_CHANGES)
    return Language("sr", declension, CaseStemmer(ENDINGS, ALTERNATIONS), OBLIQUE)
