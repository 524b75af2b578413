"""Works out the new text of each source file. Nothing is written here."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from hyperlinker_core.config.dialect import Dialect
from hyperlinker_core.linking.addresses import own_address, page_key
from hyperlinker_core.linking.privacy.addresses import Audience
from hyperlinker_core.linking.trust.thresholds import AGREEING_PAGES
from hyperlinker_core.places.guesses import SourceText
from hyperlinker_core.places.inclusions import included_sources
from hyperlinker_core.places.last_build import LastBuild
from hyperlinker_core.places.rendering import Rendering
from hyperlinker_core.places.spelling import Spelling
from hyperlinker_core.places.trials import Trials, Wish, wish_for_address, wish_for_link, with_edits
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.report.model import Mention, Report

CHANGED = "the file has changed since the build; build again"
_NO_FILE = "the page has no source file"
_NOT_MARKDOWN = "the file is not Markdown"
_LINKED_FILE = "the file is reached through a symbolic link, or lies outside the sources"
_INCLUDED = "another page includes this file"
_HELD = "it is held back until the lock has it"
_IN_QUESTION = (
    "its name is in question on other pages, for which a written link would vouch; "
    "answer that in `hyperlinker review`, and build again"
)
_PRIVATE = "its target is not public, and a link of your own would spread it"
_NOT_EVERYWHERE = "the file is published as several pages, and not all have this link"
_NO_ADDRESS = "its target has no source file to link to"
_NOT_FOUND = "it is not in the file as the page has it; a snippet or a macro may make it"
_CHANGES_MORE = "the edit would not give just this link, as in raw HTML"
_ADDRESS_STAYS = "its address is in raw HTML or a snippet, is its text too, or serves other links"


class Link(NamedTuple):
    """A link that the build added, or whose `old` address it replaced."""

    mention: Mention
    url: str
    old: str = ""
    is_code: bool = False


class Left(NamedTuple):
    """A link that is not written, and why."""

    link: Link
    reason: str


class Rewrite(NamedTuple):
    """What becomes of one source file."""

    written: Sequence[Link]
    left: Sequence[Left]
    old_text: str = ""
    new_text: str = ""


def links_by_source(build: LastBuild) -> dict[str, list[Link]]:
    """The added and the updated links. Those of pages without a source are under `""`."""
    # Only its pin shows that a row is about inline code: it has the text in backticks.
    links = [
        Link(each, row.url, is_code="`" in row.never_pin)
        for row in build.report.linked
        for each in row.mentions
    ]
    for row in build.report.updated:
        links.append(Link(Mention(row.page, row.source, row.text, row.text, 0), row.new, row.old))
    grouped = defaultdict(list)
    for link in links:
        grouped[link.mention.source or ""].append(link)
    return dict(sorted(grouped.items()))


def _vouching_links(report: Report) -> set[Mention]:
    """The links on each name that has none on more than a third of the pages in its question.

    Once written, they count as the author's own, and could get those pages linked too. That is no
    danger for a name that authors link so often that more links do not raise its score.
    """
    url_of = {each: row.url for row in report.linked if row.score < 1 for each in row.mentions}
    found: set[Mention] = set()
    for question in report.review:
        linked = url_of.keys() & question.mentions
        with_link = {each.page for each in linked}
        without = {each.page for each in question.mentions} - with_link
        if 2 * len(without) > len(with_link):
            settled = {c.url for c in question.candidates if c.linked_on >= max(AGREEING_PAGES)}
            found.update(each for each in linked if url_of[each] not in settled)
    return found


class Rewriter:
    """Places the links of one build."""

    def __init__(self, build: LastBuild, dialect: Dialect) -> None:
        self._build, self._spelling = build, Spelling(build, dialect)
        self._included = included_sources(build)
        # The build may have run in another `lock_mode`, and then it added these.
        changes = build.report.changes if build.settings.lock_mode == "hold" else ()
        self._held = {(each, change.url) for change in changes for each in change.mentions}
        self._in_question = _vouching_links(build.report)
        self._withheld = {page_key(own_address(path)) for path in build.withheld}
        self._audience = Audience(build.settings.site_url or "", own_links=())

    def rewrite(self, source: str, links: Sequence[Link]) -> Rewrite:
        """Put into a file as many of its links as can be proved right."""
        render = self._build.renderer(source)
        reason = self._objection(source)
        if render and not reason:
            try:
                return self._place(source, links, render)
            except HyperlinkerError as error:
                reason = f"the file {error.problem}"
        return Rewrite([], [Left(link, reason or _NOT_MARKDOWN) for link in links])

    def _objection(self, source: str) -> str:
        file = self._build.folder.resolve() / source
        if source and self._build.has_changed(source):
            return CHANGED
        if not file.is_file():
            return _NO_FILE
        if file.resolve() != file or not file.is_relative_to(self._build.folder.resolve()):
            return _LINKED_FILE
        return _INCLUDED if source in self._included else ""

    def _place(self, source: str, links: Sequence[Link], render: Callable[[str], str]) -> Rewrite:
        text = SourceText(self._build.text(source))
        rendering = Rendering(render(text.text), self._build.settings)
        left: list[Left] = []
        wishes: dict[Wish, Link] = {}
        for link, href, is_everywhere in self._of_one_page(source, links):
            if (is_private := self._is_private(link.url)) or link.mention in self._in_question:
                left.append(Left(link, _PRIVATE if is_private else _IN_QUESTION))
                continue
            is_held = (link.mention, link.url) in self._held
            if is_held or not href or not is_everywhere:
                reason = _HELD if is_held else _NOT_EVERYWHERE if href else _NO_ADDRESS
                left.append(Left(link, reason))
                continue
            choices = self._wishes(source, link, href, text, rendering)
            if wish := next((each for each in choices if each not in wishes), None):
                wishes[wish] = link
            else:
                left.append(Left(link, _NOT_FOUND))
        edits = Trials(text.text, rendering.html, render).grant([*wishes])
        for wish in (each for each in wishes if each not in edits):
            reason = _CHANGES_MORE if wish.edits else _NOT_FOUND
            left.append(Left(wishes[wish], reason if wish.is_new else _ADDRESS_STAYS))
        written = [wishes[wish] for wish in edits]
        return Rewrite(written, left, text.text, with_edits(text.text, [*edits.values()]))

    def _is_private(self, url: str) -> bool:
        """A pin may lead anywhere. Written out, its link would count as the author's own.

        That makes an unlisted page public, and lets in other sources' links to a private host.
        """
        is_withheld = page_key(url).partition("?")[0] in self._withheld
        return is_withheld or bool(self._audience.why_not_used(url))

    def _of_one_page(
        self, source: str, links: Sequence[Link]
    ) -> Iterator[tuple[Link, str | None, bool]]:
        """Each link with its address in Markdown, and whether all the source's pages have it.

        An untranslated page is published in each language, and its link is written only once.
        """
        alike = defaultdict(list)
        for link in links:
            href = self._spelling.written(link.url, source)
            alike[link.mention.context, link.mention.offset, href, bool(link.old)].append(link)
        for (_, _, href, _), group in alike.items():
            pages = Counter(link.mention.page for link in group)
            is_everywhere = pages.keys() >= {*self._build.pages.get(source, ())}
            first = min(pages, key=pages.__getitem__)
            yield from ((each, href, is_everywhere) for each in group if each.mention.page == first)

    def _wishes(
        self, source: str, link: Link, href: str, text: SourceText, rendering: Rendering
    ) -> Iterator[Wish]:
        mention = link.mention
        if link.old:
            for anchor, at in rendering.links_on(mention.text):
                if self._spelling.leads_to(anchor.href, source, mention.page, link.old):
                    yield wish_for_address(text, mention.text, anchor.href, at, href)
        elif spot := rendering.claim(mention, href, link.is_code):
            yield wish_for_link(text, spot, href)
