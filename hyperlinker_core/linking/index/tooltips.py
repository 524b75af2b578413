"""Says in a line what an address is about, for the `title` of a link to it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from hyperlinker_core.linking.addresses import page_key, url_key
from hyperlinker_core.linking.index.address_book import AddressBook
from hyperlinker_core.linking.index.glossaries import Glossaries
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.markup import BREAK, OPAQUE

MAX_LENGTH = 200

_STOP = re.compile(r"""[.!?]["'’”“»)]*+(?=\s+(?P<next>\S))|[。！？][」』）]?""")
# A capital after these starts no sentence: an initial, `e.g.`, `z. B.`, `Dr.`
_ABBREVIATION = re.compile(
    r"(?:\b[^\W\d]|\b(?:approx|bzw|ca|cf|doc|dr|fig|incl|ing|mgr|mrs?|ms|např|np|prof|st|tj|tzv|vs))$",
    re.IGNORECASE,
)
_FULL_WORD = re.compile(r"\w{6}$")
_UNSEEN = re.compile(rf"[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u00ad\ud800-\udfff{OPAQUE}]")


class Tooltips:
    """Only published pages are read, so a draft's words reach no other page."""

    def __init__(
        self, documents: Iterable[Document], book: AddressBook, glossaries: Glossaries
    ) -> None:
        published = [document for document in documents if document.is_published]
        self._glossaries = glossaries
        self._descriptions = _descriptions(published)
        self._link_titles = _link_titles(published, book)

    def title(self, address: str, text: str, pinned: str) -> str:
        """The tooltip for a link with this text, or nothing. `pinned` is its pin's `title`."""
        defined = self._glossaries.find(address, text)
        choices = (
            pinned,
            first_sentence(defined.opening) if defined else "",
            self._descriptions.get(page_key(address), ""),
            self._link_titles.get(url_key(address), ""),
        )
        return next(filter(None, map(one_line, choices)), "")


def first_sentence(text: str) -> str:
    """Of the first paragraph that has words."""
    paragraph = next((part for part in text.split(BREAK) if any(map(str.isalnum, part))), "")
    paragraph = " ".join(_UNSEEN.sub("", paragraph).split())
    for stop in _STOP.finditer(paragraph):
        before = paragraph[: stop.start()]
        # `etc. and` goes on, but a sentence may well start with a name from code.
        no_capital = stop["next"] and (stop["next"].islower() or stop["next"].isdigit())
        goes_on = no_capital and not _FULL_WORD.search(before[-10:])
        is_abbreviation = stop[0] == "." and _ABBREVIATION.search(before[-10:])
        if not (goes_on or is_abbreviation or before.count("(") > (before + stop[0]).count(")")):
            return paragraph[: stop.end()]
    return paragraph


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
