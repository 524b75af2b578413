"""Generated names, prose and sites. The same seed gives the same bytes."""

import random
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

SYLLABLES = [
    start + vowel for start in "b d f g k l m n p r s t v z st tr".split() for vowel in "aeiou"
]
FUNCTION_WORDS = "the of and to in is that for with on as by it from".split()
PARAGRAPHS = 12

PAGE = """<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><title>{title}</title></head>
<body><nav><ul>{menu}</ul></nav>
<main><h1>{title}</h1>
{prose}
</main><footer><p>Built for a benchmark.</p></footer></body></html>
"""
MENU = "".join(
    f'<li class="item"><a href="../{n}/"><span>Part {n}</span></a></li>' for n in range(150)
)


def _word(generator: random.Random, syllables: int) -> str:
    return "".join(generator.choices(SYLLABLES, k=syllables))


def names(count: int) -> list[str]:
    """People, titles and acronyms. A shorter list is the start of a longer one."""
    generator, found = random.Random(1), dict[str, None]()
    while len(found) < count:
        words = [_word(generator, generator.randint(3, 4)) for _ in range(3)]
        shapes = [
            f"{generator.choice(['Anna', 'Peter', 'Maria', 'David'])} {words[0].title()}son",
            f"{words[0].title()} {words[1].title()}",
            f"{words[0].title()} {words[1]} {words[2]}",
            f"{words[0].title()}x",
            words[0].upper(),
        ]
        found[generator.choice(shapes)] = None
    return list(found)


class Writer:
    """Prose with a natural spread of words, in which every other sentence mentions a name."""

    def __init__(self, mentioned: Sequence[str]) -> None:
        self._random, self._mentioned = random.Random(2), mentioned
        content = [f"{_word(self._random, self._random.randint(1, 3))}n" for _ in range(20_000)]
        self._words = FUNCTION_WORDS + content
        self._weights = list(accumulate(1 / rank for rank in range(1, len(self._words) + 1)))

    def paragraph(self) -> str:
        """Four sentences of plain text."""
        sentences = []
        for number in range(4):
            words = self._random.choices(self._words, cum_weights=self._weights, k=14)
            if number % 2:
                words[7] = self._random.choice(self._mentioned)
            sentences.append(f"{words[0].title()} {' '.join(words[1:])}.")
        return " ".join(sentences)


def write_site(folder: Path, pages: int) -> None:
    """Pages with a menu, prose, and links to each other and to other sites."""
    known = names(2 * pages)
    writer, generator = Writer(known), random.Random(3)
    for number, title in enumerate(known[:pages]):
        paragraphs = [writer.paragraph() for _ in range(PARAGRAPHS)]
        inner, outer = generator.randrange(pages), known[pages + number]
        paragraphs.append(
            f'See <a href="../{inner}/">{known[inner]}</a>, <code>code</code> and <em>also</em> '
            f'<a href="https://example.org/{outer.lower().replace(" ", "-")}">{outer}</a>.'
        )
        write_page(folder, number, title, paragraphs)


def write_page(folder: Path, number: int, title: str, paragraphs: Sequence[str]) -> None:
    """One page of a site."""
    prose = "\n".join(f"<p>{paragraph}</p>" for paragraph in paragraphs)
    (folder / str(number)).mkdir(parents=True)
    page = PAGE.format(title=title, menu=MENU, prose=prose)
    (folder / str(number) / "index.html").write_text(page, "utf-8")
