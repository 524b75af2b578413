SITENAME = "Katedra aplikované informatiky"
AUTHOR = "Sekretariát"
PATH = "content"
TIMEZONE = "Europe/Prague"
DEFAULT_LANG = "cs"
THEME = "simple"
THEME_TEMPLATES_OVERRIDES = ["templates"]
RELATIVE_URLS = True
FEED_ALL_ATOM = CATEGORY_FEED_ATOM = TRANSLATION_FEED_ATOM = None
AUTHOR_FEED_ATOM = AUTHOR_FEED_RSS = None

PLUGINS = ["hyperlinker"]
