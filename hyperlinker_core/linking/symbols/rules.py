"""Decides whether a piece of inline code is linked, asked about, suggested or left alone."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from hyperlinker_core.linking.addresses import is_own, page_key, url_key
from hyperlinker_core.linking.index.address_book import AddressBook
from hyperlinker_core.linking.symbols.option_names import read_option
from hyperlinker_core.linking.symbols.option_rules import DOUBTFUL, SURE, Options
from hyperlinker_core.linking.symbols.sources import (
    KnownSymbols,
    Source,
    Symbol,
    is_named_by_address,
    letters,
)
from hyperlinker_core.linking.symbols.spelling import Spelling, read_mention
from hyperlinker_core.linking.symbols.surroundings import (
    Surroundings,
    is_called_no_class,
    module_after,
    owner_before,
)
from hyperlinker_core.linking.symbols.table import SymbolTable
from hyperlinker_core.linking.trust.decisions import Action, Decision, Option
from hyperlinker_core.linking.trust.thresholds import MAX_CANDIDATES
from hyperlinker_core.linking.vocabulary.commonness import frequency, share_of_manuals
from hyperlinker_core.names.languages.frequencies import RARE

_SHORTEST_WORD = 3
_VALUES = frozenset("true false none null nil nan undefined self this".split())


class _Code(NamedTuple):
    """A piece of code in its place."""

    spelling: Spelling
    offset: int
    end: int
    page: Surroundings

    @property
    def is_everyday_word(self) -> bool:
        """In the language at large, or in software manuals, as `debug` is."""
        name, language = self.spelling.name, self.page.document.language
        if self.spelling.is_compound:
            return False
        return frequency(name, language) > RARE or share_of_manuals([name]) > 0


class _Meaning(NamedTuple):
    """The best known of the symbols that lead to one address."""

    symbol: Symbol
    is_passing_link: bool


class _Meanings(NamedTuple):
    """What a spelling may mean. It is worked out once, as thousands of classes may have `send`."""

    everywhere: list[_Meaning]
    by_page: dict[str, list[_Meaning]]
    """An author who linked the same code on a page has said what it means there."""
    why_none: str


class Symbols:
    """One for the whole site. Pins are asked before it."""

    def __init__(self, known: KnownSymbols, book: AddressBook, site_name: str) -> None:
        self._table = SymbolTable(known.symbols, book, site_name)
        self._options = Options(known.options, book, self._table.is_site)
        self._meanings: dict[tuple[Spelling, str], _Meanings | None] = {}
        self._explained_on: defaultdict[str, set[str]] = defaultdict(set)
        self._owners: defaultdict[str, set[str]] = defaultdict(set)
        for name, page in known.explained:
            self._explained_on[name].add(page)
        for name, owner in known.owned:
            self._owners[name].add(owner)

    def decide(self, text: str, start: int, end: int, page: Surroundings) -> Decision | None:
        """The decision on the code in a range of a page; None if it names nothing that we know."""
        decision, option = self._decide_symbol(text, start, end, page), read_option(text)
        if decision or not (option and self._options.meanings(option, page.document.language)):
            return decision
        # `read_only=True` fares as `read_only` does.
        as_symbol = self._decide_symbol(option.text, start, end, page)
        return as_symbol or self._options.decide(option, start, end, page)

    def _decide_symbol(
        self, text: str, start: int, end: int, page: Surroundings
    ) -> Decision | None:
        if not (spelling := read_mention(text)):
            return None
        code = _Code(spelling, start, end, page)
        if (key := (spelling, page.document.language)) not in self._meanings:
            self._meanings[key] = self._look_up(code)
        if not (known := self._meanings[key]):
            return None
        if known.why_none:
            return Decision(Action.DROP, known.why_none)
        meanings = known.by_page.get(page.document.page.path, known.everywhere)
        if len(meanings) > MAX_CANDIDATES:
            return Decision(Action.DROP, f"{len(meanings)} symbols have this name")
        if len(meanings) > 1:
            options = tuple(_option(each, round(1 / len(meanings), 2)) for each, _ in meanings)
            return Decision(Action.ASK, "several symbols have this name", options)
        symbol = meanings[0].symbol
        if symbol.source is Source.LIST:
            return Decision(Action.LINK, "it is in an imported list", (_option(symbol, 1),))
        if doubt := next(self._doubts(code, meanings[0]), ""):
            return Decision(Action.SUGGEST, doubt, (_option(symbol, DOUBTFUL),))
        option = _option(symbol, SURE)
        return Decision(Action.LINK, option.evidence, (option,))

    def _look_up(self, code: _Code) -> _Meanings | None:
        """All that depends only on the code's spelling and its page's language."""
        written = code.spelling
        if not (groups := self._table.meanings(written, code.page.document.language)):
            return None
        best = groups[0][0]
        why_none = "" if best.source is Source.LIST else _why_no_symbol(code, groups)
        if not why_none and self._is_the_site(written, best):
            why_none = "it is the site's own name"
        meanings = _Meanings([], {}, why_none)
        for group in groups:
            meaning = _Meaning(group[0], group[0].source is Source.LINK and not _is_about_it(group))
            meanings.everywhere.append(meaning)
            links = (s for s in group if s.source is Source.LINK)
            for path in {each.page for each in links if each.spelling.parts == written.parts}:
                meanings.by_page.setdefault(path, []).append(meaning)
        return meanings

    def _is_the_site(self, written: Spelling, symbol: Symbol) -> bool:
        """A class of that name is another matter, if the site documents one."""
        if symbol.source not in (Source.HEADING, Source.LINK):
            return False
        is_name = letters(written.text) in self._table.site_names
        return url_key(symbol.address) == "/" or (is_name and symbol.source is Source.LINK)

    def _doubts(self, code: _Code, meaning: _Meaning) -> Iterator[str]:
        """Why a short name may mean something other than the one symbol that we know by it."""
        symbol, name = meaning.symbol, code.spelling.name
        if code.spelling.may_be_file_or_host and symbol.spelling.parts != code.spelling.parts:
            yield "it may be the name of a file or a host"
        if code.spelling.is_qualified:
            return
        if meaning.is_passing_link:
            yield "one page links it, to an address that does not name it"
        if self._is_stranger(owner_before(code.page.document.prose, code.offset), symbol):
            yield "the sentence says that it belongs to something else"
        if self._is_said_to_be_another(code, symbol):
            yield "the sentence says that it is something else"
        explained_on = self._explained_on.get(name, set())
        if name[0].islower() and not explained_on <= {page_key(symbol.address)}:
            yield "another page explains an argument or a member of this name"
        if self._needs_context(code, symbol) and not self._has_context(code, symbol):
            yield "many things have such a name, and the section is not about this one's owner"

    def _is_said_to_be_another(self, code: _Code, symbol: Symbol) -> bool:
        """Whether the words after a class's name show that our class is not meant."""
        written, prose = code.spelling, code.page.document.prose
        if not (symbol.spelling.is_qualified and written.name[0].isupper()):
            return False
        if written.name.istitle() and not written.is_called and is_called_no_class(prose, code.end):
            return True
        return self._is_stranger(module_after(prose, code.end), symbol)

    def _is_stranger(self, owner: str, symbol: Symbol) -> bool:
        """Whether there is an owner, and it is neither the symbol's site nor its module."""
        if letters(owner) in letters(symbol.address + symbol.spelling.text):
            return False
        return not (is_own(symbol.address) and self._table.is_site(owner))

    def _has_context(self, code: _Code, symbol: Symbol) -> bool:
        """Whether the section names the symbol's class or module, or links its page."""
        known = symbol.spelling
        # For a method, its class's module will do. Not so for an attribute, since that module's
        # functions often have an argument of the same name.
        is_method = known.is_member and (code.spelling.is_called or known.is_called)
        owners = {*known.parts[-3 if is_method else -2 : -1]} - {known.name}
        if code.page.names_any(owners, code.offset):
            return True
        # In a large API, pages link each other too freely for a link to prove anything.
        return not self._table.is_in_large_api(symbol) and code.page.links_page(
            symbol.address, code.offset
        )

    def _needs_context(self, code: _Code, symbol: Symbol) -> bool:
        """Whether things that nobody documented are likely to have this name too."""
        written, known = code.spelling, symbol.spelling
        if written.name.isupper() and code.is_everyday_word:  # `DEBUG`, `GET`
            return True
        if any(self._is_stranger(owner, symbol) for owner in self._owners.get(written.name, ())):
            return True
        is_member = known.is_member or written.is_member
        if is_member and not (written.is_called or known.is_called):  # `content_type`
            return not written.is_special and written.name[0].islower()
        if written.is_member and code.is_everyday_word:  # `.render()`
            return True
        if symbol.source is Source.LINK and is_own(symbol.address) and written.is_plain_word:
            return True
        if written.is_special or not self._table.is_in_large_api(symbol):
            return False
        if not known.is_qualified and symbol.source is not Source.HEADING:  # it has no module
            return written.name[0].islower() and code.is_everyday_word
        return True


