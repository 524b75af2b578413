"""A MkDocs hook for links that leave `docs/`. They work in the repository, but not on the site.

In: `[the weights](../../weights.toml)`. Out: the weights (`weights.toml` in the repository).
"""

import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

_UPWARD_LINK = re.compile(r"\[(?P<text>[^\]]+)\]\((?P<path>\.\./[^)#]+)[^)]*\)")


def on_page_markdown(markdown: str, *, page: Page, config: MkDocsConfig, **_: object) -> str:
    docs = Path(config.docs_dir).resolve()

    def name_the_file(link: re.Match[str]) -> str:
        target = ((docs / page.file.src_uri).parent / link["path"]).resolve()
        # A link to a missing file stays, so that MkDocs warns of it.
        if target.is_relative_to(docs) or not target.exists():
            return link[0]
        return f"{link['text']} (`{target.relative_to(docs.parent).as_posix()}` in the repository)"

    return _UPWARD_LINK.sub(name_the_file, markdown)
