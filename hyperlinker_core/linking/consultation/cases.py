"""Writes out the questions for a language model. They hold the text of public pages alone."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from hyperlinker_core.linking.addresses import is_own, own_address, page_key
from hyperlinker_core.linking.consultation.model import Case, CaseTarget, Sentence
from hyperlinker_core.linking.consultation.open_mentions import OpenMention
from hyperlinker_core.linking.index.address_book import State
from hyperlinker_core.linking.index.build import Index
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pins.model import pin_key
from hyperlinker_core.linking.plan.quotes import quote
from hyperlinker_core.linking.privacy.addresses import Audience
from hyperlinker_core.linking.privacy.pages import linked_by_hand
from hyperlinker_core.linking.results.target_pages import describe_target
from hyperlinker_core.markup import Anchor
from hyperlinker_core.report.model import Linked, Mention
from hyperlinker_core.report.queue import page_name
from hyperlinker_core.report.wording import split_context

MAX_SENTENCES = 12
_MAX_KNOWN_CASES = 40
_MAX_OPENING = 200
_MAX_WORDS_OF_NAME = 4
# Fewer words round a link are a list item or a caption, in which no one can judge it.
_MIN_WORDS_ROUND_LINK = 6


class Cases:
    """Describes the open choices of a site, and some that its authors have made themselves."""

    def __init__(self, documents: Iterable[Document], index: Index, shared: Iterable[str]) -> None:
        self._index, self._book, self._shared_sources = index, index.address_book, set(shared)
        public = sorted((d for d in documents if d.is_published), key=lambda d: d.page.path)
        self._public = {each.page.path: each for each in public}
        self._links: defaultdict[str, list[tuple[Document, Anchor]]] = defaultdict(list)
        """The authors' links, by their text in lower case."""
        for document in public:
            for anchor in document.prose.links:
                if "hyperlinker" not in anchor.classes.split():
                    text = document.prose.text[anchor.start : anchor.end]
                    self._links[" ".join(text.lower().split())].append((document, anchor))
        by_hand = (to for each in public for to in linked_by_hand(each, self._book.addresses))
        self._audience = Audience(self._book.own.site_url, by_hand)

    def subject(self) -> str:
        """The site's name, and the title and first sentence of its home page."""
        home = self._described(own_address("index.html"), "")
        parts = (self._index.knowledge.site_name, home.title, home.opening)
        return " | ".join(dict.fromkeys(filter(None, parts)))

    def open(self, mentions: Iterable[OpenMention]) -> list[Case]:
        """One for each text and set of targets. Those on most pages come first."""
        groups: defaultdict[tuple[str, tuple[str, ...]], list[OpenMention]] = defaultdict(list)
        for each in sorted(mentions, key=lambda each: each.quote.page):
            groups[pin_key(each.text), each.addresses].append(each)
        order = sorted(groups, key=lambda k: (-len(groups[k]), -groups[k][0].chance, k))
        return [self._case(groups[key]) for key in order if not any(map(self._is_secret, key[1]))]

    def _is_secret(self, address: str) -> bool:
        """An import or a `moved` pin may name any address, and a model is not to see them all."""
        is_withheld = self._book.state(address) is State.WITHHELD
        return is_withheld or bool(self._audience.why_not_used(address))

    def _case(self, group: list[OpenMention]) -> Case:
        text, addresses, _, _ = group[0]
        # The mentions that the score likes least are the likeliest to mean something else.
        by_chance = sorted(group, key=lambda each: each.chance)
        count = min(len(group), MAX_SENTENCES)
        shown = [by_chance[step * len(group) // count].quote for step in range(count)]
        spellings = dict.fromkeys([text.strip("`"), *(each.text for each in shown)])
        targets = [self._target(address, text, spellings) for address in addresses]
        return Case(text, targets, [*map(self._sentence, shown)], len(group))

    def _target(self, address: str, text: str, spellings: Iterable[str]) -> CaseTarget:
        target = self._described(address, text)
        links = (link for each in spellings for link in self._authors_links(each))
        usage = (at for to, at in links if page_key(to) == page_key(address))
        if not target.opening and (mention := next(usage, None)):
            return CaseTarget(target.url, target.title, linked_in=_marked(mention))
        return target

    def _described(self, address: str, text: str) -> CaseTarget:
        url = self._book.addresses.shown(address)
        if not is_own(address):
            return CaseTarget(url)
        page = describe_target(address, {text}, self._public, self._index)
        return CaseTarget(url, page.title, page.definitions.get(text, page.opening)[:_MAX_OPENING])

    def _sentence(self, mention: Mention) -> Sentence:
        name = page_name(mention, self._shared_sources)
        return Sentence(name, self._public[mention.page].title, _marked(mention))

    def _authors_links(self, text: str) -> Iterator[tuple[str, Mention]]:
        for document, anchor in self._links.get(text.lower(), ()):
            path, base = document.page.path, document.prose.base
            if address := self._book.addresses.resolve(anchor.href, path, base):
                yield self._book.follow(address).address, quote(document, anchor.start, anchor.end)

    def known(self, linked: Iterable[Linked]) -> list[Case]:
        """Authors' links that any editor would keep, since the target bears the link's words."""
        trusted = sorted(linked, key=lambda row: (-row.score, row.text))
        cases: dict[str, Case] = {}
        for row in trusted:
            if len(cases) == _MAX_KNOWN_CASES:
                break
            if case := self._known_case(row):
                cases.setdefault(row.url, case)
        return list(cases.values())

    def _known_case(self, row: Linked) -> Case | None:
        words = _words(row.text)
        if not 0 < len(words) <= _MAX_WORDS_OF_NAME or row.text.islower():
            return None
        for address, mention in self._authors_links(row.text):
            is_sentence = len(mention.context.split()) >= len(words) + _MIN_WORDS_ROUND_LINK
            is_same = self._book.addresses.shown(address) == row.url
            if is_sentence and is_same and not self._is_secret(address):
                target = self._described(address, row.text)
                # `…/orbit/issues/12` has the name too, but is not about Orbit.
                host, _, path = row.url.partition("://")[2].strip("/").partition("/")
                name = target.title or PurePosixPath(path).stem
                if (words == _words(name)) if name else (words <= _words(host)):
                    return Case(row.text, [target], [self._sentence(mention)], 1)
        return None


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.lower()))


def _marked(mention: Mention) -> str:
    """Brackets that the page has itself are parted, so that only the mention is in `[[ ]]`."""
    before, text, after = (re.sub(r"([][])(?=\1)", r"\1 ", part) for part in split_context(mention))
    return f"{before}[[{text}]]{after}"
