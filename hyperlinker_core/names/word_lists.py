"""Reading the word lists in `languages/words/`.

A file is named `CODE-LIST.txt`, as in `cs-function.txt`. The code `all` marks a list that serves
every language. White space separates the words, and `#` starts a comment.
"""

from functools import cache
from pathlib import Path


@cache
def _files() -> dict[str, Path]:
    return {file.stem: file for file in (Path(__file__).parent / "languages" / "words").iterdir()}


def word_list(code: str, name: str) -> frozenset[str]:
    """One language's list, or no words if the language has no such file."""
    # The code comes from a page's `lang` attribute, so it is looked up and never used as a path.
    file = _files().get(f"{code}-{name}")
    lines = file.read_text("utf-8").splitlines() if file else []
    return frozenset(word for line in lines for word in line.partition("#")[0].split())


def of_every_language(name: str) -> frozenset[str]:
    """The words of all the lists with this name, since a page may name people of any country."""
    codes = {stem.partition("-")[0] for stem in _files()}
    return frozenset().union(*(word_list(code, name) for code in codes))
