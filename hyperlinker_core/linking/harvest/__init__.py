"""Learns which texts name which addresses, and keeps that in the database.

In: the document of `a.html`, which holds `<a href="staff/ada/">Ada Quill</a>`.
Out: `Contents` whose source has a `PageRecord` for `a.html`, with the link
`Ada Quill` -> `/staff/ada/index.html`.

`page_links` harvests a page, `link_texts` says which texts may be names, and `source` adds them
up. `merge` puts the new harvest in the place of the stored one, and `database` loads and saves.
`usable` leaves out what one site must not take from the others, and `shared_pins` keeps a site's
stored pins apart from its pages.
"""
