"""What Chinese and Japanese share: no space or capital shows where a person's name ends."""

import re

from hyperlinker_core.names.languages.language import Language
from hyperlinker_core.names.words import Words

_HAN = re.compile("[\u3005\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]")
_LONGEST_WORD = 4


class HanLanguage(Language):
    """A character that touches a name may be part of it, unless it belongs to a listed word."""

    def may_go_on(self, words: Words, last: int) -> bool:
        """True after `王伟` in `王伟明`, but not in `王伟教授` (Professor Wang Wei)."""
        if words.joint(last + 1) or not _HAN.match(words.words[last + 1]):
            return False
        following = "".join(words.words[last + 1 : last + 1 + _LONGEST_WORD])
        return not following.startswith(tuple(self.listed["beside a name"]))

    def may_start_earlier(self, words: Words, first: int) -> bool:
        """True before `林健` in `小林健`, but not in `社長林健` (President Ken Hayashi)."""
        if words.joint(first) or not _HAN.match(words.words[first - 1]):
            return False
        previous = "".join(words.words[max(0, first - _LONGEST_WORD) : first])
        return not previous.endswith(tuple(self.listed["beside a name"]))
