"""The lines on which mentions stand. Unlike an edit, a line can be found in any markup."""

from collections.abc import Sequence
from contextlib import suppress

from hyperlinker_core.markup import Span
from hyperlinker_core.places.guesses import SourceText, Wording
from hyperlinker_core.places.last_build import LastBuild
from hyperlinker_core.places.rendering import Rendering
from hyperlinker_core.places.trials import Trials, wish_for_link
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.report.model import Mention


def likely_spans(text: SourceText, mention: Mention) -> list[Span]:
    """The places that fit a mention's sentence best, unless most of the sentence is missing."""
    wording = Wording.of(mention)
    guesses = text.guesses(wording)
    enough = max(guesses[0].fit if guesses else 0, len(wording.before + wording.after) / 3)
    return [guess.span for guess in guesses if guess.fit >= enough]


def lines_at(text: SourceText, span: Span) -> range:
    """Numbered from 1, as Git does. A name that is wrapped has two."""
    first = text.text.count("\n", 0, span[0]) + 1
    return range(first, first + text.text.count("\n", *span) + 1)


def lines_of(
    mentions: Sequence[Mention], source: str, text: SourceText, build: LastBuild
) -> list[range]:
    """For each mention on one page, its lines in the source, which are none if it is not there.

    The file is rendered only where it repeats a sentence, as a heading or an example may.
    """
    likely = [likely_spans(text, mention) for mention in mentions]
    doubtful = {index: mentions[index] for index, spans in enumerate(likely) if spans[1:]}
    proved: dict[int, Span] = {}
    if doubtful:
        with suppress(HyperlinkerError):  # then the first guess has to do
            proved = _proved(doubtful, source, text, build)
    found = []
    for index, spans in enumerate(likely):
        earlier = mentions[:index].count(mentions[index])
        span = proved.get(index) or (spans[min(earlier, len(spans) - 1)] if spans else None)
        found.append(lines_at(text, span) if span else range(0))
    return found


def _proved(
    mentions: dict[int, Mention], source: str, text: SourceText, build: LastBuild
) -> dict[int, Span]:
    if not (render := build.renderer(source)):
        return {}
    rendering = Rendering(render(text.text), build.settings)
    # A mention does not say whether it is inline code, which is the rarer.
    spots = {
        index: rendering.claim(each, each.text, False) or rendering.claim(each, each.text, True)
        for index, each in mentions.items()
    }
    wishes = {index: wish_for_link(text, spot, "#") for index, spot in spots.items() if spot}
    edits = Trials(text.text, rendering.html, render).grant([*wishes.values()])
    spans = {}
    for index, wish in wishes.items():
        # In raw HTML no edit works, but the paragraphs round the sentence still point to it.
        if edit := edits.get(wish) or next(iter(wish.edits), None):
            spans[index] = edit.start, edit.end
    return spans
