"""How large a page may be, and the error for a page that is left unread."""

from hyperlinker_core.plumbing.errors import HyperlinkerError

MAX_PAGE_BYTES = 50_000_000  # without our links, so that a page we linked can be read again
MAX_LINKED_PAGE_BYTES = 2 * MAX_PAGE_BYTES
MAX_DEPTH = 1_000  # open elements; browsers stop nesting at about half of this


class UnreadablePage(HyperlinkerError):
    """A page that cannot be read, or not written back unharmed. Callers skip it with a warning."""