def _why_no_symbol(code: _Code, meanings: list[list[Symbol]]) -> str:
    """Why code is left alone, although a symbol has its name."""
    written, known = code.spelling, [each[0].spelling for each in meanings]
    if written.is_file and all(each[0].source is Source.LINK for each in meanings):
        return "every project has its own file of this name"
    if written.is_qualified:
        return ""
    if written.name.lower() in _VALUES:
        return "it is a value that every reader knows"
    # Python documents its special methods as those of `object`.
    if written.is_special and not any(each.parts[:-1] in ((), ("object",)) for each in known):
        return "every class may have a member of this name"
    if written.is_called or written.sign == "@":
        return ""
    if len(written.name) < _SHORTEST_WORD:
        return "it is too short to be told from a variable"
    if written.is_plain_word:
        is_whole_name = not written.sign and any(each.parts == written.parts for each in known)
        if code.is_everyday_word or not is_whole_name:
            return "a single word in lower case is as likely an argument or a value"
    return ""


def _is_about_it(links: list[Symbol]) -> bool:
    """An author also links code to a ticket or an example, which says nothing for other pages."""
    first = links[0]
    is_agreed = len({each.page for each in links}) > 1
    return is_agreed or is_own(first.address) or is_named_by_address(first)


def _option(symbol: Symbol, chance: float) -> Option:
    return Option(symbol.address, f"`{symbol.spelling.text}` {symbol.source.value}", chance)
