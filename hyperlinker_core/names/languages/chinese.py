"""Chinese, in either script."""

from hyperlinker_core.names.languages.han import HanLanguage
from hyperlinker_core.names.languages.language import Language
from hyperlinker_core.names.words import Words

_LONGEST_NAME = 3


class Chinese(HanLanguage):
    """Nearly every name has two or three characters, so only one of two can be cut short."""

    def is_in_longer_name(self, words: Words, first: int, last: int) -> bool:
        return last - first + 1 < _LONGEST_NAME and self.may_go_on(words, last)


def language() -> Language:
    """The rules of Chinese."""
    return Chinese("zh")
