"""Japanese."""

from hyperlinker_core.names.languages.han import HanLanguage
from hyperlinker_core.names.languages.language import Language
from hyperlinker_core.names.words import Words


class Japanese(HanLanguage):
    """Kana mostly stand round a name, so a kanji that touches it is likely to be part of it."""

    def is_in_longer_name(self, words: Words, first: int, last: int) -> bool:
        return self.may_start_earlier(words, first) or self.may_go_on(words, last)


def language() -> Language:
    """The rules of Japanese."""
    return Japanese("ja")
