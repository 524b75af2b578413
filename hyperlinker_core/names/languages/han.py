"""What Chinese and Japanese share: no space or capital shows where a name starts or ends."""

import re
from abc import ABC, abstractmethod

from hyperlinker_core.names.languages import Language, language_for
from hyperlinker_core.names.matches import Match
from hyperlinker_core.names.parsing import Kind
from hyperlinker_core.names.words import Words

_HAN = re.compile("[\u3005\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]")
_KANA = re.compile("[\u3040-\u30ff]")
# Han characters, kana, and their punctuation.
_IN_A_SENTENCE = re.compile("[\u3000-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]*")
_LONGEST_WORD = 4
_LONGEST_NAME = 4
_REACH = 20  # characters, in which Japanese is all but sure to have a kana
_HAN_OR_KATAKANA = re.compile(f"{_HAN.pattern}|[\u30a1-\u30fa]")
_NEGATING_PREFIXES = frozenset("非不无無未反逆")
# Words that merely end in such a character: `除非` is unless, and `违反` is to violate.
_NO_PREFIXES = tuple("除非 并非 並非 绝非 絕非 无非 無非 南非 违反 違反 相反".split())
# Words that take the first character of those for themselves: `删除非…` is to delete non-….
_BEFORE_A_PREFIX = tuple("删除 刪除 削除 排除 去除 移除 清除 消除 解除 剔除 合并 拒绝 拒絕".split())


class HanLanguage(Language, ABC):
    """A character that touches a name may be part of it, unless it belongs to a listed word."""

    @abstractmethod
    def is_in_longer_name(self, words: Words, first: int, last: int) -> bool:
        """Whether a person's name in a sentence of this language may be a piece of another's."""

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


def is_in_longer_name(words: Words, match: Match, language: Language) -> bool:
    """Whether a match in Han characters may be a piece of a longer name, on a page of any language.

    An English page may quote a name, as in `Wang Weiming (王伟明)`. It may also be written in
    Chinese or Japanese throughout, under a theme that says `lang="en"`.
    """
    first, last, is_person = match.first, match.last, match.name.kind == Kind.PERSON
    if isinstance(language, HanLanguage):
        return is_person and language.is_in_longer_name(words, first, last)
    if not _HAN.match(words.words[first]):
        return False
    before = _run(words.text[max(0, match.start - _REACH) : match.start][::-1])
    after = _run(words.text[match.end : match.end + _REACH])
    around = before + after
    is_short = len(around) + last - first + 1 <= _LONGEST_NAME
    if is_short and all(map(_HAN.match, around)):  # a name by itself, and no sentence
        return all(
            each.may_start_earlier(words, first) or each.may_go_on(words, last)
            for each in map(_rules, ("zh", "ja"))
        )
    sentence = _rules("ja" if _KANA.search(around) else "zh")
    return is_person and sentence.is_in_longer_name(words, first, last)


def is_negated(words: Words, match: Match) -> bool:
    """Whether a prefix makes the opposite term: `对称` is symmetric, and `非对称` asymmetric."""
    first = match.first
    if words.joint(first) or words.words[first - 1] not in _NEGATING_PREFIXES:
        return False
    if match.name.kind == Kind.PERSON or not _HAN_OR_KATAKANA.match(words.words[first]):
        return False
    before = words.text[max(0, match.start - _LONGEST_WORD) : match.start]
    return not before.endswith(_NO_PREFIXES) or before[:-1].endswith(_BEFORE_A_PREFIX)


def _run(text: str) -> str:
    found = _IN_A_SENTENCE.match(text)
    return found[0] if found else ""


def _rules(code: str) -> HanLanguage:
    language = language_for(code)
    assert isinstance(language, HanLanguage)
    return language
