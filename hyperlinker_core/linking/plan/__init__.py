"""Decides what becomes of one page, and writes nothing.

In: a document with the text `Ask Ada Quill or J. Novák.`, its mentions, and the site's `Decider`.
Out: a `PagePlan` with an edit that links `Ada Quill`, and a question about `J. Novák`.

`page` is the way in, and `rulings` gives each mention its verdict. `choose` picks one meaning for
words that several entries fit, `create` the best of the matches that overlap, `placement` those
that get a link, and `update` the author's links that are stale. `deciders` and `code` ask the pins
first, and `trust/` or `symbols/` where they are silent. `pinned_reach` tells which pins would
decide a mention, and `accepted` what the lock has.
"""
