"""Russian. It has no vocative, so that column is empty. `ё` arrives as `е`.

The bare genitive plural is left out, because it is more often another name: `Александр` is not
`Александра`.
"""

from collections.abc import Mapping

from hyperlinker_core.names.languages.language import Language
from hyperlinker_core.names.languages.paradigms import Declension, Paradigm, after
from hyperlinker_core.names.languages.slots import EVERY_CASE, Gender
from hyperlinker_core.names.spelling import fold, lower
from hyperlinker_core.names.words import SPACE, Words

MAN, THING, WOMAN, NEUTER = Gender

HARD = "б в г д з к л м н п р с т ф х"
HUSHING = "ж ц ч ш щ"
CONSONANT = f"{HARD} {HUSHING}"
VOWEL = "а е и о у ы э ю я"
SURNAME = "ов ев ин ын"

# Stems that lose a vowel before an ending.
FLEETING = after(CONSONANT, "ок>к ек>к") + " вел>вл лев>льв пет>пт тер>тр"
FLEETING_C = after("б в д м н п р т", "ец>ц") + " лец>льц " + after("а е о", "ец>йц")

SOUND_CHANGES = "гы>ги кы>ки хы>хи жы>жи чы>чи шы>ши щы>щи"

PARADIGMS = [
    # Иван, Павел, Петров, Абрамович, Андрей, Юрий, Игорь
    Paradigm(MAN, f"{HARD} {FLEETING}", "- а у а . е ом", "ы ов ам ов . ах ами"),
    Paradigm(MAN, SURNAME, "- . . . . . ым", "ы ых ым ых . ых ыми"),
    Paradigm(MAN, f"{HUSHING} {FLEETING_C}", "- а у а . е ем/ом", "ы ей/ев ам ей/ев . ах ами"),
    Paradigm(MAN, VOWEL, "й я ю я . е/и ем"),
    Paradigm(MAN, HARD, "ь я ю я . е ем", "и ей ям ей . ях ями"),
    # Никита, Илья, Достоевский, Белый, Толстой
    Paradigm(MAN, CONSONANT, "а ы е у . е ой/ей"),
    Paradigm(MAN, f"{HARD} ь", "я и е ю . е ей"),
    Paradigm(MAN, "г к х", "ий ого ому ого . ом им"),
    Paradigm(MAN, f"{HUSHING} н", "ий его ему его . ем им"),
    Paradigm(MAN, HARD, "ый ого ому ого . ом ым"),
    Paradigm(MAN, CONSONANT, "ой ого ому ого . ом ым"),
    # Лондон, Париж, Китай, Ярославль
    Paradigm(THING, f"{HARD} {FLEETING}", "- а у - . е/у ом", "ы ов ам ы . ах ами"),
    Paradigm(THING, f"{HUSHING} {FLEETING_C}", "- а у - . е ем/ом", "ы ей/ев ам ы . ах ами"),
    Paradigm(THING, VOWEL, "й я ю й . е/и ем", "и ев ям и . ях ями"),
    Paradigm(THING, HARD, "ь я ю ь . е ем", "и ей ям и . ях ями"),
    # Анна, Маша, Таня, Мария, Любовь, Петрова, Толстая
    Paradigm(WOMAN, HARD, "а ы е у . е ой", "ы . ам ы . ах ами"),
    Paradigm(WOMAN, HUSHING, "а ы е у . е ей/ой", "ы . ам ы . ах ами"),
    Paradigm(WOMAN, f"{HARD} ь а е о у", "я и е ю . е ей"),
    Paradigm(WOMAN, "и", "я и и ю . и ей", "и й ям и . ях ями"),
    Paradigm(WOMAN, CONSONANT, "ь и и ь . и ью", "и ей ям и . ях ями"),
    Paradigm(WOMAN, SURNAME, "а ой ой у . ой ой"),
    Paradigm(WOMAN, CONSONANT, "ая ой ой ую . ой ой"),
    # Иваново, Запорожье, Сопротивление
    Paradigm(NEUTER, HARD, "о а у о . е ом"),
    Paradigm(NEUTER, "л р ь", "е я ю е . е ем"),
    Paradigm(NEUTER, HUSHING, "е а у е . е ем"),
    Paradigm(NEUTER, "и", "е я ю е . и ем", "я й ям я . ях ями"),
    Paradigm(NEUTER, HARD, "ое ого ому ое . ом ым"),
    # Plural only: Афины, Нидерланды, Гималаи
    Paradigm(THING, CONSONANT, plural="ы -/ов ам ы . ах ами"),
    Paradigm(THING, VOWEL, plural="и ев ям и . ях ями"),
    # Unchanged: a woman's surname in a consonant, and Шевченко, Черных, Гёте, Дюма
    Paradigm(WOMAN, f"{CONSONANT} ь й е и о у", "-"),
    Paradigm(MAN, "е и о у ых их", "-"),
]
OBLIQUE = "ам ами ах е ем ого ом ому у ую ым ю ям ях"

_HER_SURNAME = tuple(lower("ова ева ина ына ко ых").split())
_HER_PAST_TENSE = tuple(lower("ла лась").split())


class Russian(Language):
    """Titles of several words are compared by their Snowball stems."""

    def lemmas_as_written(self, written: str) -> Mapping[str, int]:
        """A word in Latin letters takes no ending: `Meta` is not a form of `Met`."""
        return {written.lower(): EVERY_CASE} if written.isascii() else self.lemmas(lower(written))

    def is_woman_at(self, words: Words, index: int) -> bool:
        """`Петрова` is also a man's genitive, but not beside a verb in the feminine.

        So these are women: `Петрова сказала`, `выступила Александра Петрова`.
        """
        written = words.words
        if not lower(written[index]).endswith(_HER_SURNAME):
            return False
        following = written[index + 1] if words.joint(index + 1) == SPACE else ""
        if following.islower() and lower(following).endswith(_HER_PAST_TENSE):
            return True
        if words.joint(index) != SPACE or words.joint(index - 1) != SPACE:
            return False
        is_hers = fold(written[index - 1]) in self.listed["women"]
        return is_hers and lower(written[index - 2]).endswith(_HER_PAST_TENSE)


def language() -> Language:
    """The rules of Russian."""
    return Russian("ru", Declension(PARADIGMS, SOUND_CHANGES, has_accents=False), None, OBLIQUE)
