"""Where the entries stand on a page, and how the whole site uses them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from hyperlinker_core.linking.index.dictionary import Dictionary, Entry
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.names.matcher import may_be_a_stranger
from hyperlinker_core.names.matches import SHORTENED, Match
from hyperlinker_core.names.parsing import Kind, Name
from hyperlinker_core.names.people.words import FORMS_OF_ADDRESS, TITLES_BEFORE
from hyperlinker_core.names.spelling import fold, is_capitalised
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.names.words import SPACE, Words, passages
from hyperlinker_core.text_marks import BREAK

# They join the words of a long name: `International Journal of Digital Evidence`.
_CONNECTORS = ("of", "for", "on")


@dataclass(slots=True)
class Occurrence:
    """A match, with what trust needs to know about its surroundings."""

    match: Match
    entry: Entry
    text: str
    free: bool
    """A link may be added here."""
    starts_sentence: bool
    alone: bool
    """It is all that its list item, cell or paragraph holds."""
    before: str
    """A capitalised word that may continue the name to the left."""
    opener: str
    """The same, where its capital may be only that of a sentence's first word."""
    after: str
    """A capitalised word or a number that may continue it to the right."""


@dataclass(slots=True)
class Tally:
    """How a site writes an entry in its running text, outside links."""

    lower: int = 0
    capitalised: int = 0
    """Not counting the start of a sentence, or a piece of a longer name."""
    pages: int = 0
    heads: tuple[str, ...] = ()
    """The words that start longer names with it in mid-sentence, where they also open sentences."""


def find_occurrences(document: Document, dictionary: Dictionary, updates: bool) -> list[Occurrence]:
    """The matches on a page.

    Links and headings get no links, but tell whom the page is about and which pins are in use.
    Their other matches matter only to a run that `updates` links by their texts.
    """
    matcher, shared = dictionary.matcher(document.language), set[Name]()
    found: list[Occurrence] = []
    earlier_words = 0
    for words in passages(document.prose.text):
        matches = matcher.find(words, shared)
        found += _in_passage(words, matches, document, dictionary, updates)
        if earlier_words:
            for match in matches:  # from here on, words count from the start of the page
                match.first += earlier_words
                match.last += earlier_words
        earlier_words += len(words.words)
    if shared:
        return [each for each in found if not may_be_a_stranger(each.match, shared)]
    return found


def _in_passage(
    words: Words, matches: list[Match], document: Document, dictionary: Dictionary, updates: bool
) -> list[Occurrence]:
    prose, vocabulary, found = document.prose, dictionary.vocabulary(document.language), []
    gaps, is_locked, entry_of = words.gaps, prose.locked.overlap, dictionary.entry_of
    lone = {m.first for m in matches if m.first == m.last and m.distance < SHORTENED}
    surnames = {m.last for m in matches if m.name.person and m.name.kind == Kind.PERSON}
    for match in matches:
        start, end, first, last, name = match.start, match.end, match.first, match.last, match.name
        free = not is_locked(start, end)
        if not (free or name.person or updates or entry_of[name].pins):
            continue
        text, before, opener, after = prose.text[start:end], "", "", ""
        if has_capital := not text.islower():
            place, before = _name_before(words, first, vocabulary)
            after = _name_after(words, last, vocabulary)
            # Two names side by side, as in `Ubuntu Linux`, are two mentions and not a longer name.
            if before and (
                place in surnames or (place in lone and not vocabulary.is_ordinary(before))
            ):
                before = ""
            if before and words.words[place].istitle() and words.starts_sentence(place):
                before, opener = "", before
            if after and last + 1 in lone and not vocabulary.is_ordinary(after):
                after = ""
        opens = has_capital and words.starts_sentence(first)
        alone = BREAK in gaps[first] and BREAK in gaps[last + 1]
        entry = entry_of[name]
        found.append(Occurrence(match, entry, text, free, opens, alone, before, opener, after))
    return found


def _name_before(words: Words, index: int, vocabulary: Vocabulary) -> tuple[int, str]:
    """The place of a capitalised word before a name, and that word with any connector."""
    if words.joint(index) != SPACE:
        return 0, ""
    word = words.words[index - 1]
    if word in _CONNECTORS and words.joint(index - 1) == SPACE:
        head = words.words[index - 2]
        is_name = head.istitle() and not vocabulary.is_function_word(head)
        return index - 2, f"{head} {word}" if is_name else ""
    if not word[0].istitle() or fold(word) in TITLES_BEFORE or fold(word) in FORMS_OF_ADDRESS:
        return 0, ""
    return index - 1, "" if vocabulary.is_function_word(word) else word


def _name_after(words: Words, index: int, vocabulary: Vocabulary) -> str:
    if words.joint(index + 1) != SPACE:
        return ""
    word = words.words[index + 1]
    if is_capitalised(word):
        return "" if vocabulary.is_function_word(word) and not word[1:].isupper() else word
    # A number makes `RFC 2822` another thing than `RFC`, but `Python 3` is still Python.
    return word if word[0].isdigit() and words.words[index].isupper() else ""


def count_uses(pages: Iterable[list[Occurrence]]) -> dict[str, Tally]:
    """The tally of each entry, by its key."""
    tallies: defaultdict[str, Tally] = defaultdict(Tally)
    heads: set[tuple[str, str]] = set()
    openers: set[tuple[str, str]] = set()
    for occurrences in pages:
        plain = {}
        for each in occurrences:
            if each.before:
                heads.add((each.entry.key, each.before))
            if each.opener:
                openers.add((each.entry.key, each.opener))
            if each.free and each.match.distance < SHORTENED:
                plain[each.entry.key, each.match.start] = each
        for (key, _), each in plain.items():
            if each.text.partition(" ")[0].islower():
                tallies[key].lower += 1
            elif not (each.before or each.after) and _has_chosen_capital(each):
                tallies[key].capitalised += 1
        for key in {key for key, _ in plain}:
            tallies[key].pages += 1
    for key, head in sorted(heads & openers):
        tallies[key].heads += (head,)
    return dict(tallies)


def _has_chosen_capital(occurrence: Occurrence) -> bool:
    """Whether a mention has a capital that its place in the sentence does not explain."""
    text = occurrence.text
    return not occurrence.starts_sentence or any(word[:1].isupper() for word in text.split()[1:])
