"""Finds a site's own names for things, which no author need have linked.

In: a page `Installing packages` with a section `Quorum fencing`, and another that says
`see the packages guide`.
Out: the candidates `packages`, `quorum fencing` and `packages guide`, each with its address.

`sections` and `page_names` read one page, and `pointers` the sentences that send a reader to
another. `site_wide` adds what only the whole site shows. All are guesses that `trust/` judges. They
are worked out on each run, and never stored.
"""
