"""Decides what becomes of one page, and writes nothing.

In: a document with the text `Ask Ada Quill or J. Novák.`, its mentions, and the site's `Decider`.
Out: a `PagePlan` with an edit that links `Ada Quill`, and a question about `J. Novák`.

`page` is the way in. `choose` picks one meaning for words that several entries fit, `create` picks
the mentions that get a link, and `update` the author's links that are stale. `deciders` asks the
pins first, and `trust/` where they are silent.
"""
