"""From what the pages link to what they should: harvest, trust, choose, create, update."""
