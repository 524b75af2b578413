"""What every part needs, and what knows nothing of links: errors, files, memos and the like."""
