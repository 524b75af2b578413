"""The words that mark a text as a person's name. All are folded, and without full stops."""

from hyperlinker_core.names.spelling import lower
from hyperlinker_core.names.word_lists import of_every_language, section

TITLES_BEFORE = frozenset(
    """
    akad akademik arch bc bca dipl doc dott dr drs hab ing inz judr lek mddr mga mgr mr mrs ms msc
    mudr mvdr paeddr pharmdr phdr phmr prof rev sc rndr rsdr sir dame thdr thlic mag assoc asst
    professor doctor mme mlle
    """.split()
)
TITLES_WITHOUT_STOP = frozenset("dr mlle mme mr mrs ms prof professor sir".split())
TITLES_AFTER = frozenset(
    "ba bsc csc dis dphil drsc dsc esq frs llm ma mba md mpa mph msc phd thd artd".split()
)
# Unlike a degree, these tell two people apart.
GENERATIONS = frozenset("jr sr jun sen ml st ii iii iv".split())
# They stand before a surname without being part of the name, or someone's given name.
FORMS_OF_ADDRESS = frozenset(
    """
    miss madam lord lady president senator judge dean pan pana panu panem pani slecna profesor
    profesora profesorka docent doktor gospodin gospodja herr frau monsieur madame
    """.split()
)
PARTICLES = frozenset(
    "af al bin da das de del della den der di do dos du el ibn la le ten ter van von zu".split()
)
SHORT_PARTICLES = frozenset({"v", "d", "vd"})  # `v. Halden`, `v. d. Meulen`

MEN, WOMEN = of_every_language("men"), of_every_language("women")
GIVEN_NAMES = MEN | WOMEN
EVERYDAY_GIVEN_NAMES = of_every_language("everyday given names")
EVERYDAY_SURNAMES = of_every_language("everyday surnames")
SPANISH_SURNAMES = section("es", "surnames")
_PATRONYMIC_ENDINGS = tuple(of_every_language("patronymic endings", lower))
_TRANSLITERATED_ENDINGS = ("ovich", "evich", "yich", "ovna", "evna", "ivna")


def is_patronymic(word: str) -> bool:
    """Whether a word is like `Сергеевич`, in any case, or like `Sergeyevna`."""
    return lower(word).endswith(_TRANSLITERATED_ENDINGS if word.isascii() else _PATRONYMIC_ENDINGS)
