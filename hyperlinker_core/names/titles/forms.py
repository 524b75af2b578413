"""The forms that a title or an acronym may take."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from hyperlinker_core.names.languages import Language
from hyperlinker_core.names.languages.frequencies import RARE, frequency_in
from hyperlinker_core.names.languages.slots import IN_A_PHRASE, PLURAL
from hyperlinker_core.names.matches import (
    INFLECTED,
    OTHER_ACCENTS,
    OTHER_CASE,
    SHORTENED,
    UNSURE,
    Match,
)
from hyperlinker_core.names.parsing import Kind, Name
from hyperlinker_core.names.people.words import GIVEN_NAMES
from hyperlinker_core.names.spelling import (
    fold,
    fold_to_plain_d,
    is_capitalised,
    is_roman_numeral,
    lower,
    may_lose_accents,
    spelling_keys,
    without_umlauts,
)
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.names.words import (
    SPACE,
    Words,
    ends_sentence,
    plain_gap,
    split,
    without_trademarks,
)
from hyperlinker_core.plumbing.memo import Memo

MAX_ABBREVIATION = 8
_REMEMBERED_WORDS = 1 << 16
# A word that has merely lost its accents is some ten times rarer than with them, which is 1 on the
# scale of frequencies. Two spellings that are closer than this are two words.
_AS_COMMON = 0.5
# The frequency from which an acronym in lower case is an everyday word: `rest` has 5.2, `ram` 4.2.
_EVERYDAY = 4.5
_VOWEL = re.compile("[aeiouy]")
_LONGEST_TERM = 3  # words


@lru_cache(maxsize=1 << 14)
def joint_key(gap: str) -> str:
    """A key for the gap between two words. A hyphen equals a space; a dash or a stop does not."""
    plain = plain_gap(gap)
    if plain in ("", "-", SPACE, "・", "·"):  # the dots part foreign names in Japanese and Chinese
        return SPACE
    return plain if plain.startswith((".", "'")) else plain.replace(SPACE, "").replace("-", "–")


@cache
def _spaces(words: int) -> list[str]:
    return ["", *[SPACE] * (words - 1), ""]


class Title:
    """A name cut into words. `gaps[0]` and `gaps[-1]` are its own punctuation, as in `.NET`."""

    __slots__ = ("gaps", "name", "words")

    def __init__(self, name: Name) -> None:
        self.name, text = name, without_trademarks(name.text)
        if text.isascii() and text.replace(SPACE, "").isalnum():  # most are, and need no regex
            self.words = text.split()
            self.gaps = _spaces(len(self.words))
        else:
            pieces = split(text)
            self.gaps, self.words = pieces[::2], pieces[1::2]

    def may_be_cut_to(self, letters: int) -> bool:
        """Whether one of its words may be abbreviated to so few letters.

        If the name may be a person's, an initial is left for `people` to match.
        """
        kind = self.name.kind
        return len(self.words) > 1 and (
            kind == Kind.TITLE or (kind == Kind.TITLE_OR_PERSON and letters > 1)
        )

    def is_abbreviated(self, index: int) -> bool:
        """Whether a word is stored as an abbreviation."""
        if "." not in self.name.text:
            return False
        gap = self.gaps[index + 1]
        ends = gap.startswith(". ") or (gap == "." and index + 1 == len(self.words))
        return ends and len(self.words) > 1 and self.name.kind != Kind.ACRONYM


class _WordMemos(NamedTuple):
    """What is worked out once for each written word."""

    stems: Memo[str, str]
    lemmas: Memo[str, Mapping[str, int]]
    keys: Memo[str, Collection[str]]
    """The keys of every stored word that it may be a form of."""


@cache
def _word_memos(language: Language) -> _WordMemos:
    stems = Memo[str, str](lambda word: fold(language.stem(lower(word))), _REMEMBERED_WORDS)

    def lemmas(word: str) -> Mapping[str, int]:
        found = language.lemmas_as_written(word)
        if word[-1] == "s" and word[:-1].isupper():  # every language borrows `APIs`
            return {**found, lower(word[:-1]): PLURAL}
        return found

    def keys(word: str) -> Collection[str]:
        found = lemmas(word)
        if word.isascii() and not language.stems_titles:
            return tuple(found)
        spellings = [key for lemma in found for key in spelling_keys(lemma)]
        return tuple(
            dict.fromkeys([*spellings, stems[word]] if language.stems_titles else spellings)
        )

    return _WordMemos(stems, Memo(lemmas, _REMEMBERED_WORDS), Memo(keys, _REMEMBERED_WORDS))


def learn_words(words: Iterable[str], language: Language) -> None:
    """Work out now what a search of these words will need to know of each, whatever the names."""
    keys = _word_memos(language).keys
    for word in set(words):
        keys[word]


class TitleForms:
    """Compares titles with the words of a page in one language."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._language = vocabulary.language
        self._stem, self._lemmas, self.written_keys = _word_memos(self._language)
        self.may_abbreviate = Memo(partial(_is_no_word, vocabulary))

    def stored_keys(self, title: Title, index: int) -> list[str]:
        """The keys to file a title under for one of its words."""
        word = title.words[index]
        keys = [*spelling_keys(word)]
        if self._language.stems_titles and len(title.words) > 1:
            keys.append(self._stem[word])
        if title.is_abbreviated(index):
            keys.append(f"{fold(word)}.")
        return keys

    def is_abbreviation(self, words: Words, index: int) -> bool:
        """Whether a page's word may be short for another."""
        return words.gaps[index + 1][:1] == "." and self.may_abbreviate[words.words[index]]

    def compare(self, title: Title, words: Words, first: int) -> Match | None:
        """The match of a title at a word, if all its words and punctuation fit."""
        count, distance, initials, shortened = len(title.words), 0, 0, False
        for index, stored in enumerate(title.words):
            place = first + index
            differs = shortened or (index and words.gaps[place] != title.gaps[index])
            if differs and not self._joints_fit(title, index, words.gaps[place], shortened):
                return None
            if shortened and _is_dotted_name(title, index, words, place):
                return None
            if (written := words.words[place]) == stored:
                shortened = False
                continue
            if stored.isupper() and self._is_everyday_word(title, index, words, place):
                return None
            difference = self._spelling(title, index, written)
            if difference is None:
                difference = self._shortening(title, index, words, place)
                if difference is None:
                    return None
                initials += min(len(written), len(stored)) == 1
            shortened = bool(difference & SHORTENED)
            distance |= difference
        if initials == count:
            return None
        last = first + count - 1
        if shortened and len(words.words[last]) == 1 and _capital_follows(words, last):
            return None  # a middle initial, as in `Keith J. Jones`
        before, after = title.gaps[0], title.gaps[-1]
        if shortened:
            after = "" if title.is_abbreviated(count - 1) else f".{after}"
        start, end = words.span(first, last)
        if before and plain_gap(words.gaps[first][-len(before) :]) != plain_gap(before):
            return None
        if after and plain_gap(words.gaps[last + 1][: len(after)]) != plain_gap(after):
            return None
        if distance & INFLECTED:
            start += self._language.prefix_length(title.words[0], words.words[first])
        return Match(start - len(before), end + len(after), first, last, title.name, distance)

    def _is_everyday_word(self, title: Title, index: int, words: Words, place: int) -> bool:
        """Whether a word has become another by losing its capitals: `it` for `IT support`."""
        stored, written = title.words[index], words.words[place]
        if written.isupper() or len(title.words) == 1:
            return False
        if len(stored) > 1:
            if self._vocabulary.is_function_word(written):
                return True
            first = place - index
            if any(map(is_capitalised, words.words[first + 1 : first + len(title.words)])):
                return False  # the other capitals show a name: `Rest API`
            if self._vocabulary.is_generic(written):
                return True
            # The lists of frequencies have no capitals, so `tv` and `id` are common in them too.
            may_be_word = len(written) > 2 and bool(_VOWEL.search(fold(written)))
            return may_be_word and frequency_in(written, self._language.code) >= _EVERYDAY
        if not self._vocabulary.is_function_word(written):
            return False
        if index + 1 == len(title.words):
            return True  # `Appendix A` is not in `the appendix a table`
        return is_term(title.words, self._vocabulary) and words.words[place + 1].islower()

    @staticmethod
    def _joints_fit(title: Title, index: int, written: str, shortened: bool) -> bool:
        stored = title.gaps[index]
        if shortened:  # the stop belongs to the abbreviation, on whichever side that is
            written = written.removeprefix(".")
            stored = stored.removeprefix(".") if title.is_abbreviated(index - 1) else stored
            if ends_sentence(written):
                return False
        return written == stored or joint_key(written) == joint_key(stored)

    def _spelling(self, title: Title, index: int, written: str) -> int | None:
        """How a word that is written out differs from the stored one; None if it is another."""
        stored, kind = title.words[index], title.name.kind
        if kind == Kind.ACRONYM:
            # Only an ending may be in lower case: `CPUs`, `NASou`.
            if not written[: max(2, len(stored) - 1)].isupper() and not stored.isdigit():
                return None
            case = 0
        else:
            case = 0 if is_capitalised(written) == is_capitalised(stored) else OTHER_CASE
        if title.name.exact_case and not _has_same_case(stored, written):
            return None
        if lower(written) == lower(stored):
            return None if kind == Kind.ACRONYM and not written.isupper() else OTHER_CASE
        if self._is_respelt(title, stored, written, lower(written)):
            return case | self._other_accents(title, lower(written))
        if not self._language.may_inflect(title.words, index, written):
            return None
        if kind == Kind.ACRONYM and (written.isupper() or len(stored) < 2):
            return None  # `IDS` is no plural of `ID`
        if (inflection := self._inflection(title, index, written)) is None:
            return None
        return case | inflection

    def _is_respelt(self, title: Title, stored: str, written: str, lemma: str) -> bool:
        """Whether a lemma of the written word is the stored word with other accents.

        In one ordinary word an accent often makes another word: `caché` is not `cache`. So only
        names and titles of several words may differ in them. A German capital marks no name, so
        `Bär` is not `Bar`. `ue` for `ü` is always allowed.
        """
        if without_umlauts(lemma) == without_umlauts(stored):
            return len(title.words) > 1 or lemma.count("ß") <= stored.count("ß")  # `Maße`, `Masse`
        has_capitals = is_capitalised(stored) and is_capitalised(written)
        is_name = len(title.words) > 1 or (has_capitals and not self._language.capitalises_nouns)
        if not (is_name or title.name.kind == Kind.PERSON) or not may_lose_accents(stored, written):
            return False
        return any(spell(lemma) == spell(stored) for spell in (fold, fold_to_plain_d))

    def _other_accents(self, title: Title, lemma: str) -> int:
        """The distance of a respelt word. `Orleans` is `Orléans`, but `Marche` is a word too."""
        stored = title.words[0]
        if title.words[1:] or without_umlauts(lemma) == without_umlauts(stored):
            return OTHER_ACCENTS
        is_word = self._vocabulary.is_ordinary(lemma) or self._are_both_words(stored, lemma)
        return OTHER_ACCENTS | (UNSURE if is_word else 0)

    def _are_both_words(self, one: str, other: str) -> bool:
        if self._language.drops_accents or fold(one) in GIVEN_NAMES:  # `Magdaléna`, `Magdalena`
            return False
        rarer, commoner = sorted(frequency_in(word, self._language.code) for word in (one, other))
        both_have_accents = not (one.isascii() or other.isascii())  # `côte`, `côté`
        return rarer > RARE and (both_have_accents or commoner - rarer < _AS_COMMON)

    def _inflection(self, title: Title, index: int, written: str) -> int | None:
        stored, alone = title.words[index], len(title.words) == 1
        if alone and (len(stored) < 2 or self._vocabulary.is_function_word(written)):
            return None
        if stored.isupper() and is_roman_numeral(stored):
            return None
        unfit = IN_A_PHRASE if alone else 0
        # `Novákova` may be the wife as well as the possessive, but `Wei Chens` is only a genitive.
        is_genitive = self._language.capitalises_nouns and index + 1 == len(title.words)
        if title.name.person and not is_genitive:
            unfit |= self._language.adjectival
        lemmas = [lemma for lemma, slots in self._lemmas[written].items() if slots & ~unfit]
        if lower(stored) in lemmas:
            return INFLECTED
        if respelt := [each for each in lemmas if self._is_respelt(title, stored, written, each)]:
            # If both words have accents and they differ, an ending too makes it another word.
            lost = written.isascii() or stored.isascii()
            return INFLECTED | self._other_accents(title, respelt[0]) if lost or not alone else None
        # `Novák` and `Nováková` share a stem, so compare stems only where no person can be meant.
        by_stem = self._language.stems_titles and not alone and title.name.kind == Kind.TITLE
        by_stem &= not stored.isupper() or title.name.text.isupper()  # `ALF` is not `ALFA`
        return INFLECTED if by_stem and self._stem[written] == self._stem[stored] else None

    def _shortening(self, title: Title, index: int, words: Words, place: int) -> int | None:
        """How a word differs when it, or the stored one, is an abbreviation of the other."""
        if len(title.words) == 1 or title.name.kind == Kind.ACRONYM:
            return None
        stored, written = fold(title.words[index]), fold(words.words[place])
        if title.is_abbreviated(index) and written.startswith(stored) and written.isalpha():
            return SHORTENED | (UNSURE if len(stored) == 1 else 0)
        # Dropping one letter saves nothing: `tree.` ends a sentence, and is not short for `trees`.
        if stored.startswith(written) and len(written) + 1 < len(stored):
            is_short = title.may_be_cut_to(len(written)) and self.is_abbreviation(words, place)
            return SHORTENED if is_short else None
        return None


