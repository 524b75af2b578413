- text: pins file
  url: reference/pins.md
- text: update mode
  url: updating.md#update-your-own-links
- text: shared database
  url: database.md#sharing-a-database
- text: imported lists
  url: database.md#imports
- text: the lock
  url: lock.md
- {text: pins, exact: true, url: pins.md}

# These are verbs as often as nouns.
- {text: pin, exact: true, link: false}
- {text: lock, exact: true, link: false}
- {text: cache, link: false}
- {text: pins, pages: adopting.md, link: false}

# One page links these words in passing. They name nothing.
- {text: UTF-8 or UTF-16, link: false}
- {text: run the command, link: false}

# It means the generator, and the page of this title is about our extension.
- {text: Sphinx, link: false}
