"""Kinds of names, their forms, and finding them in plain text. Knows nothing of HTML."""
