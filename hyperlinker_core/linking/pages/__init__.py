"""Reads a site's files into documents, and writes edits back into the files.

In: the file `a.html`, which holds `<main><h1>Orbit</h1><p>Ask Ada Quill.</p></main>`.
Out: a `Document` with the title `Orbit`, the text of its prose, and the warnings about it.

`listing` says which pages there are, `reader` reads them, and `writer` applies the `Edits` that a
later stage plans for a document.
"""
