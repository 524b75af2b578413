"""Finding people by their surnames."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from hyperlinker_core.names.languages import Language
from hyperlinker_core.names.matches import LENGTHENED, SHORTENED, SURNAME_ONLY, UNSURE, Match
from hyperlinker_core.names.parsing import Kind, Name
from hyperlinker_core.names.people.citations import are_initials, is_cited
from hyperlinker_core.names.people.context import Stranger
from hyperlinker_core.names.people.forms import PersonForms, Surroundings
from hyperlinker_core.names.people.honorifics import titles_before
from hyperlinker_core.names.people.namesakes import MAX_NAMESAKES, Namesakes, given_key
from hyperlinker_core.names.people.words import SPANISH_SURNAMES
from hyperlinker_core.names.spelling import fold, is_capitalised, spelling_keys
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.names.words import Words, split
from hyperlinker_core.plumbing.memo import Memo
from hyperlinker_core.plumbing.text_marks import BREAK

# How many words before a surname its first given name may stand.
_REACH = 6
# A footnote mark that has lost its `<sup>`, as in a pasted list of authors: `Mara Tolliver1,2`.
_MARK = re.compile(r"(?<=[^\W\d_]{2})(?:[1-9]\d?|#)\Z")


def _namesakes_of(
    by_surname: Mapping[str, list[Name]], forms: PersonForms, word: str
) -> Namesakes | None:
    """The people whose surname may end with this word."""
    if word.islower():
        return None
    keys = (key for lemma in forms.lemmas[word] for key in spelling_keys(lemma))
    names = [name for key in sorted(by_surname.keys() & keys) for name in by_surname[key]]
    return Namesakes(list(dict.fromkeys(names))) if names else None


def _capitalised_lemmas(forms: PersonForms, text: str) -> dict[str, list[str]]:
    """The folded base forms of a page's capitalised words, by their first letter."""
    words = filter(is_capitalised, set(split(text)[1::2]))
    by_letter = defaultdict(list)
    for lemma in sorted({fold(lemma) for word in words for lemma in forms.lemmas[word]}):
        by_letter[lemma[:1]].append(lemma)
    return by_letter


def _by_first_surname(name: Name, language: Language) -> Name | None:
    """`María García`, which is what María García López is mostly called."""
    person = name.person
    if not person or len(person.surname) < 2 or name.kind != Kind.PERSON:
        return None
    if not (language.has_two_surnames or fold(person.surname[0]) in SPANISH_SURNAMES):
        return None
    return name._replace(person=person._replace(surname=person.surname[:1]))


def _doubt_other_middle_names(matches: list[Match], namesakes: Namesakes) -> None:
    """`Thomas K. Hale` is only likely to be Thomas Hale if a `Thomas J. Hale` is known too."""
    for match in matches:
        if match.distance & LENGTHENED and (person := match.name.person) and person.given:
            alike = namesakes.by_given[given_key(person.given[0])]
            fuller = {n for n in alike if n.person and len(n.person.given) > len(person.given)}
            if fuller and fuller.isdisjoint(each.name for each in matches):
                match.distance |= UNSURE


def _back_in_block(words: Words, last: int, reach: int) -> int:
    """The word that is `reach` before another, or the first of its block if that is nearer."""
    first = last
    while first > last - reach and words.joint(first) != BREAK:
        first -= 1
    return first


def _is_near_initial(words: Words, last: int) -> bool:
    """A quick test of whether a surname may have an initial on either side, or a `prof.` before."""
    if "." in "".join(words.gaps[_back_in_block(words, last, 3) + 1 : last + 1]):
        return True
    if words.joint(last + 1) == BREAK:
        return False
    return "." in words.gaps[last + 2] or is_cited(words, last, last + 1)


