"""Joins the stages of `linking/` to the cache. Here each gets all that it may know, as arguments.

In the order of a run:

    inputs.py       the author's files and the database
    reading.py      a `Reading` of each page's file
    harvesting.py   what the pages teach, and with that all `Knowledge` of the site
    planning.py     the `Results` of the whole site
    surveying.py    each page's mentions and plan, unless the cache has those results

The other modules serve single commands, or sites that share a database.
"""
