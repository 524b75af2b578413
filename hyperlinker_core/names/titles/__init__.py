"""Finding titles and acronyms: names go in, with a page's words, and matches come out.

A title is any name that is not a person's. With the title `Bloom filter`, the text `two bloom
filters` gives one match, `bloom filters`, marked `OTHER_CASE | INFLECTED`.

`index` finds the few titles that may start at a word, and `forms` compares each word by word.
"""