class PersonIndex:
    """Finds people in the pages of one language."""

    def __init__(self, names: Iterable[Name], vocabulary: Vocabulary) -> None:
        self._by_surname: defaultdict[str, list[Name]] = defaultdict(list)
        self._full_names: dict[Name, Name] = {}
        """The names that are indexed without their second surname, and those that they are for."""
        given_names: set[str] = set()
        for name in names:
            if not name.person:
                continue
            self._add(name)
            if name.kind == Kind.PERSON:
                given_names.update(name.person.given[:1])
            if shorter := _by_first_surname(name, vocabulary.language):
                self._full_names[shorter] = name
                self._add(shorter)
        self._forms = PersonForms(vocabulary, set(map(fold, given_names)))
        self._namesakes = Memo(partial(_namesakes_of, self._by_surname, self._forms))
        self._lemmas_on_page = Memo(partial(_capitalised_lemmas, self._forms), limit=1)

    def _add(self, name: Name) -> None:
        assert name.person
        for word in split(name.person.surname[-1])[-2:-1]:
            for key in spelling_keys(word):
                self._by_surname[key].append(name)

    def is_surname(self, word: str, keys: Iterable[str]) -> bool:
        """Whether someone's name may end with a word, whose folded lemmas are among `keys`."""
        if self._length_before_mark(word):
            return True
        return not self._by_surname.keys().isdisjoint(keys) and self._namesakes[word] is not None

    def _length_before_mark(self, word: str) -> int:
        """The length of the known surname in `Tolliver2`, and 0 for any other kind of word."""
        if word.isalpha() or not (mark := _MARK.search(word)):
            return 0
        namesakes = self._namesakes[word[: mark.start()]]
        return mark.start() if namesakes and namesakes.people else 0

    def _before_marks(self, words: Words, lengths: Mapping[int, int]) -> Iterator[Match]:
        """The full names whose surnames have a mark. `Tolliver2` alone may be a user's name."""
        words = words.cut_short(lengths)
        for last in lengths:
            if namesakes := self._namesakes[words.words[last]]:
                matches = list(self._matches_at(words, last, namesakes))
                _doubt_other_middle_names(matches, namesakes)
                for match in matches:
                    is_full = match.first < last and not match.distance & SURNAME_ONLY
                    if is_full and match.name.kind == Kind.PERSON:
                        yield match

    def find(self, words: Words, places: Iterable[int], shared: set[Name]) -> list[Match]:
        """Every person whose surname ends at one of these words.

        Those whose surname a stranger has there are added to `shared`.
        """
        found: list[Match] = []
        after_given_name: dict[int, list[Name]] = {}
        marked: dict[int, int] = {}
        written, namesakes_of = words.words, self._namesakes
        for last in places:
            if not (namesakes := namesakes_of[written[last]]):
                if length := self._length_before_mark(written[last]):
                    marked[last] = length
                continue
            # A name that may be a title or a person counts here only beside an initial or a `Dr.`
            if not (
                namesakes.people
                or namesakes.nicknamed
                or _is_near_initial(words, last)
                or titles_before(words, last)
            ):
                continue
            matches = list(self._matches_at(words, last, namesakes))
            _doubt_other_middle_names(matches, namesakes)
            found += matches
            if not namesakes.people or any(not match.distance & UNSURE for match in matches):
                continue
            if matches or self._follows_given_name(words, last):
                after_given_name[last] = namesakes.people
        if marked:
            found += self._before_marks(words, marked)
        if after_given_name:
            # `García` in `María García López` is no stranger, if the whole name is known.
            inside = {i for m in found if not m.distance & UNSURE for i in range(m.first, m.last)}
            for last in after_given_name.keys() - inside:
                shared.update(self._full_names.get(name, name) for name in after_given_name[last])
        return found

    def _follows_given_name(self, words: Words, index: int) -> bool:
        may_be_given = words.words[index - 1][0].istitle()
        stranger = may_be_given and self._forms.context.stranger_before(words, index)
        return stranger == Stranger.GIVEN_NAME

    def _matches_at(self, words: Words, last: int, namesakes: Namesakes) -> Iterator[Match]:
        bearers = namesakes.all if titles_before(words, last) else namesakes.people
        names = dict.fromkeys(bearers if len(bearers) <= MAX_NAMESAKES else ())
        names.update(dict.fromkeys(namesakes.nicknamed[:MAX_NAMESAKES]))
        names.update(dict.fromkeys(self._by_given_names(words, last, namesakes)))
        for name in names:
            if not (match := self._forms.compare(name, words, last)):
                continue
            if self._full_names and name in self._full_names:
                if match.last > last and not match.base_form:
                    continue  # `María García Pérez` has another second surname
                match.name, match.distance = self._full_names[name], match.distance | SHORTENED
            yield match

    def _by_given_names(self, words: Words, last: int, namesakes: Namesakes) -> Iterator[Name]:
        """The people whose given names the words near a surname may be."""
        first, initials = _back_in_block(words, last, _REACH), ""
        for index in range(first, last + 1 if words.joint(last + 1) == BREAK else last + 2):
            word = words.words[index]
            if index == last or not is_capitalised(word):
                continue
            folded = fold(word)
            if not (words.has_stop(index) or are_initials(word)):
                yield from namesakes.with_given([f"{folded[0]}."])
            elif len(everyone := namesakes.by_initial.get(folded[0], ())) <= MAX_NAMESAKES:
                yield from everyone
                initials += folded[0]
            elif len(word) > 1 and not are_initials(word):
                yield from namesakes.abbreviated_as(folded)
            else:
                on_page = self._lemmas_on_page[words.text].get(folded[0], ())
                yield from namesakes.few_with_initial(folded[0], on_page)
                initials += folded
            yield from namesakes.with_given(map(fold, self._forms.lemmas[word]))
        if initials and len(namesakes.all) > MAX_NAMESAKES:
            # In `Nguyen, J. K.` the second initial stands further from the surname.
            after = words.words[last + 2] if words.joint(last + 2) != BREAK else ""
            initials += fold(after) if are_initials(after) else ""
            yield from namesakes.with_initials(initials)

    def is_someone_else(self, words: Words, index: int) -> bool:
        """Whether a lone word is the surname in a full name, as `Novák` is in `Josef Novák`."""
        context, word = self._forms.context, words.words[index]
        if not word[0].istitle():
            return False
        if not ((namesakes := self._namesakes[word]) and namesakes.people):
            return self._follows_given_name(words, index)
        around = Surroundings(index, index, [], context.given_after(words, index))
        return self._forms.is_someone_else(words, around, Stranger.STARTS_SENTENCE)
