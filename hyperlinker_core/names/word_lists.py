"""Reading the word lists in `languages/words/`.

A language has up to three files: `CODE-function.txt`, `CODE-generic.txt` and `CODE-names.txt`.
White space separates the words, `#` starts a comment, and words are spelt as the language spells
them. A names file has any of these sections, each headed by its name in square brackets:

- `men`, `women`: given names; a name that both have is in both. They tell `Petr Ptáček` from
  `Píše Ptáček`, and a person from a title. A missing name is still linked, but in fewer forms.
- `everyday given names`, `everyday surnames`: names that are also ordinary words, such as `Will`.
- `nicknames`: pairs such as `honza>jan`.
- `surnames`, `surname endings`: common ones, where a language's rules need them.
- `patronymic endings`: in all their cases.
- `offices`, `mens offices`, `womens offices`: jobs and forms of address that may stand before a
  surname. The last two also tell the person's sex.
- `mens compound offices`: those that may end a longer word, as in `Finanzminister`.
- `titles`: pairs of a title that is spelt out and its abbreviation, such as `profesor>prof`.
- `named after people`: words that make `Ada Lovelace Award` a thing.
- `named after who follows`: the same before a name, as in `prix Marc Delorme`.
- `streets`: the same, and so surely that the name need only have the shape of a person's.
- `streets or other words`, `before a street`: `via` is a street in `in via Roma` and `Via Roma 3`.
- `calendar`, `months that are names`: words with a capital that are no part of the name before.
- `articles`: after one of these, a surname is an ordinary noun.
- `elided`: words that are joined to the next by an apostrophe, as in `d'Élodie`.
- `labels`: words after which a letter is a label, as in `Plan C`.
- `after a label`: the same for the next word, as in `C major`.
- `verbs`, `verbs without an object`, `before an object`, `after a subject`, `between equals`:
  these tell `Make sure` from `Make can build it`.
- `outcomes`, `before an outcome`, `after an outcome`: these make a message of `Access is denied`.
- `kinds of page`: words that a title has beside its thing, as `Export Guide` has.
- `pointed to`: those with which a sentence means a page: `the export guide`.
- `pointing`, `pointing with a preposition`: `see` and `refer-to`, before the name of a page.
- `parts of a manual`: those that point to a page even without such a verb: `in the export guide`.
- `before a reference`, `after a reference`: those that may stand round the name: `the`, `for`.
- `defining`: verbs with which a first sentence says what a thing is.
- `only plural`: terms whose singular is another word, as `good` is beside `goods`.
- `numbered parts`, `parts of any site`: `Chapter 3` and `Privacy Policy`, which each document or
  site has its own of. Hyphens join the words of a phrase.
- `places`: those that universities are named after, each run together into one word.
- `beside a name`: words that may touch a person's name in a script without spaces.
- `only verbs`: a glossary's `Make` is not meant where one of these is in lower case.

Given names, everyday surnames, nicknames and patronymics serve every language, since a page may
name people of any country. So does all of `all-names.txt`.
"""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from hyperlinker_core.names.spelling import fold, lower

_COMMENT = re.compile("#.*")
_HEADING = re.compile(r"\[(.+)\]")


@cache
def _files() -> dict[str, Path]:
    return {file.stem: file for file in (Path(__file__).parent / "languages" / "words").iterdir()}


def _text(stem: str) -> str:
    # The code comes from a page's `lang` attribute, so it is looked up and never used as a path.
    file = _files().get(stem)
    return _COMMENT.sub("", file.read_text("utf-8")) if file else ""


@cache
def _sections(code: str) -> dict[str, str]:
    _, *pieces = _HEADING.split(_text(f"{code}-names"))
    return dict(zip(pieces[::2], pieces[1::2], strict=True))


def word_list(code: str, name: str) -> frozenset[str]:
    """A language's function words or generic words, spelt by `lower`. Empty if it has none."""
    return frozenset(lower(_text(f"{code}-{name}")).split())


def section(code: str, name: str) -> frozenset[str]:
    """A section of a language's names file and of `all-names.txt`, spelt by `fold`."""
    return frozenset(fold(_sections(code).get(name, "") + _sections("all").get(name, "")).split())


def of_every_language(name: str, spell: Callable[[str], str] = fold) -> frozenset[str]:
    """The words of this section in all the names files."""
    codes = [stem.removesuffix("-names") for stem in _files() if stem.endswith("-names")]
    return frozenset(
        word for code in codes for word in spell(_sections(code).get(name, "")).split()
    )
