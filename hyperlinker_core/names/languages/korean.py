"""Korean, which writes particles as part of the word before: `데이터베이스를`, `API는`."""

import re
import unicodedata

_SYLLABLES = re.compile("[\uac00-\ud7a3\u1100-\u11ff]+")
_HONORIFIC_OR_PLURAL = re.compile("[님씨]?들?")
_AFTER_ANY_SOUND = (
    "의|에|에서|에게|에게서|께|께서|한테|도|만|부터|까지|마다|보다|처럼|만큼|조차|마저|밖에|뿐|대로|하고"
    "|입니다|입니까|이다|이며|이고|이므로|이지만|이었다|이었습니다|인|인지|인데|일|임"
)
_AFTER_A_VOWEL = (
    "가|를|는|와|로|로서|로써|나|든|랑|란|라|라는|라고|라면|라도|며|다|였다|였습니다|예요"
)
_AFTER_A_CONSONANT = (
    "이|을|은|과|으로|으로서|으로써|이나|이든|이랑|이란|이라|이라는|이라고|이라면|이라도|이에요"
)
_FURTHER = "(?:은|는|도|만|의|을|를|이|가|부터|까지|나|라도|입니다){0,2}"
_FINAL_CONSONANTS = 28  # Unicode orders the syllables by their last letter, none first
_FINAL_L = 8


def is_hangul(word: str) -> bool:
    """Whether a word starts with a Korean letter."""
    return bool(_SYLLABLES.match(word))


def ends_a_word(name: str, text: str, end: int) -> bool:
    """Whether only particles follow a name that ends at this offset of a text.

    Many particles have one form after a vowel and another after a consonant. So `전문가` (expert)
    is not `전문` with the particle `가`.
    """
    if not (following := _SYLLABLES.match(text, end, end + 40)):
        return True
    name, rest = (unicodedata.normalize("NFC", each) for each in (name, following[0]))
    if len(name) == 1 and is_hangul(name):
        return False  # `사과` (apple) is not `사` with a particle
    suffix = found[0] if (found := _HONORIFIC_OR_PLURAL.match(rest)) else ""
    particles = _particles_after((name + suffix)[-1])
    return bool(re.fullmatch(f"(?:(?:{particles}){_FURTHER})?", rest[len(suffix) :]))


def _particles_after(character: str) -> str:
    if not is_hangul(character):  # the spelling of `API` does not show how it is said
        return f"{_AFTER_ANY_SOUND}|{_AFTER_A_VOWEL}|{_AFTER_A_CONSONANT}"
    final = (ord(character) - ord("가")) % _FINAL_CONSONANTS
    if not final:
        return f"{_AFTER_ANY_SOUND}|{_AFTER_A_VOWEL}"
    return f"{_AFTER_ANY_SOUND}|{_AFTER_A_CONSONANT}" + "|로|로서|로써" * (final == _FINAL_L)
