"""Says in a line what an address is about, for the `title` of a link to it."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import NamedTuple

from hyperlinker_core.linking.addresses import page_key, url_key
from hyperlinker_core.linking.index.address_book import AddressBook
from hyperlinker_core.linking.index.glossaries import Glossaries
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.markup import BREAK, OPAQUE
from hyperlinker_core.names.languages import language_for
from hyperlinker_core.names.vocabulary import Vocabulary

MAX_LENGTH = 200

_STOP = re.compile(r"""[.!?]["'’”“»)]*+(?=\s+(?P<next>\S+))|[。！？][」』）]?""")
# A capital after these starts no sentence, nor after an initial, `e.g.` or `z. B.` To take a word
# for one of them only makes a tooltip longer, so all languages share the list.
_LEADING = """
    approx ca cf dr eq esp fig incl lat mr mrs ms mt prof resp st viz vol vs
    abb abk bspw bzgl bzw dt engl evtl ggf inkl insb nr sog vgl zzgl
    angl doc ing mgr např napr popř příp sv tj tzn tzv ang im np tzw ul św
    env ex mme aprox ej sra bijv англ греч им лат напр проф см ср ул
"""
_ABBREVIATION = re.compile(rf"\b(?:[^\W\d]|{'|'.join(_LEADING.split())})$", re.IGNORECASE)
# These close a name, and may close the sentence with it.
_TRAILING = re.compile(r"\b(?:al|co|corp|inc|jr|kol|ltd|sr|др)$", re.IGNORECASE)
_NUMBER = re.compile(r"(?<![\w.,])(?:\d{1,3}|[IVX]{2,5})$")
# In these languages `19.` may be "19th".
_ORDINALS_WITH_A_STOP = frozenset("cs da de et fi hu is lv no pl sk sl sr tr".split())
_FULL_WORD = re.compile(r"\w{6}$")
_UNSEEN = re.compile(rf"[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u00ad\ud800-\udfff{OPAQUE}]")


OpeningOf = Callable[[tuple[str, str]], str]
"""Gives the first sentence at the place that a link's address and text lead to."""


class TooltipTexts(NamedTuple):
    """What the public pages say of each address."""

    descriptions: dict[str, str]
    link_titles: dict[str, str]


def tooltip_texts(public: list[Document], book: AddressBook) -> TooltipTexts:
    """Collect them from the public pages."""
    return TooltipTexts(_descriptions(public), _link_titles(public, book))


class Tooltips:
    """Chooses the best of the texts."""

    def __init__(self, texts: TooltipTexts, glossaries: Glossaries, opening_of: OpeningOf) -> None:
        self._glossaries, self._opening_of = glossaries, opening_of
        self._descriptions, self._link_titles = texts

    def title(self, address: str, text: str, pinned: str) -> str:
        """The tooltip for a link with this text, or nothing. `pinned` is its pin's `title`."""
        defined = self._glossaries.find(address, text)
        choices = (
            pinned,
            first_sentence(defined.opening, defined.language) if defined else "",
            self._descriptions.get(page_key(address), ""),
            self._link_titles.get(url_key(address), ""),
        )
        best = next(filter(None, map(one_line, choices)), "")
        # If a glossary's entry gives no sentence, the one at its address is another term's.
        return best if best or defined else self._opening_of((address, text))


def first_sentence(text: str, language: str = "") -> str:
    """Of the first paragraph that has words. `language` is the code of the text's language."""
    paragraph = next((part for part in text.split(BREAK) if any(map(str.isalnum, part))), "")
    paragraph = " ".join(_UNSEEN.sub("", paragraph).split())
    for stop in _STOP.finditer(paragraph):
        sentence, last_words = paragraph[: stop.end()], paragraph[: stop.start()][-10:]
        is_in_brackets = sentence.count("(") > sentence.count(")")
        if not (is_in_brackets or _goes_on(last_words, stop[0], stop["next"] or "", language)):
            return sentence
    return paragraph


def _goes_on(before: str, stop: str, next_word: str, language: str) -> bool:
    """Whether a stop belongs to an abbreviation or an ordinal."""
    # `etc. and` goes on, but a sentence may well start with a name from code.
    if (next_word[:1].islower() or next_word[:1].isdigit()) and not _FULL_WORD.search(before):
        return True
    if stop != ".":
        return False
    if _TRAILING.search(before) or (language in _ORDINALS_WITH_A_STOP and _NUMBER.search(before)):
        # `19. Jahrhundert` goes on, but `Port 80. Der` does not.
        return not Vocabulary(language_for(language)).is_function_word(next_word)
    return bool(_ABBREVIATION.search(before))


def one_line(text: str) -> str:
    """Plain text of at most `MAX_LENGTH` characters, cut between words."""
    text = " ".join(_UNSEEN.sub("", text).split())
    if len(text) <= MAX_LENGTH:
        return text
    last_space = text.rfind(" ", MAX_LENGTH // 2, MAX_LENGTH)
    return text[: last_space if last_space > 0 else MAX_LENGTH - 1].rstrip(",;: ") + "…"


def _descriptions(documents: list[Document]) -> dict[str, str]:
    """A theme gives the site's description to each page without its own, so we drop repeats."""
    bearers = Counter(document.prose.description for document in documents)
    return {
        document.key: document.description
        or (document.prose.description if bearers[document.prose.description] == 1 else "")
        for document in documents
    }


def _link_titles(documents: list[Document], book: AddressBook) -> dict[str, str]:
    """The commonest `title` on the authors' links to each address."""
    titles: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for document in documents:
        prose = document.prose
        for anchor in prose.links:
            # mkdocstrings writes HTML into the titles of its cross-references.
            if not anchor.title or "autorefs" in anchor.classes:
                continue
            if address := book.addresses.resolve(anchor.href, document.page.path, prose.base):
                titles[url_key(book.follow(book.nested(address)).address)][anchor.title] += 1
    return {key: min(each, key=lambda t: (-each[t], t)) for key, each in titles.items()}
