"""Recognising a password in an address, so that it is neither stored nor shown."""

import re

# The second form is a password with an unescaped `/`, as in `https://me:a/b@host/`. It differs
# from `https://host:8080/@me` in that no port follows the colon.
_WEB_ACCOUNT = re.compile(r"(https?://)(?:[^/?#]*|[^/?#\[:]*:(?!\d*[/?#])[^@]*)@", re.IGNORECASE)
_CLEAR_PATH = re.compile(r"/(?!/)|\.\.?[/\\]|~|\\\\|[A-Za-z]:(?:\\|/(?!/))")
_OTHER_ACCOUNT = re.compile(r"(?!mailto:)[^\s:]*:(?!\s).*@", re.IGNORECASE | re.DOTALL)
_PASSWORD_OPTION = re.compile(r"(?:^|[?&;\s])(?:password|passwd|pwd)=", re.IGNORECASE)


def without_account(url: str) -> str:
    """A web address without its `user:password@`. Any other text stays as it is."""
    found = _WEB_ACCOUNT.match(url) if "@" in url else None
    return found[1] + url[found.end() :] if found else url


def is_clear_path(text: str) -> bool:
    """Whether a text starts as only a file's path does: `/`, `./`, `~`, a drive or a share."""
    return bool(_CLEAR_PATH.match(text))


def holds_password(text: str) -> bool:
    """Whether a text is an address with a password, such as `me:secret@host/links`."""
    if text.lower().startswith(("http://", "https://")):
        return without_account(text) != text
    if is_clear_path(text):
        return False
    return bool(_OTHER_ACCOUNT.match(text) or _PASSWORD_OPTION.search(text))
