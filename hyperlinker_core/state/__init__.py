"""What one run leaves for the next: the report's folder, the note on the last run, and the cache.

A cached stage is a function of plain, frozen arguments, and those arguments are its key. `keys`
makes the keys, `cache` keeps the results, and `second_core` helps to fill it.
"""
