"""Finds where the entries stand on each page, and counts how the whole site writes them.

In: a document with the text `Thanks to A. Quill.`, and an index with the entry `Ada Quill`.
Out: one `Mention` of that entry, which says that it is shortened and has no capitalised neighbour.

`finder` works on one page, and `neighbours` on the words beside a match. `statistics` adds the
pages up, since trust rests on the whole site.
"""
