"""Japanese."""

import re
from collections.abc import Mapping

from hyperlinker_core.names.languages.han import HanLanguage
from hyperlinker_core.names.languages.language import Language
from hyperlinker_core.names.languages.slots import EVERY_CASE
from hyperlinker_core.names.words import Words

_LONG_VOWEL = "ー"
_KATAKANA_WORD = re.compile("[\u30a1-\u30fa\u30fc]+")
_SMALL_KANA = frozenset("ァィゥェォッャュョ")
# In a shorter word the vowel's length tells two words apart: `カバー` is a cover, `カバ` a hippo.
_SHORTEST_WORD = 3


class Japanese(HanLanguage):
    """Kana mostly stand round a name, so a kanji that touches it is likely to be part of it."""

    def lemmas(self, word: str) -> Mapping[str, int]:
        """A loanword is spelt with or without its last long vowel: `サーバー`, `サーバ`."""
        short = word.removesuffix(_LONG_VOWEL)
        length = sum(kana not in _SMALL_KANA for kana in short)
        if length < _SHORTEST_WORD or not _KATAKANA_WORD.fullmatch(word):
            return {word: EVERY_CASE}
        return dict.fromkeys((word, short, short + _LONG_VOWEL), EVERY_CASE)

    def is_in_longer_name(self, words: Words, first: int, last: int) -> bool:
        return self.may_start_earlier(words, first) or self.may_go_on(words, last)


def language() -> Language:
    """The rules of Japanese."""
    return Japanese("ja")
