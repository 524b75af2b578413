"""From a mention in a built page back to its place in the source, for `write` and `changes`.

Python-Markdown keeps no positions, so a place is guessed, and then proved by trying the edit:

    last_build     the report's links by source file, and whether that file is still the same
    guesses        where a mention's words stand in a file, the likeliest place first
    rendering      where the mention stands once the file is rendered by itself
    trials         makes the edits, renders again, and keeps those that gave just their link
    differences    tells the links by which two renderings differ, if nothing else does

`writing` makes the new text of each file from these, and `branch` finds the links that stand on
the lines which `git` says have changed.
"""
