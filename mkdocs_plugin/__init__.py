"""The MkDocs plugin: it translates settings, pages and logging for the core."""
