"""Decides where inline code leads, for the setting `code`.

In: the code `Client`, on a site whose reference has the anchor `httpx.Client`.
Out: a `Decision` to link it there.

`spelling` reads a piece of code as a name, `sources` collects the symbols that the site and its
imports know, and `table` looks a name up among them. `rules` decides, with what `surroundings`
finds on the page. These are plain rules, apart from the fitted model in `trust/`.
"""
