"""German: the genitive, the regular plurals, and a capital on every noun."""

import re
from collections.abc import Mapping

from hyperlinker_core.names.languages.language import Language
from hyperlinker_core.names.languages.slots import ADJECTIVAL, EVERY_CASE, PLURAL
from hyperlinker_core.names.spelling import fold, is_capitalised, lower
from hyperlinker_core.names.words import SPACE, Words

# Only the endings that rarely make another word. `Rate` is not `Rat`, so a plain -e is left out.
_INFLECTED = re.compile(
    r"""
      (.{3,}(?:ung|heit|keit|ion|schaft|tät|or|bank|ur|enz|ik))en   # Anwendungen
    | (.{3,}(?:e|er|el))n                                           # Schnittstellen, Servern
    | (.{3,}(?:ent|ekt|em|at|ll|mm|ul|st|ff|ess|eug|erk))e[ns]?         # Dokumente, Systems
    | (.{3,}nis)se[ns]?                                             # Verzeichnisse
    | (.{3,}[^aeiou])es                                             # Netzes
    """,
    re.VERBOSE,
)
_SHORTEST_NAME = 3
_ADJECTIVE_ENDINGS = ("e", "em", "en", "er", "es")


class German(Language):
    """A name's only ending is the -s of the genitive, which counts as a possessive."""

    capitalises_nouns = True

    def lemmas(self, word: str) -> Mapping[str, int]:
        found = {word: EVERY_CASE}
        if inflected := _INFLECTED.fullmatch(word):
            found |= dict.fromkeys(filter(None, inflected.groups()), PLURAL)
        if word.endswith("s") and not word.endswith("ss") and len(word) > _SHORTEST_NAME:
            found[word[:-1]] = ADJECTIVAL
        return found

    def lemmas_as_written(self, written: str) -> Mapping[str, int]:
        """A word in lower case is no noun: `speichern` is not a form of `Speicher`."""
        if written.islower():
            return {lower(written): EVERY_CASE}
        return self.lemmas(lower(written))

    def follows_article(self, words: Words, index: int) -> bool:
        """An adjective may stand between: `der gute Koch`. In `Das sagte Koch` it is a verb."""
        if words.joint(index) == SPACE and words.words[index - 1].islower():
            is_adjective = words.words[index - 1].endswith(_ADJECTIVE_ENDINGS)
            if is_adjective and super().follows_article(words, index - 1):
                return fold(words.words[index - 2]) != "das"
        return super().follows_article(words, index)

    def is_genitive_at(self, words: Words, index: int) -> bool:
        """A noun must follow, after any adjectives. `Klaus Peters kommt` is not Klaus Peter."""
        for place in range(index + 1, index + 4):
            if words.joint(place) != SPACE:
                break
            if is_capitalised(word := words.words[place]):
                return True
            if not word.endswith(_ADJECTIVE_ENDINGS) or fold(word) in self.listed["articles"]:
                break
        return False

    def is_listed(self, written: str, name: str) -> bool:
        """An office may end a compound and take -in: `Oberbürgermeisterin`."""
        word = fold(written)
        if name == "womens offices" and word.endswith("in"):
            return word in self.listed[name] or self.is_listed(written[:-2], "offices")
        if name == "offices":
            return word.endswith(tuple(self.listed[name]))
        if name == "mens offices" and word.endswith(tuple(self.listed["mens compound offices"])):
            return True
        return super().is_listed(written, name)


def language() -> Language:
    """The rules of German."""
    return German("de")
