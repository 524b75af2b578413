"""What a language model is asked. No build needs it: `review --with` works it out.

- `open_mentions.py` finds the mentions on a page that a yes would link.
- `cases.py` groups those of all pages into questions, and describes them.
- `model.py` holds the result.
"""
