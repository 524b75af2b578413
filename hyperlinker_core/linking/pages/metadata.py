"""What an author says about one page in its metadata."""

from collections.abc import Mapping
from dataclasses import dataclass

from hyperlinker_core.config.yaml_files import TRUTHS
from hyperlinker_core.markup.head import says_noindex
from hyperlinker_core.names.parsing import DECLARABLE_KINDS
from hyperlinker_core.plumbing.errors import nearest_hint

KEYS = ("hyperlinker", "hyperlinker_aliases", "hyperlinker_kind", "hyperlinker_glossary")


@dataclass(frozen=True, slots=True)
class Metadata:
    """The page's `hyperlinker` keys, and what its `robots` key says."""

    add_links: bool = True
    aliases: tuple[str, ...] = ()
    kind: str = ""
    glossary: bool = False
    noindex: bool = False
    glossary_pages: tuple[str, ...] = ()
    """Globs of the pages on which a glossary's terms are linked. Empty for all pages."""


def read_metadata(values: Mapping[str, object]) -> tuple[Metadata, list[str]]:
    """The metadata, and a message for each bad value, which then has no effect.

    Values are read as text, since Pelican gives `false` as a string.
    """
    problems: list[str] = []
    ours = {str(key).lower(): value for key, value in values.items() if value is not None}
    for key in ours:
        if key.startswith("hyperlinker") and key not in KEYS:
            problems.append(f"there is no metadata key `{key}`; {nearest_hint(key, KEYS)}")

    def truth(key: str, default: bool) -> bool:
        text = str(ours.get(key, default)).strip().lower()
        if text not in TRUTHS:
            problems.append(f"`{key}` cannot be `{text}`; use true or false")
        return TRUTHS.get(text, default)

    kind = str(ours.get("hyperlinker_kind", "")).strip().lower()
    if kind and kind not in DECLARABLE_KINDS:
        hint = nearest_hint(kind, DECLARABLE_KINDS)
        problems.append(f"`hyperlinker_kind` cannot be `{kind}`; {hint}")
        kind = ""
    aliases = _aliases(ours.get("hyperlinker_aliases", ()))
    add_links, globs = truth("hyperlinker", True), _globs(ours.get("hyperlinker_glossary"))
    glossary = bool(globs) or truth("hyperlinker_glossary", False)
    noindex = says_noindex(str(ours.get("robots", "")))
    return Metadata(add_links, aliases, kind, glossary, noindex, globs), problems


def description_in(values: Mapping[str, object]) -> str:
    """The page's `description`, which is plain text."""
    found = (value for key, value in values.items() if str(key).lower() == "description")
    return next((str(value) for value in found if isinstance(value, str | int | float)), "")


def _globs(value: object) -> tuple[str, ...]:
    """Those of a list or a text. A word such as `ture` names no page, and is a mistyped `true`."""
    is_glob = isinstance(value, list | tuple) or not {*"*?/."}.isdisjoint(str(value))
    return _aliases(value) if is_glob else ()


def _aliases(value: object) -> tuple[str, ...]:
    """A list, or one text divided as Pelican divides authors: by semicolons, else by commas."""
    # Pelican joins the items of a reStructuredText list with an empty line.
    if isinstance(value, str) and "\n\n" in value.strip():
        value = value.split("\n\n")
    if not isinstance(value, list | tuple):
        text = str(value).strip().removeprefix("[").removesuffix("]")
        value = [alias.strip(" \"'") for alias in text.split(";" if ";" in text else ",")]
    return tuple(filter(None, (" ".join(str(alias).split()) for alias in value)))
