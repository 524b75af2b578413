"""The Sphinx extension: it translates settings, pages and logging for the core."""
