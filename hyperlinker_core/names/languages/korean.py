"""Korean, which writes particles as part of the word before: `데이터베이스를`, `API는`."""

import re
import unicodedata

from hyperlinker_core.names.languages.frequencies import RARE, frequency_in

_SYLLABLES = re.compile("[\uac00-\ud7a3\u1100-\u11ff]+")
_HONORIFIC_OR_PLURAL = re.compile("[님씨]?들?")
# Only some particles take others after them. So `정확도를` is `정확도` (accuracy) with `를`, and
# never `정확` with `도` and `를`.
_TOPIC = "(?:은|는|도|만|의|부터|까지|나|라도|입니다){0,2}"
_ANY = "(?:은|는|도|만|의|을|를|이|가|부터|까지|나|라도|입니다){0,2}"
_AFTER_ANY_SOUND = (
    f"(?:에|에서|에게|에게서|께|께서|한테|보다|처럼|밖에|대로|하고){_TOPIC}"
    f"|(?:만|부터|까지|마다|만큼|조차|마저|뿐|인지){_ANY}"
    "|의|도|입니다|입니까|이다|이며|이고|이므로|이지만|이었다|이었습니다|인데도?|임[을이은에]?"
)
_AFTER_A_VOWEL = (
    f"(?:와|로|로서|로써|랑|라고){_TOPIC}"
    "|가|를|는|나|든|란|라|라는|라면|라도|며|다|였다|였습니다|예요"
)
_AFTER_A_CONSONANT = (
    f"(?:과|으로|으로서|으로써|이랑|이라고){_TOPIC}"
    "|이|을|은|이나|이든|이란|이라|이라는|이라면|이라도|이에요"
)
_AFTER_L = f"(?:로|로서|로써){_TOPIC}"
# `인` and `일` are forms of `to be`, but also end many nouns: `체크인` is check-in. They are surely
# the verb before a noun that needs one, such as `경우` (case) or `때` (time).
_TO_BE = re.compile(
    r"[인일]\s+(?:경우|것|때|동안|만큼|반면|이유|상태|가능성|필요|(?:수[도는]?|뿐|듯|줄|채)\b)"
)
# Words that read as a shorter word with a particle, and that wordfreq lacks. Its list was made by
# cutting particles off, and so counts `마이크로` (micro) as `마이크` (microphone).
_LONGER_WORDS = frozenset(
    """
    마이크로 인트로 레트로 접근로 통신로 전송로 이동로 우회로
    정확도 복잡도 만족도 중요도 가속도 민감도 유사도 결합도 응집도 의존도 선호도 위험도 숙련도
    활용도 기여도 이해도 투명도 선명도 자유도 충실도 집중도 심각도
    순서도 흐름도 구성도 회로도 배치도 분포도 관계도 구조도 개념도 평면도
    """.split()
)
_REACH = 40  # characters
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
    if not (following := _SYLLABLES.match(text, end, end + _REACH)):
        return True
    name, rest = (unicodedata.normalize("NFC", each) for each in (name, following[0]))
    if len(name) == 1 and is_hangul(name):
        return False  # `사과` (apple) is not `사` with a particle
    if _starts_longer_word(name.split()[-1], rest):
        return False
    if _TO_BE.match(unicodedata.normalize("NFC", text[end : end + _REACH])):
        return True
    suffix = found[0] if (found := _HONORIFIC_OR_PLURAL.match(rest)) else ""
    particles = _particles_after((name + suffix)[-1])
    return bool(re.fullmatch(f"(?:{particles})?", rest[len(suffix) :]))


def _starts_longer_word(word: str, rest: str) -> bool:
    """`투자가` (investor) is a common word, so it may not be `투자` with a particle."""
    longer = word + rest[0]
    is_word = longer in _LONGER_WORDS or frequency_in(longer, "ko") > RARE
    return is_word and not _HONORIFIC_OR_PLURAL.fullmatch(rest[0])


def _particles_after(character: str) -> str:
    if not is_hangul(character):  # the spelling of `API` does not show how it is said
        return f"{_AFTER_ANY_SOUND}|{_AFTER_A_VOWEL}|{_AFTER_A_CONSONANT}"
    final = (ord(character) - ord("가")) % _FINAL_CONSONANTS
    if not final:
        return f"{_AFTER_ANY_SOUND}|{_AFTER_A_VOWEL}"
    return f"{_AFTER_ANY_SOUND}|{_AFTER_A_CONSONANT}" + f"|{_AFTER_L}" * (final == _FINAL_L)
