"""Finding names in plain text. This package knows nothing of HTML.

`parsing.parse_name` turns a linked text such as `Dr. Jan Novák` into a `Name`. A `matcher.Matcher`
takes many names and one language. Given the words of `s J. Novákem`, it returns a `Match` that
says where the mention stands and how it differs from the name.

People are matched in `people/` and all other names in `titles/`. `languages/` holds each language's
endings and word lists.
"""
