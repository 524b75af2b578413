"""French: plurals. Its names file lists the elided words, and `M.` as a form of address."""

from hyperlinker_core.names.languages.language import Language

# Words that look like the plural of another and are not.
_NOT_PLURAL = frozenset("cours fils fois fonds mois pays poids puis repas sens temps vers".split())
_SHORTEST_SINGULAR = 3


class French(Language):
    """Plurals end in -s or -x: `branches`, `réseaux`, `journaux`, `travaux`."""

    def singulars(self, word: str) -> list[str]:
        if word in _NOT_PLURAL or word in self.function_words:
            return []
        found = [word[:-1]] if word.endswith(("s", "aux", "eux", "oux")) else []
        if word.endswith("aux") and not word.endswith("eaux"):
            found = [f"{word[:-3]}al", f"{word[:-3]}ail", *found]
        return [singular for singular in found if len(singular) >= _SHORTEST_SINGULAR]


def language() -> Language:
    """The rules of French."""
    return French("fr")
