"""Finding people: names that have a surname go in, with a page's words, and matches come out.

With the name `Margaret Okafor`, the text `M. Okafor met Okafor's brother, David Okafor` gives two
matches: `M. Okafor`, marked `SHORTENED`, and `Okafor`, marked `SURNAME_ONLY`. `David Okafor` is
someone else, whom this package calls a stranger.

`index` finds the surnames, `context` reads the words beside them, and `forms` compares both with
each person who has that surname.
"""
