"""Names in every construct of Material's Markdown: `write` changes a page only by its links."""

import random
import re
from pathlib import Path

import pytest

from tests.helpers import command, last_report, snapshot, write
from tests.hosts.builds import mkdocs

CONFIG = """
site_name: Department
theme: {name: null, custom_dir: theme}
plugins: [{hyperlinker: {once_per: %s, enabled: !ENV [LINKED, true]}}]
markdown_extensions:
  - abbr
  - admonition
  - attr_list
  - def_list
  - footnotes
  - md_in_html
  - smarty
  - toc: {permalink: true}
  - pymdownx.arithmatex: {generic: true}
  - pymdownx.betterem
  - pymdownx.blocks.caption
  - pymdownx.caret
  - pymdownx.critic
  - pymdownx.details
  - pymdownx.emoji:
      emoji_index: !!python/name:material.extensions.emoji.twemoji
      emoji_generator: !!python/name:material.extensions.emoji.to_svg
  - pymdownx.highlight: {use_pygments: false}
  - pymdownx.inlinehilite
  - pymdownx.keys
  - pymdownx.magiclink
  - pymdownx.mark
  - pymdownx.smartsymbols
  - pymdownx.snippets
  - pymdownx.superfences:
      custom_fences:
        - {name: mermaid, class: mermaid, format: !!python/name:pymdownx.superfences.fence_code_format }
  - pymdownx.tabbed: {alternate_style: true}
  - pymdownx.tasklist: {custom_checkbox: true}
  - pymdownx.tilde
"""  # noqa: E501
PINS = """
- {text: Ada Quill, url: people/ada.md}
- {text: Tarn, url: "https://tarn.example/a_(b)?c=1&d=2#e"}
- {text: C++, url: "https://cpp.example/"}
- {text: R&D Office, url: "office.md#work"}
- {text: Žofie Malá, url: "https://mala.example/"}
"""
NAMES = ["Ada Quill", "Tarn", "C++", "R&D Office", "R&amp;D Office", "Žofie Malá", "Ada **Quill**"]
# `@` stands for a name in an inline construct, and for a sentence in a block.
INLINES = [
    *["@"] * 8,
    *("*@*", "**@**", "_@_", "***@***", "==@==", "^^@^^", "~~@~~", "**see @ here**", "*@ said*"),
    *("`@`", "`#!python @`", "$@$", r"\(@\)", "++ctrl+a++ @", ":material-check: @", "@ (c) -->"),
    *("{++@++}", "{--@--}", "{~~@~>@~~}", "{==@==}{>>@<<}", '"@"', "@'s", "(@)", "!@", "[@]"),
    *("[@](https://x.example/)", "[@][label]", "![@](https://x.example/a.png)", "@[^note]"),
    *('[link](https://x.example/ "@")', '*x*{ title="@" }', "<span>@</span>", "<kbd>@</kbd>"),
    *("<!-- @ -->", "https://x.example/Tarn @", "H~2~O @", r"\*@\*", "@&nbsp;too", "WAL @"),
]
BLOCKS = [
    *["@ @", "@\n@"] * 3,
    *("## @", "@\n---", "> @\n> @", "- @\n- @\n    - @", "1. @\n\n    @", "- [x] @\n- [ ] @"),
    *('!!! note "@"\n\n    @', "??? tip\n\n    @", '=== "One"\n\n    @\n\n=== "@"\n\n    @'),
    *("| @ | b |\n| - | - |\n| @ | @ |", "@\n:   @", "```python\n# @\n```", "```mermaid\n@\n```"),
    *(
        "Code:\n\n    @",
        "$$\n@\n$$",
        "<div>\n@\n</div>",
        '<div class="grid" markdown>\n\n@\n\n</div>',
    ),
    *("@\n{ .annotate }\n\n1. @", "@\n/// caption\n@\n///", '--8<-- "snippet.md"', "@  \n@", "***"),
    "> Ask Ada\n> Quill about it.",
]
ENDING = "[label]: https://x.example/\n\n[^note]: @\n\n*[WAL]: Ada Quill\n*[Tarn]: A lake\n"
WORDS = "we ask about the report and then meet".split()
WRITTEN = re.compile(
    r"\[([^\[\]]+)\]\((?:people/ada|office|https://(?:tarn|cpp|mala))(?:\(b\)|[^()])*\)"
)
ANCHOR = re.compile(r"<a [^<>]*>|</a>")


def generated_page(chance):
    def sentence(_):
        inline = re.sub("@", lambda _: chance.choice(NAMES), chance.choice(INLINES))
        # So few words make many sentences alike.
        before, after = (chance.choices(WORDS, k=chance.randrange(3)) for _ in range(2))
        return " ".join([*before, inline, *after]) + chance.choice([".", "", "!"])

    blocks = chance.sample(BLOCKS, 12)
    text = re.sub("@", sentence, "\n\n".join(["---\ntitle: Page\nby: Tarn\n---", *blocks, ENDING]))
    return text.replace("\n", chance.choice(["\n", "\r\n"]))


def pages_built(monkeypatch, linked):
    monkeypatch.setenv("LINKED", str(linked).lower())
    mkdocs("--strict")
    pages = {path: data.decode() for path, data in snapshot("site").items() if ".html" in path}
    # The build puts a link inside an abbreviation, and Markdown puts it round one.
    return {path: re.sub("</?abbr[^>]*>", "", html) for path, html in pages.items()}


@pytest.mark.parametrize(("seed", "once_per"), [(1, "mention"), (2, "page"), (3, "section")])
def test_no_page_changes_but_by_a_link(monkeypatch, seed, once_per):
    chance = random.Random(seed)
    docs = {f"{number}.md": generated_page(chance) for number in range(12)}
    write(docs | {"people/ada.md": "# Her page", "office.md": "# Rooms\n\n## Work"}, Path("docs"))
    write({"mkdocs.yml": CONFIG % once_per, "hyperlinker.pins.yml": PINS})
    write({"theme/main.html": "<main>{{ page.content }}</main>", "snippet.md": "Ask Ada Quill."})
    plain, linked = pages_built(monkeypatch, False), pages_built(monkeypatch, True)
    added = last_report()["links_added"]

    command("write")

    texts = {name: Path("docs", name).read_bytes().decode() for name in docs}
    assert {name: WRITTEN.sub(r"\1", text) for name, text in texts.items()} == docs
    assert sum(len(WRITTEN.findall(text)) for text in texts.values()) > 0.8 * added > 20
    for path, html in pages_built(monkeypatch, False).items():
        assert ANCHOR.sub("", html) == ANCHOR.sub("", plain[path])
    # Each link stands where the build had put it, and the build still adds the others.
    for path, html in pages_built(monkeypatch, True).items():
        assert html.replace(' class="hyperlinker"', "") == linked[path].replace(
            ' class="hyperlinker"', ""
        )