def is_term(words: Sequence[str], vocabulary: Vocabulary) -> bool:
    """Whether a title is so short that its `A` is a letter: `A record`, not `A guide to DNS`."""
    return len(words) <= _LONGEST_TERM and sum(map(vocabulary.is_function_word, words)) == 1


def _is_dotted_name(title: Title, index: int, words: Words, place: int) -> bool:
    """Whether no space follows an abbreviation's stop: `py.test` is not short for `PyPI Test`."""
    if words.gaps[place] != "." or title.gaps[index] == ".":
        return False
    previous = words.words[place - 1]
    is_initial = len(previous) == 1 and previous.isupper() and is_capitalised(words.words[place])
    return not is_initial


def _has_same_case(stored: str, written: str) -> bool:
    """Whether no letter that two words share at one place differs in case."""
    pairs = zip(stored, written, strict=False)
    return all(one == other for one, other in pairs if one.lower() == other.lower())


def _is_no_word(vocabulary: Vocabulary, word: str) -> bool:
    if len(word) > MAX_ABBREVIATION or not word.isalpha() or word[1:].isupper():
        return False
    return len(word) == 1 or not vocabulary.is_ordinary(word)


def _capital_follows(words: Words, index: int) -> bool:
    return words.joint(index + 1) == ". " and is_capitalised(words.words[index + 1])
