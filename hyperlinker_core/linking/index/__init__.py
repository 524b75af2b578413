"""Gathers what the database and the pins say into the form that matching and deciding need.

In: the stored links `Ada Quill` -> `/ada/` and `QUILL, Ada` -> `/ada/`.
Out: an `Index` whose dictionary has one entry for both spellings, and whose address book knows
whether `/ada/` exists or has moved.

`build` makes the index. `dictionary` has the entries, `targets` the addresses that an entry may
mean, and `address_book` and `redirects` the state of each address.
"""
