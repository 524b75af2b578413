"""Places where the letters of a short name do another job.

With the names `R`, `WHO` and `Make`, these are no mentions: `Quince, R. (2019)`, `ANYONE WHO USES
IT` and `Make sure`. Nor are `20 C` and `Access denied`, with the names `C` and `Access`.
"""

from hyperlinker_core.names.languages.frequencies import frequency_in
from hyperlinker_core.names.matches import INFLECTED, OTHER_ACCENTS, Match
from hyperlinker_core.names.people.citations import is_cited
from hyperlinker_core.names.spelling import fold, is_capitalised, lower
from hyperlinker_core.names.titles.forms import is_term
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.names.words import SPACE, Words
from hyperlinker_core.plumbing.text_marks import BREAK, OPAQUE

# How many words in capitals make a sentence: with a function word among them, and without.
_SHOUTED_WITH_FUNCTION_WORD, _SHOUTED = 3, 6
_LONGEST_ASIDE = 40  # words between brackets
_INSIDE_A_SENTENCE = (SPACE, ", ", "'", ' "', '" ', "-")
_AFTER_A_LABEL = (" - ", " -- ", " | ", " • ", " → ")
_UNITS = frozenset("ABCFGHJKLMNSTVW")  # the capitals that are symbols of units
_YEARS = frozenset(str(year) for year in range(1951, 2100) if year % 50)  # `2000 C` is a furnace
# The frequency from which a word may be an everyday one: `signal` has 4.6, and `docker` under 3.
_EVERYDAY = 4


def has_other_role(words: Words, match: Match, vocabulary: Vocabulary) -> bool:
    """Whether a match of one word is an initial, a label, a unit, or an ordinary word."""
    index = match.first
    word = words.words[index]
    if not word[0].isupper():
        return False
    if len(word) == 1:
        return (
            _is_initial(words, index, vocabulary)
            or _is_label(words, index, vocabulary)
            or _is_unit(words, index, vocabulary)
        )
    if not match.name.text.islower() and _opens_message(words, index, vocabulary):
        return True
    if word.isupper():
        return not match.name.text.islower() and _is_shouted(words, index, vocabulary)
    if not (words.starts_sentence(index) and word.istitle()):
        return False
    if match.distance & OTHER_ACCENTS and _may_be_another_word(words, index, vocabulary):
        return True
    return _is_command(words, index, vocabulary)


def opens_with_article(words: Words, match: Match, vocabulary: Vocabulary) -> bool:
    """True in `A record is kept`, but not in `A records are kept` or `Add an A record`."""
    first, last = match.first, match.last
    letter = words.words[first]
    if len(letter) > 1 or not (letter.isupper() and vocabulary.is_function_word(letter)):
        return False
    if match.distance & INFLECTED or words.joint(first + 1) != SPACE:
        return False
    if not words.words[first + 1].islower():
        return False
    if words.starts_sentence(first):
        may_be_sentence = not (BREAK in words.gaps[first] and BREAK in words.gaps[last + 1])
    else:
        may_be_sentence = _follows_label(words, first) and words.joint(last + 1) == SPACE
    return may_be_sentence and is_term(words.words[first : last + 1], vocabulary)


def _follows_label(words: Words, index: int) -> bool:
    """A sentence may also start after a dash or an item's number: `Logs — A`, `1) A`."""
    joint = words.joint(index)
    return joint in _AFTER_A_LABEL or (joint == ") " and len(words.words[index - 1]) <= 2)


def _may_be_another_word(words: Words, index: int, vocabulary: Vocabulary) -> bool:
    """In `Rada města zasedla` the capital marks no name, so `Rada` is not `Řada`."""
    if vocabulary.language.capitalises_nouns:
        return False  # only `ue` for `ü` has matched
    return vocabulary.is_ordinary(words.words[index]) or _next_word(words, index).islower()


def _is_initial(words: Words, index: int, vocabulary: Vocabulary) -> bool:
    """True in `R. Quince` and `Quince, R. (2019)`, but not in `We plot it in R. Then we stop.`"""
    before, after = words.joint(index), words.joint(index + 1)
    previous = words.words[index - 1]
    if before in (".", ". ") and len(previous) == 1 and previous.isupper():
        return True
    if before == SPACE and previous.istitle() and is_cited(words, index - 1, index):
        return True
    if not words.has_stop(index):
        return False
    if before == ", " and previous.istitle():
        starts_reference = words.starts_sentence(index - 1) and not vocabulary.is_ordinary(previous)
        if starts_reference or after in (". (", "., ", ". & ", "., & ", ".; "):
            return True
    if after not in (".", ". ", ".-"):
        return False
    following = words.words[index + 1]
    if len(following) == 1 and words.has_stop(index + 1):
        return True
    if following.islower():
        return True  # `C. elegans`, or `as Anna R. said`
    return is_capitalised(following) and not vocabulary.is_ordinary(following)


