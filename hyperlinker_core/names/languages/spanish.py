"""Spanish: plurals, and two surnames."""

from hyperlinker_core.names.languages.language import Language

_ADD_ACCENT = str.maketrans("aeiou", "áéíóú")
_DROP_ACCENT = str.maketrans("áéíóú", "aeiou")
_SHORTEST_SINGULAR = 3


class Spanish(Language):
    """A plural may move the written accent: `aplicación`, `aplicaciones`; `imagen`, `imágenes`."""

    has_two_surnames = True

    def singulars(self, word: str) -> list[str]:
        if not word.endswith("s") or word in self.function_words:
            return []
        found, rest = [word[:-1]], word[:-2]
        if word.endswith("ces"):
            found.append(f"{word[:-3]}z")
        elif word.endswith("es") and rest.endswith(tuple("dijlnrsxyíú")):
            found.insert(0, rest)
            if rest.endswith(("n", "s")):
                plain = rest.translate(_DROP_ACCENT)
                stressed = rest[:-2] + rest[-2:].translate(_ADD_ACCENT)
                found.insert(0, stressed if plain == rest else plain)
        return [singular for singular in found if len(singular) >= _SHORTEST_SINGULAR]


def language() -> Language:
    """The rules of Spanish."""
    return Spanish("es")
