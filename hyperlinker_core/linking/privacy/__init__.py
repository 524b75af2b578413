"""Decides what must not spread. Every other stage goes by these decisions.

In: a `noindex` page that no public page links, and a link to `https://a.org/?token=1`.
Out: the page's document marked as withheld, and a reason why the address stays on its page.

`pages` says which pages are public, and `addresses` which addresses may be repeated. `own_files`
keeps the report and the database out of the published folder.
"""
