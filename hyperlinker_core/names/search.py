"""Looking for one name, as `find` and `watch` do."""

from hyperlinker_core.names.base_forms import base_forms, singulars_of_term
from hyperlinker_core.names.languages import language_for
from hyperlinker_core.names.matcher import Matcher, longest_first, may_be_a_stranger
from hyperlinker_core.names.matches import UNSURE
from hyperlinker_core.names.parsing import Name, parse_name
from hyperlinker_core.names.spelling import is_capitalised
from hyperlinker_core.names.vocabulary import Vocabulary, ordinary_words
from hyperlinker_core.names.words import Words


class NameSearch:
    """One name in all its forms."""

    def __init__(self, text: str, kind: str = "") -> None:
        self._text, self._kind = text, kind

    def find(self, text: str, language_code: str) -> list[tuple[int, int]]:
        """The spans of its mentions in a page's text, in order and without overlaps."""
        language = language_for(language_code)
        name = parse_name(self._text, self._kind, language=language)
        names = [name]
        if name.person or not language.declines:
            names += base_forms(name, language)
        if name.text.islower():
            names += singulars_of_term(name, language)
        # A matcher remembers every word that it has seen, so one for each page keeps memory flat.
        matcher = Matcher(names, Vocabulary(language, ordinary_words([text]).__contains__))
        spans, taken, shared = [], set[int](), set[Name]()
        for match in sorted(matcher.find(Words(text), shared), key=longest_first):
            if may_be_a_stranger(match, shared):
                continue
            places = range(match.first, match.last + 1)
            lost_capital = is_capitalised(name.text) and text[match.start : match.end].islower()
            if match.distance & UNSURE or (lost_capital and len(places) == 1):
                continue
            if taken.isdisjoint(places):
                taken.update(places)
                spans.append((match.start, match.end))
        return sorted(spans)