def _is_label(words: Words, index: int, vocabulary: Vocabulary) -> bool:
    """True in `(C) 2020`, `C) the third`, `Appendix C` and `vitamin C`, but not in `(in C)`."""
    if words.gaps[index + 1].startswith(")"):
        before = "".join(words.gaps[max(0, index - _LONGEST_ASIDE) : index + 1])
        if words.gaps[index].endswith("(") or before.rfind("(") <= before.rfind(")"):
            return True
    if _next_word(words, index) in vocabulary.language.listed["after a label"]:
        return True
    if words.joint(index) != SPACE:
        return False
    return vocabulary.language.is_listed(words.words[index - 1], "labels")


def _is_unit(words: Words, index: int, vocabulary: Vocabulary) -> bool:
    """True in `20 C` and `5 V`, but not in `20 C files`, `Python 3 C API` or `in 1972 C was`."""
    written, number = words.words, index - 1
    if words.joint(index) == "° ":
        return True
    if written[index] not in _UNITS or words.joint(index) != SPACE:
        return False
    if not written[number].isdigit() or written[number] in _YEARS:
        return False
    while words.joint(number) in (".", ",") and written[number - 1].isdigit():
        number -= 1
    follows_name = words.joint(number) == SPACE and is_capitalised(written[number - 1])
    if follows_name and not words.starts_sentence(number - 1):
        return False  # the number is a version
    return not _is_counted(words, index, vocabulary)


def _is_counted(words: Words, index: int, vocabulary: Vocabulary) -> bool:
    """Whether a plural soon follows, which the number before may count: `20 C source files`."""
    for place in (index, index + 1):
        if not (word := _next_word(words, place)) or vocabulary.is_function_word(word):
            return False
        if vocabulary.language.singulars(lower(word)):
            return True
    return False


def _opens_message(words: Words, index: int, vocabulary: Vocabulary) -> bool:
    """True in `Access denied` and `Access is denied`, but not in `Access denied the request`."""
    listed, last = vocabulary.language.listed, index
    while (outcome := _next_word(words, last).lower()) in listed["before an outcome"]:
        last += 1
    if outcome not in listed["outcomes"]:
        return False
    following = _next_word(words, last + 1)
    if following and following.lower() not in listed["after an outcome"]:
        return False
    word = words.words[index]
    if fold(word) in listed["verbs"] or vocabulary.is_ordinary(word):
        return True
    # A common word may also be a famous name, as in `Google refused to comment`.
    return not following and frequency_in(word, vocabulary.language.code) >= _EVERYDAY


def _is_shouted(words: Words, index: int, vocabulary: Vocabulary) -> bool:
    """Whether a word stands in a sentence in capitals. A list such as `HTTP, DNS, TLS` is none."""
    first = last = index
    written = words.words
    while index - first < _SHOUTED and _is_shouted_neighbour(words, first, first - 1):
        first -= 1
    while last - index < _SHOUTED and _is_shouted_neighbour(words, last + 1, last + 1):
        last += 1
    if last - first == 1 and words.joint(last) == SPACE:  # `CONTACT US`, but not `US GDP`
        other = written[first + last - index]
        is_word = len(other) > 1 and vocabulary.is_generic(other)
        return is_word and vocabulary.is_function_word(written[index]) and index == last
    if last - first + 1 < _SHOUTED_WITH_FUNCTION_WORD:
        return False
    spaces = sum(words.joint(place) == SPACE for place in range(first + 1, last + 1))
    others = written[first:index] + written[index + 1 : last + 1]
    if any(len(word) > 1 and vocabulary.is_function_word(word) for word in others):
        return spaces + 1 >= _SHOUTED_WITH_FUNCTION_WORD
    return spaces + 1 >= _SHOUTED or (spaces > 1 and vocabulary.is_function_word(written[index]))


def _is_shouted_neighbour(words: Words, joint: int, index: int) -> bool:
    return words.joint(joint) in _INSIDE_A_SENTENCE and words.words[index].isupper()


def _is_command(words: Words, index: int, vocabulary: Vocabulary) -> bool:
    """Whether a first word is a verb: `Cache the result`, `Go home`, not `Go is fast`."""
    listed, following = vocabulary.language.listed, _next_word(words, index)
    if following in listed["before an object"]:
        return not words.words[index].endswith("s")  # `Containers it starts are named`
    if fold(words.words[index]) not in listed["verbs"]:
        return False
    if OPAQUE in words.gaps[index + 1]:
        return True  # `Run <code>ls</code>`
    if not following.islower() or following in listed["after a subject"]:
        return False
    third = _next_word(words, index + 1)
    if following in listed["between equals"]:
        return third.islower()  # `Build and test it`, but `Go and Rust`
    if following.endswith("s"):  # `Make backups often`, but `Make reads the file`
        takes_object = fold(words.words[index]) not in listed["verbs without an object"]
        return takes_object and third not in listed["before an object"]
    return not following.endswith("ed")


def _next_word(words: Words, index: int) -> str:
    return words.words[index + 1] if words.joint(index + 1) == SPACE else ""
